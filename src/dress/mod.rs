//! Puts a grammar's dressing on a drawing: props, sweeps, and the floors and walls of a 2D one.
//! `docs/dressing.md` is the manual.
//!
//! ```
//! use graftwork::dress::Dressed;
//! use graftwork::grammar::{Guide, dressing::Dressing};
//! use graftwork::{Generator, Rulebook, Settings};
//!
//! let rocks = br#"{ "decorations": [{ "faces": "grass", "scatter": 0.01, "place": "rock" }] }"#;
//! let rulebook = Rulebook::from_bytes(include_bytes!("../../grammars/hamlet.graft"))?;
//! let rulebook = rulebook.with_dressing(Dressing::from_bytes(rocks)?)?;
//! let mut generator = Generator::new(&rulebook, &Settings { edges: Some(100), ..Settings::default() })?;
//! generator.run();
//! let dressed = Dressed::new(rulebook.grammar(), &generator.snapshot(), &Guide::default())?;
//! assert_eq!(dressed.instances[0].name, "rock");
//! # Ok::<(), graftwork::grammar::Problem>(())
//! ```

mod chance;
mod decorate;
mod extrude;
mod instances;
mod keys;
mod names;
mod numbers;
mod plan;
mod props;
mod recipe;
mod region;
mod sides;
mod sites;
mod solids;
mod sweep;
mod zones;

use crate::grammar::{Guide, Problem, wording};
use crate::mesh::{Axes, Convention, Mesh, Surface, unique_names};
use crate::{Grammar, Snapshot};
use plan::Plan;
use sides::Sides;
use solids::Solids;

pub use instances::{Instances, Transform};
pub use props::{builtin_props, prop_mesh};

/// The most pieces that a dressing may ask for on one drawing: each prop tried, and each side of a sweep.
pub const MAX_PIECES: usize = 10_000_000;

/// The most triangles that [`Dressed::baked`] adds for props. They take about 2 GB.
pub const MAX_BAKED_TRIANGLES: usize = 20_000_000;

/// A drawing with its dressing on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dressed {
    /// The drawing's surfaces, then those that only walls and sweeps have, which list no face types.
    pub mesh: Mesh,
    /// One entry for each prop that is placed at least once, in the order of their names.
    pub instances: Vec<Instances>,
    /// Whether a 2D drawing was made solid. Its mesh then has no lines.
    pub extruded: bool,
}

impl Dressed {
    /// Dresses a drawing by the grammar's dressing, in core coordinates. Props respect the guide's volumes.
    /// Fails if the dressing has a fault that [`check`] finds, or asks for more than [`MAX_PIECES`].
    ///
    /// # Panics
    /// If the snapshot names a vertex that it lacks, or a type that the grammar lacks.
    pub fn new(grammar: &Grammar, snapshot: &Snapshot, guide: &Guide) -> Result<Self, Problem> {
        Self::in_convention(grammar, snapshot, guide, Convention::default())
    }

    /// As [`Dressed::new`], for an engine. A canvas is never extruded, and has props and sweeps as seen from above.
    pub fn in_convention(
        grammar: &Grammar,
        snapshot: &Snapshot,
        guide: &Guide,
        convention: Convention,
    ) -> Result<Self, Problem> {
        if grammar.dressing.is_empty() {
            return Ok(Self { mesh: Mesh::new(grammar, snapshot).converted(convention), ..Self::default() });
        }
        let plan = Plan::new(grammar)?;
        decorate::refuse_excess(&plan, grammar, snapshot)?;
        let sides = Sides::new(snapshot);
        let is_canvas = convention.axes == Axes::Canvas;
        let heights = plan.heights.as_ref().filter(|_| !is_canvas);

        let mut solids = Solids::new(plan.surfaces.clone());
        let mut mesh = match heights {
            Some(heights) => {
                heights.extrude(grammar, snapshot, &sides, &mut solids);
                Mesh::default()
            }
            None => Mesh::new(grammar, snapshot),
        };
        let stage = decorate::Stage { grammar, snapshot, guide, sides: &sides, heights };
        let transforms = decorate::run(&plan, stage, &mut solids)?;
        let seen = |mesh: Mesh| if is_canvas { solids::from_above(mesh) } else { mesh };
        solids::append(&mut mesh, seen(solids.into_mesh()));

        let placed = plan.props.into_iter().zip(transforms).filter(|(_, transforms)| !transforms.is_empty());
        let mut instances: Vec<_> = placed
            .map(|(prop, transforms)| Instances { name: prop.name, mesh: prop.mesh.map(seen), transforms })
            .map(|instances| instances.converted(convention))
            .collect();
        instances.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Self { mesh: mesh.converted(convention), instances, extruded: heights.is_some() })
    }

    /// One mesh with a copy of each prop for each instance. A prop's surfaces are named after it, as in
    /// `fir_trunk`. Fails if the copies would have more than [`MAX_BAKED_TRIANGLES`].
    pub fn baked(self) -> Result<Mesh, Problem> {
        let surfaces = self.instances.iter().flat_map(|prop| {
            prop.mesh.iter().flat_map(|mesh| &mesh.surfaces).map(move |surface| (prop, surface))
        });
        let each = surfaces
            .clone()
            .map(|(prop, surface)| prop.transforms.len().saturating_mul(surface.triangles.len()));
        let count = each.fold(0, usize::saturating_add);
        if count > MAX_BAKED_TRIANGLES {
            let cause = wording::too_many(count, "triangles of props", MAX_BAKED_TRIANGLES);
            return Err(Problem::new("dressing", format!("{cause}; a .glb holds each prop only once")));
        }
        let mut mesh = self.mesh;
        for (prop, surface) in surfaces {
            let name = format!("{}_{}", prop.name, surface.name);
            let mut copies = Surface { name, color: surface.color, ..Surface::default() };
            for transform in &prop.transforms {
                copies.add(surface, |at| transform.point(at), |normal| transform.normal(normal));
            }
            mesh.surfaces.push(copies);
        }
        let names = unique_names(mesh.surfaces.iter().map(|surface| surface.name.clone()));
        mesh.surfaces.iter_mut().zip(names).for_each(|(surface, name)| surface.name = name);
        Ok(mesh)
    }
}

/// Finds the first fault in the names and numbers of a grammar's dressing. Compiling a grammar calls this.
///
/// # Panics
/// May do so if the grammar has [problems](Grammar::problems) of its own.
pub fn check(grammar: &Grammar) -> Result<(), Problem> {
    names_in_use(grammar).map(drop)
}

/// What a dressing can give on any drawing, so that assets and materials can be chosen before a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamesInUse {
    /// The props that it places, in order.
    pub props: Vec<String>,
    /// The surfaces that its walls and sweeps add to the grammar's own.
    pub surfaces: Vec<String>,
}

/// The props and surfaces of a grammar's dressing. Fails as [`check`] does.
pub fn names_in_use(grammar: &Grammar) -> Result<NamesInUse, Problem> {
    if grammar.dressing == Default::default() {
        return Ok(NamesInUse::default());
    }
    let plan = Plan::new(grammar)?;
    let mut props: Vec<_> = plan.props.into_iter().map(|prop| prop.name).collect();
    props.sort();
    let added = plan.surfaces.into_iter().filter(|surface| surface.face_types.is_empty());
    Ok(NamesInUse { props, surfaces: added.map(|surface| surface.name).collect() })
}
