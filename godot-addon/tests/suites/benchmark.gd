extends "../suite.gd"
## Measures the brush and Play. It checks only that it measured what it says.
##
## Meshes go to a real renderer, but no frame is drawn. Times are the main thread's, less its waits for a
## core.

const _DABS: int = 300
const _RADIUS: float = 12.0


func test_the_brush() -> void:
	RenderingServer.render_loop_enabled = false
	var town: Graftwork3D = _make_town(120_000)
	town.result = town.generate().duplicate()
	check(town.result.get_face_count() >= 50_000, "there are 50,000 faces")
	print("FIGURE %d faces, in %s" % [town.result.get_face_count(), town.size])
	_report("loading a result for the brush", [_time(town.runner.prepare_brush)])
	for mode: String in ["REROLL", "GROW", "ERASE"]:
		_report(mode + " stroke's start", [_time(town.begin_stroke)])
		var times: Array[float] = []
		for dab: int in _DABS:
			var at: Vector3 = (
				town.size / 2.0 + Vector3.RIGHT.rotated(Vector3.UP, dab * 0.02) * (200 + dab * 0.3)
			)
			times.append(_time(town.brush.bind(GraftworkRunner.Brush[mode], at, _RADIUS)))
			await frames(1)
		_report(mode + " dab", times)
		_report(mode + " stroke's end", [_time(town.end_stroke)])


func test_play() -> void:
	var town: Graftwork3D = _make_town(240_000)
	var times: Array[float] = [_time(town.generate_over_frames)]
	town.set_process_internal(false)
	while town.runner.is_running():
		times.append(_time(town.runner.update.bind(1.0 / 60.0)))
		await frames(1)
	check(town.result.get_face_count() >= 100_000, "there are 100,000 faces")
	var quick: int = times.filter(func(time: float) -> bool: return time < 4.0).size()
	print(
		(
			"FIGURE %d faces: %.2f%% of frames under 4 ms"
			% [town.result.get_face_count(), 100.0 * quick / times.size()]
		)
	)
	_report("frame of Play", times)


## As dense as the grammar's default.
func _make_town(edges: int) -> Graftwork3D:
	var town: Graftwork3D = adopt(Graftwork3D.new())
	town.grammar = GraftworkGrammar.from_builtin("hamlet")
	var side: float = roundf(sqrt(edges * 4.5))
	town.size = Vector3(side, 0.0, side)
	town.edges = edges
	return town


func _time(work: Callable) -> float:
	var start: float = _get_msec()
	work.call()
	return _get_msec() - start


func _get_msec() -> float:
	while true:
		var waited: int = _get_waited_nsec()
		var now: int = Time.get_ticks_usec()
		if waited == _get_waited_nsec():
			return now / 1e3 - waited / 1e6
	return NAN


func _get_waited_nsec() -> int:
	return (
		FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line().get_slice(" ", 1).to_int()
	)


func _report(what: String, times: Array[float]) -> void:
	times.sort()
	var figures: Array = [0.5, 0.99, 1.0].map(
		func(share: float) -> float: return times[ceili(share * times.size()) - 1]
	)
	print(
		"FIGURE %s, %d times: median %.1f ms, 99%% %.1f ms, worst %.1f ms" % ([what, times.size()] + figures)
	)
