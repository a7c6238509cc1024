@tool
extends "../editor_suite.gd"
## Saves the scenes in res://saved, which later suites open.

const Samples := preload("../samples.gd")

const LEVEL: String = "res://saved/level.tscn"

var _town: Graftwork3D
var _plots: Graftwork2D


func test_results_are_saved_beside_the_scene() -> void:
	await open_new_scene(LEVEL)
	_town = _own(Samples.town(scene_root()), "Town")
	_town.set_face_material(_town.grammar.get_face_types()[0], ORMMaterial3D.new())
	_town.generate()
	_town.set("surface_material_override/1", ORMMaterial3D.new())
	_plots = _own(Samples.plots(scene_root()), "Plots")
	_plots.grammar = load("res://fixtures/merrell.json")
	for step: int in 4:
		_plots.runner.step()
	await save()
	check_equal(_results_in("res://saved/level.graftwork"), 2, "the number of files")
	var text: String = FileAccess.get_file_as_string(LEVEL)
	check(text.length() < 2000 and not text.contains("PackedByteArray"), "the scene holds no geometry")
	await save()
	check_equal(FileAccess.get_file_as_string(LEVEL), text, "the scene, saved again")


func test_an_old_result_goes_unless_another_scene_uses_it() -> void:
	var first: String = _town.result.resource_path
	var copy: String = FileAccess.get_file_as_string(LEVEL)
	write("res://saved/copy.tscn", "[gd_scene format=3]" + copy.substr(copy.find("\n")))
	await select(_town)
	await _reseed(8)
	var second: String = _town.result.resource_path
	await _reseed(9)
	check(FileAccess.file_exists(first), "the copy's result stays")
	check(not FileAccess.file_exists(second), "the unused one is deleted")
	await undo()
	await save()
	check(_town.result.resource_path == second and FileAccess.file_exists(second), "undo has it")


func test_equal_results_share_a_file() -> void:
	var twin: Graftwork3D = _own(Samples.town(scene_root()), "Twin")
	twin.seed = _town.seed
	twin.generate()
	await save()
	check_equal(twin.result.resource_path, _town.result.resource_path, "the twin's file")
	twin.free()
	await save()
	var record: Dictionary = {
		"town": _town.result.to_json().md5_text(),
		"mesh": var_to_bytes(_town.mesh.get_faces()).hex_encode().md5_text(),
		"plots": _plots.result.to_json().md5_text(),
	}
	write("res://saved/record.json", JSON.stringify(record))


func test_save_as_leaves_the_first_scene_alone() -> void:
	var text: String = FileAccess.get_file_as_string(LEVEL)
	var original: String = _town.result.resource_path
	_town.seed = 20
	_town.generate()
	EditorInterface.save_scene_as("res://saved/baked.tscn", false)
	await frames(4)
	check_equal(_results_in("res://saved/baked.graftwork"), 2, "the number of its own files")
	check(not FileAccess.get_file_as_string("res://saved/baked.tscn").contains("level.g"), "apart")
	check_equal(FileAccess.get_file_as_string(LEVEL), text, "the first scene")
	check(FileAccess.file_exists(original), "its result is still there")
	var level: PackedScene = ResourceLoader.load(LEVEL, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP)
	check(level != null, "it loads")


func test_bake_makes_plain_nodes_and_can_be_undone() -> void:
	for node: Node in [_town, _plots]:
		var baked_name: String = node.name + "Baked"
		await select(node)
		await click("Bake")
		check(scene_root().has_node(baked_name) and not node.get(&"visible"), "it takes over")
		await undo()
		check(not scene_root().has_node(baked_name) and node.get(&"visible"), "undo removes it")
		await undo(true)
	await select(scene_root())
	_town.free()
	_plots.free()
	await save()
	var text: String = FileAccess.get_file_as_string("res://saved/baked.tscn")
	check(not text.contains("addons/") and not text.contains("PackedByteArray"), "it is plain and small")


func test_a_first_save_ends_with_the_result_beside_the_scene() -> void:
	await open_new_scene("res://scratch/unnamed.tscn")
	scene_root().scene_file_path = ""
	var town: Graftwork3D = _own(Samples.town(scene_root()), "Town")
	town.generate()
	EditorInterface.save_scene_as("res://scratch/named.tscn", false)
	await frames(4)
	check_contains(FileAccess.get_file_as_string("res://scratch/named.tscn"), "named.graftwork/")
	check(not DirAccess.dir_exists_absolute("res://unsaved.graftwork"), "nothing is left behind")


func test_an_instance_uses_its_own_scenes_result() -> void:
	await open_new_scene("res://scratch/outer.tscn")
	var level: PackedScene = load(LEVEL)
	var inner: Node = level.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	scene_root().add_child(inner)
	_own(inner, "Inner")
	await save()
	check_equal(_results_in("res://scratch/outer.graftwork"), 0, "the number of its own files")


func test_the_dock_leaves_a_closed_instance_alone() -> void:
	await open_scene(LEVEL)
	await open_scene("res://scratch/outer.tscn")
	check(not control("Controls").visible, "it offers no edits that would not be saved")


func test_the_editor_knows_of_a_new_result_so_that_an_export_has_it() -> void:
	var town: Graftwork3D = await _new_town("res://scratch/fresh.tscn")
	await save()
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	var is_known := func() -> bool: return not files.get_file_type(town.result.resource_path).is_empty()
	await until(is_known, "the first result is known")
	town.seed += 1
	town.generate()
	await save()
	await until(is_known, "and so is the next")


func test_saving_a_duplicated_scene_leaves_the_open_original_its_own_files() -> void:
	var town: Graftwork3D = await _new_town("res://scratch/original.tscn")
	await save()
	var path: String = town.result.resource_path
	var text: String = FileAccess.get_file_as_string("res://scratch/original.tscn")
	write("res://scratch/second.tscn", "[gd_scene format=3]" + text.substr(text.find("\n")))
	await open_scene("res://scratch/second.tscn")
	await save()
	check_contains(FileAccess.get_file_as_string("res://scratch/second.tscn"), "second.graftwork/")
	check(town.result.resource_path == path and FileAccess.file_exists(path), "the original keeps its file")


func test_a_copy_of_a_branch_is_packed_without_its_geometry() -> void:
	var town: Graftwork3D = await _new_town("res://scratch/trunk.tscn")
	var copy: Node = town.duplicate()
	var branch := PackedScene.new()
	branch.pack(copy)
	copy.free()
	ResourceSaver.save(branch, "res://scratch/branch.tscn")
	check_contains(FileAccess.get_file_as_string("res://scratch/branch.tscn"), "trunk.graftwork/")
	await save()


func test_baking_keeps_children_in_view_and_does_not_generate_again() -> void:
	var town: Graftwork3D = await _new_town("res://scratch/lit.tscn")
	var lamp := OmniLight3D.new()
	town.add_child(lamp)
	town.generate_on_ready = true
	await select(town)
	await click("Bake")
	check(scene_root().has_node("TownBaked") and town.mesh == null, "the copy takes over")
	check(lamp.is_visible_in_tree() and not town.generate_on_ready, "the lamp stays, the run does not")
	await save()


func _new_town(scene: String) -> Graftwork3D:
	await open_new_scene(scene)
	var town: Graftwork3D = _own(Samples.town(scene_root()), "Town")
	town.generate()
	return town


func _own(node: Node, node_name: String) -> Node:
	node.name = node_name
	node.owner = scene_root()
	return node


func _reseed(value: int) -> void:
	await type_into("Seed", value)
	await until(func() -> bool: return not _town.runner.is_running(), "it regenerates")
	await save()


func _results_in(folder: String) -> int:
	return DirAccess.get_files_at(folder).size() if DirAccess.dir_exists_absolute(folder) else 0
