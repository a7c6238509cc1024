@tool
extends RefCounted
## Nodes for the suites to start from.

const PLOTS: String = "res://fixtures/plots.graft"
## More steps than any test waits for.
const ENDLESS: int = 1_000_000_000


static func default_grammar() -> GraftworkGrammar:
	return GraftworkGrammar.from_builtin(GraftworkGrammar.get_builtin_names()[0])


## Of a grammar that is named, so that no test depends on which is the default, and bare.
static func town(parent: Node) -> Graftwork3D:
	var node := Graftwork3D.new()
	node.grammar = GraftworkGrammar.from_builtin("village")
	node.use_dressing = false
	node.seed = 7
	node.size = Vector3(40.1, 12, 30.7)
	node.edges = 900
	parent.add_child(node)
	return node


static func plots(parent: Node) -> Graftwork2D:
	var node := Graftwork2D.new()
	node.grammar = load(PLOTS)
	node.seed = 3
	node.steps = 150
	parent.add_child(node)
	return node


## A point inside the largest triangle of those given.
static func middle_of_largest(corners: PackedVector3Array) -> Vector3:
	var middle := Vector3.INF
	var largest: float = 0.0
	for first: int in range(0, corners.size(), 3):
		var a: Vector3 = corners[first]
		var area: float = (corners[first + 1] - a).cross(corners[first + 2] - a).length()
		if area > largest:
			largest = area
			middle = (a + corners[first + 1] + corners[first + 2]) / 3.0
	return middle
