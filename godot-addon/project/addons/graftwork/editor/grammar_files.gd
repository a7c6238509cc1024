@tool
extends RefCounted
## Brings a grammar file into the project, so that scenes can refer to it and exports include it.

const FOLDER: String = "res://grammars"


## Returns the grammar, which may have an error. A faulty file is not copied, and none is overwritten.
static func bring_in(path: String) -> GraftworkGrammar:
	var grammar := GraftworkGrammar.from_file(path)
	if not grammar.get_error().is_empty():
		return grammar
	var local: String = ProjectSettings.localize_path(path)
	if not local.begins_with("res://"):
		local = _find_place(path.get_file(), grammar.source)
		DirAccess.make_dir_recursive_absolute(FOLDER)
		if not FileAccess.file_exists(local) and DirAccess.copy_absolute(path, local) != OK:
			return GraftworkGrammar.from_file(local)
		EditorInterface.get_resource_filesystem().scan_sources()
	# The file may be cached as plain JSON, from before it was a whole grammar.
	var loaded := ResourceLoader.load(local, "GraftworkGrammar") as GraftworkGrammar
	if loaded == null:
		grammar.take_over_path(local)
		return grammar
	return loaded


static func _find_place(file: String, content: PackedByteArray) -> String:
	var path: String = FOLDER.path_join(file)
	var number: int = 1
	while FileAccess.file_exists(path) and FileAccess.get_file_as_bytes(path) != content:
		number += 1
		path = FOLDER.path_join("%s_%d.%s" % [file.get_basename(), number, file.get_extension()])
	return path
