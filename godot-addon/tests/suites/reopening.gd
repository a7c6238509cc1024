@tool
extends "../editor_suite.gd"
## Opens what the saving and learning suites wrote, in another run of the editor.

const Samples := preload("../samples.gd")

const LEVEL: String = "res://saved/level.tscn"


func test_a_learned_scene_reopens_and_generates_the_same() -> void:
	await open_scene("res://learned/level.tscn")
	var town: Graftwork3D = scene_root().get_node("Graftwork3D")
	var record: String = FileAccess.get_file_as_string("res://learned/record.txt")
	check_equal(town.result.to_json().md5_text(), record, "the drawing")
	check(town._get_configuration_warnings().is_empty(), "there are no warnings")
	check_equal(town.materials["brick"], scene_root().get_node("Blockout/House").get(&"material"), "brick")
	check_equal(town.generate().to_json().md5_text(), record, "the drawing, made again")


func test_a_scene_reopens_unchanged() -> void:
	var text: String = FileAccess.get_file_as_string(LEVEL)
	var record: JSON = load("res://saved/record.json")
	await open_scene(LEVEL)
	var town: Graftwork3D = scene_root().get_node("Town")
	var plots: Graftwork2D = scene_root().get_node("Plots")
	var mesh: String = var_to_bytes(town.mesh.get_faces()).hex_encode().md5_text()
	check_equal(town.result.to_json().md5_text(), record.data["town"], "the 3D drawing")
	check_equal(plots.result.to_json().md5_text(), record.data["plots"], "the 2D drawing")
	check_equal(mesh, record.data["mesh"], "the mesh")
	check(town.runner.get_status().is_empty(), "nothing ran")
	check(town._get_configuration_warnings().is_empty(), "there are no warnings")
	check_equal(town.materials.size(), 2, "the number of materials")
	await save()
	check_equal(FileAccess.get_file_as_string(LEVEL), text, "the scene, saved again")


func test_a_paused_run_goes_on() -> void:
	var plots: Graftwork2D = scene_root().get_node("Plots")
	await select(plots)
	await click("Step")
	check_equal(plots.result.get_step_count(), 5, "the step count")


func test_the_plugin_can_be_disabled_and_enabled() -> void:
	EditorInterface.set_plugin_enabled("graftwork", false)
	check(dock() == null, "the dock goes")
	EditorInterface.set_plugin_enabled("graftwork", true)
	check(dock() != null, "it comes back")


## xtask checks that the editor then exits cleanly.
func test_a_worker_is_under_way_at_exit() -> void:
	var town: Graftwork3D = scene_root().get_node("Town")
	town.steps = Samples.ENDLESS
	await select(town)
	await click("Generate")
	await until(func() -> bool: return town.runner.get_progress() > 0.0, "it progresses")
