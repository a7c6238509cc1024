@tool
class_name GraftworkLearner
extends RefCounted
## Learns a [GraftworkGrammar] from one small example, in the editor or while the game runs.
##
## The example is a blockout of [MeshInstance3D] and CSG nodes, or a drawing of [Polygon2D] and [Line2D]
## nodes. Every corner of a result occurs in it. The same example and options always give the same grammar.
## [codeblock]
## var learner := GraftworkLearner.new()
## learner.add_node($Blockout)
## learner.rotate = true
## if learner.learn() != null:
##     learner.apply_to($Graftwork3D)
##     $Graftwork3D.generate()
## [/codeblock]

## Emitted on each frame of [method learn_on_worker], with a number from 0 to 1.
signal progressed(progress: float)
## Emitted when a grammar has been learned.
signal finished(grammar: GraftworkGrammar)
## Emitted when a worker is given up: by [method cancel], or by learning again.
signal cancelled
## Emitted when nothing can be learned. The reason gives a global position, and the node there, if it can.
## If nothing is connected, it is logged as an error.
signal failed(reason: String)

const _Looks := preload("looks.gd")
const _Model := preload("model.gd")
const _Piece := preload("piece.gd")

## That of a new [Graftwork2D].
const _USUAL_PIXELS_PER_UNIT: float = 12.0

## The name in the grammar's file.
var title: String = ""
## Also uses the example turned by quarter turns about the vertical, or in its plane in 2D.
var rotate: bool = false
## Also uses the example mirrored along x.
var mirror: bool = false
## Closed 3D shapes float, like a space station, and get no ground.
var floating: bool = false
## How many times shorter or longer than in the example an edge may be: from 1.02 to 100.
var stretch: float = 1.25
## Scales the search for more rules, from 0 to 1,000. With 0 there are only the example's own.
var effort: float = 1.0
## How many pixels of a 2D example are one of the grammar's units. With 0, it is the width of the first
## texture, which then tiles at its own size, or else 12.
var pixels_per_unit: float = 0.0
## What was learned, or null.
var grammar: GraftworkGrammar

var _looks := _Looks.new()
## The example, and then each edit's before and after.
var _models: Array[_Model] = [_Model.new(_looks)]
var _working: GraftworkLesson
var _outcome: Dictionary = {}
var _scale: float


## Adds a copy of a node and its visible descendants to the example, as they stand in global space. A CSG
## node stands for the whole shape that it is combined into. Other kinds of node are passed over.
func add_node(node: Node) -> void:
	_models[0].add(node)


## Adds a copy of a mesh to the example, with its surfaces' materials.
func add_mesh(mesh: Mesh, transform := Transform3D.IDENTITY) -> void:
	_models[0].add(mesh, transform)


## Adds one rule: the change from [param before] to [param after], which may stand anywhere. Each is a
## [Node], a [Mesh], or an [Array] of those.
func add_edit(before: Variant, after: Variant) -> void:
	for source: Variant in [before, after]:
		_models.append(_Model.new(_looks))
		_models[-1].add(source)


## Learns now, and returns the new [member grammar]. Returns null if it [signal failed].
func learn() -> GraftworkGrammar:
	var lesson: GraftworkLesson = _prepare()
	return null if lesson == null else _settle(lesson.finish())


## Learns on another thread, and returns whether it started. Keep a reference to the learner until it has
## [signal finished] or [signal failed]: freeing it stops the thread.
func learn_on_worker() -> bool:
	var lesson: GraftworkLesson = _prepare()
	if lesson == null or not _succeeded(lesson.start_worker()):
		return false
	_working = lesson
	_tree().process_frame.connect(_poll)
	return true


## Stops the worker.
func cancel() -> void:
	if is_running():
		_let_go()
		cancelled.emit()


## Whether a worker is learning.
func is_running() -> bool:
	return _working != null


## Why the last try failed, or an empty string.
func get_error() -> String:
	return _outcome.get("error", "")


## The [member grammar] as the content of a [code].graft[/code] file.
func get_text() -> String:
	return _outcome.get("text", "")


## What was found, guessed and left out, in a few lines for the user.
func get_report() -> String:
	return _outcome.get("report", "")


## The report's figures: [code]corners[/code], [code]corner_types[/code], [code]largest_starter[/code],
## [code]example_starters[/code], [code]example_rules[/code], [code]searched_starters[/code],
## [code]searched_rules[/code], [code]dropped[/code], [code]idle[/code] and [code]coverage[/code].
func get_counts() -> Dictionary:
	return _outcome.get("counts", {})


## The example's materials and textures, by the names of the grammar's surfaces.
func get_materials() -> Dictionary:
	var materials: Dictionary = {}
	var names: Dictionary = _outcome.get("materials", {})
	for surface: String in names:
		if _looks.resources.get(names[surface]) != null:
			materials[surface] = _looks.resources[names[surface]]
	return materials


## The global box round the example and the edits. A 2D one lies in x and y.
func get_bounds() -> AABB:
	var pieces: Array[_Piece] = _get_pieces()
	var bounds: AABB = AABB() if pieces.is_empty() else pieces[0].get_bounds()
	for piece: _Piece in pieces:
		bounds = bounds.merge(piece.get_bounds())
	return bounds


## The properties that [method apply_to] would give a node.
func get_settings_for(node: Node) -> Dictionary:
	var kept: Dictionary = node.get(&"materials")
	var settings: Dictionary = {"grammar": grammar, "size": Vector3.ZERO, "edges": 0, "steps": 0}
	if node is Graftwork2D:
		settings.merge({"size": Vector2.ZERO, "pixels_per_unit": _scale}, true)
	# A texture is of no use to a 3D node, nor a 3D material to a 2D one.
	if grammar != null and (grammar.get_dimensions() == 2) == (node is Graftwork2D):
		settings["materials"] = kept.merged(get_materials(), true)
	return settings


## Gives a [Graftwork3D] or a [Graftwork2D] the [member grammar] at its own size, with the example's
## materials and scale. It does not generate.
func apply_to(node: Node) -> void:
	var settings: Dictionary = get_settings_for(node)
	for property: String in settings:
		node.set(property, settings[property])


## Null if it failed.
func _prepare() -> GraftworkLesson:
	cancel()
	grammar = null
	_outcome = {}
	_scale = _choose_scale()
	var lesson := GraftworkLesson.new()
	lesson.pixels_per_unit = _scale
	lesson.configure(title, rotate, mirror, floating, stretch, effort)
	for index: int in _models.size():
		if index > 0:
			lesson.next_model()
		var error: String = _models[index].add_to(lesson)
		if _models[index].pieces.is_empty():
			error = "%s has no visible mesh, CSG shape, Polygon2D or Line2D" % _name_model(index)
		if not _succeeded(error):
			return null
	return lesson


func _choose_scale() -> float:
	if pixels_per_unit != 0.0:
		return pixels_per_unit
	for resource: Resource in _looks.resources.values():
		if resource is Texture2D and (resource as Texture2D).get_width() > 0:
			return (resource as Texture2D).get_width()
	return _USUAL_PIXELS_PER_UNIT


func _poll() -> void:
	var lesson: GraftworkLesson = _working
	if lesson.is_busy():
		progressed.emit(lesson.get_progress())
	else:
		_let_go()
		_settle(lesson.finish())


func _let_go() -> void:
	_working = null
	_tree().process_frame.disconnect(_poll)


func _settle(outcome: Dictionary) -> GraftworkGrammar:
	var error: String = outcome.get("error", "")
	if "position" in outcome:
		var position: Vector3 = outcome["position"]
		error = "%s, %s" % [_find_source(position), error]
	if not _succeeded(error):
		return null
	_outcome = outcome
	var learned := GraftworkGrammar.from_bytes(get_text().to_utf8_buffer())
	grammar = learned
	finished.emit(learned)
	return learned


## The name of the smallest piece whose box is nearest to a position.
func _find_source(position: Vector3) -> String:
	var ranked: Array[Array] = []
	for piece: _Piece in _get_pieces():
		var bounds: AABB = piece.get_bounds()
		var gap: float = position.distance_to(position.clamp(bounds.position, bounds.end))
		ranked.append([snappedf(gap, 0.01), bounds.size.length(), piece.source])
	return ranked.min()[2]


func _get_pieces() -> Array[_Piece]:
	var pieces: Array[_Piece] = []
	for model: _Model in _models:
		pieces.append_array(model.pieces)
	return pieces


func _succeeded(error: String) -> bool:
	if error.is_empty():
		return true
	_outcome = {"error": error}
	if failed.get_connections().is_empty():
		push_error("Graftwork cannot learn: " + error)
	failed.emit(error)
	return false


static func _name_model(index: int) -> String:
	if index == 0:
		return "the example"
	return "edit %d, %s" % [ceili(index / 2.0), "before" if index % 2 == 1 else "after"]


static func _tree() -> SceneTree:
	return Engine.get_main_loop() as SceneTree
