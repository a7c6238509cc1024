extends "../suite.gd"
## Leaves runs going. xtask checks that Godot then exits cleanly.

const Samples := preload("../samples.gd")


func test_runs_are_under_way_at_exit() -> void:
	for method: StringName in [&"generate_on_worker", &"generate_over_frames"]:
		var node: Graftwork3D = Samples.town(get_parent())
		node.steps = Samples.ENDLESS
		node.call(method)
		await until(func() -> bool: return node.runner.get_progress() > 0.0, "it progresses")
