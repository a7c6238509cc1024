extends Node3D
## Grows a new shape on Space, and changes the grammar on Tab.

const TURNS_PER_SECOND: float = 0.01
## From the middle of the shape, in diagonals of its volume.
const CAMERA_DISTANCE: float = 1.0

@onready var _town: Graftwork3D = $Town
@onready var _pivot: Node3D = $Pivot
@onready var _camera: Camera3D = $Pivot/Camera
@onready var _caption: Label = $Caption


func _ready() -> void:
	_frame_the_town()


func _process(delta: float) -> void:
	_pivot.global_rotate(Vector3.UP, TAU * TURNS_PER_SECOND * delta)


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_SPACE:
			_town.seed += 1
		KEY_TAB:
			var names: PackedStringArray = GraftworkGrammar.get_builtin_names()
			var next: int = (names.find(_town.grammar.builtin) + 1) % names.size()
			_town.grammar = GraftworkGrammar.from_builtin(names[next])
		_:
			return
	_town.generate_over_frames()
	_frame_the_town()


func _frame_the_town() -> void:
	var volume: Vector3 = _town.grammar.get_default_size()
	_pivot.position = _town.position + volume * Vector3(0.5, 0.1, 0.5)
	_camera.position.z = volume.length() * CAMERA_DISTANCE
	_caption.text = (
		"%s, seed %d\nSpace: grow another    Tab: next grammar" % [_town.grammar.builtin, _town.seed]
	)
