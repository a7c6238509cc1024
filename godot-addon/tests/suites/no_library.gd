@tool
extends "../editor_suite.gd"
## Runs after xtask has deleted the native library.


func test_the_dock_names_the_missing_file() -> void:
	check_contains((dock() as Label).text, "bin/graftwork.linux.x86_64.so is missing")
