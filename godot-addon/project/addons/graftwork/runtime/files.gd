@tool
extends RefCounted
## Keeps large resources out of a scene's text, in a folder beside it.
##
## A file is named after its content and is never overwritten, so saving one scene cannot change
## another that shares the file.

const FOLDER_SUFFIX: String = ".graftwork"
const RESULT_SUFFIX: String = ".result.res"
## Stands in for a scene that is being saved for the first time, whose path is not known yet.
const UNSAVED_SCENE: String = "res://unsaved.tscn"


static func folder_of(scene_path: String) -> String:
	return (UNSAVED_SCENE if scene_path.is_empty() else scene_path).get_basename() + FOLDER_SUFFIX


static func scene_of(node: Node) -> String:
	while node.owner != null:
		node = node.owner
	return node.scene_file_path


## Returns the result with a file of its own, so that the scene only refers to it.
static func stored(result: GraftworkResult, node: Node) -> GraftworkResult:
	if result == null or FileAccess.file_exists(result.resource_path):
		return result
	return store_result(result, folder_of(scene_of(node)))


static func store_result(result: GraftworkResult, folder: String) -> GraftworkResult:
	var content: PackedByteArray = result.data + result.recipe.to_utf8_buffer()
	return store(result, folder.path_join(digest(content) + RESULT_SUFFIX))


## Returns the resource that now has this path: the one given, or its equal if that is loaded already.
## If the file cannot be written the resource stays where it was, so nothing is lost.
static func store(resource: Resource, path: String) -> Resource:
	var error: Error = DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	if error == OK and not FileAccess.file_exists(path):
		error = ResourceSaver.save(resource, path, ResourceSaver.FLAG_COMPRESS)
	if error != OK:
		push_error("Graftwork cannot write %s: %s." % [path, error_string(error)])
		return resource
	if ResourceLoader.has_cached(path):
		return load(path)
	resource.resource_path = path
	return resource


static func digest(content: PackedByteArray) -> String:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	hashing.update(content)
	return hashing.finish().slice(0, 8).hex_encode()
