@tool
extends RefCounted
## Every change that the dock makes to a scene, as an action that can be undone.

const Files := preload("../runtime/files.gd")
const Subject := preload("subject.gd")

## The properties that decide what is generated.
const SETTINGS: Array[String] = [
	"grammar",
	"seed",
	"size",
	"edges",
	"steps",
	"density",
	"wanted_faces",
	"wanted_shapes",
	"rule_weights",
	"rule_limits",
	"guide_text"
]
## Those that replace the result by themselves.
const _DRESSING: Array[String] = ["use_dressing", "dressing", "dressing_text"]
## The gap between an example and a node that is added for it, as a share of the example's width.
const _GAP: float = 0.15

var _history: EditorUndoRedoManager
## By a node's instance id, the name of the action that its run will be once it stops.
var _pending: Dictionary = {}


func _init(history: EditorUndoRedoManager) -> void:
	_history = history


## Adds a node with the first built-in grammar that suits it, and returns it.
func add_node(root: Node, dimensions: int) -> Node:
	var node: Node = _make_node(dimensions)
	for builtin: String in GraftworkGrammar.get_builtin_names():
		var grammar := GraftworkGrammar.from_builtin(builtin)
		if grammar.get_dimensions() == dimensions:
			node.set(&"grammar", grammar)
			break
	var volume: Vector3 = Subject.new(node).runner.generate().get_size()
	if node is Graftwork3D:
		# Round the origin, where the editor's camera starts.
		node.set(&"position", -volume * Vector3(0.5, 0.0, 0.5))
	_history.create_action("Add " + node.name, UndoRedo.MERGE_DISABLE, root)
	_add_child_in_action(root, node, root)
	_history.commit_action()
	return node


## Adds a node with the learner's grammar, to the right of the example and at its scale, and returns it.
func add_learned_node(root: Node, learner: GraftworkLearner) -> Node:
	var node: Node = _make_node(learner.grammar.get_dimensions())
	learner.apply_to(node)
	var example: AABB = learner.get_bounds()
	var corner: Vector3 = example.position + Vector3.RIGHT * example.size.x * (1.0 + _GAP)
	_history.create_action("Learn grammar", UndoRedo.MERGE_DISABLE, root)
	_history.add_undo_method(node, &"cancel")
	_add_child_in_action(root, node, root)
	if node is Graftwork2D:
		_history.add_do_property(node, &"global_transform", Transform2D(0.0, Vector2(corner.x, corner.y)))
	else:
		_history.add_do_property(node, &"global_transform", Transform3D(Basis.IDENTITY, corner))
	_watch(Subject.new(node))
	_history.add_do_method(node, &"generate_on_worker")
	_history.commit_action()
	return node


## Sets properties and generates again. Undo brings back the very result that was there.
func change(subject: Subject, action: String, properties: Dictionary) -> void:
	_history.create_action(action, UndoRedo.MERGE_DISABLE, subject.node)
	for property: StringName in properties:
		_history.add_do_property(subject.node, property, properties[property])
		_history.add_undo_property(subject.node, property, subject.node.get(property))
	_regenerate_in_action(subject)
	_history.commit_action()


## The inspector calls this while it builds the action for an edit of its own.
func on_inspector_edit(_undo: Object, object: Object, property: String, _value: Variant) -> void:
	if Subject.is_one(object) and property in SETTINGS:
		_regenerate_in_action(Subject.new(object as Node))
	elif Subject.is_one(object) and property in _DRESSING:
		_history.add_undo_property(object, &"result", object.get(&"result"))
		_pending.erase(object.get_instance_id())
	elif object is GraftworkGrammar and property == "builtin":
		_regenerate_users(object as GraftworkGrammar)


## Makes an action of whatever the node's runner keeps next.
func expect_run(subject: Subject, action: String) -> void:
	_watch(subject)
	_pending[subject.node.get_instance_id()] = action


## Generates again, as part of the action that was last done or undone.
func catch_up(subject: Subject) -> void:
	_watch(subject)
	_pending.erase(subject.node.get_instance_id())
	subject.runner.generate_on_worker()


## Adds a volume in the middle of the node's own, and returns it.
func add_volume(subject: Subject) -> Node:
	var middle: Vector3 = subject.get_size() * Vector3(0.5, 0.0, 0.5)
	var volume: Node
	if subject.node is Graftwork2D:
		volume = GraftworkVolume2D.new()
		volume.set(&"position", Vector2(middle.x, middle.z) * (subject.node as Graftwork2D).pixels_per_unit)
	else:
		var box := GraftworkVolume3D.new()
		box.size.y = maxf(subject.get_size().y, 1.0)
		box.position = middle + Vector3.UP * box.size.y / 2.0
		volume = box
	volume.name = "Volume"
	_history.create_action("Add volume", UndoRedo.MERGE_DISABLE, subject.node)
	_add_child_in_action(subject.node, volume, EditorInterface.get_edited_scene_root())
	_history.commit_action()
	return volume


## Adds a plain copy beside the node, with its meshes and shapes in files, and switches the node off.
func bake(subject: Subject) -> Node:
	var node: Node = subject.node
	var root: Node = EditorInterface.get_edited_scene_root()
	var baked: Node = node.call(&"bake")
	baked.name = node.name + "Baked"
	_store_resources(baked, Files.folder_of(root.scene_file_path))
	var switched_off: Dictionary = {&"visible": false, &"use_collision": false}
	if node == root:
		baked.set(&"transform", type_convert(null, typeof(baked.get(&"transform"))))
	if node == root or not node.get_children().all(Subject.is_volume):
		# Hiding it would hide its children too, and the copy of a root is one of those.
		switched_off = {&"result": null}
	switched_off[&"generate_on_ready"] = false
	_history.create_action("Bake " + node.name, UndoRedo.MERGE_DISABLE, node)
	_add_child_in_action(root if node == root else node.get_parent(), baked, root)
	for property: StringName in switched_off:
		_history.add_do_property(node, property, switched_off[property])
		_history.add_undo_property(node, property, node.get(property))
	_history.commit_action()
	return baked


func _add_child_in_action(parent: Node, child: Node, root: Node) -> void:
	_history.add_do_method(parent, &"add_child", child, true)
	_history.add_do_method(child, &"set_owner", root)
	for part: Node in _own_parts(child):
		_history.add_do_method(part, &"set_owner", root)
	_history.add_do_reference(child)
	_history.add_undo_method(parent, &"remove_child", child)


## A grammar with a file of its own is left out: its edits belong to another history than the scene's.
func _regenerate_users(grammar: GraftworkGrammar) -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	if root != null and not FileAccess.file_exists(grammar.resource_path):
		for node: Node in Subject.find_all(root):
			if node.get(&"grammar") == grammar:
				_regenerate_in_action(Subject.new(node))


func _regenerate_in_action(subject: Subject) -> void:
	_watch(subject)
	if not subject.runner.is_browsing():
		_history.add_do_method(subject.node, &"generate_on_worker")
	_history.add_undo_property(subject.node, &"result", subject.runner.result)
	_pending.erase(subject.node.get_instance_id())


func _watch(subject: Subject) -> void:
	if not subject.runner.kept.is_connected(_on_kept):
		subject.runner.kept.connect(_on_kept.bind(subject.node))


func _on_kept(previous: GraftworkResult, node: Node) -> void:
	var action: String = _pending.get(node.get_instance_id(), "")
	_pending.erase(node.get_instance_id())
	if action.is_empty():
		# The run belongs to an earlier action, and the scene may have been saved since.
		EditorInterface.mark_scene_as_unsaved()
	elif previous != node.get(&"result"):
		_history.create_action(action, UndoRedo.MERGE_DISABLE, node)
		_history.add_do_property(node, &"result", node.get(&"result"))
		_history.add_undo_property(node, &"result", previous)
		_history.commit_action(false)


static func _make_node(dimensions: int) -> Node:
	var node: Node = Graftwork2D.new() as Node if dimensions == 2 else Graftwork3D.new()
	node.name = "Graftwork%dD" % dimensions
	return node


## The descendants that are not inside an instanced scene.
static func _own_parts(node: Node) -> Array[Node]:
	return node.find_children("*", "", true, false).filter(
		func(part: Node) -> bool: return part.owner == null
	)


static func _store_resources(baked: Node, folder: String) -> void:
	var nodes: Array[Node] = _own_parts(baked).filter(
		func(part: Node) -> bool: return not part.scene_file_path
	)
	nodes.append(baked)
	for node: Node in nodes:
		for property: String in ["mesh", "multimesh", "shape"]:
			var resource: Resource = node.get(property)
			if resource != null:
				var unique: String = Crypto.new().generate_random_bytes(8).hex_encode()
				Files.store(resource, folder.path_join("%s.%s.res" % [unique, property]))
