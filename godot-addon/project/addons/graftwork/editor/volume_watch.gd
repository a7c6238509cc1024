@tool
extends RefCounted
## Generates again when an action changes a node's volumes.
##
## Moving, adding or deleting a node is the editor's own action, which a plugin cannot add to. So this
## remembers the result that went with each arrangement, and puts it back when undo or redo returns to that.

const Edits := preload("edits.gd")
const Subject := preload("subject.gd")

## For each node. Older arrangements are generated again.
const _MAX_REMEMBERED: int = 64

var _edits: Edits
## By a node's instance id, its prisms when they were last looked at.
var _seen: Dictionary = {}
## By a node's instance id, its results by arrangement, oldest first.
var _results: Dictionary = {}


func _init(plugin: EditorPlugin, edits: Edits) -> void:
	_edits = edits
	plugin.get_undo_redo().history_changed.connect(_look, CONNECT_DEFERRED)
	plugin.get_undo_redo().version_changed.connect(_look, CONNECT_DEFERRED)
	plugin.scene_changed.connect(_look.unbind(1))
	# A node that a script has added is first seen here.
	EditorInterface.get_selection().selection_changed.connect(_look)
	_look()


func _look() -> void:
	for id: int in _seen.keys():
		if not is_instance_id_valid(id):
			_seen.erase(id)
			_results.erase(id)
	var root: Node = EditorInterface.get_edited_scene_root()
	if root == null:
		return
	for node: Node in Subject.find_all(root).filter(Subject.is_editable.bind(root)):
		var subject := Subject.new(node)
		var prisms: Array[Dictionary] = subject.runner.recipe.steering.get_prisms()
		var before: Array[Dictionary] = _seen.get(node.get_instance_id(), prisms)
		_seen[node.get_instance_id()] = prisms
		if prisms != before and not subject.runner.is_browsing():
			_follow(subject, _arrangement(subject, before), _arrangement(subject, prisms))


func _follow(subject: Subject, left: Array, reached: Array) -> void:
	var results: Dictionary = _results.get_or_add(subject.node.get_instance_id(), {})
	results.erase(left)
	if not subject.runner.is_running():
		results[left] = subject.runner.result
	if reached in results:
		subject.runner.cancel()
		subject.runner.result = results[reached]
	else:
		_edits.catch_up(subject)
	if results.size() > _MAX_REMEMBERED:
		results.erase(results.keys()[0])


static func _arrangement(subject: Subject, prisms: Array[Dictionary]) -> Array:
	return [
		prisms, subject.runner.recipe.get_dressing(), Edits.SETTINGS.map(subject.node.get).duplicate(true)
	]
