@tool
extends RefCounted
## The children that a node makes for itself. They are hidden from the scene dock, and never saved.

const _ROLE: StringName = &"_graftwork_role"


## Puts these nodes in place of all that had this role, which may have come from [method Node.duplicate].
static func replace(host: Node, role: StringName, parts: Array[Node]) -> void:
	for child: Node in host.get_children(true):
		if child.get_meta(_ROLE, &"") == role:
			child.remove_meta(_ROLE)
			# Physics forbids removing a body while it reports a contact, so only its layers go now.
			if child is CollisionObject2D or child is CollisionObject3D:
				child.set(&"collision_layer", 0)
				child.set(&"collision_mask", 0)
			else:
				child.set(&"visible", false)
			child.queue_free()
	for part: Node in parts:
		part.set_meta(_ROLE, role)
		host.add_child(part, false, Node.INTERNAL_MODE_FRONT)
