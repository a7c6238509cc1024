@tool
class_name GraftworkRunner
extends RefCounted
## Runs the grammar of a [Graftwork3D] or a [Graftwork2D].
##
## The node has methods for generating. Its runner has the finer controls that the dock uses: play,
## pause, step, reset, and playing through a folder.

## Emitted when [member shown] is another drawing, or starts to change. See [method is_live].
signal shown_changed
## Emitted while it [method is_live], for the node to redraw what has changed: for about [param budget]
## seconds, or all of it if that is 0.
signal redraw_due(player: GraftworkPlayer, budget: float)
## Emitted when [member result] is another drawing, whoever set it.
signal result_changed
## Emitted when a run finishes, pauses or steps, or a stroke ends, and so replaces [member result].
signal kept(previous: GraftworkResult)
## Emitted when a run starts or stops, or the settings change.
signal state_changed
## Emitted on each frame of a run. See [method get_progress].
signal progressed(progress: float)
## Emitted after [method step], with what [method GraftworkPlayer.step] returned.
signal stepped(report: Dictionary)
## Emitted when a run reaches its end.
signal finished(result: GraftworkResult)
## Emitted when a run is given up.
signal cancelled
## Emitted when a run cannot start.
signal failed(reason: String)
## Emitted for each of [method GraftworkPlayer.take_events].
signal noted(kind: String, message: String)

## What a brush does: adds to what is there, removes it, or removes it and grows as much again.
enum Brush { GROW, ERASE, REROLL }

const _Recipe := preload("recipe.gd")

## The shares of [member frame_budget] for growing and for meshing. The rest is for handing the meshes to
## Godot, and for the last step or chunk, which may overrun.
const _GROWING_SHARE: float = 0.4
const _MESHING_SHARE: float = 0.15

## What the node keeps. Setting it gives up any run.
var result: GraftworkResult:
	get:
		return _result
	set(value):
		if value != _result:
			_result = value
			cancel()
			result_changed.emit()
## What the node draws: [member result], or a run that is still growing.
## While it [method is_live], reading this meshes the whole drawing.
var shown: GraftworkResult:
	get:
		return _player.get_result() if _is_live else _shown
## How long a run may grow and redraw on each frame, in seconds.
var frame_budget: float = 0.004
## How fast [method play] goes. With 0, as fast as [member frame_budget] allows.
var steps_per_second: float = 0.0
## For how many seconds [method open_folder] shows each finished drawing.
var dwell: float = 2.0
## The node's settings. Set them on the node.
var recipe := _Recipe.new()

var _shown: GraftworkResult
var _result: GraftworkResult
var _player: GraftworkPlayer
var _is_running: bool = false
var _is_browsing: bool = false
## The key of the recipe that the player's drawing was made by.
var _key: String
var _is_live: bool = false
var _is_painting: bool = false
var _has_dabbed: bool = false
var _has_chunks: bool = false


## Takes the node's settings, and gives up any run. An open folder stays open.
func configure(grammar: GraftworkGrammar, random_seed: int, size: Vector3, edges: int, steps: int) -> void:
	var keeps_folder: bool = _is_browsing and grammar == recipe.grammar
	if recipe.grammar != null:
		recipe.grammar.changed.disconnect(cancel)
	if grammar != null:
		grammar.changed.connect(cancel)
	recipe.grammar = grammar
	recipe.random_seed = random_seed
	recipe.size = size
	recipe.edges = edges
	recipe.steps = steps
	if keeps_folder:
		_player.configure(random_seed, Vector3.ZERO, 0, 0)
		_show(_player.get_result())
		state_changed.emit()
	else:
		cancel()


## Runs from the start to the end, now. Returns null if it cannot.
func generate() -> GraftworkResult:
	if not _start_afresh():
		return null
	_player.finish()
	return _settle()


## Runs from the start, a little on each frame. Returns whether it could start.
func generate_over_frames() -> bool:
	return _start_afresh() and play()


## Runs from the start on another thread. Returns whether it could start.
func generate_on_worker() -> bool:
	if not _start_afresh() or not _succeeded(_player.start_worker()):
		return false
	_set_running(true)
	return true


## Goes on from where the run was paused, even in a reopened scene. A finished run starts again.
func play() -> bool:
	if not _take_up():
		return false
	_player.play()
	_go_live()
	_set_running(true)
	return true


## Stops, and keeps what has been built.
func pause() -> void:
	if _is_running:
		_player.pause()
		_settle()


## Takes one step, and returns what [method GraftworkPlayer.step] does.
func step() -> Dictionary:
	if not _take_up():
		return {}
	var report: Dictionary = _player.step()
	_settle()
	stepped.emit(report)
	return report


## Clears the result. In a folder, goes back to the start of the current grammar.
func reset() -> void:
	if _is_browsing:
		_player.reset()
		_settle()
	else:
		cancel()
		_keep(null)


## Starts a stroke on [member result], under the node's guide as it is now. Pauses any run. Returns whether it
## could.
func begin_stroke() -> bool:
	end_stroke()
	if not _is_browsing:
		pause()
	if not _succeeded(prepare_brush()) or not _succeeded(recipe.steering.guide(_player)):
		return false
	_is_painting = true
	_has_dabbed = false
	_go_live()
	return true


## Brushes an upright cylinder round an x and z, in the grammar's units. Outside a stroke, it is a stroke of
## its own. Returns false if it [signal failed], or missed the volume.
func brush(mode: Brush, centre: Vector2, radius: float) -> bool:
	var is_alone: bool = not _is_painting
	if is_alone and not begin_stroke():
		return false
	var volume: Vector3 = _player.get_size()
	var gap: float = centre.distance_to(centre.clamp(Vector2.ZERO, Vector2(volume.x, volume.z)))
	var has_brushed: bool = (gap == 0.0 or gap < radius) and _succeeded(_player.brush(mode, centre, radius))
	if has_brushed:
		_has_dabbed = true
		redraw_due.emit(_player, 0.0)
	if is_alone:
		end_stroke()
	return has_brushed


## Makes the stroke the new [member result], with its collision and dressing.
func end_stroke() -> void:
	if not _is_painting:
		return
	_is_painting = false
	_has_chunks = true
	if _has_dabbed:
		_keep(_take_result())
	else:
		_show(_result)


## Does now the loading that the next stroke would start with. Returns why it cannot, or an empty string.
func prepare_brush() -> String:
	if _is_browsing:
		return "A folder is being previewed. Close it first."
	if _player != null:
		return ""
	var player := GraftworkPlayer.new()
	var error: String = recipe.restore_into(player, _result)
	if error.is_empty():
		player.take_events()
		_player = player
		_key = recipe.get_key() if _result == null else _result.recipe
	return error


## See [method GraftworkPlayer.cast_ray]. It meets nothing before a run or [method prepare_brush].
func cast_ray(origin: Vector3, direction: Vector3) -> Vector3:
	return Vector3.INF if _player == null else _player.cast_ray(origin, direction)


## Puts the node's dressing on [member result], which keeps its shape. Gives up any run. Returns why it
## cannot, or an empty string.
func redress() -> String:
	cancel()
	if _result == null:
		return ""
	var error: String = prepare_brush()
	if error.is_empty():
		_keep(_take_result())
	return error


## Has the node draw everything anew, since its looks have changed.
func redraw() -> void:
	if _player != null:
		_player.forget_chunks()
	_has_chunks = false
	shown_changed.emit()
	if _is_live:
		redraw_due.emit(_player, 0.0)


## Gives up the run or the stroke, or closes the folder, and shows [member result] again.
func cancel() -> void:
	var was_running: bool = _is_running
	_player = null
	_is_browsing = false
	_is_painting = false
	_has_chunks = false
	_show(_result)
	_set_running(false)
	if was_running:
		cancelled.emit()


## Shows the grammars of a folder and its subfolders in turn, each at its own size, as [method play]
## goes on. [member result] stays as it is. Returns whether any of them can run.
func open_folder(folder: String) -> bool:
	var player := GraftworkPlayer.new()
	player.configure(recipe.random_seed, Vector3.ZERO, 0, 0)
	var error: String = player.load_playlist(_list_files(folder, 1))
	_pass_on_events(player)
	if not _succeeded(error):
		return false
	cancel()
	_player = player
	_is_browsing = true
	_settle()
	return true


## Moves on to the folder's next grammar.
func next_in_folder() -> void:
	if _is_browsing and _player.next_grammar():
		_pass_on_events(_player)
		_show(_player.get_result())
		state_changed.emit()


## Takes an equal copy in place of [member result], without redrawing or disturbing a run.
func exchange(equal: GraftworkResult) -> void:
	if _shown == _result:
		_shown = equal
	_result = equal


## Does one frame's work. The node calls it.
func update(delta: float) -> void:
	if not _is_running:
		return
	var player: GraftworkPlayer = _player
	player.set_pace(steps_per_second, dwell)
	var has_changed: bool = player.update(delta, frame_budget * _GROWING_SHARE)
	if not player.is_busy():
		_settle()
		return
	if _is_browsing and player.is_over():
		if has_changed or _is_live:
			_show(player.get_result())
	elif _is_live:
		redraw_due.emit(player, frame_budget * _MESHING_SHARE)
	elif has_changed:
		_go_live()
	progressed.emit(get_progress())
	_pass_on_events(player)


## Whether a run is playing, or is on a worker.
func is_running() -> bool:
	return _is_running


## Whether the drawing is growing in view or under a brush, and so is drawn bare, in chunks.
func is_live() -> bool:
	return _is_live


## Whether a stroke has begun, and has not been ended or given up.
func is_painting() -> bool:
	return _is_painting


## Whether the next stroke can start from the chunks that the last one left.
func has_chunks() -> bool:
	return _has_chunks


## Whether a folder is open.
func is_browsing() -> bool:
	return _is_browsing


## Whether [member result] was made with another grammar or other settings.
func is_outdated() -> bool:
	return _result != null and _result.recipe != recipe.get_key()


## From 0 to 1, or -1 while filling a volume, whose end is not known ahead.
func get_progress() -> float:
	if _player != null:
		return _player.get_status()["progress"]
	return 1.0 if _result != null and not _result.get_ending().is_empty() else 0.0


## See [method GraftworkPlayer.get_status]. Empty if nothing has run since the last change.
func get_status() -> Dictionary:
	return {} if _player == null else _player.get_status()


## See [method GraftworkPlayer.get_tallies]. Empty if nothing has run since the last change.
func get_tallies() -> Array[Dictionary]:
	if _player == null:
		return []
	return _player.get_tallies()


## Why a run cannot start, or an empty string.
func get_error() -> String:
	return recipe.load_into(GraftworkPlayer.new())


func _start_afresh() -> bool:
	var player := GraftworkPlayer.new()
	if not _succeeded(recipe.load_into(player)):
		return false
	cancel()
	player.take_events()
	_player = player
	_key = recipe.get_key()
	return true


func _take_up() -> bool:
	end_stroke()
	if _is_browsing or (_player != null and not _player.is_over() and _key == recipe.get_key()):
		return true
	if not _start_afresh():
		return false
	var is_paused: bool = _result != null and _result.get_ending().is_empty()
	if is_paused and not _result.saved_run.is_empty() and not is_outdated():
		var error: String = _player.resume(_result.saved_run)
		if not error.is_empty():
			noted.emit("skipped", "The paused run cannot go on, so it starts again: " + error)
	return true


## Shows where the player has stopped, and keeps that unless it is from a folder.
func _settle() -> GraftworkResult:
	var player: GraftworkPlayer = _player
	var drawing: GraftworkResult = player.get_result() if _is_browsing else _take_result()
	var is_over: bool = player.is_over() and not _is_browsing
	_is_running = false
	_has_chunks = false
	if _is_browsing:
		_show(drawing)
		state_changed.emit()
	else:
		_keep(drawing)
	_pass_on_events(player)
	if is_over:
		finished.emit(drawing)
	return drawing


func _take_result() -> GraftworkResult:
	var drawing: GraftworkResult = _player.get_result()
	drawing.recipe = _key
	drawing.saved_run = _player.save()
	return drawing


func _go_live() -> void:
	if not _is_live:
		_is_live = true
		if not _has_chunks:
			_player.forget_chunks()
		shown_changed.emit()
		redraw_due.emit(_player, 0.0)


func _keep(drawing: GraftworkResult) -> void:
	var previous: GraftworkResult = _result
	_result = drawing
	_show(drawing)
	result_changed.emit()
	kept.emit(previous)
	state_changed.emit()


func _show(drawing: GraftworkResult) -> void:
	if _is_live or drawing != _shown:
		_is_live = false
		_shown = drawing
		shown_changed.emit()


func _set_running(is_now_running: bool) -> void:
	_is_running = is_now_running
	state_changed.emit()


func _succeeded(error: String) -> bool:
	if not error.is_empty():
		failed.emit(error)
	return error.is_empty()


func _pass_on_events(player: GraftworkPlayer) -> void:
	for event: Dictionary in player.take_events():
		noted.emit(event["kind"], event["message"])


static func _list_files(folder: String, depth: int) -> PackedStringArray:
	var paths := PackedStringArray()
	if not DirAccess.dir_exists_absolute(folder):
		return paths
	for file: String in DirAccess.get_files_at(folder):
		paths.append(folder.path_join(file))
	if depth > 0:
		for subfolder: String in DirAccess.get_directories_at(folder):
			paths.append_array(_list_files(folder.path_join(subfolder), depth - 1))
	return paths
