@tool
extends RefCounted
## Marks the edges that a step laid and lifted, until the drawing next changes.

const Builder2D := preload("../runtime/builder_2d.gd")
const Parts := preload("../runtime/parts.gd")

const ROLE: StringName = &"highlight"
const LAID := Color(1.0, 0.85, 0.1)
const LIFTED := Color(1.0, 0.25, 0.55)
## As a share of the volume's diagonal, so that it shows when all of the volume is in view.
const _WIDTH: float = 0.002


static func show_step(node: Node, report: Dictionary, volume: Vector3) -> void:
	var marks: Array[Node] = []
	var width: float = volume.length() * _WIDTH
	for kind: String in ["lifted", "laid"]:
		var ends: PackedVector3Array = report.get(kind, PackedVector3Array())
		var color: Color = LAID if kind == "laid" else LIFTED
		if ends.is_empty():
			continue
		if node is Graftwork2D:
			marks.append(_mark_2d(ends, color, width * 2.0, (node as Graftwork2D).pixels_per_unit))
		else:
			marks.append(_mark_3d(ends, color, width, marks.size()))
		marks[-1].name = kind.capitalize()
	Parts.replace(node, ROLE, marks)


static func clear(node: Node) -> void:
	Parts.replace(node, ROLE, [])


static func _mark_2d(ends: PackedVector3Array, color: Color, width: float, scale: float) -> Node2D:
	var mark := Node2D.new()
	mark.z_index = 1
	mark.draw.connect(mark.draw_multiline.bind(Builder2D.to_pixels(ends, scale), color, width * scale))
	return mark


static func _mark_3d(ends: PackedVector3Array, color: Color, width: float, order: int) -> Node3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.no_depth_test = true
	material.render_priority = order
	var bars := MultiMesh.new()
	bars.transform_format = MultiMesh.TRANSFORM_3D
	bars.mesh = BoxMesh.new()
	bars.instance_count = ends.size() >> 1
	for bar: int in bars.instance_count:
		var along: Vector3 = ends[2 * bar + 1] - ends[2 * bar]
		var turn := Basis(Quaternion(Vector3.RIGHT, along.normalized()))
		var shape := Basis.from_scale(Vector3(along.length() + width, width, width))
		bars.set_instance_transform(bar, Transform3D(turn * shape, ends[2 * bar] + along / 2.0))
	var mark := MultiMeshInstance3D.new()
	mark.multimesh = bars
	mark.material_override = material
	mark.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	return mark
