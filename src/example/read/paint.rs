//! Materials, in a form that is the same whichever format a tool wrote them in.

use crate::example::Material;
use crate::export::color::{to_byte, to_srgb};

/// A material whose colour is 8-bit sRGB with opacity.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paint {
    pub name: String,
    pub color: Option<[u8; 4]>,
}

impl Paint {
    /// Spaces become underscores, as Blender makes them in OBJ files but not in glTF.
    pub fn new(name: &str, color: Option<[u8; 4]>) -> Self {
        Self { name: name.replace(char::is_whitespace, "_"), color }
    }
}

impl From<Paint> for Material {
    fn from(Paint { name, color }: Paint) -> Self {
        Self { name, color: color.map(|color| color.map(|byte| f64::from(byte) / 255.0)) }
    }
}

pub fn from_srgb(color: [f32; 4]) -> [u8; 4] {
    color.map(to_byte)
}

pub fn from_linear(color: [f32; 4]) -> [u8; 4] {
    // An .mtl file has six decimals. Keeping more could tip a channel of the same scene's glTF into the next byte.
    let [red, green, blue, opacity] =
        color.map(|channel| (libm::rint(f64::from(channel) * 1e6) / 1e6) as f32);
    from_srgb([to_srgb(red), to_srgb(green), to_srgb(blue), opacity])
}
