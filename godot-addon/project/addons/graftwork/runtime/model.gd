@tool
extends RefCounted
## An example, or one side of an edit: the pieces of some nodes and meshes.

const Looks := preload("looks.gd")
const Piece := preload("piece.gd")
const Reader2D := preload("reader_2d.gd")
const Reader3D := preload("reader_3d.gd")

var pieces: Array[Piece] = []

var _looks: Looks
## The instance ids of the nodes that have been read.
var _seen: Dictionary = {}


func _init(looks: Looks) -> void:
	_looks = looks


## Takes a node, even a hidden one, and its visible descendants. Or it takes a mesh, or an array of either.
func add(source: Variant, transform := Transform3D.IDENTITY) -> void:
	if source is Array:
		for each: Variant in source:
			add(each)
	elif source is Mesh:
		var mesh: Mesh = source
		pieces.append_array(Reader3D.read_mesh(mesh, transform, _looks))
	elif source is Node:
		var node: Node = source
		_visit(Reader3D.whole_of(node))


## Returns why it cannot be added, or an empty string.
func add_to(lesson: GraftworkLesson) -> String:
	# Sorting is not stable, so the index breaks ties.
	var order: Array[Vector2i] = []
	for index: int in pieces.size():
		order.append(Vector2i(pieces[index].layer, index))
	order.sort()
	for entry: Vector2i in order:
		var error: String = pieces[entry.y].add_to(lesson)
		if not error.is_empty():
			return "%s: %s" % [pieces[entry.y].source, error]
	return ""


## In the order in which a canvas is painted.
func _visit(node: Node) -> void:
	if node.get_instance_id() in _seen:
		return
	_seen[node.get_instance_id()] = true
	var shown: Array[Node] = node.get_children().filter(_is_shown)
	for child: Node in shown:
		if child is CanvasItem and (child as CanvasItem).show_behind_parent:
			_visit(child)
	# A result that grew beside the example is no part of it.
	if node is Node3D and node is not Graftwork3D:
		pieces.append_array(Reader3D.read_node(node as Node3D, _looks))
	elif node is Node2D:
		pieces.append_array(Reader2D.read_node(node as Node2D, _looks))
	for child: Node in shown:
		_visit(child)


static func _is_shown(node: Node) -> bool:
	return node.get(&"visible") != false
