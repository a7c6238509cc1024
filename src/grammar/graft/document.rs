//! A `.graft` file as it is written. The doc comments here become the descriptions in its JSON Schema.

use serde::Deserialize;

use crate::grammar::Guide;
use crate::grammar::dressing::Dressing;
use crate::grammar::json::{List, Number, OneOrList, Table, Whole};

/// The format that is written, and the newest that is read.
pub const FORMAT: i64 = 1;

/// Each string is a node, then one or more pairs of an edge type and a node.
pub type EdgeList = List<String>;

/// A graph grammar for Graftwork.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(title = "Graftwork grammar"))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Document {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    pub _schema: Option<String>,
    /// The version of the file format.
    #[serde(rename = "format")]
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    pub _format: Whole,
    /// A short title.
    pub name: Option<String>,
    /// What the grammar builds, in a sentence.
    pub description: Option<String>,
    /// 2 or 3. A 2D drawing lies in z = 0.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = [2, 3])))]
    pub dims: Whole,
    /// What a run uses unless told otherwise.
    pub defaults: Option<Defaults>,
    /// The face types by name; in 2D, the kinds of region. Their order gives their indices.
    pub faces: Table<Face>,
    /// In 2D, the face type of the empty plane. By default the only one, or the one called "outside".
    pub background: Option<String>,
    /// The edge types by name. Their order gives their indices.
    pub edges: Table<Edge>,
    /// Vertex types by name. Any that the graphs need and this table lacks are added after it.
    pub vertices: Option<Table<Vertex>>,
    /// The face type of a ground that covers the volume, or a list of rings of four rim edges.
    pub ground: Option<OneOrList<String, EdgeList>>,
    /// Whole shapes, which are added and removed.
    pub starters: Option<List<Starter>>,
    /// Sets of graphs that may replace one another.
    pub rules: Option<List<Rule>>,
    /// How every run is steered.
    pub guide: Option<Guide>,
    /// What is put on a finished drawing.
    pub dressing: Option<Dressing>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Defaults {
    /// The far corner of the volume, which starts at the origin. [30, 20, 10] by default.
    #[cfg_attr(feature = "schema", schemars(length(min = 2, max = 3)))]
    pub size: Option<List<Number>>,
    /// The number of edges to steer to. Without it, a run fills the volume.
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    pub edges: Option<Whole>,
    /// The ground's z in 3D. 0 by default.
    #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
    pub ground_level: Option<Number>,
    /// From 0 for a few large shapes to 1 for many small ones. 0.12 by default.
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 1)))]
    pub scatter: Option<Number>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Face {
    /// Points out of the solid, at any length. Needed in 3D.
    #[cfg_attr(feature = "schema", schemars(length(equal = 3)))]
    pub normal: Option<List<Number>>,
    /// "#rrggbb", "#rrggbbaa", or three or four numbers from 0 to 1.
    pub color: Option<OneOrList<String, Number>>,
    /// A name for the mesh's material.
    pub material: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Edge {
    /// From start to end, at any length.
    #[cfg_attr(feature = "schema", schemars(length(min = 2, max = 3)))]
    pub dir: List<Number>,
    /// The face type on the left, seen along dir from the side that the face's normal points to.
    pub left: Option<String>,
    /// The face type on the right, seen in the same way.
    pub right: Option<String>,
    /// Makes this a splice: a ray across a face of this type. Takes the place of left and right.
    pub splice: Option<String>,
    /// [shortest, longest], or one fixed length. [0.2, 4] by default.
    pub length: Option<OneOrList<Number, Number>>,
    /// The length is a whole multiple of this.
    pub tile: Option<Number>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Vertex {
    /// The types of the edges that end here.
    #[serde(rename = "in")]
    pub ending: Option<List<String>>,
    /// The types of the edges that start here.
    #[serde(rename = "out")]
    pub starting: Option<List<String>>,
    /// How much this type is wanted. 0 is neutral.
    pub desirability: Option<Number>,
    /// Only holds an index, in a file converted from Merrell's format.
    pub splice: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Starter {
    /// Shown in statistics and messages.
    pub name: Option<String>,
    /// How often it is tried, relative to the other starters. 1 by default; 0 switches it off.
    #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
    pub weight: Option<Number>,
    /// The part of a run in which it is tried, as shares of the edges steered to. [0, 1] by default.
    #[cfg_attr(feature = "schema", schemars(length(equal = 2)))]
    pub during: Option<List<Number>>,
    /// The most times that it may be used, less those that it was undone.
    #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
    pub limit: Option<Whole>,
    /// Edges such as "a north b", or paths such as "a north b east c".
    pub edges: EdgeList,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Rule {
    /// Shown in statistics and messages.
    pub name: Option<String>,
    /// How often it is tried, relative to the other rules. 1 by default; 0 switches it off.
    #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
    pub weight: Option<Number>,
    /// The part of a run in which it is tried, as shares of the edges steered to. [0, 1] by default.
    #[cfg_attr(feature = "schema", schemars(length(equal = 2)))]
    pub during: Option<List<Number>>,
    /// The most times that it may be used, less those that it was undone.
    #[cfg_attr(feature = "schema", schemars(range(min = 0)))]
    pub limit: Option<Whole>,
    /// Lists of edges such as "$1 east a". Every side has the same stubs: $1, $2 and so on.
    #[cfg_attr(feature = "schema", schemars(length(min = 2)))]
    pub sides: List<EdgeList>,
}
