//! One graph of a grammar, given positions so that it can be shown.

use crate::grammar::Graph;

/// A graph laid out by itself, stubs and splices included.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// The graph.
    pub graph: Graph,
    /// A position for each of its nodes.
    pub at: Vec<[f64; 3]>,
}
