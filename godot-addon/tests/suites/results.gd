extends "../suite.gd"
## Stored results. The editor's saving suite has written res://saved.

const Samples := preload("../samples.gd")


## Never rewrite that fixture: it stands for users' scenes.
func test_format_1_still_opens() -> void:
	var result: GraftworkResult = load("res://fixtures/format_1.tres")
	check_equal(result.get_error(), "", "the error")
	check_equal(result.get_face_type(0), "paving", "the face's type")
	check_equal(result.get_face_loops(0)[0].size(), 4, "its corner count")
	check_equal(result.get_triangles([]).size(), 6, "the triangles' corner count")
	check_equal(result.get_size(), Vector3(40, 0, 25), "the size")


## Nor this one, which release 0.1.0 saved: the dock's new node paused at step 5, and a finished dungeon.
func test_a_released_scene_opens_whole_and_goes_on() -> void:
	var scene: PackedScene = load("res://fixtures/released/level.tscn")
	var level: Node = adopt(scene.instantiate())
	var town: Graftwork3D = level.get_node("Graftwork3D")
	var map: Graftwork2D = level.get_node("Graftwork2D")
	check_equal([town.grammar.builtin, map.grammar.builtin], ["village", "dungeon"], "the grammars")
	check_equal(town.result.to_json().md5_text(), "6908b0d0e9f763cea4f5cc1f9555c0bf", "the 3D drawing")
	check_equal(map.result.to_json().md5_text(), "41b1fcc83559ac6b5c383b2e570d16b2", "the 2D drawing")
	check(not town.runner.is_outdated() and not map.runner.is_outdated(), "both are up to date")
	var mesh: ArrayMesh = town.mesh
	var grass: StandardMaterial3D = mesh.surface_get_material(mesh.surface_find_by_name("grass"))
	check_equal(grass.albedo_color, Color.NAVY_BLUE, "the ground's own colour")
	town.runner.step()
	check_equal(town.result.get_step_count(), 6, "the step count")


func test_a_saved_scene_has_its_geometry_without_generating() -> void:
	var scene: PackedScene = load("res://saved/level.tscn")
	var town: Graftwork3D = adopt(scene.instantiate()).get_node("Town")
	var record: JSON = load("res://saved/record.json")
	check_equal(town.result.to_json().md5_text(), record.data["town"], "the drawing")
	check(town.runner.get_status().is_empty(), "nothing ran")
	check(town.get_child(0, true) is StaticBody3D, "it has collision")


func test_unreadable_data_is_reported_and_kept() -> void:
	var node: Graftwork3D = Samples.town(self)
	var later: PackedByteArray = node.generate().data
	later["GRAFTWORK".length()] = 200
	var result := GraftworkResult.new()
	result.data = later
	node.result = result
	check_contains(result.get_error(), "Update the addon")
	check(node.mesh == null, "nothing is drawn")
	check_equal(result.data, later, "what would be saved")
