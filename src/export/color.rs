//! Colours, and the passage between sRGB and linear light.

/// Red, green, blue (sRGB) and opacity, each from 0 to 1.
pub type Color = [f32; 4];

/// What pictures are drawn on.
pub const PAPER: Color = crate::mesh::rgb(0xfaf8f4);

pub fn to_linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 { srgb / 12.92 } else { libm::powf((srgb + 0.055) / 1.055, 2.4).min(1.0) }
}

pub fn to_srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * libm::powf(linear, 1.0 / 2.4) - 0.055 }
}

pub fn to_byte(channel: f32) -> u8 {
    (channel * 255.0 + 0.5) as u8
}
