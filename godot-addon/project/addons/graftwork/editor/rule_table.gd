@tool
extends Tree
## How often each rule was tried, how often it fired, and why it did not.

const _TITLES: Array[String] = ["Rule", "Tried", "Fired", "Rejected because"]


func set_up() -> void:
	columns = _TITLES.size()
	for column: int in columns:
		var is_count: bool = column in [1, 2]
		set_column_title(column, _TITLES[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_expand(column, not is_count)
		set_column_clip_content(column, not is_count)
		set_column_custom_minimum_width(column, int(56 * EditorInterface.get_editor_scale()))
	create_item()


## Rows are reused, so that the table keeps its place while a run plays.
func show_tallies(tallies: Array[Dictionary]) -> void:
	var root: TreeItem = get_root()
	while root.get_child_count() > tallies.size():
		root.get_child(-1).free()
	for index: int in tallies.size():
		var tally: Dictionary = tallies[index]
		var row: TreeItem = root.get_child(index) if index < root.get_child_count() else root.create_child()
		var rejections: Dictionary = tally["rejections"]
		var cells: Array = [tally["rule"], tally["tries"], tally["successes"], _list(rejections)]
		for column: int in columns:
			row.set_text(column, str(cells[column]))


func point_at(rule: String) -> void:
	deselect_all()
	for row: TreeItem in get_root().get_children():
		if row.get_text(0) == rule:
			row.select(0)
			scroll_to_item(row, true)


static func _list(rejections: Dictionary) -> String:
	var reasons: Array = rejections.keys()
	reasons.sort_custom(func(a: String, b: String) -> bool: return rejections[a] > rejections[b])
	var parts := PackedStringArray()
	for reason: String in reasons:
		parts.append("%s %d" % [reason.replace("_", " "), rejections[reason]])
	return ", ".join(parts)
