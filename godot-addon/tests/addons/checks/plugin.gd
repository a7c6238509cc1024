@tool
extends EditorPlugin

## The editor restores its layout and its open scenes just after its first scan.
var _frames_to_wait: int = 20


func _process(_delta: float) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	if files.is_scanning() or files.get_file_type("res://checks.gd").is_empty():
		return
	_frames_to_wait -= 1
	if _frames_to_wait == 0 and not OS.get_cmdline_user_args().is_empty():
		set_process(false)
		var checks: GDScript = load("res://checks.gd")
		var node: Node = checks.new()
		add_child(node)
