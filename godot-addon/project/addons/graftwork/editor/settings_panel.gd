@tool
extends HFlowContainer
## The dock's fields for the seed, the size and the number of edges.

## The user has changed these properties of the node.
signal edited(action: String, properties: Dictionary)

const Subject := preload("subject.gd")

var _subject: Subject

@onready var _seed: SpinBox = %Seed
@onready var _edges: SpinBox = %Edges
@onready var _sides: Array[SpinBox] = [%SizeX, %SizeY, %SizeZ]


func set_up() -> void:
	var reroll: Button = %Reroll
	reroll.icon = get_theme_icon(&"RandomNumberGenerator", &"EditorIcons")
	reroll.pressed.connect(func() -> void: _seed.value = randi_range(1, 999_999))
	_seed.value_changed.connect(_on_count_changed.bind("seed"))
	_edges.value_changed.connect(_on_count_changed.bind("edges"))
	for axis: int in _sides.size():
		_sides[axis].value_changed.connect(_on_side_changed.bind(axis))


func show_subject(subject: Subject) -> void:
	_subject = subject
	var is_browsing: bool = subject.runner.is_browsing()
	var grammar: GraftworkGrammar = subject.get_grammar()
	var is_flat: bool = subject.get_dimensions() == 2 or (grammar != null and grammar.get_dimensions() == 2)
	var seed_now: int = subject.node.get(&"seed")
	var edges_now: int = subject.node.get(&"edges")
	_seed.set_value_no_signal(seed_now)
	_edges.set_value_no_signal(edges_now)
	_edges.editable = not is_browsing
	for axis: int in _sides.size():
		_sides[axis].set_value_no_signal(subject.get_size()[axis])
		_sides[axis].editable = not is_browsing
	_sides[Vector3.AXIS_Y].visible = not is_flat


func _on_count_changed(value: float, property: String) -> void:
	edited.emit("Change " + property, {property: int(value)})


func _on_side_changed(value: float, axis: int) -> void:
	var volume: Vector3 = _subject.get_size()
	volume[axis] = value
	edited.emit("Change size", {"size": _subject.to_size_property(volume)})
