//! The colours of face types that have none of their own.

use crate::Grammar;
use crate::geometry::Vec3;

/// The colour of a 2D drawing's lines: red, green, blue (sRGB) and opacity.
pub const LINE_COLOR: [f32; 4] = rgb(0x2f3542);

/// Soft fills for 2D regions, ordered so that neighbours in the list differ most.
const REGIONS: [u32; 10] =
    [0xf0cf9a, 0x9cc3d5, 0xe39d86, 0xb1cba0, 0xc3b1d6, 0xf3e6a8, 0x8fc4b8, 0xe8b9c6, 0xb9a58e, 0xb4bccb];

/// Colours for ground, top, slope, wall and underside: one row for each material name that we do not know.
const SCHEMES: [[u32; 5]; 3] = [
    [0xb9c3a2, 0xcfc0a8, 0xbc6c50, 0xf4ecdd, 0xcfc4b2],
    [0xbfc2ae, 0xaab2b8, 0x66788c, 0xdfe2e2, 0xb4b9bc],
    [0xcdc3a5, 0xc2a482, 0x8a5f49, 0xe3c79f, 0xb8a283],
];

/// Words that give a material its colour.
const MATERIALS: [(&[&str], u32); 14] = [
    (&["water", "sea", "river", "pool"], 0x7fb0c8),
    (&["glass", "window"], 0x9cc4d6),
    (&["grass", "lawn", "garden", "park"], 0x9db97f),
    (&["leaf", "leaves", "hedge", "foliage"], 0x6f9763),
    (&["wood", "timber", "plank", "door"], 0xb0855b),
    (&["brick"], 0xb9705a),
    (&["slate"], 0x66788c),
    (&["terracotta"], 0xbc6c50),
    (&["stone", "rock"], 0xc6c0b3),
    (&["concrete"], 0xcdcdc8),
    (&["metal", "steel", "iron"], 0x98a2ab),
    (&["sand"], 0xe2cfa2),
    (&["earth", "dirt", "soil"], 0xa48868),
    (&["road", "street", "asphalt"], 0x85888d),
];

/// What a face type is to a building.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Ground,
    Top,
    Slope,
    Wall,
    Underside,
}

impl Role {
    pub(super) fn name(self) -> &'static str {
        ["ground", "top", "slope", "wall", "underside"][self as usize]
    }
}

/// The role of each face type.
pub(super) fn roles(grammar: &Grammar) -> Vec<Role> {
    let by_normal = |normal: [f64; 3]| match Vec3::from(normal).normalize().z {
        0.99.. => Role::Top,
        0.2.. => Role::Slope,
        -0.7.. => Role::Wall,
        _ => Role::Underside,
    };
    let mut roles: Vec<_> = grammar.faces.iter().map(|kind| by_normal(kind.normal)).collect();
    for rim in grammar.grounds.iter().flat_map(|ground| &ground.edges) {
        let rim = &grammar.edges[rim.kind];
        if let Some(face) = rim.left.or(rim.right) {
            roles[face] = Role::Ground;
        }
    }
    roles
}

/// Each face type's own colour, or else its default: red, green, blue (sRGB) and opacity, from 0 to 1.
/// The 2D background has none, as it stays empty.
pub fn face_colors(grammar: &Grammar) -> Vec<Option<[f32; 4]>> {
    let roles = roles(grammar);
    // Unknown materials take the entries of a list in turn, as do 2D types that have no material.
    let mut turns = std::collections::BTreeMap::new();
    let color = |(index, kind): (usize, &crate::grammar::FaceType)| {
        let flat = grammar.dims == 2;
        if flat && index == grammar.background {
            return None;
        }
        if let Some(own) = kind.color {
            return Some(own.map(|channel| channel.clamp(0.0, 1.0) as f32));
        }
        if let Some(known) = kind.material.as_deref().and_then(known_material) {
            return Some(rgb(known));
        }
        let next = turns.len();
        let key = (kind.material.clone(), (flat && kind.material.is_none()).then_some(index));
        let turn = *turns.entry(key).or_insert(next);
        Some(if flat {
            region_color(turn)
        } else {
            rgb(SCHEMES[turn % SCHEMES.len()][roles[index] as usize])
        })
    };
    grammar.faces.iter().enumerate().map(color).collect()
}

/// Each pass through the list is darker than the one before, so that no two regions agree.
fn region_color(turn: usize) -> [f32; 4] {
    let [red, green, blue, opacity] = rgb(REGIONS[turn % REGIONS.len()]);
    let shade = 0.5 + 1.5 / (3 + turn / REGIONS.len()) as f32;
    [red * shade, green * shade, blue * shade, opacity]
}

fn known_material(name: &str) -> Option<u32> {
    name.split(|letter: char| !letter.is_alphabetic()).find_map(|word| {
        let names_it = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        MATERIALS.iter().find(|(words, _)| names_it(words)).map(|&(_, color)| color)
    })
}

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> [f32; 4] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0]
}
