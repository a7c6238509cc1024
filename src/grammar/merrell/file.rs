//! The parts of Merrell's JSON that we need. Everything else is skipped unread.
//!
//! Version 0 has the same content under other keys, which are the aliases here.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::grammar::json::{List, Number, Whole};

/// Version 0 wraps its grammar in an editor's state.
#[derive(Deserialize)]
pub struct Wrapped<'a> {
    pub name: Option<String>,
    #[serde(borrow)]
    pub solution: File<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct File<'a> {
    #[serde(borrow)]
    pub version: Option<&'a RawValue>,
    /// Only a `.graft` file has one.
    #[serde(borrow)]
    pub format: Option<&'a RawValue>,
    pub name: Option<String>,
    #[serde(borrow)]
    pub types: Types<'a>,
    #[serde(default, alias = "transitions")]
    pub rules: List<Rule>,
    #[serde(default, alias = "starterTransitions")]
    pub starter_rules: List<Rule>,
    #[serde(default, alias = "groundTransitions")]
    pub ground_rules: List<Rule>,
    pub grounded: Option<bool>,
    #[serde(alias = "emptyNet")]
    pub empty_graph: Option<EmptyGraph>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Types<'a> {
    pub dims: Option<Whole>,
    #[serde(borrow)]
    pub face_types: List<FaceType<'a>>,
    pub edge_types: List<EdgeType>,
    pub vertex_types: List<VertexType>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct FaceType<'a> {
    pub normal: Option<Vector>,
    /// Looks come in many shapes, and one that we cannot use is no reason to refuse a file.
    #[serde(borrow)]
    pub color: Option<&'a RawValue>,
    #[serde(borrow)]
    pub material: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct EdgeType {
    pub dir: Vector,
    pub face_data: List<FaceSide>,
    pub spliced: Option<bool>,
    #[serde(alias = "brush")]
    pub edge_settings: Option<EdgeSettings>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct FaceSide {
    #[serde(rename = "type")]
    pub face: Whole,
    pub on_right: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct EdgeSettings {
    #[serde(rename = "Min Length")]
    pub min: Option<Number>,
    #[serde(rename = "Max Length")]
    pub max: Option<Number>,
    #[serde(rename = "Rigid Tiled")]
    pub tiled: Option<bool>,
    #[serde(rename = "Tile Length")]
    pub tile: Option<Number>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct VertexType {
    #[serde(default, alias = "connections")]
    pub half_edge_types: List<Port>,
    pub spliced: Option<bool>,
    pub desirability: Option<Number>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Port {
    pub edge: Whole,
    pub is_at_start: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Rule {
    pub n: List<Graph>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct EmptyGraph {
    #[serde(default, alias = "faces")]
    pub face_types: List<Option<TypeIndex>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Graph {
    pub interior: Interior,
    #[serde(default, alias = "vertices")]
    pub vertex_types: List<Vertex>,
    #[serde(default, alias = "edges")]
    pub edge_types: List<TypeIndex>,
    pub morphism: Option<Morphism>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Interior {
    #[serde(default)]
    pub edges: List<Edge>,
    #[serde(default)]
    pub half_edges: List<HalfEdge>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Edge {
    pub half_edges: List<List<Whole>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct HalfEdge {
    pub vertex: Whole,
    pub edge: Whole,
    pub next: Whole,
    /// Means nothing at the end of a chain.
    pub forward: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Vertex {
    pub kind: VertexKind,
    /// Means nothing at a stub.
    #[serde(rename = "type")]
    pub index: Option<Whole>,
}

#[derive(Deserialize, PartialEq)]
pub enum VertexKind {
    #[serde(rename = "v")]
    Real,
    #[serde(rename = "e")]
    Stub,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Morphism {
    #[serde(default)]
    pub vertices: List<Whole>,
}

/// `{x, y, z}`, or a list. A fourth entry is a colour's opacity.
pub struct Vector {
    pub xyz: [f64; 3],
    pub fourth: Option<f64>,
}

impl<'de> Deserialize<'de> for Vector {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Named {
            x: Number,
            y: Number,
            z: Option<Number>,
        }
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Vector;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("{x, y, z} or a list of three numbers")
            }
            fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Vector, A::Error> {
                let Named { x, y, z } = Named::deserialize(MapAccessDeserializer::new(object))?;
                Ok(Vector { xyz: [x.0, y.0, z.unwrap_or_default().0], fourth: None })
            }
            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vector, A::Error> {
                match &*List::<Number>::deserialize(SeqAccessDeserializer::new(list))? {
                    [x, y, z, rest @ ..] => {
                        Ok(Vector { xyz: [x.0, y.0, z.0], fourth: rest.first().map(|n| n.0) })
                    }
                    short => Err(Error::custom(format!("expected three numbers, found {}", short.len()))),
                }
            }
        }
        from.deserialize_any(Either)
    }
}

/// A type's index: bare, or in version 0 the `type` of an object.
#[derive(Clone, Copy)]
pub struct TypeIndex(pub Whole);

impl<'de> Deserialize<'de> for TypeIndex {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Typed {
            #[serde(rename = "type")]
            index: Option<Whole>,
        }
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Whole;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("the index of a type")
            }
            fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Whole, A::Error> {
                Ok(Typed::deserialize(MapAccessDeserializer::new(object))?.index.unwrap_or(Whole(-1)))
            }
            fn visit_f64<E: Error>(self, index: f64) -> Result<Whole, E> {
                Whole::deserialize(index.into_deserializer())
            }
            fn visit_i64<E: Error>(self, index: i64) -> Result<Whole, E> {
                Ok(Whole(index))
            }
            fn visit_u64<E: Error>(self, index: u64) -> Result<Whole, E> {
                self.visit_f64(index as f64)
            }
        }
        from.deserialize_any(Either).map(Self)
    }
}
