@tool
@icon("../icons/volume_3d.svg")
class_name GraftworkVolume3D
extends Node3D
## A place that the nearest [Graftwork3D] above it keeps out of, or stays within.
##
## It is a box round its origin, or an extruded outline. It is read when a run or a stroke starts.

## See [member mode].
enum Mode { KEEP_OUT, STAY_WITHIN }

const _Prisms := preload("prisms.gd")
const _Steering := preload("steering.gd")

## Nothing but the ground enters a volume to keep out of. Every edge lies in those to stay within, taken
## together.
@export var mode := Mode.KEEP_OUT:
	set(value):
		mode = value
		update_gizmos()
## The sides of the box. An outline uses only its height.
@export var size := Vector3(10, 20, 10):
	set(value):
		size = value.maxf(0.01)
		update_gizmos()
## With three corners or more, as x and z, it takes the place of the box.
@export var outline: PackedVector2Array:
	set(value):
		outline = value
		update_gizmos()
## Whether it steers. Hiding it does not switch it off.
@export var enabled: bool = true:
	set(value):
		enabled = value
		update_gizmos()


func _get_configuration_warnings() -> PackedStringArray:
	if _Steering.find_host(self) is not Node3D:
		return ["It steers nothing until it is below a Graftwork3D."]
	return (
		["An outline needs three corners. Until then its size is used."] if outline.size() in [1, 2] else []
	)


## Its corners as x and z, in its own space.
func get_footprint() -> PackedVector2Array:
	return _Prisms.footprint(outline, Vector2(size.x, size.z))


func _get_prisms(host: Node) -> Array[Dictionary]:
	if not enabled or host is not Node3D:
		return []
	var placement: Transform3D = _Steering.get_placement(self, host)
	return _Prisms.of_solid(get_footprint(), size.y, placement, mode == Mode.STAY_WITHIN)
