@tool
extends Node
## Runs the suites that are named after -- on the command line, and quits.

const Suite := preload("suite.gd")


func _ready() -> void:
	# The editor opens the main scene by itself.
	if is_part_of_edited_scene():
		return
	await get_tree().process_frame
	for suite_name: String in OS.get_cmdline_user_args():
		var script: GDScript = load("res://suites/%s.gd" % suite_name)
		if not script.can_instantiate():
			print("FAIL %s does not compile" % suite_name)
			continue
		var suite: Suite = script.new()
		add_child(suite)
		await suite.run()
	print("DONE")
	get_tree().quit()
