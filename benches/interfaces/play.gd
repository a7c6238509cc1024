extends SceneTree
## Generates and reads the mesh through the Godot addon. Arguments after --: GRAMMAR


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var player := GraftworkPlayer.new()
	player.load_grammar(GraftworkGrammar.from_file(arguments[0]))
	var started: float = _get_processor_msec()
	player.finish()
	var result: GraftworkResult = player.get_result()
	result.get_surfaces([], 0.1, 0.0)
	print("time\t%f\nedges\t%d" % [_get_processor_msec() - started, result.get_edge_count()])
	quit()


func _get_processor_msec() -> float:
	# Linux brings the count up to date when a thread sleeps.
	OS.delay_usec(100)
	var line: String = FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return line.get_slice(" ", 0).to_int() / 1e6
