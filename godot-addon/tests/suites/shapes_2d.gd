extends "../suite.gd"
## Meshes, collision, navigation and queries in 2D.

const Samples := preload("../samples.gd")


func test_a_face_is_found_inside_its_outline() -> void:
	var node: Graftwork2D = Samples.plots(self)
	node.generate()
	var inside: Vector2 = _on_paving(node)
	var face: int = node.find_face_at(inside)
	check_equal(node.result.get_face_type(face), "paving", "the type")
	check(Geometry2D.is_point_in_polygon(inside, node.get_face_loops(face)[0]), "it is inside")
	check(Rect2(0, 0, 40, 25).has_point(inside / node.pixels_per_unit), "it is in the area")
	check_equal(node.find_face_at(Vector2(-5, -5)), -1, "the face outside")


func test_a_ray_stops_at_the_border_of_the_chosen_faces() -> void:
	var node: Graftwork2D = Samples.plots(self)
	node.collision_faces = ["paving"]
	node.generate()
	await physics_frames()
	var inside: Vector2 = _on_paving(node)
	var query := PhysicsRayQueryParameters2D.create(inside, Vector2(-10, inside.y))
	var space: PhysicsDirectSpaceState2D = node.get_world_2d().direct_space_state
	var at: Vector2 = space.intersect_ray(query).get("position", Vector2.INF)
	check(node.find_face_at(at + Vector2.RIGHT) >= 0, "paving is before the hit")
	check(node.find_face_at(at + Vector2.LEFT) < 0, "grass is behind it")
	node.collision_faces = ["no such type"]
	await physics_frames()
	check(space.intersect_ray(query).is_empty(), "other faces do not collide")


func test_a_navigation_polygon_covers_only_the_walkable_faces() -> void:
	var node: Graftwork2D = Samples.plots(self)
	node.generate()
	var settings := NavigationPolygon.new()
	settings.agent_radius = 3.0
	var baked: NavigationPolygon = node.bake_navigation_polygon(["paving"], settings)
	check(baked.get_polygon_count() > 0 and settings.get_polygon_count() == 0, "a copy is baked")
	for vertex: Vector2 in baked.vertices:
		check(node.find_face_at(vertex) >= 0, "%s is on paving" % vertex)


func test_a_texture_goes_on_its_surface() -> void:
	var node: Graftwork2D = Samples.plots(self)
	var texture := GradientTexture2D.new()
	node.set_face_material("paving", texture)
	node.generate()
	var baked: Node2D = adopt(node.bake())
	check_equal((baked.get_node("paving") as MeshInstance2D).texture, texture, "the texture")
	check_equal((baked.get_node("lines") as MeshInstance2D).texture, null, "that of the lines")
	await frames()
	check_equal(node.get_child_count(true), baked.get_child_count(), "the number of parts")


func _on_paving(node: Graftwork2D) -> Vector2:
	var middle: Vector3 = Samples.middle_of_largest(node.result.get_triangles(["paving"]))
	return Vector2(middle.x, middle.z) * node.pixels_per_unit
