@tool
extends EditorNode3DGizmoPlugin
## Draws a [GraftworkVolume3D], with handles for its sides or for its outline's corners.

const Prisms := preload("../runtime/prisms.gd")
const VolumeHandles := preload("volume_handles.gd")

## Handles below this are the axes of the size. The rest are corners.
const _FIRST_CORNER: int = 3
## Further than any camera sees.
const _FAR: float = 100_000.0

var _history: EditorUndoRedoManager


func _init(history: EditorUndoRedoManager) -> void:
	_history = history
	for index: int in Prisms.COLORS.size():
		create_material(str(index), Prisms.COLORS[index], false, true)
	create_handle_material("handles")


func _get_gizmo_name() -> String:
	return "GraftworkVolume3D"


func _has_gizmo(node: Node3D) -> bool:
	return node is GraftworkVolume3D


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	var volume := gizmo.get_node_3d() as GraftworkVolume3D
	var ends: PackedVector3Array = Prisms.get_edges(volume.get_footprint(), volume.size.y)
	gizmo.clear()
	gizmo.add_lines(ends, get_material(str(volume.mode if volume.enabled else 2), gizmo))
	gizmo.add_collision_segments(ends)
	var ids := PackedInt32Array([0, 1, 2])
	if volume.outline.size() >= 3:
		ids = PackedInt32Array([Vector3.AXIS_Y] + range(_FIRST_CORNER, _FIRST_CORNER + volume.outline.size()))
	var points := PackedVector3Array()
	for id: int in ids:
		points.append(_place_of(volume, id))
	gizmo.add_handles(points, get_material("handles", gizmo), ids)


func _get_handle_name(_gizmo: EditorNode3DGizmo, id: int, _secondary: bool) -> String:
	return _property_of(id).capitalize()


func _get_handle_value(gizmo: EditorNode3DGizmo, id: int, _secondary: bool) -> Variant:
	return gizmo.get_node_3d().get(_property_of(id))


func _set_handle(
	gizmo: EditorNode3DGizmo, id: int, _secondary: bool, camera: Camera3D, mouse: Vector2
) -> void:
	var volume := gizmo.get_node_3d() as GraftworkVolume3D
	var to_local: Transform3D = volume.global_transform.affine_inverse()
	var origin: Vector3 = to_local * camera.project_ray_origin(mouse)
	var direction: Vector3 = to_local.basis * camera.project_ray_normal(mouse)
	if id < _FIRST_CORNER:
		var nearest: PackedVector3Array = Geometry3D.get_closest_points_between_segments(
			Vector3.ZERO, Basis.IDENTITY[id] * _FAR, origin, origin + direction * _FAR
		)
		volume.size[id] = nearest[0][id] * 2.0
		return
	var hit: Variant = Plane(Vector3.UP, volume.size.y / 2.0).intersects_ray(origin, direction)
	if hit != null:
		var at: Vector3 = hit
		volume.outline = VolumeHandles.with_corner(volume.outline, id - _FIRST_CORNER, Vector2(at.x, at.z))


func _commit_handle(
	gizmo: EditorNode3DGizmo, id: int, _secondary: bool, before: Variant, cancels: bool
) -> void:
	if cancels:
		gizmo.get_node_3d().set(_property_of(id), before)
	else:
		VolumeHandles.commit(_history, gizmo.get_node_3d(), _property_of(id), before)


static func _property_of(id: int) -> String:
	return "size" if id < _FIRST_CORNER else "outline"


static func _place_of(volume: GraftworkVolume3D, id: int) -> Vector3:
	if id < _FIRST_CORNER:
		return Basis.IDENTITY[id] * volume.size / 2.0
	var corner: Vector2 = volume.outline[id - _FIRST_CORNER]
	return Vector3(corner.x, volume.size.y / 2.0, corner.y)
