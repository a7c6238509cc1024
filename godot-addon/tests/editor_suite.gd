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
	var button: Control = control(button_name)
	var move := InputEventMouseMotion.new()
	move.position = button.get_global_rect().get_center()
	button.get_viewport().push_input(move)
	for is_down: bool in [true, false]:
		var press := InputEventMouseButton.new()
		press.position = move.position
		press.button_index = MOUSE_BUTTON_LEFT
		press.pressed = is_down
		button.get_viewport().push_input(press)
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


## A new file starts a scan, whose progress dialog swallows input.
func _wait_for_scan() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames()
