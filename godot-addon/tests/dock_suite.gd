@tool
extends "editor_suite.gd"
## What the suites that play through a folder share.


## Loads a folder, and returns the files of the first runs that finish with something to show.
func cycle(node: Node, folder: String, count: int) -> Array[String]:
	var seen: Array[String] = []
	var runner: GraftworkRunner = node.get(&"runner")
	var record := func(kind: String, _message: String) -> void:
		var status: Dictionary = runner.get_status()
		if kind in ["finished", "ended_early"] and status["edges"] > 0:
			seen.append(str(status["path"]).get_file())
	runner.dwell = 0.1
	runner.noted.connect(record)
	await choose("LoadFolder", "FolderDialog", &"dir_selected", folder)
	await until(func() -> bool: return seen.size() >= count, "%d runs finish" % count)
	runner.noted.disconnect(record)
	runner.dwell = 1000.0
	return seen.slice(0, count)
