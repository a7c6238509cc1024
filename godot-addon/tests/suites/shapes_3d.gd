extends "../suite.gd"
## Meshes, collision, navigation and queries in 3D.

const Samples := preload("../samples.gd")


func test_a_ray_from_above_hits_a_roof() -> void:
	var node: Graftwork3D = Samples.town(self)
	node.position = Vector3(100, 5, -40)
	var result: GraftworkResult = node.generate()
	var roof: Vector3 = _highest_slope(node)
	await physics_frames()
	var hit: Dictionary = _cast_down(node, roof)
	var at: Vector3 = hit.get("position", Vector3.INF)
	var normal: Vector3 = hit.get("normal", Vector3.ZERO)
	check(node.to_local(at).distance_to(roof) < 0.01, "the ray stops on the roof")
	check(normal.y > 0.1 and normal.y < 0.99, "the roof slopes and looks up")
	var face: int = result.find_face_at(node.to_local(at))
	check(result.get_face_normal(face).distance_to(normal) < 0.01, "the face there agrees")
	check(face in result.find_faces([result.get_face_type(face)]), "its type finds it")
	node.use_collision = false
	await physics_frames()
	check(_cast_down(node, roof).is_empty(), "collision can be switched off")


func test_faces_point_outward() -> void:
	var node: Graftwork3D = Samples.town(self)
	node.generate()
	var agreeing: int = 0
	var triangles: int = 0
	for surface: int in node.mesh.get_surface_count():
		var arrays: Array = node.mesh.surface_get_arrays(surface)
		var at: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
		var corners: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
		for first: int in range(0, corners.size(), 3):
			# Plane takes its points clockwise, as Godot does a front face.
			var front := Plane(at[corners[first]], at[corners[first + 1]], at[corners[first + 2]])
			agreeing += int(front.normal.dot(normals[corners[first]]) > 0.99)
			triangles += 1
	check(triangles > 0 and agreeing == triangles, "every front face looks along its normal")

	# From the sky, the first thing that a ray meets must be a front face.
	var body: Node = node.get_child(0, true)
	var shape: ConcavePolygonShape3D = (body.get_child(0) as CollisionShape3D).shape
	shape.backface_collision = true
	await physics_frames()
	var hits: int = 0
	for ray: int in 200:
		var target := Vector3(1 + ray % 20 * 1.913, -0.5, 1 + floori(ray / 20.0) * 2.837)
		var sky: Vector3 = target + Vector3(cos(ray), 2.0, sin(ray)) * 30.0
		var query := PhysicsRayQueryParameters3D.create(sky, target)
		var hit: Dictionary = node.get_world_3d().direct_space_state.intersect_ray(query)
		if not hit.is_empty():
			var point: Vector3 = hit["position"]
			var normal: Vector3 = node.result.get_face_normal(node.result.find_face_at(point))
			check(normal.dot(sky - target) > 0.0, "ray %d meets a front face" % ray)
			hits += 1
	check(hits > 150, "most rays hit")


func test_the_shape_fills_the_box_from_the_origin() -> void:
	var node: Graftwork3D = Samples.town(self)
	node.generate()
	check(AABB(Vector3.ZERO, node.size).grow(0.01).encloses(node.get_aabb()), "it is inside")
	check(node.result.get_size().is_equal_approx(node.size), "the result knows its size")


func test_a_material_goes_on_a_surface_or_one_face_type() -> void:
	var node: Graftwork3D = Samples.town(self)
	var result: GraftworkResult = node.generate()
	var face_type: String = result.get_face_type(result.find_face_at(_highest_slope(node)))
	var surface: String = node.mesh.call(&"surface_get_name", 0)
	var materials: Dictionary = {face_type: ORMMaterial3D.new(), surface: ORMMaterial3D.new()}
	node.set("face_type_materials/" + face_type, materials[face_type])
	node.set("surface_materials/" + surface, materials[surface])
	var mesh: ArrayMesh = node.mesh
	for key: String in materials:
		var index: int = mesh.surface_find_by_name(key)
		check_equal(mesh.surface_get_material(index), materials[key], "the material of " + key)
		var corners: int = result.get_triangles([key]).size()
		check_equal(mesh.surface_get_array_index_len(index), corners, "its corner count")
	node.set_face_material(face_type, null)
	check_equal(node.materials.keys(), [surface], "what is left")
	node.set("surface_material_override/0", materials[face_type])
	check_equal(node.materials, {surface: materials[face_type]}, "an override by number")


func test_a_navigation_mesh_leads_across_the_ground() -> void:
	var node: Graftwork3D = Samples.town(self)
	node.generate()
	var region: NavigationRegion3D = adopt(NavigationRegion3D.new())
	region.navigation_mesh = node.bake_navigation_mesh()
	var map: RID = region.get_navigation_map()
	var goal := Vector3(node.size.x, 1, node.size.z)
	var crosses := func() -> bool:
		if NavigationServer3D.map_get_iteration_id(map) == 0:
			return false
		var path: PackedVector3Array = NavigationServer3D.map_get_path(map, Vector3.UP, goal, true)
		return not path.is_empty() and path[0].distance_to(path[-1]) > goal.length() / 2.0
	await until(crosses, "there is a long path")


func test_a_navigation_region_bakes_from_its_collision() -> void:
	var region: NavigationRegion3D = adopt(NavigationRegion3D.new())
	Samples.town(region).generate()
	var baked := NavigationMesh.new()
	baked.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	region.navigation_mesh = baked
	region.bake_navigation_mesh(false)
	check(region.navigation_mesh.get_polygon_count() > 0, "it has polygons")


func test_a_duplicate_has_one_body_and_the_same_shape() -> void:
	var node: Graftwork3D = Samples.town(self)
	node.generate()
	var copy: Graftwork3D = adopt(node.duplicate())
	await frames()
	check_equal(copy.get_child_count(true), 1, "the number of parts")
	check_equal(copy.mesh.get_faces(), node.mesh.get_faces(), "the mesh")
	check(not copy.runner.is_outdated(), "it is up to date")


func test_asking_for_a_face_that_is_not_there_is_an_error() -> void:
	var result: GraftworkResult = Samples.town(self).generate()
	expect_error("there is no face -1")
	check_equal(result.get_face_loops(-1), [], "its loops")


## A point on the sloping triangle whose middle is highest, so that nothing is over it.
func _highest_slope(node: Graftwork3D) -> Vector3:
	var corners: PackedVector3Array = node.result.get_triangles([])
	var highest := Vector3.DOWN
	for first: int in range(0, corners.size(), 3):
		var rise: float = Plane(corners[first], corners[first + 1], corners[first + 2]).normal.y
		var middle: Vector3 = (corners[first] + corners[first + 1] + corners[first + 2]) / 3.0
		if rise > 0.1 and rise < 0.99 and middle.y > highest.y:
			highest = middle
	return highest


func _cast_down(node: Graftwork3D, over: Vector3) -> Dictionary:
	var at: Vector3 = node.to_global(over)
	var query := PhysicsRayQueryParameters3D.create(at + Vector3.UP * 50, at + Vector3.DOWN * 50)
	return node.get_world_3d().direct_space_state.intersect_ray(query)
