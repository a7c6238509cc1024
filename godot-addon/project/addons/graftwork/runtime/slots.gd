@tool
extends RefCounted
## A node's dictionaries of materials and props, shown in the inspector as one slot for each name.

const _OVERRIDES: String = "surface_material_override/"
const _PROPS: String = "prop_assets/"
const _SURFACES: String = "surface_materials/"
const _FACE_TYPES: String = "face_type_materials/"


static func list(grammar: GraftworkGrammar, classes: String) -> Array[Dictionary]:
	var slots: Array[Dictionary] = []
	if grammar == null:
		return slots
	var surfaces: PackedStringArray = grammar.get_surface_names()
	if grammar.get_dimensions() == 2:
		surfaces.append("lines")
	# Ends the node's last group, which would swallow the slots.
	slots.append({"name": "", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP})
	for surface: String in surfaces:
		slots.append(_slot(_SURFACES + surface, classes))
	for face_type: String in grammar.get_face_types():
		if face_type not in surfaces:
			slots.append(_slot(_FACE_TYPES + face_type, classes))
	for prop: String in grammar.get_prop_names():
		slots.append(_slot(_PROPS + prop, "Mesh,PackedScene"))
	return slots


## The prop that a property stands for. Empty if it is no prop's slot.
static func prop_of(property: String) -> String:
	return property.trim_prefix(_PROPS) if property.begins_with(_PROPS) else ""


## The key in the dictionary that a property stands for. Empty if it is no slot.
## Godot's own overrides go by a surface's number, which the next seed changes, so they go by its name too.
static func key_of(property: String, mesh: ArrayMesh = null) -> String:
	if mesh != null and property.begins_with(_OVERRIDES):
		var surface: int = property.trim_prefix(_OVERRIDES).to_int()
		return mesh.surface_get_name(surface) if surface < mesh.get_surface_count() else ""
	for prefix: String in [_SURFACES, _FACE_TYPES]:
		if property.begins_with(prefix):
			return property.trim_prefix(prefix)
	return ""


## A copy with one entry changed, since the instances of a scene may share the original.
static func with(materials: Dictionary, key: String, material: Resource) -> Dictionary:
	var changed: Dictionary = materials.duplicate()
	if material == null:
		changed.erase(key)
	else:
		changed[key] = material
	return changed


static func _slot(property: String, classes: String) -> Dictionary:
	return {
		"name": property,
		"type": TYPE_OBJECT,
		"hint": PROPERTY_HINT_RESOURCE_TYPE,
		"hint_string": classes,
		"usage": PROPERTY_USAGE_EDITOR,
	}
