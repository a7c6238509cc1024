//! How a designer steers a run, as plain data. The doc comments here are also the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json::{self, Whole};
use super::{Problem, limits};

/// Where a run may build, and what it should build more or less of. Positions are in the grammar's axes and units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Guide {
    /// Nothing but the ground enters these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keep_out: Vec<Volume>,
    /// If there are any, every edge lies in them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub within: Vec<Volume>,
    /// A map of the volume from above, as rows from north to south. Most is built where the numbers are highest,
    /// and nothing where they are 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub density: Vec<Vec<f64>>,
    /// How much each face type, material or surface is wanted: 0 is neutral, 1 is much more and -1 much less.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub faces: BTreeMap<String, f64>,
    /// The same for edge types.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub edges: BTreeMap<String, f64>,
    /// The same for vertex types. It adds to their desirability.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub vertices: BTreeMap<String, f64>,
    /// The same for separate shapes: 1 for many small ones, and -1 for a few large ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<f64>,
    /// What to multiply the weights of starters and rules by, by name. A name may end in *, for any ending.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weights: BTreeMap<String, f64>,
    /// The most times that starters and rules may be used, by name. All that a name with * stands for share it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "counts")]
    pub limits: BTreeMap<String, u32>,
}

/// An outline seen from above, between two heights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Written"))]
pub struct Volume {
    /// Three corners or more, running either way. Where it crosses itself, every other layer is outside.
    pub outline: Vec<[f64; 2]>,
    /// Its bottom and its top. With none it reaches through the whole height, as it always does in 2D.
    pub z: Option<[f64; 2]>,
}

/// A box, or an outline with heights.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Volume"))]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Written {
    /// Two opposite corners: [x0, y0, z0, x1, y1, z1], or [x0, y0, x1, y1] for the whole height.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    corners: Option<Vec<f64>>,
    /// Three points [x, y] or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<Vec<[f64; 2]>>,
    /// The outline's bottom and top. By default it reaches through the whole height.
    #[serde(skip_serializing_if = "Option::is_none")]
    z: Option<[f64; 2]>,
}

impl Volume {
    /// The box between two opposite corners, given as four numbers or six. An error says what is wrong with them.
    pub fn from_box(corners: &[f64]) -> Result<Self, String> {
        let ([x0, y0, x1, y1], z) = match *corners {
            [x0, y0, x1, y1] => ([x0, y0, x1, y1], None),
            [x0, y0, z0, x1, y1, z1] => ([x0, y0, x1, y1], Some([z0, z1])),
            _ => return Err("a box is six numbers, X0,Y0,Z0,X1,Y1,Z1, or four for the whole height".into()),
        };
        Ok(Self { outline: vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]], z })
    }

    /// An upright cylinder of twelve sides through the whole height, as a round brush is.
    pub fn around([x, y]: [f64; 2], radius: f64) -> Self {
        let corner = |index: u8| libm::sincos(f64::from(index) * std::f64::consts::TAU / 12.0);
        Self {
            outline: (0..12).map(corner).map(|(sin, cos)| [x + radius * cos, y + radius * sin]).collect(),
            z: None,
        }
    }
}

impl TryFrom<Written> for Volume {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written { corners: Some(corners), outline: None, z: None } => Self::from_box(&corners),
            Written { corners: None, outline: Some(outline), z } => Ok(Self { outline, z }),
            _ => Err(r#"a volume has a "box", or else an "outline" and perhaps a "z""#.into()),
        }
    }
}

impl From<Volume> for Written {
    fn from(volume: Volume) -> Self {
        if let [[x0, y0], _, [x1, y1], _] = volume.outline[..] {
            let corners = volume.z.map_or(vec![x0, y0, x1, y1], |[z0, z1]| vec![x0, y0, z0, x1, y1, z1]);
            if Volume::from_box(&corners).as_ref() == Ok(&volume) {
                return Self { corners: Some(corners), outline: None, z: None };
            }
        }
        Self { corners: None, outline: Some(volume.outline), z: volume.z }
    }
}

impl Guide {
    /// Reads JSON of the form that a `.graft` file has under `guide`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > limits::GRAFT_BYTES {
            return Err(Problem::new("the guide", format!("it is over {} MiB", limits::GRAFT_BYTES >> 20)));
        }
        json::parse(&json::decode(bytes)?)
    }

    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// This guide with another's volumes added, and with the other's values wherever it has any.
    pub fn under(mut self, other: &Self) -> Self {
        for (own, others) in [(&mut self.keep_out, &other.keep_out), (&mut self.within, &other.within)] {
            let added: Vec<_> = others.iter().filter(|volume| !own.contains(volume)).cloned().collect();
            own.extend(added);
        }
        if !other.density.is_empty() {
            self.density.clone_from(&other.density);
        }
        self.faces.extend(other.faces.clone());
        self.edges.extend(other.edges.clone());
        self.vertices.extend(other.vertices.clone());
        self.weights.extend(other.weights.clone());
        self.limits.extend(other.limits.clone());
        Self { shapes: other.shapes.or(self.shapes), ..self }
    }
}

/// Takes `3.0` for 3, as engines write it.
fn counts<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, u32>, D::Error> {
    let count = |(name, Whole(count))| match u32::try_from(count) {
        Ok(count) => Ok((name, count)),
        Err(_) => {
            Err(serde::de::Error::custom(format!("a limit must be from 0 to {}, not {count}", u32::MAX)))
        }
    };
    BTreeMap::<String, Whole>::deserialize(deserializer)?.into_iter().map(count).collect()
}
