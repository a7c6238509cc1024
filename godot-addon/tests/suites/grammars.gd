extends "../suite.gd"
## Grammars as resources.

const Samples := preload("../samples.gd")


func test_every_built_in_grammar_generates() -> void:
	for builtin: String in GraftworkGrammar.get_builtin_names():
		var node: Graftwork3D = adopt(Graftwork3D.new())
		node.grammar = GraftworkGrammar.from_builtin(builtin)
		node.steps = 20
		check(node.generate().get_edge_count() > 0 and node.mesh != null, builtin + " is drawn")


func test_both_formats_load_as_grammars() -> void:
	for path: String in [Samples.PLOTS, "res://fixtures/merrell.json"]:
		var grammar: GraftworkGrammar = load(path)
		check_equal(grammar.get_error(), "", "the error")
		check_equal(grammar.get_dimensions(), 2, "the dimensions")


func test_other_json_files_are_left_to_godot() -> void:
	check(load("res://fixtures/items.json") is JSON, "a look-alike is JSON")
	var cache := ResourceLoader.CACHE_MODE_IGNORE
	check(ResourceLoader.load("res://fixtures/merrell.json", "JSON", cache) is JSON, "asking works")


func test_a_scene_with_grammars_and_results_loads_on_a_thread() -> void:
	ResourceLoader.load_threaded_request("res://saved/level.tscn", "", true)
	var scene: PackedScene = ResourceLoader.load_threaded_get("res://saved/level.tscn")
	var town: Graftwork3D = adopt(scene.instantiate()).get_node("Town")
	check(town.mesh != null, "it is drawn")
	var plots: Graftwork2D = town.get_node("../Plots")
	check_equal(plots.grammar.get_error(), "", "the error of Merrell's file")


func test_a_faulty_grammar_says_where() -> void:
	var node: Graftwork3D = Samples.town(self)
	var before: GraftworkResult = node.generate()
	var reasons: Array[String] = []
	node.failed.connect(func(reason: String) -> void: reasons.append(reason))
	node.grammar = load("res://fixtures/broken.graft")
	check(node.generate() == null, "generate fails")
	check(not node.generate_over_frames() and not node.generate_on_worker(), "the others fail")
	check_equal(reasons.size(), 3, "the number of failures")
	check_contains(reasons[0], "broken.graft: line")
	check(node.result == before, "the old result stays")


func test_a_failure_is_logged_if_nobody_listens() -> void:
	var node: Graftwork2D = adopt(Graftwork2D.new())
	expect_error("No grammar is set")
	check(node.generate() == null, "it fails")


func test_unknown_names_and_missing_files_are_errors() -> void:
	var default: String = GraftworkGrammar.get_builtin_names()[0]
	check_contains(GraftworkGrammar.from_builtin("no such").get_error(), default)
	check_contains(GraftworkGrammar.from_file("res://no.graft").get_error(), "cannot be read")
	check(not GraftworkGrammar.from_bytes([255, 0, 7]).get_error().is_empty(), "noise is refused")


func test_a_size_out_of_range_is_refused() -> void:
	var node: Graftwork3D = Samples.town(self)
	for side: float in [-1.0, INF, NAN, 1e30]:
		node.size.x = side
		check_contains(node.runner.get_error(), "size")
