//! Turns loose polygons into an exact shape.
//!
//! Polygons are gathered into flat patches (`gather`), which are made to bound solids (`ground`, `mend`).
//! Each plane is cut along the lines where patches end or meet (`planes`, `net`), and a cell of it is kept
//! if there is solid on just one side (`cells`, `solid`). A drawing is one plane, where the last fill shows
//! (`painting`). The faces are then checked (`surface`), made exact (`straighten`) and numbered (`order`).

mod cells;
mod curves;
mod directions;
mod fault;
mod frame;
mod gather;
mod ground;
mod intake;
mod limits;
mod looks;
mod mend;
mod net;
mod order;
mod painting;
mod patch;
mod planes;
mod pool;
mod scaffold;
mod sets;
mod solid;
mod straighten;
mod surface;
mod tolerance;
mod tree;

use super::{Example, Footing, Shape, Up};
use crate::grammar::Problem;
use fault::Fault;
use frame::Frame;
use ground::Sign;
use intake::Palette;
use limits::Work;
use pool::Pool;
use solid::Model;
use surface::Surface;
use tolerance::Tolerance;

impl Shape {
    /// The shape that an example stands for: the union of its solids, or what shows of its drawing.
    ///
    /// # Errors
    /// If it has none that can be learned from. The problem says where, in the example's own axes.
    pub fn from_example(example: &Example, footing: Footing) -> Result<Shape, Problem> {
        intake::check(example)?;
        let frame = tolerance::measure(example).ok_or_else(fault::empty)?;
        let (palette, work) = (Palette::new(example), Work::default());
        let guesses = tolerance::guesses(example, &frame);
        let run =
            |tolerance| Job { example, footing, palette: &palette, frame, tolerance, work: &work }.run();
        let mut outcome = run(guesses.likeliest);
        if let Some(finer) = guesses.finer
            && outcome.as_ref().is_err_and(|(fault, _)| fault.may_be_detail())
        {
            outcome = run(finer).or(outcome);
        }
        for coarser in guesses.coarser {
            if !outcome.as_ref().map_or_else(|(fault, _)| fault.may_be_noise(), looks::noisy) {
                break;
            }
            if let Ok(mut shape) = run(coarser)
                && (outcome.is_err() || !looks::noisy(&shape))
            {
                shape
                    .notes
                    .push(format!("Took gaps and steps under {} for noise.", frame.rounded(coarser.weld())));
                outcome = Ok(shape);
            }
        }
        outcome.map_err(|(fault, frame)| fault.problem(&frame))
    }
}

/// One try at an example.
#[derive(Clone, Copy)]
struct Job<'a> {
    example: &'a Example,
    footing: Footing,
    palette: &'a Palette,
    frame: Frame,
    tolerance: Tolerance,
    work: &'a Work,
}

/// A shape that still has its noise.
struct Draft {
    pool: Pool,
    surface: Surface,
    plot: Option<[f64; 2]>,
    notes: Vec<String>,
}

/// A fault comes with the frame of its position.
type Outcome<T> = Result<T, (Fault, Frame)>;

impl Job<'_> {
    fn run(self) -> Outcome<Shape> {
        if self.example.flat {
            return self.finish(painting::paint(&self));
        }
        let [y, z] = [Up::Y, Up::Z].map(|up| Self { frame: Frame { up, ..self.frame }, ..self });
        match self.example.up {
            Some(Up::Y) => y.build(y.model()?),
            Some(Up::Z) => z.build(z.model()?),
            None => Self::guess_up(y, z),
        }
    }

    fn guess_up(y: Self, z: Self) -> Outcome<Shape> {
        let (on_y, on_z) = (y.model()?, z.model()?);
        let [y_sign, z_sign] = [on_y.sign, on_z.sign].map(|sign| sign.filter(|&sign| sign > Sign::FlatBase));
        let by_ground = "going by its ground or open bottom";
        let by_form = "going by its base and its slopes";
        let (mut shape, axis, reason) = match y_sign.cmp(&z_sign) {
            std::cmp::Ordering::Greater => (y.build(on_y)?, 'y', by_ground),
            std::cmp::Ordering::Less => (z.build(on_z)?, 'z', by_ground),
            std::cmp::Ordering::Equal => match (y.build(on_y), z.build(on_z)) {
                (Ok(y), Ok(z)) => match looks::poise(&z) - looks::poise(&y) {
                    lead if lead > looks::TIE => (z, 'z', by_form),
                    lead if lead < -looks::TIE => (y, 'y', by_form),
                    _ => (y, 'y', "since nothing in the model tells"),
                },
                (Err(_), Ok(z)) => (z, 'z', by_form),
                (y, Err(_)) => (y?, 'y', by_form),
            },
        };
        shape.notes.insert(0, format!("Took {axis} as up, {reason}."));
        Ok(shape)
    }

    fn model(&self) -> Outcome<Model> {
        Model::new(self).map_err(|fault| (fault, self.frame))
    }

    fn build(&self, model: Model) -> Outcome<Shape> {
        self.finish(model.unite(self))
    }

    fn finish(&self, draft: Result<Draft, Fault>) -> Outcome<Shape> {
        let shape = draft.and_then(|mut draft| {
            straighten::straighten(&mut draft.surface, &mut draft.pool, self.frame.size, self.work)?;
            match draft.surface.crowded_corner(&draft.pool) {
                Some(at) => Err(Fault::Crowded(at)),
                None => Ok(order::shape(draft, self)),
            }
        });
        shape.map_err(|fault| (fault, self.frame))
    }
}
