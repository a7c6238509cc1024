//! A decoration, checked and ready to be carried out.

use super::chance::Chance;
use super::sweep::Sweeping;
use crate::geometry::Vec3;

pub struct Recipe {
    /// Sets its random choices apart from those of other recipes.
    pub salt: Chance,
    pub margin: f64,
    pub spread: Option<Spread>,
    pub action: Action,
}

/// How one face or edge becomes many spots, or many lines.
#[derive(Clone, Copy)]
pub enum Spread {
    Scatter { density: f64 },
    Grid { steps: [f64; 2] },
    Slices { step: f64, angle: f64 },
    Space { step: f64, ends: bool },
}

pub enum Action {
    Place(Placing),
    Sweep(Sweeping),
    All(Vec<Recipe>),
    /// With the running sum of their weights.
    OneOf(Vec<Recipe>, Vec<f64>),
}

pub struct Placing {
    pub prop: usize,
    /// In radians.
    pub rotate: [f64; 2],
    pub scale: [f64; 2],
    pub stretch: Vec3,
    pub offset: Vec3,
    pub tilt: bool,
}

impl Recipe {
    /// The recipes inside it that an element with this chance gets.
    pub fn inner(&self, chance: Chance) -> std::slice::Iter<'_, Self> {
        match &self.action {
            Action::All(recipes) => recipes.iter(),
            Action::OneOf(recipes, sums) => {
                let drawn = chance.and(self.salt).unit(2) * sums[sums.len() - 1];
                let index = sums.partition_point(|&sum| sum <= drawn).min(sums.len() - 1);
                recipes[index..=index].iter()
            }
            Action::Place(_) | Action::Sweep(_) => [].iter(),
        }
    }

    /// About how many pieces it asks for on a face in a box of this width and height, or on a line of this
    /// length and no height.
    pub fn pieces(&self, width: f64, height: Option<f64>) -> f64 {
        let (count, width, height) = match (self.spread, height) {
            (None, _) => (1.0, width, height),
            (Some(Spread::Scatter { density }), _) => (width * height.unwrap_or(1.0) * density, 0.0, None),
            (Some(Spread::Space { step, .. }), _) => (width / step + 1.0, 0.0, None),
            (Some(Spread::Grid { steps }), Some(height)) => {
                ((width / steps[0]).max(1.0) * (height / steps[1]).max(1.0), 0.0, None)
            }
            (Some(Spread::Slices { step, angle }), Some(height)) => {
                let (sin, cos) = libm::sincos(angle);
                let [sin, cos] = [sin.abs(), cos.abs()];
                ((height * cos + width * sin) / step, width * cos + height * sin, None)
            }
            (Some(_), None) => (0.0, 0.0, None),
        };
        let inner = |recipe: &Self| recipe.pieces(width, height);
        let each: f64 = match &self.action {
            Action::Place(_) => 1.0,
            Action::Sweep(sweep) => sweep.profile.len() as f64,
            Action::All(recipes) => recipes.iter().map(inner).sum(),
            Action::OneOf(recipes, _) => recipes.iter().map(inner).fold(0.0, f64::max),
        };
        count * each.max(1.0)
    }
}
