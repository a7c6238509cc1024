@tool
extends RefCounted
## Says why the native library cannot be used. It names no native class, so that it always compiles.

const _FOLDER: String = "res://addons/graftwork"


## Empty if all is well.
static func find_problem() -> String:
	var plugin := ConfigFile.new()
	plugin.load(_FOLDER.path_join("plugin.cfg"))
	var wanted: String = plugin.get_value("plugin", "version", "unknown")
	if not ClassDB.class_exists(&"GraftworkPlayer"):
		return "Graftwork's native library did not load. " + _explain_absence()
	var player: Object = ClassDB.instantiate(&"GraftworkPlayer")
	var found: String = player.call(&"get_version")
	if found == wanted:
		return ""
	return (
		"Graftwork's scripts are version %s, but its native library is %s. " % [wanted, found]
		+ "Close Godot, replace all of %s with one release, and open the project again." % _FOLDER
	)


static func _explain_absence() -> String:
	var extension := ConfigFile.new()
	if extension.load(_FOLDER.path_join("graftwork.gdextension")) != OK:
		return "There is no %s/graftwork.gdextension. Copy the whole folder there." % _FOLDER
	if OS.has_feature("double"):
		return "It is built for single precision, and this Godot uses double."
	var platform: String = "%s on %s" % [OS.get_name(), Engine.get_architecture_name()]
	for tags: String in extension.get_section_keys("libraries"):
		if Array(tags.split(".")).all(OS.has_feature):
			var file: String = extension.get_value("libraries", tags)
			var path: String = _FOLDER.path_join(file)
			if not FileAccess.file_exists(path):
				return "%s is missing. Build it for %s with `cargo xtask package godot`." % [path, platform]
			return (
				"%s is there, so restart Godot. If that does not help, the file does not " % path
				+ "suit this system: start Godot from a terminal to see why."
			)
	return "There is none for %s." % platform
