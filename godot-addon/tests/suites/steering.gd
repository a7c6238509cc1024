extends "../suite.gd"
## Volumes and goals.

const Samples := preload("../samples.gd")


func test_nothing_enters_a_volume_under_any_transform() -> void:
	for turn: Vector3 in [Vector3.ZERO, Vector3(0, 0.6, 0), Vector3(0.5, 0.6, 0.3)]:
		var town: Graftwork3D = Samples.town(self)
		town.transform = Transform3D(Basis.from_euler(Vector3(0.3, 1, 0)) * 2.0, Vector3(50, 9, -7))
		var group := Node3D.new()
		group.transform = Transform3D(Basis.from_euler(turn).scaled(Vector3(1.5, 1, 1)), Vector3(20, 3, 14))
		town.add_child(group)
		var volume := GraftworkVolume3D.new()
		volume.enabled = false
		group.add_child(volume)
		town.generate()
		check(_count_inside(town, volume) > 0, "it is built on while it is off")
		volume.enabled = true
		check(town.runner.is_outdated(), "the result is outdated")
		check(town.generate().get_edge_count() > 100, "there is a town")
		check_equal(_count_inside(town, volume), 0, "the corners inside")
		town.position += Vector3.ONE * 0.37
		check(not town.runner.is_outdated(), "moving the node changes nothing")


func test_everything_stays_within_an_outline() -> void:
	for tilt: float in [0.0, 0.15]:
		var town: Graftwork3D = Samples.town(self)
		var volume := GraftworkVolume3D.new()
		volume.mode = GraftworkVolume3D.Mode.STAY_WITHIN
		volume.outline = [Vector2(-18, -12), Vector2(18, -12), Vector2(-18, 14)]
		volume.transform = Transform3D(Basis(Vector3.RIGHT, tilt), Vector3(20, 5, 14))
		town.add_child(volume)
		town.generate()
		check(_get_raised(town).size() > 20, "there are houses")
		check_equal(_count_inside(town, volume), _get_raised(town).size(), "the corners inside")


func test_a_2d_volume_is_in_pixels_and_steers_its_own_node_only() -> void:
	var outer: Graftwork2D = Samples.plots(self)
	var plain: String = outer.generate().to_json()
	var plots: Graftwork2D = Samples.plots(outer)
	plots.rotation = 1.0
	var volume := GraftworkVolume2D.new()
	volume.transform = Transform2D(0.4, Vector2(2, 1), 0.0, Vector2(200, 90))
	plots.add_child(volume)
	var ends: PackedVector3Array = plots.generate().get_edges([])
	check(ends.size() > 50, "there are plots")
	for end: Vector3 in ends:
		var at: Vector2 = volume.transform.affine_inverse() * (Vector2(end.x, end.z) * plots.pixels_per_unit)
		check(not Geometry2D.is_point_in_polygon(at, volume.get_footprint()), "a corner is outside")
	check_equal(outer.generate().to_json(), plain, "the outer node's drawing")


func test_the_top_left_of_a_density_texture_is_the_origin() -> void:
	var plots: Graftwork2D = Samples.plots(self)
	var image := Image.create(600, 8, false, Image.FORMAT_L8)
	image.fill_rect(Rect2i(0, 0, 300, 4), Color.WHITE)
	plots.density = ImageTexture.create_from_image(image)
	var ends: Array = plots.generate().get_edges([])
	var near: Array = ends.filter(func(end: Vector3) -> bool: return end.x < 22.0 and end.z < 14.5)
	check(near.size() > ends.size() * 0.9, "%d of %d are there" % [near.size(), ends.size()])


func test_goals_give_what_the_same_json_does() -> void:
	var goals: Dictionary = {
		"wanted_faces": [{"slate": 1}, '{"faces": {"slate": 1}}'],
		"wanted_shapes": [-1.0, '{"shapes": -1}'],
		"rule_weights": [{&"fir*": 0.0}, '{"weights": {"fir*": 0}}'],
		"rule_limits": [{"fir*": 0}, '{"limits": {"fir*": 0}}'],
	}
	for property: String in goals:
		var town: Graftwork3D = Samples.town(self)
		town.grammar = GraftworkGrammar.from_builtin("hamlet")
		town.size = Vector3(60, 11, 50)
		town.edges = 400
		var plain: String = town.generate().to_json()
		town.guide_text = goals[property][1]
		var wanted: String = town.generate().to_json()
		town.guide_text = ""
		town.set(property, goals[property][0])
		check(wanted != plain, property + " steers")
		check_equal(town.generate().to_json(), wanted, property)


func test_a_faulty_guide_is_named_and_loses_nothing() -> void:
	var town: Graftwork3D = Samples.town(self)
	var before: GraftworkResult = town.generate()
	town.wanted_faces = {"marzipan": 1}
	check_contains(town.runner.get_error(), "marzipan")
	expect_error("Cannot steer")
	check(town.generate() == null and town.result == before, "the result stays")


## The corners of all that stands on the ground, whose own are those at the volume's sides.
func _get_raised(town: Graftwork3D) -> Array:
	var ends: Array = town.result.get_edges([])
	return ends.filter(func(end: Vector3) -> bool: return end.x > 0.01 and end.x < town.size.x - 0.01)


func _count_inside(town: Graftwork3D, volume: GraftworkVolume3D) -> int:
	var count: int = 0
	for end: Vector3 in _get_raised(town):
		var at: Vector3 = volume.to_local(town.to_global(end))
		var is_over: bool = Geometry2D.is_point_in_polygon(Vector2(at.x, at.z), volume.get_footprint())
		count += int(is_over and absf(at.y) < volume.size.y / 2.0)
	return count
