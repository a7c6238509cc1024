extends "../suite.gd"
## Learning from a script.

const Examples := preload("../examples.gd")


func test_a_worker_learns_what_learning_at_once_does() -> void:
	# The CSG has had no frame in which to combine.
	var learner: GraftworkLearner = _learner_of(adopt(Examples.csg()))
	check_equal(learner.learn().get_error(), "", "the error")
	var text: String = learner.get_text()
	var shares: Array[float] = []
	learner.progressed.connect(func(share: float) -> void: shares.append(share))
	check(learner.learn_on_worker(), "it starts")
	var grammar: GraftworkGrammar = await learner.finished
	check_equal(grammar.source.get_string_from_utf8(), text, "the grammar")
	check(shares.size() > 1 and shares[-1] > shares[0], "progress is reported")
	check_contains(learner.get_report(), "has %d corners" % learner.get_counts()["corners"])


func test_a_worker_can_be_cancelled_or_freed() -> void:
	var learner: GraftworkLearner = _learner_of(adopt(Examples.csg()))
	var events: Array[String] = []
	learner.cancelled.connect(func() -> void: events.append("cancelled"))
	learner.finished.connect(func(_grammar: GraftworkGrammar) -> void: events.append("finished"))
	learner.effort = 1000.0
	learner.learn_on_worker()
	learner.cancel()
	await frames()
	check(events == ["cancelled"] and learner.grammar == null, "nothing is learned")
	check(learner.learn_on_worker(), "it starts again, and is freed under way")


func test_a_scene_need_not_be_in_the_tree() -> void:
	for example: Node in [Examples.csg(), Examples.meshes(), Examples.polygons()]:
		example.set(&"scale", example.get(&"scale") * 2.0)
		var outside: String = _learn(example).get_text()
		check_equal(_learn(adopt(example)).get_text(), outside, "the grammar in the tree")


func test_a_mirroring_transform_mirrors_the_result() -> void:
	for example: Node3D in [adopt(Examples.csg()), adopt(Examples.meshes())]:
		check_equal(Examples.facings(_grow(_learn(example)).result, "shed"), "+x +z -z", "the sheds")
		example.scale = Vector3(-1, 1, 1)
		var learner: GraftworkLearner = _learn(example)
		check_equal(Examples.facings(_grow(learner).result, "shed"), "+z -x -z", "the mirrored sheds")
		check(not learner.get_report().contains("right side out"), "nothing was inside out")


func test_a_mesh_can_be_compressed_or_a_strip() -> void:
	var box := BoxMesh.new()
	var compressed := ArrayMesh.new()
	compressed.add_surface_from_arrays(
		Mesh.PRIMITIVE_TRIANGLES, box.get_mesh_arrays(), [], {}, Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES
	)
	var ground := ImmediateMesh.new()
	ground.surface_begin(Mesh.PRIMITIVE_TRIANGLE_STRIP, Examples.paint("sand", Color.TAN))
	for corner: Vector3 in [Vector3(0, 0, 0), Vector3(24, 0, 0), Vector3(0, 0, 22), Vector3(24, 0, 22)]:
		ground.surface_add_vertex(corner)
	ground.surface_end()
	var learner := GraftworkLearner.new()
	learner.effort = 0.0
	learner.add_mesh(ground)
	for house: AABB in Examples.HOUSES:
		learner.add_mesh(compressed, Transform3D(Basis.from_scale(house.size), house.get_center()))
	check("sand" in learner.learn().get_surface_names(), "the strip is the ground")
	check_equal(learner.get_counts()["corners"], 2 * (6 + 8 + 4), "the corner count")


func test_hidden_children_and_results_are_left_out() -> void:
	var example: Node3D = adopt(Examples.meshes())
	var learner: GraftworkLearner = _learn(example)
	_grow(learner).reparent(example)
	Examples.add_box(example, "Hidden", Examples.TOWER, null).hide()
	example.hide()
	check_equal(_learn(example).get_text(), learner.get_text(), "the grammar")


func test_materials_that_differ_stay_apart_under_one_name() -> void:
	var example: Node3D = adopt(Examples.meshes())
	var rough: StandardMaterial3D = Examples.paint("brick", Color("c8745a"))
	rough.roughness = 0.3
	var shaded := ShaderMaterial.new()
	Examples.add_box(example, "Tower", Examples.TOWER, rough)
	(example.get_node("Shed") as MeshInstance3D).material_override = shaded
	var materials: Dictionary = _learn(example).get_materials()
	check(materials.size() == 4 and materials.has_all(["grass", "brick"]), "equal ones are one")
	check(materials.get("brick_2") == rough and materials.get("shed") == shaded, "the others are kept")


func test_the_options_reach_the_learner() -> void:
	var learner: GraftworkLearner = _learner_of(adopt(Examples.meshes()))
	learner.effort = 0.0
	learner.mirror = true
	learner.learn()
	check_equal(learner.get_counts()["searched_rules"], 0, "the searched rules")
	check_equal(Examples.facings(_grow(learner).result, "shed"), "+x +z -x -z", "the sheds")
	learner.mirror = false
	learner.rotate = true
	check("shed-west" in learner.learn().get_face_types(), "the shed is turned")
	learner = GraftworkLearner.new()
	learner.add_mesh(BoxMesh.new())
	check("ground" in learner.learn().get_face_types(), "a box gets a ground")
	learner.floating = true
	check("ground" not in learner.learn().get_face_types(), "a floating box gets none")
	learner.stretch = 0.5
	check_contains(_failure_of(learner), "stretch 0.5")


func test_an_edit_adds_a_rule() -> void:
	var pair: Node3D = adopt(Node3D.new())
	var house: Node = Examples.add_box(pair, "House", Examples.HOUSES[2], null)
	var wing: Node = Examples.add_box(pair, "Wing", Examples.HOUSES[3], null)
	var learner: GraftworkLearner = _learner_of(house)
	learner.add_edit(house, [house, wing])
	learner.learn()
	check_equal(learner.get_counts()["example_rules"], 1, "the rule count")
	check(Examples.most_corners(_grow(learner).result, "face-up") >= 8, "wings are built")
	learner.add_edit(house, null)
	check_contains(_failure_of(learner), "edit 2, after has no visible mesh")


func test_a_drawing_is_read_as_it_is_painted() -> void:
	var plan: Node2D = adopt(Node2D.new())
	var pond: Polygon2D = Examples.add_polygon(
		plan, "Pond", Examples.rectangle(Rect2(0, 0, 40, 40)), Color.BLUE
	)
	Examples.add_polygon(plan, "Room", Examples.L_ROOM, Color.WHITE)
	pond.offset = Vector2(20, 20)
	check_equal(_corners(plan), 6, "the corners with the pond hidden")
	pond.z_index = 1
	check_equal(_corners(plan), 10, "the corners with the pond on top")
	pond.invert_enabled = true
	pond.invert_border = 10.0
	check_equal(_corners(plan), 14, "the corners with the pond as a ring")
	var wall := Line2D.new()
	wall.points = [Vector2(0, 130), Vector2(90, 130)]
	plan.add_child(wall)
	check_equal(_corners(plan), 16, "the corners with a wall")


func test_a_texture_sets_the_scale_and_is_kept() -> void:
	var plan: Node2D = adopt(Examples.polygons())
	var tile := GradientTexture2D.new()
	tile.width = 32
	(plan.get_node("Door") as Polygon2D).texture = tile
	var map: Graftwork2D = adopt(Graftwork2D.new())
	_learn(plan).apply_to(map)
	check(map.pixels_per_unit == 32.0 and map.materials == {"door": tile}, "the node has both")


func test_a_fault_is_placed_in_the_scene() -> void:
	var example: Node3D = adopt(Examples.meshes())
	example.position = Vector3(100, 10, 40)
	Examples.add_box(example, "Crate", AABB(Vector3(9, 3, 19), Vector3.ONE), null)
	check_contains(_failure_of(_learner_of(example)), "Crate, at (109, 13, 59): parts touch only at a corner")

	var plan: Node2D = adopt(Examples.polygons())
	var circle := PackedVector2Array()
	for step: int in 64:
		circle.append(Vector2(700, 300) + Vector2.from_angle(TAU * step / 64.0) * 50.0)
	Examples.add_polygon(plan, "Well", circle, Color.BLUE)
	var reason: String = _failure_of(_learner_of(plan))
	var place: Vector2 = str_to_var("Vector2" + reason.trim_prefix("Well, at ").get_slice(":", 0))
	check(absf(place.distance_to(Vector2(700, 300)) - 50.0) < 2.0, reason + " is on the circle")


func test_an_unusable_selection_is_refused() -> void:
	var learner: GraftworkLearner = _learner_of(adopt(Camera3D.new()))
	expect_error("the example has no visible mesh")
	check(not learner.learn_on_worker(), "it does not start")
	learner.add_node(adopt(Examples.meshes()))
	learner.add_node(adopt(Examples.polygons()))
	check_contains(_failure_of(learner), "mixes 2D and 3D")


func _learner_of(example: Node) -> GraftworkLearner:
	var learner := GraftworkLearner.new()
	learner.add_node(example)
	return learner


## Without the search, to be quick.
func _learn(example: Node) -> GraftworkLearner:
	var learner: GraftworkLearner = _learner_of(example)
	learner.effort = 0.0
	check(learner.learn() != null, "it learns")
	return learner


func _corners(example: Node) -> int:
	return _learn(example).get_counts().get("corners", 0)


func _grow(learner: GraftworkLearner) -> Graftwork3D:
	var node: Graftwork3D = adopt(Graftwork3D.new())
	learner.apply_to(node)
	node.generate()
	return node


func _failure_of(learner: GraftworkLearner) -> String:
	var reasons: Array[String] = []
	learner.failed.connect(func(reason: String) -> void: reasons.append(reason))
	check(learner.learn() == null and reasons == [learner.get_error()], "it fails once")
	return learner.get_error()
