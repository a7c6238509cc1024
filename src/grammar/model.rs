//! A grammar in memory, whichever file format it came from.

use super::Guide;
use super::dressing::Dressing;
use crate::geometry::Vec3;

/// Types, and the rules that build drawings from them. A type is named by its index in its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Grammar {
    /// A short title.
    pub name: String,
    /// What the grammar builds, in a sentence. May be empty.
    pub description: String,
    /// 2 or 3. A 2D drawing lies in z = 0.
    pub dims: u8,
    /// The face types; in 2D, the kinds of region.
    pub faces: Vec<FaceType>,
    /// The edge types, splices included.
    pub edges: Vec<EdgeType>,
    /// The vertex types.
    pub vertices: Vec<VertexType>,
    /// The face type of the empty plane. Used in 2D only.
    pub background: usize,
    /// Rectangles of four rim edges. If there are any, a run begins by laying one across the volume.
    pub grounds: Vec<Graph>,
    /// Whole shapes, which are added and removed.
    pub starters: Vec<Starter>,
    /// Sets of graphs that may replace one another.
    pub rules: Vec<Rule>,
    /// What a run uses unless told otherwise.
    pub defaults: Defaults,
    /// How every run of it is steered.
    pub guide: Guide,
    /// What is put on its drawings.
    pub dressing: Dressing,
}

/// The settings that a grammar carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Defaults {
    /// The far corner of the volume, which starts at the origin. 2D ignores z.
    pub size: [f64; 3],
    /// The number of edges to steer to. With none, a run fills the volume.
    pub edges: Option<u32>,
    /// The ground's z in 3D. Pits reach down to z = 0.
    pub ground_level: f64,
    /// The share of steps that add a starter where a rule would also do. Near 0 a run makes a few large
    /// shapes, and near 1 many small ones.
    pub scatter: f64,
}

impl Default for Defaults {
    fn default() -> Self {
        Self { size: [30.0, 20.0, 10.0], edges: None, ground_level: 0.0, scatter: 0.12 }
    }
}

/// A kind of face.
#[derive(Clone, Debug, PartialEq)]
pub struct FaceType {
    /// Unique among face types.
    pub name: String,
    /// Points out of the solid; +z in 2D. As the file gives it, so not always of unit length.
    pub normal: [f64; 3],
    /// Red, green, blue (sRGB) and opacity, each from 0 to 1.
    pub color: Option<[f64; 4]>,
    /// Face types that agree in material and colour share one surface of the mesh.
    pub material: Option<String>,
}

impl FaceType {
    /// The normal at unit length, as meshes have it.
    pub fn unit_normal(&self) -> [f64; 3] {
        Vec3::from(self.normal).try_normalize(0.0).unwrap_or_else(Vec3::z).into()
    }
}

/// A kind of edge. Left and right are seen along `dir`, from the side that the face's normal points to.
#[derive(Clone, Debug, PartialEq)]
pub struct EdgeType {
    /// Unique among edge types.
    pub name: String,
    /// From start to end. As the file gives it, so not always of unit length.
    pub dir: [f64; 3],
    /// The face type on the left. An edge with one face only is a rim.
    pub left: Option<usize>,
    /// The face type on the right.
    pub right: Option<usize>,
    /// The lengths allowed. Rims and splices ignore it.
    pub length: Length,
    /// Not geometry, but a ray that ties the pieces of a graph together across one face.
    pub splice: bool,
}

/// The lengths that an edge may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    /// The shortest.
    pub min: f64,
    /// The longest; equal to `min` for a fixed length.
    pub max: f64,
    /// If set, the length is a whole multiple of this.
    pub tile: Option<f64>,
}

impl Default for Length {
    fn default() -> Self {
        Self { min: 0.2, max: 4.0, tile: None }
    }
}

/// A kind of vertex: the edges that meet there.
#[derive(Clone, Debug, PartialEq)]
pub struct VertexType {
    /// Unique among vertex types.
    pub name: String,
    /// One per edge, in any order and all different. Empty if `splice` is set.
    pub ports: Vec<Port>,
    /// Stands for the joints of splices in Merrell's files. It only keeps the other types' indices in place.
    pub splice: bool,
    /// How much the author wants this type, as Merrell's files give it. 0 is neutral.
    pub desirability: f64,
}

/// One edge at a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Port {
    /// The edge's type.
    pub edge: usize,
    /// Whether the edge starts here; otherwise it ends here.
    pub starts: bool,
}

/// A shape or part of one, without positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    /// In the order in which `edges` first names them.
    pub nodes: Vec<Node>,
    /// Real edges and splices.
    pub edges: Vec<GraphEdge>,
}

/// A point of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// A vertex of this type.
    Vertex(usize),
    /// Where an edge leaves the graph. The sides of a rule pair their stubs by this number, counted from 0.
    Stub(usize),
    /// Where splices meet the middle of a real edge, or where a splice bends.
    Joint,
}

/// An edge of a graph. It runs along its type's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GraphEdge {
    /// The node where it starts.
    pub from: usize,
    /// The node where it ends.
    pub to: usize,
    /// Its type.
    pub kind: usize,
}

/// A whole shape. Each hole in it names the type of face that it stands on.
#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    /// Shown in statistics and messages.
    pub name: String,
    /// How often it is tried, relative to the other starters. 0 switches it off.
    pub weight: f64,
    /// When, and how often, it may be added.
    pub quota: Quota,
    /// Has no stubs.
    pub graph: Graph,
}

/// Two or more graphs with the same stubs, any of which may replace any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Shown in statistics and messages.
    pub name: String,
    /// How often it is tried, relative to the other rules. 0 switches it off.
    pub weight: f64,
    /// When, and how often, it may be used.
    pub quota: Quota,
    /// The graphs.
    pub sides: Vec<Graph>,
}

/// When, and how often, a starter or a rule may be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quota {
    /// The part of a run in which it is tried, as shares of the edges that the run steers to. A run that has got
    /// there, cannot get further or has no such target tries everything.
    pub during: [f64; 2],
    /// The most times that it may be used, less those that it was undone. For a rule, a use is a later side in
    /// place of an earlier one.
    pub limit: Option<u32>,
}

impl Default for Quota {
    fn default() -> Self {
        Self { during: [0.0, 1.0], limit: None }
    }
}
