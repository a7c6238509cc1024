@tool
extends RefCounted
## Tidies a scene's folder of results once the scene is saved.

const Files := preload("../runtime/files.gd")
const Subject := preload("subject.gd")

const _MAY_DEPEND: Array[String] = ["tscn", "scn", "tres", "res"]


static func after_save(scene_path: String) -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	var folder: String = Files.folder_of(scene_path)
	var folders := PackedStringArray([folder])
	if root != null and root.scene_file_path == scene_path:
		var left: PackedStringArray = _bring_home(root, folder)
		if not left.is_empty():
			EditorInterface.save_scene_as(scene_path, false)
			folders.append_array(left)
	for each: String in folders:
		_prune(each, scene_path)
	_announce(folder)


## An export takes only the files that the editor knows of, and it does not notice a new folder by itself.
static func _announce(folder: String) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	if not DirAccess.dir_exists_absolute(folder):
		return
	if files.get_filesystem_path(folder) == null:
		files.scan()
		return
	for file: String in DirAccess.get_files_at(folder):
		if files.get_file_type(folder.path_join(file)).is_empty():
			files.update_file(folder.path_join(file))


## A scene learns its path only after a first save or a Save As, so its results were stored elsewhere.
## Returns the folders that they were in.
static func _bring_home(root: Node, folder: String) -> PackedStringArray:
	var left := PackedStringArray()
	for node: Node in Subject.find_all(root):
		var result: GraftworkResult = node.get(&"result")
		var path: String = "" if result == null else result.resource_path
		var is_ours: bool = path.get_base_dir().ends_with(Files.FOLDER_SUFFIX)
		if is_ours and path.get_base_dir() != folder and not _is_inherited(root, path):
			Subject.new(node).runner.exchange(Files.store_result(result, folder))
			if result.resource_path != path or node.get(&"result") != result:
				left.append(path.get_base_dir())
	return left


## Whether the result comes with a scene that this one instances or inherits.
static func _is_inherited(root: Node, path: String) -> bool:
	return path not in _dependencies_of(root.scene_file_path)


## Deletes the results that no scene or resource of the project refers to. One that only the undo
## history or an unsaved scene still holds is written again when it is next saved.
static func _prune(folder: String, scene_path: String) -> void:
	if not DirAccess.dir_exists_absolute(folder):
		return
	var used: PackedStringArray = _dependencies_of(scene_path)
	var unused: Array[String] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(Files.RESULT_SUFFIX) and folder.path_join(file) not in used:
			unused.append(folder.path_join(file))
	if not unused.is_empty():
		used = _dependencies_under("res://")
	for path: String in unused:
		if path not in used:
			DirAccess.remove_absolute(path)
			EditorInterface.get_resource_filesystem().update_file(path)
	if DirAccess.get_files_at(folder).is_empty() and DirAccess.remove_absolute(folder) == OK:
		EditorInterface.get_resource_filesystem().scan()


static func _dependencies_under(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in _MAY_DEPEND and not file.ends_with(Files.RESULT_SUFFIX):
			paths.append_array(_dependencies_of(folder.path_join(file)))
	for subfolder: String in DirAccess.get_directories_at(folder):
		paths.append_array(_dependencies_under(folder.path_join(subfolder)))
	return paths


static func _dependencies_of(path: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for dependency: String in ResourceLoader.get_dependencies(path):
		# A path, or a unique id, a type and a path. The id is right even if the file has moved.
		for part: String in dependency.split("::", false):
			var id: int = ResourceUID.text_to_id(part)
			paths.append(ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else part)
	return paths
