@tool
extends "../dock_suite.gd"
## The dock's controls. Each test goes on from where the last one left the scene.

const Samples := preload("../samples.gd")

var _node: Graftwork3D


func test_the_dock_appears_unasked_and_adds_a_node() -> void:
	await until(func() -> bool: return dock() != null, "the plugin enables itself")
	await open_new_scene("res://scratch/dock.tscn")
	(get_node("../..") as EditorPlugin).make_bottom_panel_item_visible(dock())
	await click("Add3D")
	_node = scene_root().get_node("Graftwork3D")
	check(_node.mesh != null, "it shows a shape at once")
	check(control("Play").is_visible_in_tree(), "the dock has it")
	check_equal(_warnings(), "", "its warnings")
	check_equal(_node.grammar.get_dimensions(), 3, "its grammar's dimensions")
	# The other tests must not depend on which grammar is the default.
	_node.grammar = GraftworkGrammar.from_builtin("village")
	_node.generate()


func test_every_script_compiles_with_strict_typing() -> void:
	for folder: String in ["res://addons/graftwork/runtime", "res://addons/graftwork/editor"]:
		for file: String in DirAccess.get_files_at(folder):
			if file.get_extension() == "gd":
				check((load(folder.path_join(file)) as GDScript).can_instantiate(), file + " runs")


func test_the_fields_regenerate_and_can_be_undone() -> void:
	for field: Array in [["Edges", "edges", 400], ["SizeX", "size:x", 44], ["Seed", "seed", 9]]:
		var before: GraftworkResult = _node.result
		var property := NodePath(str(field[1]))
		var old: Variant = _node.get_indexed(property)
		await type_into(field[0], field[2])
		await _idle()
		check_equal(_node.get_indexed(property), field[2], field[1])
		var after: String = _node.result.to_json()
		check(after != before.to_json(), "the shape is new")
		await undo()
		check(_node.get_indexed(property) == old and _node.result == before, "undo restores both")
		await undo(true)
		await _idle()
		check_equal(_node.result.to_json(), after, "the shape after redo")


func test_an_edit_in_the_inspector_does_the_same() -> void:
	var before: GraftworkResult = _node.result
	await edit_in_inspector(&"seed", 10)
	await _idle()
	check(_node.result != before and not _node.runner.is_outdated(), "it regenerates")
	await undo()
	check(_node.seed == 9 and _node.result == before, "undo restores both")


func test_choosing_a_built_in_grammar_in_the_inspector_regenerates() -> void:
	var before: GraftworkResult = _node.result
	EditorInterface.inspect_object(_node.grammar)
	await frames()
	await edit_in_inspector(&"builtin", "city")
	await _idle()
	check(_node.result != before and not _node.runner.is_outdated(), "it regenerates")
	await undo()
	check(_node.result == before and not _node.runner.is_outdated(), "undo restores both")
	await select(_node)


func test_reset_clears_and_can_be_undone() -> void:
	var before: GraftworkResult = _node.result
	await click("Reset")
	check(_node.result == null and _node.mesh == null, "it is empty")
	check_contains(_warnings(), "Nothing has been generated")
	await undo()
	check(_node.result == before and _node.mesh != null, "undo brings it back")


func test_step_names_the_rule_and_highlights_the_change() -> void:
	await click("Reset")
	for step: int in 3:
		await click("Step")
	check_equal(_node.result.get_step_count(), 3, "the step count")
	var rule: String = (control("Rules") as Tree).get_selected().get_text(0)
	check_contains(messages(), "Step 3: " + rule)
	var marks: Array[Node] = _node.find_children("*", "MultiMeshInstance3D", false, false)
	check(not marks.is_empty(), "edges are marked")
	var third: String = _node.result.to_json()
	await undo()
	check_equal(_node.result.get_step_count(), 2, "the step count after undo")
	check(not is_instance_valid(marks[0]), "the marks are gone")
	await click("Step")
	check_equal(_node.result.to_json(), third, "the third step, taken again")


func test_play_pauses_and_ends_as_generate_does() -> void:
	await type_into("Speed", 2)
	await click("Play")
	check_equal((control("Play") as Button).text, "Pause", "the button")
	await until(func() -> bool: return _node.runner.shown.get_step_count() > 3, "it grows")
	await click("Play")
	var paused: GraftworkResult = _node.result
	check(not _node.runner.is_running() and paused.get_ending().is_empty(), "it is paused")
	await type_into("Speed", 0)
	await click("Play")
	await _idle()
	var played: GraftworkResult = _node.result
	check_equal((control("Progress") as ProgressBar).value, 1.0, "the progress")
	check_contains((control("Counts") as Label).text, "%d edges" % played.get_edge_count())
	await undo()
	check(_node.result == paused, "undo goes back to the pause")
	await click("Generate")
	await _idle()
	check_equal(_node.result.to_json(), played.to_json(), "what Generate gives")


func test_the_menu_offers_the_built_in_grammars() -> void:
	await click("Grammar")
	var menu: PopupMenu = (control("Grammar") as MenuButton).get_popup()
	var names: PackedStringArray = GraftworkGrammar.get_builtin_names()
	check(menu.visible and menu.item_count == names.size(), "they are all there")
	menu.hide()
	menu.index_pressed.emit(names.size() - 1)
	await _idle()
	check(_node.grammar.builtin == names[-1] and not _node.runner.is_outdated(), "it is used")


func test_load_copies_an_outside_file_and_refuses_a_faulty_one() -> void:
	var before: GraftworkGrammar = _node.grammar
	await choose("Load", "FileDialog", &"file_selected", _outside().path_join("b.graft"))
	check_contains(messages(), "Cannot load b.graft: line")
	check(_node.grammar == before, "the node is as it was")
	await choose("Load", "FileDialog", &"file_selected", _outside().path_join("c.json"))
	await _idle()
	check_equal(_node.grammar.resource_path, "res://grammars/c.json", "the grammar's path")
	check_equal(_node.result.get_dimensions(), 2, "the result's dimensions")
	await undo()
	check(_node.grammar == before, "undo restores the grammar")


func test_a_stalled_run_says_why() -> void:
	await choose("Load", "FileDialog", &"file_selected", Samples.PLOTS)
	await type_into("SizeX", 1)
	await _idle()
	check_contains(messages(), "Ended early: " + _node.result.get_shortfall())
	check_contains(_warnings(), "ended early")
	check_contains((control("Rules") as Tree).get_root().get_child(0).get_text(3), "no room")
	await undo()


func test_a_grammar_follows_its_file() -> void:
	var text: String = FileAccess.get_file_as_string(Samples.PLOTS)
	write("res://scratch/edited.graft", text)
	await choose("Load", "FileDialog", &"file_selected", "res://scratch/edited.graft")
	await _idle()
	write("res://scratch/edited.graft", text.replace("paving", "gravel"))
	ResourceLoader.load("res://scratch/edited.graft", "", ResourceLoader.CACHE_MODE_REPLACE)
	check("gravel" in _node.grammar.get_face_types(), "the new text is read")
	check_contains(_warnings(), "have changed")


func test_load_folder_cycles_and_skips_a_broken_file() -> void:
	var before: GraftworkResult = _node.result
	var seen: Array[String] = await cycle(_node, _outside(), 3)
	check_equal(seen, ["a.graft", "c.json", "a.graft"], "the order")
	check_contains(messages(), "b.graft: line")
	await click("Play")
	var showing: String = _node.runner.get_status()["path"]
	await click("Next")
	check(_node.runner.get_status()["path"] != showing, "Next moves on")
	await click("Close")
	check(_node.result == before and _node.runner.shown == before, "the node is as it was")
	await cycle(_node, _outside(), 1)
	await click("Play")
	showing = _node.runner.get_status()["path"]
	await click("Use")
	await _idle()
	check_equal(_node.grammar.resource_path.get_file(), showing.get_file(), "the grammar in use")
	check(_node.size == Vector3.ZERO and _node.edges == 0, "at the size that was previewed")


func test_load_folder_refuses_a_folder_with_no_grammars() -> void:
	await choose("LoadFolder", "FolderDialog", &"dir_selected", "res://suites")
	check_contains(messages(), "no .graft or .json files")


func test_deleting_the_node_in_mid_generation_is_clean() -> void:
	_node.steps = Samples.ENDLESS
	await click("Generate")
	check(_node.runner.is_running(), "it is under way")
	EditorInterface.get_selection().clear()
	EditorInterface.inspect_object(null)
	_node.free()
	await frames()
	check(control("Add2D").is_visible_in_tree(), "the dock lets go of it")


func test_the_dock_steps_a_2d_node() -> void:
	await click("Add2D")
	var flat: Graftwork2D = scene_root().get_node("Graftwork2D")
	check(flat.result.get_dimensions() == 2 and not control("SizeY").visible, "it is 2D")
	await type_into("SizeZ", 33)
	check_equal(flat.size.y, 33.0, "the height")
	await click("Reset")
	await click("Step")
	check(flat.has_node("Laid"), "the step is marked")


func _idle() -> void:
	await until(func() -> bool: return not _node.runner.is_running(), "the run stops")


func _warnings() -> String:
	return "\n".join(_node._get_configuration_warnings())


## A folder outside the project, with two grammars and a broken file between them.
func _outside() -> String:
	var folder: String = OS.get_cache_dir().path_join("grammars")
	DirAccess.make_dir_recursive_absolute(folder)
	DirAccess.copy_absolute(Samples.PLOTS, folder.path_join("a.graft"))
	DirAccess.copy_absolute("res://fixtures/broken.graft", folder.path_join("b.graft"))
	DirAccess.copy_absolute("res://fixtures/merrell.json", folder.path_join("c.json"))
	return folder
