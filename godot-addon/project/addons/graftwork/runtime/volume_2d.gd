@tool
@icon("../icons/volume_2d.svg")
class_name GraftworkVolume2D
extends Node2D
## A place that the nearest [Graftwork2D] above it keeps out of, or stays within.
##
## It is a rectangle round its origin, or an outline. It is read when a run or a stroke starts.

## See [member mode].
enum Mode { KEEP_OUT, STAY_WITHIN }

const _Prisms := preload("prisms.gd")
const _Steering := preload("steering.gd")

## Nothing but the background enters a volume to keep out of. Every edge lies in those to stay within, taken
## together.
@export var mode := Mode.KEEP_OUT:
	set(value):
		mode = value
		queue_redraw()
## The sides of the rectangle.
@export var size := Vector2(120, 120):
	set(value):
		size = value.maxf(0.01)
		queue_redraw()
## With three corners or more, it takes the place of the rectangle.
@export var outline: PackedVector2Array:
	set(value):
		outline = value
		queue_redraw()
## Whether it steers. Hiding it does not switch it off.
@export var enabled: bool = true:
	set(value):
		enabled = value
		queue_redraw()


func _draw() -> void:
	if Engine.is_editor_hint():
		var corners: PackedVector2Array = get_footprint()
		var color: Color = _Prisms.COLORS[mode if enabled else -1]
		if not Geometry2D.triangulate_polygon(corners).is_empty():
			draw_colored_polygon(corners, Color(color, 0.2))
		draw_polyline(corners + corners.slice(0, 1), color)


func _get_configuration_warnings() -> PackedStringArray:
	if _Steering.find_host(self) is not Node2D:
		return ["It steers nothing until it is below a Graftwork2D."]
	return (
		["An outline needs three corners. Until then its size is used."] if outline.size() in [1, 2] else []
	)


## Its corners, in its own space.
func get_footprint() -> PackedVector2Array:
	return _Prisms.footprint(outline, size)


func _get_prisms(host: Node) -> Array[Dictionary]:
	if not enabled or host is not Node2D:
		return []
	var placement: Transform2D = _Steering.get_placement(self, host)
	var pixels_per_unit: float = host.get(&"pixels_per_unit")
	placement = placement.scaled(Vector2.ONE / pixels_per_unit)
	return [{"outline": placement * get_footprint(), "within": mode == Mode.STAY_WITHIN}]
