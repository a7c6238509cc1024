@tool
extends RefCounted
## Copies meshes and CSG shapes into the pieces of an example.

const Looks := preload("looks.gd")
const Piece := preload("piece.gd")


## What the node itself draws. A CSG shape that is combined into another draws nothing.
static func read_node(node: Node3D, looks: Looks) -> Array[Piece]:
	var mesh: Mesh = _mesh_of(node)
	var pieces: Array[Piece] = []
	if mesh == null:
		return pieces
	for surface: int in mesh.get_surface_count():
		var material: Material = (node as GeometryInstance3D).material_override
		if node is MeshInstance3D:
			material = (node as MeshInstance3D).get_active_material(surface)
		elif material == null:
			material = mesh.surface_get_material(surface)
		for piece: Piece in _read_surface(mesh, surface, _global_transform(node), node.name):
			_dress(piece, material, _wearer(node, material), looks)
			pieces.append(piece)
	return pieces


static func read_mesh(mesh: Mesh, transform: Transform3D, looks: Looks) -> Array[Piece]:
	var pieces: Array[Piece] = []
	var source: String = mesh.resource_name if mesh.resource_name else mesh.get_class()
	for surface: int in mesh.get_surface_count():
		for piece: Piece in _read_surface(mesh, surface, transform, source):
			_dress(piece, mesh.surface_get_material(surface), source, looks)
			pieces.append(piece)
	return pieces


## The CSG shape that this one is combined into, or else the node itself.
static func whole_of(node: Node) -> Node:
	while _is_csg(node) and _is_csg(node.get_parent()):
		node = node.get_parent()
	return node


## By name, since an export template may be built without CSG.
static func _is_csg(node: Node) -> bool:
	return node != null and node.is_class("CSGShape3D")


static func _mesh_of(node: Node3D) -> Mesh:
	if node is MeshInstance3D:
		return (node as MeshInstance3D).mesh
	if not _is_csg(node) or whole_of(node) != node:
		return null
	# Godot would combine the shapes only at the end of the frame.
	node.call(&"_update_shape")
	var placed: Array = node.call(&"get_meshes")
	return null if placed.is_empty() else placed[1]


## Also for a node that is not in the tree.
static func _global_transform(node: Node3D) -> Transform3D:
	var parent := node.get_parent() as Node3D
	if node.is_inside_tree():
		return node.global_transform
	return node.transform if parent == null or node.top_level else _global_transform(parent) * node.transform


## One piece, or none if the surface has no triangles.
static func _read_surface(mesh: Mesh, surface: int, transform: Transform3D, source: String) -> Array[Piece]:
	var arrays: Array = mesh.surface_get_arrays(surface)
	if arrays.is_empty() or arrays[Mesh.ARRAY_VERTEX] is not PackedVector3Array:
		return []
	var piece := Piece.new()
	var local: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	piece.source = source
	piece.positions = transform * local
	var order := PackedInt32Array(
		arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else range(local.size())
	)
	match RenderingServer.mesh_get_surface(mesh.get_rid(), surface)["primitive"]:
		Mesh.PRIMITIVE_TRIANGLES:
			piece.indices = order
		Mesh.PRIMITIVE_TRIANGLE_STRIP:
			for first: int in order.size() - 2:
				var odd: int = first % 2
				piece.indices.append_array([order[first + odd], order[first + 1 - odd], order[first + 2]])
		_:
			return []
	if transform.basis.determinant() < 0.0:
		# A mirror turns fronts into backs.
		piece.indices.reverse()
	return [piece]


static func _dress(piece: Piece, material: Material, wearer: String, looks: Looks) -> void:
	if material != null:
		piece.color = Looks.color_of(material)
		piece.look = looks.name_of(material, piece.color, wearer)


## Within a CSG shape, the part that was given the material.
static func _wearer(node: Node3D, material: Material) -> String:
	if _is_csg(node) and node.get(&"material") != material:
		for part: Node in node.find_children("*", "CSGShape3D", true, false):
			if part.get(&"material") == material:
				return part.name
	return node.name
