@tool
class_name GraftworkRunner
extends RefCounted
## Runs the grammar of a [Graftwork3D] or a [Graftwork2D].
##
## The node has methods for generating. Its runner has the finer controls that the dock uses: play,
## pause, step, reset, and playing through a folder.

## Emitted when [member shown] is another drawing.
signal shown_changed
## Emitted when [member result] is another drawing, whoever set it.
signal result_changed
## Emitted when a run finishes, pauses or steps, and so replaces [member result].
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

## Redrawing a growing shape may take one part in this many of the time.
const _REDRAW_SHARE: int = 4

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
var shown: GraftworkResult
## How long a run may work on each frame, in seconds.
var frame_budget: float = 0.004
## How fast [method play] goes. With 0, as fast as [member frame_budget] allows.
var steps_per_second: float = 0.0
## For how many seconds [method open_folder] shows each finished drawing.
var dwell: float = 2.0

var _grammar: GraftworkGrammar
var _seed: int = 1
var _size: Vector3
var _edges: int
var _steps: int
var _result: GraftworkResult
var _player: GraftworkPlayer
var _is_running: bool = false
var _is_browsing: bool = false
var _is_shown_behind: bool = false
var _next_redraw_usec: int = 0


## Takes the node's settings, and gives up any run. An open folder stays open.
func configure(grammar: GraftworkGrammar, random_seed: int, size: Vector3, edges: int, steps: int) -> void:
	var keeps_folder: bool = _is_browsing and grammar == _grammar
	if _grammar != null:
		_grammar.changed.disconnect(cancel)
	if grammar != null:
		grammar.changed.connect(cancel)
	_grammar = grammar
	_seed = random_seed
	_size = size
	_edges = edges
	_steps = steps
	if keeps_folder:
		_player.configure(_seed, Vector3.ZERO, 0, 0)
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


## Gives up the run or closes the folder, and shows [member result] again.
func cancel() -> void:
	var was_running: bool = _is_running
	_player = null
	_is_browsing = false
	_show(_result)
	_set_running(false)
	if was_running:
		cancelled.emit()


## Shows the grammars of a folder and its subfolders in turn, each at its own size, as [method play]
## goes on. [member result] stays as it is. Returns whether any of them can run.
func open_folder(folder: String) -> bool:
	var player := GraftworkPlayer.new()
	player.configure(_seed, Vector3.ZERO, 0, 0)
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
	if shown == _result:
		shown = equal
	_result = equal


## Does one frame's work. The node calls it.
func update(delta: float) -> void:
	if not _is_running:
		return
	var player: GraftworkPlayer = _player
	player.set_pace(steps_per_second, dwell)
	_is_shown_behind = player.update(delta, frame_budget) or _is_shown_behind
	if not player.is_busy():
		_settle()
		return
	var now: int = Time.get_ticks_usec()
	if _is_shown_behind and now >= _next_redraw_usec:
		_show(player.get_result())
		_next_redraw_usec = now + (Time.get_ticks_usec() - now) * _REDRAW_SHARE
	progressed.emit(get_progress())
	_pass_on_events(player)


## Whether a run is playing, or is on a worker.
func is_running() -> bool:
	return _is_running


## Whether a folder is open.
func is_browsing() -> bool:
	return _is_browsing


## Whether [member result] was made with another grammar or other settings.
func is_outdated() -> bool:
	return _result != null and _result.recipe != _get_recipe()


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
	return _load_into(GraftworkPlayer.new())


func _load_into(player: GraftworkPlayer) -> String:
	if _grammar == null:
		return "No grammar is set. Choose one in the Graftwork dock, or drop a file on Grammar."
	if not _grammar.get_error().is_empty():
		var path: String = _grammar.resource_path
		var is_file: bool = not path.is_empty() and not path.contains("::")
		return "%s: %s" % [path if is_file else "The grammar", _grammar.get_error()]
	player.configure(_seed, _size, _edges, _steps)
	return player.load_grammar(_grammar)


func _get_recipe() -> String:
	var fingerprint: String = "" if _grammar == null else _grammar.get_fingerprint()
	var sides: String = PackedFloat32Array([_size.x, _size.y, _size.z]).to_byte_array().hex_encode()
	return "%s %d %s %d %d" % [fingerprint, _seed, sides, _edges, _steps]


func _start_afresh() -> bool:
	var player := GraftworkPlayer.new()
	if not _succeeded(_load_into(player)):
		return false
	cancel()
	player.take_events()
	_player = player
	return true


func _take_up() -> bool:
	if _is_browsing or (_player != null and not _player.is_over()):
		return true
	if not _start_afresh():
		return false
	if _result != null and not _result.saved_run.is_empty() and not is_outdated():
		var error: String = _player.resume(_result.saved_run)
		if not error.is_empty():
			noted.emit("skipped", "The paused run cannot go on, so it starts again: " + error)
	return true


## Shows where the player has stopped, and keeps that unless it is from a folder.
func _settle() -> GraftworkResult:
	var player: GraftworkPlayer = _player
	var drawing: GraftworkResult = player.get_result()
	var is_over: bool = player.is_over() and not _is_browsing
	_is_running = false
	if _is_browsing:
		_show(drawing)
		state_changed.emit()
	else:
		drawing.recipe = _get_recipe()
		drawing.saved_run = PackedByteArray() if is_over else player.save()
		_keep(drawing)
	_pass_on_events(player)
	if is_over:
		finished.emit(drawing)
	return drawing


func _keep(drawing: GraftworkResult) -> void:
	var previous: GraftworkResult = _result
	_result = drawing
	_show(drawing)
	result_changed.emit()
	kept.emit(previous)
	state_changed.emit()


func _show(drawing: GraftworkResult) -> void:
	_is_shown_behind = false
	if drawing != shown:
		shown = drawing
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
