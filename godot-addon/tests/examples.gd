@tool
extends RefCounted
## Examples to learn from, and what the suites ask of their results.

## An L, a T and a plain house, as boxes that overlap.
const HOUSES: Array[AABB] = [
	AABB(Vector3(2, 0, 2), Vector3(8, 3, 4)),
	AABB(Vector3(2, 0, 2), Vector3(3, 3, 9)),
	AABB(Vector3(13, 0, 3), Vector3(9, 3, 4)),
	AABB(Vector3(16, 0, 4), Vector3(3, 3, 7)),
	AABB(Vector3(3, 0, 14), Vector3(6, 3, 5)),
]
const FLOOR := AABB(Vector3(0, -0.5, 0), Vector3(24, 0.5, 22))
## Stands on the T.
const TOWER := AABB(Vector3(14, 2, 4), Vector3(2, 4, 2))
## Cut into the plain house's wall on the side of +z, and into no other.
const PORCH := AABB(Vector3(5, 0, 18), Vector3(2, 2, 2))
## Stands against the L on the side of +x, and on no other.
const SHED := AABB(Vector3(4, 0, 8), Vector3(3, 1.5, 2))

const L_ROOM: Array[Vector2] = [
	Vector2(0, 0), Vector2(200, 0), Vector2(200, 80), Vector2(90, 80), Vector2(90, 190), Vector2(0, 190)
]


static func paint(title: String, color: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.resource_name = title
	material.albedo_color = color
	return material


static func csg() -> Node3D:
	var blockout := CSGCombiner3D.new()
	blockout.name = "Blockout"
	var brick: Material = paint("brick", Color("c8745a"))
	_add_csg(blockout, "Floor", FLOOR, paint("grass", Color("7fa85c")))
	for house: AABB in HOUSES:
		_add_csg(blockout, "House", house, brick)
	_add_csg(blockout, "Tower", TOWER, paint("plaster", Color("eadfc8")))
	_add_csg(blockout, "Shed", SHED, paint("", Color("8a6a45")))
	_add_csg(blockout, "Porch", PORCH, paint("slate", Color("4f6078"))).operation = (
		CSGShape3D.OPERATION_SUBTRACTION
	)
	return blockout


## Each way to give a mesh a material occurs. The houses' own would be the wrong one.
static func meshes() -> Node3D:
	var blockout := Node3D.new()
	blockout.name = "Boxes"
	add_box(blockout, "Floor", FLOOR, paint("grass", Color("7fa85c")))
	for house: AABB in HOUSES:
		add_box(blockout, "House", house, paint("hidden", Color.RED)).material_override = paint(
			"brick", Color("c8745a")
		)
	add_box(blockout, "Shed", SHED, null).set_surface_override_material(0, paint("", Color("8a6a45")))
	return blockout


## Two rooms, with a door on the L's lower side and on no other.
static func polygons() -> Node2D:
	var plan := Node2D.new()
	plan.name = "Plan"
	add_polygon(plan, "Room", L_ROOM, Color("e0c9a0"))
	add_polygon(plan, "Hall", rectangle(Rect2(260, 40, 180, 70)), Color("e0c9a0"))
	add_polygon(plan, "Nook", rectangle(Rect2(320, 60, 60, 130)), Color("e0c9a0"))
	add_polygon(plan, "Door", rectangle(Rect2(30, 190, 30, 20)), Color("8a4a30"))
	return plan


static func add_box(parent: Node, title: String, box: AABB, material: Material) -> MeshInstance3D:
	var mesh := BoxMesh.new()
	mesh.material = material
	var node := MeshInstance3D.new()
	node.name = title
	node.mesh = mesh
	node.position = box.get_center()
	node.scale = box.size
	parent.add_child(node, true)
	return node


static func add_polygon(parent: Node, title: String, points: PackedVector2Array, color: Color) -> Polygon2D:
	var node := Polygon2D.new()
	node.name = title
	node.polygon = points
	node.color = color
	parent.add_child(node, true)
	return node


static func rectangle(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


## The directions that the upright faces of a surface look in, as in "+x -z".
static func facings(result: GraftworkResult, surface: String) -> String:
	var found := PackedStringArray()
	for face: int in result.find_faces([surface]):
		var normal: Vector3 = result.get_face_normal(face)
		var axis: int = normal.abs().max_axis_index()
		var facing: String = ("+" if normal[axis] > 0.0 else "-") + "xyz"[axis]
		if axis != Vector3.AXIS_Y and facing not in found:
			found.append(facing)
	found.sort()
	return " ".join(found)


## The most corners that an outline of these faces has.
static func most_corners(result: GraftworkResult, surface: String) -> int:
	var most: int = 0
	for face: int in result.find_faces([surface]):
		most = maxi(most, result.get_face_loops(face)[0].size())
	return most


static func _add_csg(parent: Node, title: String, box: AABB, material: Material) -> CSGBox3D:
	var node := CSGBox3D.new()
	node.name = title
	node.size = box.size
	node.position = box.get_center()
	node.material = material
	parent.add_child(node, true)
	return node
