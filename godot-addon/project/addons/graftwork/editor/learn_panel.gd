@tool
extends VBoxContainer
## The dock's controls for learning a grammar from the selected nodes.

## The learner has a grammar, for the scene that is open.
signal learned(learner: GraftworkLearner)

var _learner: GraftworkLearner
## Each is the nodes before and after an edit. They are read when learning starts.
var _pairs: Array[Array] = []

@onready var _notice: Label = %Notice
@onready var _progress: ProgressBar = %Learning


func set_up() -> void:
	_wire(%Learn as Button, &"New", _learn)
	_wire(%AddPair as Button, &"Add", _add_pair)
	_wire(%ForgetPairs as Button, &"Remove", _forget_pairs)
	_wire(%CancelLearning as Button, &"Stop", _cancel)
	EditorInterface.get_selection().selection_changed.connect(_refresh)
	_refresh()


## For when another scene is opened, or the dock goes.
func reset() -> void:
	_cancel()
	_forget_pairs()


## [param tone] is one of the editor's colours.
func say(message: String, tone: StringName = &"font_color") -> void:
	_notice.text = message
	_notice.visible = not message.is_empty()
	_notice.add_theme_color_override(&"font_color", get_theme_color(tone, &"Editor"))


func _wire(button: Button, icon: StringName, action: Callable) -> void:
	button.icon = get_theme_icon(icon, &"EditorIcons")
	button.pressed.connect(action)


func _refresh() -> void:
	var is_learning: bool = _learner != null
	(%Learn as Button).disabled = is_learning or EditorInterface.get_edited_scene_root() == null
	(%CancelLearning as Control).visible = is_learning
	_progress.visible = is_learning
	var forget: Button = %ForgetPairs
	forget.visible = not _pairs.is_empty()
	forget.text = "Forget %d Pair%s" % [_pairs.size(), "" if _pairs.size() == 1 else "s"]


func _learn() -> void:
	var nodes: Array[Node] = _selection()
	if nodes.is_empty():
		say("Select the example first: meshes, CSG shapes or polygons, or a node above them.", &"error_color")
		return
	var learner := GraftworkLearner.new()
	learner.title = _name_of(nodes)
	learner.rotate = (%Rotate as Button).button_pressed
	learner.mirror = (%Mirror as Button).button_pressed
	learner.floating = (%Floating as Button).button_pressed
	for node: Node in nodes:
		learner.add_node(node)
	for pair: Array in _pairs:
		if not pair.all(_is_in_scene):
			say("A node of a pair has been deleted. Forget the pairs, and add them again.", &"error_color")
			return
		learner.add_edit(pair[0], pair[1])
	learner.progressed.connect(_progress.set_value)
	learner.failed.connect(_on_failed)
	learner.finished.connect(_on_finished)
	say("")
	_progress.value = 0.0
	if learner.learn_on_worker():
		_learner = learner
	_refresh()


func _add_pair() -> void:
	var nodes: Array[Node] = _selection()
	if nodes.size() != 2:
		say("Select two nodes: a model before an edit, and a copy of it after.", &"error_color")
		return
	if nodes not in _pairs:
		_pairs.append(nodes)
	var names: Array[StringName] = [nodes[0].name, nodes[1].name]
	say("The change from %s to %s will be a rule. Now select the example, and learn." % names)
	_refresh()


func _forget_pairs() -> void:
	_pairs.clear()
	say("")
	_refresh()


func _cancel() -> void:
	if _learner != null:
		_take_learner().cancel()
		say("Learning was cancelled.")


func _take_learner() -> GraftworkLearner:
	var learner: GraftworkLearner = _learner
	_learner = null
	_refresh()
	return learner


func _on_failed(reason: String) -> void:
	_take_learner()
	say("Cannot learn: %s." % reason, &"error_color")


func _on_finished(_grammar: GraftworkGrammar) -> void:
	learned.emit(_take_learner())


## In the tree's order, which is a drawing's, and not in the order of the clicks.
static func _selection() -> Array[Node]:
	var nodes: Array[Node] = EditorInterface.get_selection().get_selected_nodes()
	nodes.sort_custom(func(a: Node, b: Node) -> bool: return b.is_greater_than(a))
	return nodes


## The name of the lowest node that holds them all.
static func _name_of(nodes: Array[Node]) -> String:
	var holder: Node = nodes[0]
	for node: Node in nodes:
		while holder != node and not holder.is_ancestor_of(node):
			holder = holder.get_parent()
	return holder.name.to_snake_case()


static func _is_in_scene(candidate: Variant) -> bool:
	if not is_instance_valid(candidate):
		return false
	var node: Node = candidate
	return node.is_inside_tree()
