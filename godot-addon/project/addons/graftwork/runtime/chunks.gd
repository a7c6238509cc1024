@tool
extends RefCounted
## Shows a drawing that is changing, as one node for each piece, so that a change redraws only its own.

const Parts := preload("parts.gd")

const ROLE: StringName = &"chunks"

var _holder: Node
var _nodes: Dictionary = {}


## Takes what [method GraftworkPlayer.take_chunks] gave. [param make] turns a chunk's surfaces into a node.
func apply(host: Node, update: Dictionary, make: Callable) -> void:
	if update["afresh"] or _holder == null:
		_holder = Node2D.new() as Node if host is Node2D else Node3D.new()
		_nodes.clear()
		Parts.replace(host, ROLE, [_holder])
	var chunks: Dictionary = update["chunks"]
	for id: int in chunks:
		var surfaces: Array[Dictionary] = chunks[id]
		if id in _nodes:
			var old: Node = _nodes[id]
			old.free()
			_nodes.erase(id)
		if not surfaces.is_empty():
			var node: Node = make.call(surfaces)
			_nodes[id] = node
			_holder.add_child(node)
	if host is Node2D:
		_holder.set(&"use_parent_material", true)
	_holder.set(&"visible", true)


## Hidden chunks are kept only while the next stroke can start from them.
func put_away(host: Node, keeps_them: bool) -> void:
	if keeps_them and _holder != null:
		_holder.set(&"visible", false)
	else:
		_holder = null
		_nodes.clear()
		Parts.replace(host, ROLE, [])
