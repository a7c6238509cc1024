@tool
extends EditorPlugin
## Adds the dock, or says why it cannot. It names no native class, so that it always compiles.

const Library := preload("library.gd")

var _dock: Control
var _is_usable: bool = false


func _enter_tree() -> void:
	var problem: String = Library.find_problem()
	_is_usable = problem.is_empty()
	if _is_usable:
		var scene: PackedScene = load("res://addons/graftwork/editor/dock.tscn")
		_dock = scene.instantiate()
	else:
		push_error(problem)
		var label := Label.new()
		label.text = problem
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		_dock = label
	_dock.name = "GraftworkDock"
	add_control_to_bottom_panel(_dock, "Graftwork")
	if _is_usable:
		_dock.call(&"attach", self)
	else:
		make_bottom_panel_item_visible.call_deferred(_dock)


func _exit_tree() -> void:
	if _is_usable:
		_dock.call(&"detach", self)
	remove_control_from_bottom_panel(_dock)
	_dock.free()


func _handles(object: Object) -> bool:
	return _is_usable and _dock.call(&"can_edit", object)


func _forward_3d_gui_input(camera: Camera3D, event: InputEvent) -> int:
	var is_taken: bool = _dock.call(&"take_input", event, camera)
	return AFTER_GUI_INPUT_STOP if is_taken else AFTER_GUI_INPUT_PASS


func _forward_canvas_gui_input(event: InputEvent) -> bool:
	return _dock.call(&"take_input", event, null)


func _forward_canvas_draw_over_viewport(overlay: Control) -> void:
	_dock.call(&"draw_over_canvas", overlay)


func _edit(object: Object) -> void:
	_dock.call(&"select", object)
	if object != null:
		make_bottom_panel_item_visible(_dock)
