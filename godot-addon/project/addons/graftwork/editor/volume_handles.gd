@tool
extends RefCounted
## The handles at the corners of the selected [GraftworkVolume2D].

## In pixels of the screen.
const _REACH: float = 10.0

var volume: GraftworkVolume2D:
	set(value):
		volume = value
		_held = -1
		_plugin.update_overlays()

var _plugin: EditorPlugin
## The corner that is being dragged, or -1.
var _held: int = -1
var _before: Variant


static func with_corner(outline: PackedVector2Array, corner: int, at: Vector2) -> PackedVector2Array:
	var changed: PackedVector2Array = outline.duplicate()
	changed[corner] = at
	return changed


## Makes an action of a drag that has changed a property already.
static func commit(history: EditorUndoRedoManager, node: Node, property: String, before: Variant) -> void:
	history.create_action("Reshape " + node.name, UndoRedo.MERGE_DISABLE, node)
	history.add_do_property(node, property, node.get(property))
	history.add_undo_property(node, property, before)
	history.commit_action()


func _init(plugin: EditorPlugin) -> void:
	_plugin = plugin


func draw(overlay: Control) -> void:
	if _is_shown():
		var icon: Texture2D = overlay.get_theme_icon(&"EditorHandle", &"EditorIcons")
		for corner: Vector2 in _to_screen() * volume.get_footprint():
			overlay.draw_texture(icon, corner - icon.get_size() / 2.0)


## Returns whether it used the event.
func take_input(event: InputEvent) -> bool:
	if not _is_shown() or event is not InputEventMouse:
		return false
	var mouse: Vector2 = (event as InputEventMouse).position
	var property: String = "outline" if volume.outline.size() >= 3 else "size"
	var was_held: bool = _held >= 0
	if event is InputEventMouseMotion:
		if was_held:
			var at: Vector2 = _to_screen().affine_inverse() * mouse
			if property == "size":
				volume.size = at.abs() * 2.0
			else:
				volume.outline = with_corner(volume.outline, _held, at)
			_plugin.update_overlays()
	elif (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT:
		_held = _find_corner(mouse) if event.is_pressed() else -1
		if event.is_pressed():
			_before = volume.get(property)
		elif was_held:
			commit(_plugin.get_undo_redo(), volume, property, _before)
	return was_held or _held >= 0


func _is_shown() -> bool:
	return is_instance_valid(volume) and volume.is_visible_in_tree()


func _find_corner(mouse: Vector2) -> int:
	var corners: PackedVector2Array = _to_screen() * volume.get_footprint()
	for corner: int in corners.size():
		if corners[corner].distance_to(mouse) <= _REACH * EditorInterface.get_editor_scale():
			return corner
	return -1


func _to_screen() -> Transform2D:
	return volume.get_viewport_transform() * volume.global_transform
