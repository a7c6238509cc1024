extends "../suite.gd"
## The brush from a script, and the chunks that it and Play draw.

const Samples := preload("../samples.gd")

const _SPOT := Vector3(14, 0, 10)


func test_each_mode_changes_its_region_alone() -> void:
	var town: Graftwork3D = Samples.town(self)
	var before: GraftworkResult = town.generate()
	check(town.brush(GraftworkRunner.Brush.ERASE, _SPOT, 12.0), "it erases")
	var erased: int = town.result.get_edge_count()
	check(erased < before.get_edge_count(), "there is less")
	town.brush(GraftworkRunner.Brush.GROW, _SPOT, 12.0)
	check(town.result.get_edge_count() > erased, "there is more")
	var grown: String = town.result.to_json()
	town.brush(GraftworkRunner.Brush.REROLL, _SPOT, 12.0)
	check(town.result.to_json() != grown, "it is different")
	check_equal(_get_far_corners(town.result), _get_far_corners(before), "what is outside")
	check(not town.runner.is_outdated(), "it is up to date")


func test_a_stroke_redraws_few_chunks_and_keeps_one_result() -> void:
	var town: Graftwork3D = Samples.town(self)
	town.size = Vector3(150, 12, 150)
	town.edges = 9000
	var before: GraftworkResult = town.generate()
	for stroke: int in 2:
		town.begin_stroke()
		var old: Array[Node] = _get_chunks(town)
		town.brush(GraftworkRunner.Brush.REROLL, _SPOT + Vector3.RIGHT * stroke * 110, 12.0)
		var fresh: Array[Node] = _get_chunks(town).filter(func(chunk: Node) -> bool: return chunk not in old)
		check(fresh.size() > 0 and fresh.size() * 2 < old.size(), "few chunks are new")
		check(town.result == before and town.mesh == null, "the rest waits")
		var area: float = _get_area(_get_chunks(town))
		town.end_stroke()
		check(town.result != before and _get_chunks(town).is_empty(), "the result takes over")
		check(absf(area / _get_area([town]) - 1.0) < 0.001, "the chunks showed the same")
		before = town.result
	town.begin_stroke()
	town.brush(GraftworkRunner.Brush.GROW, _SPOT, 12.0)
	town.cancel()
	check(town.result == before and town.mesh != null, "a stroke can be given up")


func test_a_saved_result_is_painted_as_the_live_one_is() -> void:
	var plots: Graftwork2D = Samples.plots(self)
	plots.generate()
	plots.brush(GraftworkRunner.Brush.ERASE, Vector2(100, 100), 150.0)
	check_equal(plots.find_face_at(Vector2(100, 100)), -1, "the face under the brush")
	ResourceSaver.save(plots.result, "user://painted.res")
	var other: Graftwork2D = Samples.plots(self)
	other.result = load("user://painted.res")
	DirAccess.remove_absolute("user://painted.res")
	for node: Graftwork2D in [plots, other]:
		check(node.brush(GraftworkRunner.Brush.GROW, Vector2(100, 100), 150.0), "it grows")
	check_equal(other.result.to_json(), plots.result.to_json(), "the drawing")


func test_a_result_with_no_saved_run_is_painted_only_if_it_can_be_made_again() -> void:
	var plots: Graftwork2D = Samples.plots(self)
	var old: GraftworkResult = plots.generate().duplicate()
	old.saved_run = PackedByteArray()
	plots.result = old
	check(plots.brush(GraftworkRunner.Brush.ERASE, Vector2(100, 100), 150.0), "it is painted")
	plots.result = old
	plots.seed += 1
	expect_error("cannot be edited")
	check(
		not plots.brush(GraftworkRunner.Brush.ERASE, Vector2.ZERO, 150.0) and plots.result == old,
		"it is left alone"
	)


func test_a_brush_obeys_volumes_and_refuses_nonsense() -> void:
	var plots: Graftwork2D = Samples.plots(self)
	var volume := GraftworkVolume2D.new()
	volume.size = Vector2(480, 900)
	plots.add_child(volume)
	plots.brush(GraftworkRunner.Brush.GROW, Vector2(240, 150), 200.0)
	var ends: Array = plots.result.get_edges([])
	check(ends.size() > 0 and ends.all(func(end: Vector3) -> bool: return end.x >= 20.0), "it keeps out")
	var before: GraftworkResult = plots.result
	check(not plots.brush(GraftworkRunner.Brush.GROW, Vector2(-900, 0), 50.0), "it misses")
	expect_error("radius must be more than 0")
	check(
		not plots.brush(GraftworkRunner.Brush.GROW, Vector2(50, 50), 0.0) and plots.result == before,
		"nothing changes"
	)


func test_play_draws_chunks_until_it_stops() -> void:
	for node: Node in [Samples.town(self), Samples.plots(self)]:
		var runner: GraftworkRunner = node.get(&"runner")
		node.set(&"steps", Samples.ENDLESS)
		runner.play()
		await until(func() -> bool: return not _get_chunks(node).is_empty(), "chunks are drawn")
		runner.pause()
		check(_get_chunks(node).is_empty() and runner.shown == runner.result, "the result takes over")


func _get_chunks(node: Node) -> Array[Node]:
	for part: Node in node.get_children(true):
		if part.get_meta(&"_graftwork_role", &"") == &"chunks" and part.get(&"visible"):
			return part.get_children()
	return []


func _get_area(instances: Array[Node]) -> float:
	var area: float = 0.0
	for instance: MeshInstance3D in instances:
		var corners: PackedVector3Array = instance.mesh.get_faces()
		for first: int in range(0, corners.size(), 3):
			area += (corners[first + 1] - corners[first]).cross(corners[first + 2] - corners[first]).length()
	return area


func _get_far_corners(result: GraftworkResult) -> Array:
	var ends: Array = result.get_edges([])
	ends = ends.filter(func(end: Vector3) -> bool: return (end * Vector3(1, 0, 1)).distance_to(_SPOT) > 12.0)
	ends.sort()
	return ends
