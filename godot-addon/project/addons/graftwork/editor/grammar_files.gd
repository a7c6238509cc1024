@tool
extends RefCounted
## Brings a grammar file into the project, so that scenes can refer to it and exports include it.

const FOLDER: String = "res://grammars"
## File systems allow a name 255 bytes, and a character may take four.
const _MAX_TITLE_LENGTH: int = 50


## Returns the grammar, which may have an error. A faulty file is not copied, and none is overwritten.
static func bring_in(path: String) -> GraftworkGrammar:
	var grammar := GraftworkGrammar.from_file(path)
	if not grammar.get_error().is_empty():
		return grammar
	var local: String = ProjectSettings.localize_path(path)
	return _load(local) if local.begins_with("res://") else _write(path.get_file(), grammar.source)


## Saves a new grammar, overwriting no file. Returns it, with an error if it could not be saved.
static func store(title: String, content: PackedByteArray) -> GraftworkGrammar:
	return _write(title.left(_MAX_TITLE_LENGTH).validate_filename() + ".graft", content)


static func _write(file_name: String, content: PackedByteArray) -> GraftworkGrammar:
	var path: String = _find_place(file_name, content)
	DirAccess.make_dir_recursive_absolute(FOLDER)
	if not FileAccess.file_exists(path):
		var file := FileAccess.open(path, FileAccess.WRITE)
		if file == null:
			return GraftworkGrammar.from_file(path)
		file.store_buffer(content)
		file.close()
	EditorInterface.get_resource_filesystem().scan_sources()
	return _load(path)


static func _load(path: String) -> GraftworkGrammar:
	var grammar := ResourceLoader.load(path, "GraftworkGrammar") as GraftworkGrammar
	# The file may be cached as plain JSON, from before it was a whole grammar.
	if grammar == null:
		grammar = GraftworkGrammar.from_file(path)
		grammar.take_over_path(path)
	return grammar


static func _find_place(file: String, content: PackedByteArray) -> String:
	var path: String = FOLDER.path_join(file)
	var number: int = 1
	while _is_taken(path, content):
		number += 1
		path = FOLDER.path_join("%s_%d.%s" % [file.get_basename(), number, file.get_extension()])
	return path


static func _is_taken(path: String, content: PackedByteArray) -> bool:
	if FileAccess.file_exists(path):
		return FileAccess.get_file_as_bytes(path) != content
	# A node or the undo history may still hold the grammar of a file that was deleted.
	return ResourceLoader.has_cached(path)
