@tool
extends "../dock_suite.gd"
## Load Folder on the folder of Merrell's grammars that GRAFTWORK_CORPUS names.


func test_load_folder_cycles_through_the_corpus() -> void:
	var corpus: String = OS.get_environment("GRAFTWORK_CORPUS")
	var files: Array[String] = []
	for folder: String in DirAccess.get_directories_at(corpus):
		files.append_array(DirAccess.get_files_at(corpus.path_join(folder)))
	await open_new_scene("res://scratch/corpus.tscn")
	await click("Add3D")
	await type_into("Speed", 0)
	var node: Graftwork3D = scene_root().get_node("Graftwork3D")
	node.frame_budget = 200.0
	var seen: Array[String] = await cycle(node, corpus, files.size())
	seen.sort()
	files.sort()
	check(not files.is_empty() and seen == files, "each has had its turn")
	check(not messages().contains("Skipped"), "none is skipped")
