extends "../suite.gd"
## The ways to generate. xtask has the command line write res://expected with the same settings.

const Samples := preload("../samples.gd")


func test_the_defaults_give_the_command_lines_drawing() -> void:
	var node: Graftwork3D = adopt(Graftwork3D.new())
	node.grammar = Samples.default_grammar()
	_check_drawing(node.generate(), "default")


func test_2d_gives_the_command_lines_drawing() -> void:
	var node: Graftwork2D = Samples.plots(self)
	_check_drawing(node.generate(), "flat")
	node.grammar = load("res://fixtures/merrell.json")
	node.seed = 5
	node.steps = 0
	node.size = Vector2(24, 16)
	_check_drawing(node.generate(), "merrell")


func test_over_frames_gives_the_command_lines_drawing() -> void:
	var node: Graftwork3D = Samples.town(self)
	var reports: Array[float] = []
	node.progressed.connect(func(progress: float) -> void: reports.append(progress))
	node.frame_budget = 0.1
	check(node.generate_over_frames(), "it starts")
	var result: GraftworkResult = await node.finished
	_check_drawing(result, "sized")
	check(reports.size() > 1 and reports[-1] > reports[0], "progress is reported")


func test_a_worker_gives_the_command_lines_drawing() -> void:
	var node: Graftwork3D = Samples.town(self)
	check(node.generate_on_worker(), "it starts")
	await node.finished
	_check_drawing(node.result, "sized")
	check(node.mesh != null, "it is drawn")


func test_a_paused_result_goes_on_in_another_node() -> void:
	var first: Graftwork3D = Samples.town(self)
	for step: int in 5:
		first.runner.step()
	var second: Graftwork3D = Samples.town(self)
	second.result = first.result.duplicate()
	second.runner.step()
	check_equal(second.result.get_step_count(), 6, "the step count")
	second.runner.play()
	await second.finished
	_check_drawing(second.result, "sized")


func test_cancel_keeps_the_old_result_and_pause_the_new() -> void:
	var node: Graftwork3D = Samples.town(self)
	var before: GraftworkResult = node.generate()
	var events: Array[String] = []
	node.cancelled.connect(func() -> void: events.append("cancelled"))
	node.finished.connect(func(_result: GraftworkResult) -> void: events.append("finished"))
	node.steps = Samples.ENDLESS
	node.generate_on_worker()
	await until(func() -> bool: return node.runner.get_progress() > 0.0, "the worker progresses")
	node.cancel()
	check(node.result == before and not node.runner.is_running(), "nothing has changed")
	node.generate_on_worker()
	await until(func() -> bool: return node.runner.get_progress() > 0.0, "the worker progresses")
	node.runner.pause()
	check(node.result != before and node.result.get_ending().is_empty(), "a part is kept")
	check_equal(events, ["cancelled"], "what was signalled")


func test_a_node_can_be_freed_in_mid_generation() -> void:
	for method: StringName in [&"generate_on_worker", &"generate_over_frames"]:
		var node: Graftwork3D = Samples.town(self)
		node.steps = Samples.ENDLESS
		node.call(method)
		await frames()
		var runner: WeakRef = _watch_run(node)
		node.free()
		check(runner.get_ref() == null, "the run went with the node")


func test_a_handler_can_start_the_next_run() -> void:
	var node: Graftwork2D = Samples.plots(self)
	var seeds: Array[int] = []
	var again := func(_result: GraftworkResult) -> void:
		seeds.append(node.seed)
		if seeds.size() < 3:
			node.seed += 1
			node.generate_on_worker()
	node.finished.connect(again)
	node.generate_over_frames()
	await until(func() -> bool: return seeds == [3, 4, 5], "three runs finish")


func test_an_empty_result_says_why() -> void:
	var flat: Graftwork2D = Samples.plots(self)
	var solid: Graftwork3D = adopt(Graftwork3D.new())
	flat.size = Vector2.ONE
	solid.size = Vector3.ONE
	solid.grammar = flat.grammar
	for result: GraftworkResult in [flat.generate(), solid.generate()]:
		check_equal(result.get_ending(), "no_start", "the ending")
		check(not result.get_shortfall().is_empty(), "there is a reason")
		check_equal(result.find_face_at(Vector3.ZERO), -1, "the face at the origin")
	check(solid.mesh == null, "nothing is drawn")
	check_equal(solid.bake_navigation_mesh().get_polygon_count(), 0, "the polygon count")
	check_equal(flat.bake_navigation_polygon([]).get_polygon_count(), 0, "the polygon count")
	check_equal(adopt(flat.bake()).get_child_count(), 0, "the number of baked parts")
	check_equal(adopt(solid.bake()).get_child_count(), 0, "the number of baked parts")


## A function of its own, since a release build keeps temporary references until it returns.
func _watch_run(node: Graftwork3D) -> WeakRef:
	check(node.runner.is_running(), "it is under way")
	return weakref(node.runner)


func _check_drawing(result: GraftworkResult, expected: String) -> void:
	var text: String = FileAccess.get_file_as_string("res://expected/%s.json" % expected)
	var wanted: Dictionary = JSON.parse_string(text)
	var found: Dictionary = JSON.parse_string(result.to_json())
	check(result.get_face_count() > 0, "there are faces")
	for key: String in ["dims", "size", "vertices", "edges", "faces"]:
		check_equal(found[key], wanted[key], key)
