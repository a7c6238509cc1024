//! How large a grammar may be. Each limit is far above real use, and bounds the time and memory of loading.

/// Bytes in a file. Merrell's largest has 7 MB, and several times that once indented.
pub const FILE_BYTES: usize = 64 << 20;
/// Bytes in a `.graft` file, which says the same in about a fiftieth of the space.
pub const GRAFT_BYTES: usize = 16 << 20;
/// Entries in a table of types, the starters, the rules, or any other list in a file.
pub const ENTRIES: usize = 50_000;
/// Sides of a rule. Each pair of them is a possible rewrite.
pub const SIDES: usize = 64;
/// Ordered pairs of sides in all the rules together.
pub const REWRITES: usize = 200_000;
/// Different directions of edges and normals of faces. Compiling compares each with every other.
pub const DIRECTIONS: usize = 10_000;
/// Nodes in a graph.
pub const NODES: usize = 1_000;
/// Edges in all the graphs together.
pub const TOTAL_EDGES: usize = 1_000_000;
/// Edges at a vertex.
pub const PORTS: usize = 32;
/// Characters in the name of a type, a starter or a rule.
pub const NAME_CHARS: usize = 200;
/// The magnitude of a number. Products of several stay far from overflow.
pub const LARGEST: f64 = 1e9;
/// A side of the volume. Positions up to here are exact to well under [`SMALLEST`].
pub const SIZE: f64 = 1e6;
/// A direction, normal, longest length, tile or side of the volume below this counts as zero.
pub const SMALLEST: f64 = 1e-6;
/// Corners of a guide's keep-out volumes, of its stay-within volumes, and of a region.
pub const VOLUME_CORNERS: usize = 100_000;
/// Cells of a density map.
pub const DENSITY_CELLS: usize = 1 << 22;
