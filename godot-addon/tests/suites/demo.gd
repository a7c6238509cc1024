extends "../suite.gd"


func test_the_demo_regenerates_on_a_key_press() -> void:
	var scene: PackedScene = load("res://demo/demo.tscn")
	var town: Graftwork3D = adopt(scene.instantiate()).get_node("Town")
	check_equal(town.grammar.builtin, GraftworkGrammar.get_builtin_names()[0], "its grammar")
	for key: Key in [KEY_SPACE, KEY_TAB]:
		var before: GraftworkResult = town.result
		check(before.get_face_count() > 0, "there is a shape")
		var press := InputEventKey.new()
		press.keycode = key
		press.pressed = true
		get_viewport().push_input(press)
		await until(func() -> bool: return town.result != before, "it regenerates")
		check(town.result.to_json() != before.to_json(), "the shape is new")
