@tool
extends "../editor_suite.gd"
## Runs after xtask has changed the version of the scripts.


func test_the_dock_names_both_versions() -> void:
	expect_error("Graftwork's scripts are version 9")
	check_contains((dock() as Label).text, "native library is " + GraftworkPlayer.get_version())
