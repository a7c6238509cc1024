extends "../suite.gd"
## Runs after xtask has deleted the addon.


func test_baked_nodes_need_no_addon() -> void:
	check(not ClassDB.class_exists(&"GraftworkResult"), "the addon is gone")
	var scene: PackedScene = load("res://saved/baked.tscn")
	var level: Node = adopt(scene.instantiate())
	var town: MeshInstance3D = level.get_node("TownBaked")
	var mesh: ArrayMesh = town.mesh
	check(mesh.surface_get_format(0) & Mesh.ARRAY_FORMAT_TEX_UV2 != 0, "it has lightmap UVs")
	await physics_frames()
	var middle: Vector3 = town.get_aabb().get_center()
	var query := PhysicsRayQueryParameters3D.create(middle + Vector3.UP * 50, middle - Vector3.UP * 50)
	check(not town.get_world_3d().direct_space_state.intersect_ray(query).is_empty(), "a ray hits")
	var plots: Node = level.get_node("PlotsBaked")
	check((plots.get_child(0) as MeshInstance2D).mesh != null, "the 2D one has a mesh")
	check(plots.has_node("StaticBody2D/CollisionShape2D"), "and collision")
