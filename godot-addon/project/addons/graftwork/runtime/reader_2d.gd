@tool
extends RefCounted
## Copies polygons and lines into the pieces of an example.

const Looks := preload("looks.gd")
const Piece := preload("piece.gd")


## What the node itself draws.
static func read_node(node: Node2D, looks: Looks) -> Array[Piece]:
	var pieces: Array[Piece] = []
	if node is Line2D:
		var line := node as Line2D
		var points: PackedVector2Array = line.points
		if line.closed and points.size() > 2:
			points.append(points[0])
		if points.size() > 1:
			pieces.append(_place(Piece.Kind.LINE, points, node))
	elif node is Polygon2D:
		var polygon := node as Polygon2D
		var resource: Resource = polygon.texture as Resource if polygon.texture else polygon.material
		for outline: PackedVector2Array in _outlines(polygon):
			if outline.size() > 2:
				var piece: Piece = _place(Piece.Kind.FILL, Transform2D(0.0, polygon.offset) * outline, node)
				piece.color = polygon.color * polygon.self_modulate * _modulate(polygon)
				piece.look = looks.name_of(resource, piece.color, node.name)
				pieces.append(piece)
	return pieces


static func _outlines(polygon: Polygon2D) -> Array[PackedVector2Array]:
	var points: PackedVector2Array = polygon.polygon
	var outline: PackedVector2Array = points.slice(0, maxi(points.size() - polygon.internal_vertex_count, 0))
	if polygon.invert_enabled and outline.size() > 2:
		return [_inverted(outline, polygon.invert_border)]
	if polygon.polygons.is_empty():
		return [outline]
	var outlines: Array[PackedVector2Array] = []
	for indices: PackedInt32Array in polygon.polygons:
		var part := PackedVector2Array()
		for index: int in indices:
			if index >= 0 and index < points.size():
				part.append(points[index])
		outlines.append(part)
	return outlines


## A frame round the hole, joined to it by a slit.
static func _inverted(hole: PackedVector2Array, border: float) -> PackedVector2Array:
	var box := Rect2(hole[0], Vector2.ZERO)
	for point: Vector2 in hole:
		box = box.expand(point)
	var low: Vector2 = box.grow(border).position
	var high: Vector2 = box.grow(border).end
	var frame := PackedVector2Array([low, Vector2(high.x, low.y), high, Vector2(low.x, high.y)])
	if Geometry2D.is_polygon_clockwise(frame) == Geometry2D.is_polygon_clockwise(hole):
		frame.reverse()
	return frame + frame.slice(0, 1) + hole + hole.slice(0, 1)


static func _place(kind: Piece.Kind, points: PackedVector2Array, node: Node2D) -> Piece:
	var piece := Piece.new()
	piece.kind = kind
	piece.source = node.name
	piece.points = node.get_global_transform() * points
	piece.layer = _layer(node)
	return piece


static func _layer(item: CanvasItem) -> int:
	var parent: CanvasItem = _drawn_under(item)
	return item.z_index + (_layer(parent) if parent != null and item.z_as_relative else 0)


static func _modulate(item: CanvasItem) -> Color:
	return Color.WHITE if item == null else item.modulate * _modulate(_drawn_under(item))


static func _drawn_under(item: CanvasItem) -> CanvasItem:
	return null if item.top_level else item.get_parent() as CanvasItem
