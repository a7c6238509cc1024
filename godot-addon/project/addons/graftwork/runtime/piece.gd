@tool
extends RefCounted
## A part of an example that has one look, copied out of the scene: triangles, a fill or a line.

enum Kind { TRIANGLES, FILL, LINE }

var kind: Kind = Kind.TRIANGLES
## The name of the node or mesh that it came from, for messages.
var source: String
## The name of its look. Empty if it has none.
var look: String
var color := Color.WHITE
## Of triangles, in global space.
var positions: PackedVector3Array
var indices: PackedInt32Array
## Of a fill or a line, in global pixels.
var points: PackedVector2Array
## Higher layers are painted later.
var layer: int = 0


## Returns why it cannot be added, or an empty string.
func add_to(lesson: GraftworkLesson) -> String:
	match kind:
		Kind.FILL:
			return lesson.add_outline(look, color, points)
		Kind.LINE:
			return lesson.add_line(points)
	return lesson.add_triangles(look, color, positions, indices)


## A 2D piece lies in x and y.
func get_bounds() -> AABB:
	var corners: PackedVector3Array = positions.duplicate()
	for point: Vector2 in points:
		corners.append(Vector3(point.x, point.y, 0.0))
	var bounds := AABB(corners[0], Vector3.ZERO)
	for corner: Vector3 in corners:
		bounds = bounds.expand(corner)
	return bounds
