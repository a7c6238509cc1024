@tool
extends "../editor_suite.gd"
## Learn from Selection. Each test goes on from the last, and the reopening suite opens what they save.

const Examples := preload("../examples.gd")

const LEVEL: String = "res://learned/level.tscn"
const OWN_FILE: String = "res://grammars/blockout.graft"

var _blockout: Node3D
var _town: Graftwork3D


func test_with_nothing_selected_it_says_what_to_select() -> void:
	await until(func() -> bool: return dock() != null, "there is a dock")
	await open_new_scene(LEVEL)
	await _select_all([])
	await click("Learn")
	check_contains(_notice(), "Select the example first")


func test_a_csg_blockout_is_learned_and_plays() -> void:
	DirAccess.make_dir_recursive_absolute(OWN_FILE.get_base_dir())
	write(OWN_FILE, "the user's")
	_blockout = _own(Examples.csg())
	await _learn([_blockout])
	_town = scene_root().get_node("Graftwork3D")
	check_equal(_town.grammar.resource_path, "res://grammars/blockout_2.graft", "the grammar's path")
	check_equal(FileAccess.get_file_as_string(OWN_FILE), "the user's", "the file that was there")
	check_contains(messages(), "The example has")
	var result: GraftworkResult = await _play(_town)
	check(Examples.most_corners(result, "brick") > 8, "a roof has more corners than any of the example's")
	check_equal(Examples.facings(result, "slate"), "+x +z -x", "what the porches look at")
	check_equal(Examples.facings(result, "shed"), "+x +z -z", "what the sheds look at")
	check(not (_town.global_transform * _town.get_aabb()).intersects(Examples.FLOOR), "it stands apart")
	check_equal(_material_of("brick"), _blockout.get_node("House").get(&"material"), "the walls' material")


func test_learning_can_be_undone() -> void:
	var grown: String = _town.result.to_json()
	for action: String in ["Play", "Reset", "Learn"]:
		await undo()
	check(not _town.is_inside_tree(), "the node is gone")
	await undo(true)
	await _idle(_town)
	check(_town.owner == scene_root() and _town.result.to_json() == grown, "redo brings it back")


func test_a_part_of_a_csg_shape_stands_for_the_whole() -> void:
	var text: PackedByteArray = _town.grammar.source
	await _learn([_blockout.get_node("Porch"), _blockout.get_node("Tower")])
	check(_town.grammar.source == text and not scene_root().has_node("Graftwork3D2"), "nothing is new")
	check_equal(_town.grammar.resource_path, "res://grammars/blockout_2.graft", "the grammar's path")


func test_meshes_are_learned_for_the_node_that_is_there() -> void:
	var before: Array = [_town.grammar, _town.result, _town.materials]
	var boxes: Node3D = _own(Examples.meshes())
	boxes.position.x = -30.0
	await _learn([boxes])
	check_equal(_town.grammar.resource_path, "res://grammars/boxes.graft", "the grammar's path")
	var result: GraftworkResult = await _play(_town)
	check(Examples.most_corners(result, "brick") > 8, "a roof has more corners than any of the example's")
	check_equal(Examples.facings(result, "shed"), "+x +z -z", "what the sheds look at")
	check_equal(_material_of("brick"), boxes.get_node("House").get(&"material_override"), "the override")
	for action: String in ["Play", "Reset", "Learn"]:
		await undo()
	check([_town.grammar, _town.result, _town.materials] == before, "undo restores the node")


func test_the_toggles_and_a_pair_are_used() -> void:
	var before: Node3D = _own(Node3D.new())
	var after: Node3D = _own(Node3D.new())
	for model: Node in [before, after]:
		Examples.add_box(model, "House", Examples.HOUSES[2], null)
	Examples.add_box(after, "Tower", Examples.TOWER, Examples.paint("tower", Color.RED))
	after.position.z = -20.0
	await _select_all([before])
	await click("AddPair")
	check_contains(_notice(), "Select two nodes")
	await _select_all([after, before])
	await click("AddPair")
	await click("Floating")
	await _learn([before])
	var types: PackedStringArray = _town.grammar.get_face_types()
	check("tower-up" in types and "ground" not in types, "there are towers, and no ground")
	await undo()
	await click("Floating")
	after.free()
	await click("Learn")
	check_contains(_notice(), "has been deleted")
	await click("ForgetPairs")
	for toggle: String in ["Rotate", "Mirror"]:
		await click(toggle)
		await _learn([scene_root().get_node("Boxes")])
		check("shed-west" in _town.grammar.get_face_types(), toggle + " gives the shed another side")
		await undo()
		await click(toggle)


func test_a_bad_mesh_is_named_and_changes_nothing() -> void:
	var before: GraftworkGrammar = _town.grammar
	var boxes: Node = scene_root().get_node("Boxes")
	var crate: Node = Examples.add_box(boxes, "Crate", AABB(Vector3(9, 3, 19), Vector3.ONE), null)
	await _learn([boxes])
	check_contains(_notice(), "Crate, at (-21, 3, 19): parts touch only at a corner")
	check(_town.grammar == before, "the node is as it was")
	crate.free()


func test_learning_can_be_cancelled() -> void:
	var before: Array = [_town.grammar, DirAccess.get_files_at("res://grammars")]
	await _select_all([_blockout])
	(control("Learn") as Button).pressed.emit()
	check(control("CancelLearning").is_visible_in_tree(), "it can be cancelled")
	check(control("Learning").is_visible_in_tree(), "progress is shown")
	# In the same frame, since a slow frame may outlast the learning.
	(control("CancelLearning") as Button).pressed.emit()
	await frames(10)
	check_contains(_notice(), "cancelled")
	check([_town.grammar, DirAccess.get_files_at("res://grammars")] == before, "nothing has changed")


func test_polygons_are_learned_at_their_own_scale() -> void:
	var plan: Node2D = _own(Examples.polygons())
	await _learn(plan.get_children())
	var map: Graftwork2D = scene_root().get_node("Graftwork2D")
	var result: GraftworkResult = await _play(map)
	check(Examples.most_corners(result, "room") > 10, "a room has more corners than any of the example's")
	check(map.position.x > 440.0, "it stands apart")
	check(not result.find_faces(["door"]).is_empty(), "there are doors")
	for face: int in result.find_faces(["door"]):
		var corners: PackedVector2Array = map.get_face_loops(face)[0]
		var door := Rect2(corners[0], corners[2] - corners[0]).abs()
		var above: int = map.find_face_at(Vector2(door.get_center().x, door.position.y - 1.0))
		check(above in result.find_faces(["room"]), "a door is on a room's lower side")
		check(door.size.y > 20.0 / 1.3 and door.size.y < 20.0 * 1.3, "it is about 20 pixels deep")


func test_the_scene_is_saved_with_references_to_its_grammars() -> void:
	await save()
	check_contains(FileAccess.get_file_as_string(LEVEL), 'path="res://grammars/blockout_2.graft"')
	write("res://learned/record.txt", _town.result.to_json().md5_text())


## xtask checks that the editor then exits cleanly.
func test_learning_is_under_way_at_exit() -> void:
	await _select_all([_blockout])
	await click("Rotate")
	(control("Learn") as Button).pressed.emit()
	check((control("Learn") as Button).disabled, "it has started")


func _own(example: Node) -> Node:
	scene_root().add_child(example, true)
	example.owner = scene_root()
	for part: Node in example.get_children():
		part.owner = scene_root()
	return example


func _select_all(nodes: Array[Node]) -> void:
	EditorInterface.get_selection().clear()
	for node: Node in nodes:
		EditorInterface.get_selection().add_node(node)
	await frames()
	(get_node("../..") as EditorPlugin).make_bottom_panel_item_visible(dock())


func _learn(nodes: Array[Node]) -> void:
	await _select_all(nodes)
	await click("Learn")
	await until(func() -> bool: return not (control("Learn") as Button).disabled, "learning ends")
	for node: Node in scene_root().find_children("Graftwork*"):
		await _idle(node)


func _play(node: Node) -> GraftworkResult:
	check(node.get(&"result") != null, "learning shows a result at once")
	await click("Reset")
	await type_into("Speed", 0)
	# Frames are slow without a graphics card.
	node.set(&"frame_budget", 200.0)
	await click("Play")
	await _idle(node)
	return node.get(&"result")


func _idle(node: Node) -> void:
	var runner: GraftworkRunner = node.get(&"runner")
	await until(func() -> bool: return not runner.is_running(), "the run stops")


func _material_of(surface: String) -> Material:
	var mesh: ArrayMesh = _town.mesh
	return mesh.surface_get_material(mesh.surface_find_by_name(surface))


func _notice() -> String:
	return (control("Notice") as Label).text if control("Notice").is_visible_in_tree() else ""
