@tool
extends Node
## Enables the plugin the first time that a project has the addon. The native library starts this.
## A user who then disables the plugin is left in peace.

const _PLUGIN: String = "graftwork"


func _process(_delta: float) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	# The plugin's scripts name classes that are known only after the first scan.
	if files.is_scanning() or files.get_file_type("res://addons/graftwork/editor/plugin.gd") == "":
		return
	set_process(false)
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	if not settings.get_project_metadata(_PLUGIN, "was_enabled", false):
		settings.set_project_metadata(_PLUGIN, "was_enabled", true)
		if not EditorInterface.is_plugin_enabled(_PLUGIN):
			EditorInterface.set_plugin_enabled(_PLUGIN, true)
			ProjectSettings.save()
	queue_free()
