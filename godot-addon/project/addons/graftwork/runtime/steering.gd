@tool
extends RefCounted
## Reads a node's guide: its steering properties, and the volumes below it as they stand now.

## A volume has this method. Naming the classes would make the nodes and the volumes import each other.
const _VOLUME_METHOD: StringName = &"_get_prisms"
## A guide's keys, and the properties that hold them.
const _GOALS: Dictionary = {
	"faces": &"wanted_faces", "shapes": &"wanted_shapes", "weights": &"rule_weights", "limits": &"rule_limits"
}
## In pixels. Each result stores its map, so a larger one is shrunk.
const _MAX_MAP_SIDE: int = 256

## The [Graftwork3D] or [Graftwork2D], or null for no guide.
var host: Node

var _texture: Texture2D
var _map: Image


## Returns why it cannot, or an empty string.
func guide(player: GraftworkPlayer) -> String:
	if not is_instance_valid(host):
		return ""
	var map: Image = _get_map()
	if map == null and _texture != null:
		return "Cannot steer: the density texture has no image that can be read yet."
	var pixels: PackedByteArray = PackedByteArray() if map == null else map.get_data()
	var error: String = player.set_guide(
		_get_texts(), get_prisms(), pixels, 0 if map == null else map.get_width()
	)
	return "" if error.is_empty() else "Cannot steer: " + error


## Empty if there is no guide.
func get_fingerprint() -> String:
	if not is_instance_valid(host):
		return ""
	var numbers := PackedFloat32Array()
	for prism: Dictionary in get_prisms():
		var outline: PackedVector2Array = prism["outline"]
		var heights: Vector2 = prism.get("heights", Vector2.ZERO)
		numbers.append_array([1 if prism["within"] else 0, outline.size(), heights.x, heights.y])
		numbers.append_array(outline.to_byte_array().to_float32_array())
	var content: PackedByteArray = numbers.to_byte_array() + "".join(_get_texts()).to_utf8_buffer()
	var map: Image = _get_map()
	if map != null:
		content += map.get_data() + str(map.get_width()).to_utf8_buffer()
	return "" if content.is_empty() else Marshalls.raw_to_base64(content).md5_text()


## As [method GraftworkPlayer.set_guide] takes them.
func get_prisms() -> Array[Dictionary]:
	var prisms: Array[Dictionary] = []
	var nodes: Array[Node] = host.get_children()
	while not nodes.is_empty():
		var node: Node = nodes.pop_back()
		if is_host(node) or node.is_queued_for_deletion():
			continue
		if node.has_method(_VOLUME_METHOD):
			var own: Array[Dictionary] = node.call(_VOLUME_METHOD, host)
			prisms.append_array(own)
		nodes.append_array(node.get_children())
	# So that rearranging the scene's tree changes nothing.
	prisms.sort_custom(func(one: Dictionary, other: Dictionary) -> bool: return hash(one) < hash(other))
	return prisms


static func is_host(node: Node) -> bool:
	return node.has_method(&"generate_on_worker") and &"runner" in node


## The nearest Graftwork node above this one, or null.
static func find_host(node: Node) -> Node:
	node = node.get_parent()
	while node != null and not is_host(node):
		node = node.get_parent()
	return node


## From a volume's space to its host's, in 2D or 3D. Where it can, it leaves the host's own transform out, so
## that moving the host changes not one bit of the guide.
static func get_placement(volume: Node, graftwork: Node) -> Variant:
	var placement: Variant = volume.get(&"transform")
	var node: Node = volume
	while (
		node.get(&"top_level") == false and typeof(node.get_parent().get(&"transform")) == typeof(placement)
	):
		node = node.get_parent()
		if node == graftwork:
			return placement
		placement = node.get(&"transform") * placement
	if graftwork is Node2D:
		return (graftwork as Node2D).global_transform.affine_inverse() * placement
	var solid := graftwork as Node3D
	return (
		(solid.global_transform if solid.is_inside_tree() else solid.transform).affine_inverse() * placement
	)


func _get_texts() -> PackedStringArray:
	var goals: Dictionary = {}
	for key: String in _GOALS:
		var property: StringName = _GOALS[key]
		if host.get(property):
			goals[key] = host.get(property)
	var rest: String = host.get(&"guide_text")
	return [rest.strip_edges().replace("\r", ""), JSON.stringify(goals) if goals else ""]


func _get_map() -> Image:
	var texture: Texture2D = host.get(&"density")
	if texture != _texture:
		if _texture != null:
			_texture.changed.disconnect(_forget_map)
		if texture != null:
			texture.changed.connect(_forget_map)
		_texture = texture
		_map = null
	if _map == null and _texture != null:
		_map = _read(_texture)
	return _map


func _forget_map() -> void:
	_map = null


static func _read(texture: Texture2D) -> Image:
	var image: Image = texture.get_image()
	if image == null or image.is_empty():
		return null
	image = image.duplicate()
	if image.is_compressed() and image.decompress() != OK:
		return null
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	var sides: Vector2i = image.get_size().mini(_MAX_MAP_SIDE)
	if sides != image.get_size():
		image.resize(sides.x, sides.y, Image.INTERPOLATE_TRILINEAR)
		image.clear_mipmaps()
	return image
