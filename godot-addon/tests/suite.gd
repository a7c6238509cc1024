@tool
extends Node
## Runs each method whose name starts with test_, in order, and prints lines that xtask reads.

## Only a hang takes this long.
const _PATIENCE_MSEC: int = 120_000

var _checks: int = 0
var _faults := PackedStringArray()


func run() -> void:
	var script: GDScript = get_script()
	for method: Dictionary in script.get_script_method_list():
		var method_name: String = method["name"]
		if not method_name.begins_with("test_"):
			continue
		_checks = 0
		_faults.clear()
		await call(method_name)
		check(_checks > 0, "it checks something")
		var title: String = method_name.trim_prefix("test_").replace("_", " ")
		print("PASS " + title if _faults.is_empty() else "FAIL %s: %s" % [title, _faults])
		for child: Node in get_children():
			child.queue_free()
		await frames()


func check(holds: bool, claim: String) -> void:
	_checks += 1
	if not holds:
		_faults.append("not true that " + claim)


func check_equal(found: Variant, wanted: Variant, what: String) -> void:
	var shown: Array[String] = [what, str(wanted).left(80), str(found).left(80)]
	check(found == wanted, "%s is %s; it is %s" % shown)


func check_contains(text: String, part: String) -> void:
	check(text.contains(part), '"%s" has "%s"' % [text.right(300).c_escape(), part])


## Announces an error or a warning in the log. Any other fails the run.
func expect_error(part: String) -> void:
	print("EXPECT " + part)


func frames(count: int = 2) -> void:
	for frame: int in count:
		await get_tree().process_frame


func physics_frames() -> void:
	for frame: int in 3:
		await get_tree().physics_frame


func until(condition: Callable, claim: String) -> void:
	var deadline: int = Time.get_ticks_msec() + _PATIENCE_MSEC
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	var holds: bool = condition.call()
	check(holds, claim)


## The node is freed when the test ends.
func adopt(node: Node) -> Node:
	add_child(node)
	return node
