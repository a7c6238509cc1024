@tool
extends "suite.gd"
## Works the editor as a user does. It names none of the addon's classes, which may be missing.


func dock() -> Control:
	return EditorInterface.get_base_control().find_child("GraftworkDock", true, false)


func control(control_name: String) -> Control:
	return dock().find_child(control_name, true, false)


func messages() -> String:
	return (control("Log") as RichTextLabel).get_parsed_text()


## Through the mouse, so that a hidden, covered or disabled button does nothing.
func click(button_name: String) -> void:
	await frames()
	await _wait_for_scan()
	var middle: Vector2 = control(button_name).get_global_rect().get_center()
	_move_mouse(middle)
	_press_mouse(middle, true)
	_press_mouse(middle, false)
	await frames()


## With the left button, between two points of one of the editor's viewports.
func drag(view: SubViewport, from: Vector2, to: Vector2) -> void:
	await _wait_for_scan()
	var corner: Vector2 = (view.get_parent() as Control).global_position
	_move_mouse(corner + from)
	_press_mouse(corner + from, true)
	for share: float in [0.25, 0.5, 0.75, 1.0]:
		await frames(1)
		_move_mouse(corner + from.lerp(to, share), MOUSE_BUTTON_MASK_LEFT)
	_press_mouse(corner + to, false)
	await frames()


func edit_in_inspector(property: StringName, value: Variant) -> void:
	var inspector: EditorInspector = EditorInterface.get_inspector()
	# A section's fields are in the tree only while it is open.
	inspector.propagate_call(&"unfold")
	for field: EditorProperty in inspector.find_children("*", "EditorProperty", true, false):
		if field.get_edited_property() == property:
			field.emit_changed(property, value)
	await frames()


func type_into(field_name: String, value: float) -> void:
	var line: LineEdit = (control(field_name) as SpinBox).get_line_edit()
	line.text = str(value)
	line.text_submitted.emit(line.text)
	await frames()


## Clicks a button that opens a dialog, and answers the dialog.
func choose(button_name: String, dialog_name: String, answer: StringName, path: String) -> void:
	await click(button_name)
	var dialog: Window = dock().get_node(dialog_name)
	check(dialog.visible, button_name + " opens a dialog")
	dialog.hide()
	dialog.emit_signal(answer, path)
	await frames()


## By the editor's own shortcut, since its history must not be stepped directly.
func undo(is_redo: bool = false) -> void:
	await _wait_for_scan()
	get_viewport().gui_release_focus()
	var press := InputEventKey.new()
	press.keycode = KEY_Z
	press.ctrl_pressed = true
	press.shift_pressed = is_redo
	press.pressed = true
	get_viewport().push_input(press)
	await frames()


func scene_root() -> Node:
	return EditorInterface.get_edited_scene_root()


func open_scene(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	await until(
		func() -> bool: return scene_root() != null and scene_root().scene_file_path == path, path + " opens"
	)
	await frames()


func open_new_scene(path: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	write(path, '[gd_scene format=3]\n\n[node name="Level" type="Node3D"]\n')
	EditorInterface.get_resource_filesystem().update_file(path)
	await open_scene(path)


func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.edit_node(node)
	await frames()


func save() -> void:
	EditorInterface.save_scene_as(scene_root().scene_file_path, false)
	await frames()


func write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _move_mouse(to: Vector2, buttons: int = 0) -> void:
	var move := InputEventMouseMotion.new()
	move.position = to
	move.button_mask = buttons
	get_viewport().push_input(move)


func _press_mouse(at: Vector2, is_down: bool) -> void:
	var press := InputEventMouseButton.new()
	press.position = at
	press.button_index = MOUSE_BUTTON_LEFT
	press.pressed = is_down
	get_viewport().push_input(press)


## A new file starts a scan, whose progress dialog swallows input.
func _wait_for_scan() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames()
