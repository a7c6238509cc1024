@tool
extends RefCounted
## Names the materials, textures and colours of an example. Those that look alike share a name.

## By name, the material or texture, or null for a bare colour.
var resources: Dictionary = {"lines": null}

var _names: Dictionary = {}


## A resource is named by its own name, or its file, or else by [param wearer], the first node to have it.
func name_of(resource: Resource, color: Color, wearer: String) -> String:
	var key: Array = [color.to_html(), _appearance(resource)]
	if key not in _names:
		var stem: String = _own_name(resource)
		if stem.is_empty():
			stem = wearer.to_snake_case()
		var unique: String = stem
		var number: int = 1
		while unique in resources:
			number += 1
			unique = "%s_%d" % [stem, number]
		_names[key] = unique
		resources[unique] = resource
	return _names[key]


static func color_of(material: Material) -> Color:
	if material is BaseMaterial3D:
		var base := material as BaseMaterial3D
		var is_opaque: bool = base.transparency == BaseMaterial3D.TRANSPARENCY_DISABLED
		return Color(base.albedo_color, 1.0) if is_opaque else base.albedo_color
	# Only its shader knows.
	return Color.GRAY


static func _own_name(resource: Resource) -> String:
	if resource == null:
		return ""
	if resource.resource_name.is_empty() and not resource.resource_path.contains("::"):
		return resource.resource_path.get_file().get_basename()
	return resource.resource_name


## Giving each box a new material of the same colour must not make each a different stuff.
static func _appearance(resource: Resource) -> Array:
	if resource is not Material:
		return [resource]
	var values: Array = [_own_name(resource)]
	for property: Dictionary in resource.get_property_list():
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			values.append(resource.get(str(property["name"])))
	return values
