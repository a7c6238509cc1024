@tool
extends RefCounted
## What drawing props has in common in 2D and 3D.


## [param prop] is one of [method GraftworkResult.get_props].
static func make_multimesh(prop: Dictionary, mesh: Mesh, format: MultiMesh.TransformFormat) -> MultiMesh:
	var multimesh := MultiMesh.new()
	multimesh.transform_format = format
	multimesh.mesh = mesh
	multimesh.instance_count = prop["count"]
	multimesh.buffer = prop["buffer"]
	return multimesh


## Gives the parent a copy of the scene at each transform, on top of the scene's own, and returns it.
static func add_copies(parent: Node, scene: PackedScene, transforms: Array) -> Node:
	for index: int in transforms.size():
		var copy: Node = scene.instantiate(
			(
				PackedScene.GEN_EDIT_STATE_INSTANCE
				if Engine.is_editor_hint()
				else PackedScene.GEN_EDIT_STATE_DISABLED
			)
		)
		var own: Variant = copy.get(&"transform")
		if typeof(own) == typeof(transforms[index]):
			copy.set(&"transform", transforms[index] * own)
		copy.name = "%s%d" % [copy.name, index + 1]
		parent.add_child(copy)
	return parent
