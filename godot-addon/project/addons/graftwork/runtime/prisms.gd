@tool
extends RefCounted
## Turns a volume into the upright prisms that a guide is made of.

## In the editor: to keep out of, to stay within, and switched off.
const COLORS: Array[Color] = [Color(1.0, 0.3, 0.25), Color(0.2, 0.85, 1.0), Color.GRAY]
## A tilted volume becomes a stack of this many prisms.
const _LAYERS: int = 16


## The outline if it is one, or else a rectangle round the origin.
static func footprint(outline: PackedVector2Array, size: Vector2) -> PackedVector2Array:
	if outline.size() >= 3:
		return outline
	var half: Vector2 = size / 2.0
	return [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]


## Two ends for each edge of an outline's solid, whose middle is at height 0.
static func get_edges(outline: PackedVector2Array, height: float) -> PackedVector3Array:
	var ends := PackedVector3Array()
	var up: Vector3 = Vector3.UP * height / 2.0
	for corner: int in outline.size():
		var from := Vector3(outline[corner - 1].x, 0.0, outline[corner - 1].y)
		var to := Vector3(outline[corner].x, 0.0, outline[corner].y)
		ends.append_array([from - up, to - up, from + up, to + up, to - up, to + up])
	return ends


## The steps of a tilted volume err on the safe side: outside it to keep out, and inside it to stay within.
static func of_solid(
	outline: PackedVector2Array, height: float, placement: Transform3D, is_within: bool
) -> Array[Dictionary]:
	var basis: Basis = placement.basis
	if Vector4(basis.x.y, basis.z.y, basis.y.x, basis.y.z).is_zero_approx():
		var flat := Transform2D(_from_above(basis.x), _from_above(basis.z), _from_above(placement.origin))
		var heights: Vector2 = (
			Vector2.ONE * placement.origin.y + Vector2(-0.5, 0.5) * absf(basis.y.y) * height
		)
		return [{"outline": flat * outline, "heights": heights, "within": is_within}]
	var prisms: Array[Dictionary] = []
	for piece: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(outline):
		prisms.append_array(_stack(placement * get_edges(piece, height), is_within))
	if prisms.is_empty():
		# The player refuses this, where leaving the volume out would build in the wrong place.
		prisms.append({"outline": PackedVector2Array(), "within": is_within})
	return prisms


static func _stack(ends: PackedVector3Array, is_within: bool) -> Array[Dictionary]:
	var prisms: Array[Dictionary] = []
	var bounds := AABB(ends[0], Vector3.ZERO)
	for end: Vector3 in ends:
		bounds = bounds.expand(end)
	for layer: int in _LAYERS:
		var low: float = lerpf(bounds.position.y, bounds.end.y, float(layer) / _LAYERS)
		var high: float = lerpf(bounds.position.y, bounds.end.y, float(layer + 1) / _LAYERS)
		var outlines: Array[PackedVector2Array] = [_shadow(ends, low, high)]
		if is_within:
			outlines = Geometry2D.intersect_polygons(_shadow(ends, low, low), _shadow(ends, high, high))
		for outline: PackedVector2Array in outlines:
			if outline.size() >= 3:
				prisms.append({"outline": outline, "heights": Vector2(low, high), "within": is_within})
	return prisms


## The part of a convex solid between two heights, seen from above.
static func _shadow(ends: PackedVector3Array, low: float, high: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	for first: int in range(0, ends.size(), 2):
		var from: Vector3 = ends[first]
		var to: Vector3 = ends[first + 1]
		if maxf(from.y, to.y) < low or minf(from.y, to.y) > high:
			continue
		for end: Vector3 in [from, to]:
			var height: float = clampf(end.y, low, high)
			points.append(
				_from_above(end if height == end.y else from.lerp(to, inverse_lerp(from.y, to.y, height)))
			)
	return points if points.size() < 3 else Geometry2D.convex_hull(points).slice(0, -1)


static func _from_above(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z)
