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
