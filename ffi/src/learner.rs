//! Creating and destroying a learner, and its options.

use std::mem::take;
use std::ptr::null;

use graftwork::example::Footing;
use graftwork::grammar::Problem;
use graftwork::learn::{Learned, Learning, Lesson};
use graftwork::mesh::Axes;
use libc::c_char;

use crate::error::{GraftworkResult, INITIALISED, Outcome, flag, guard, initialised};
use crate::handles::{self, Object};
use crate::memory::{read, read_optional_text, write};
use crate::player::convention;
use crate::scene::Scene;

/// A handle to a learner, which makes a grammar from an example. It is checked as a GraftworkPlayer is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GraftworkLearner {
    /// An index and a generation. Only compare it.
    pub id: u64,
}

/// How to learn; docs/learning.md has more on each. Start from graftwork_learner_options_init.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct GraftworkLearnerOptions {
    /// Shows that the struct was initialised. Leave it alone.
    pub cookie: u32,
    /// A flag: also use the example turned by quarter turns about the vertical, or in its plane in 2D.
    pub rotate: u32,
    /// A flag: also use it mirrored along x.
    pub mirror: u32,
    /// A flag: its closed shapes float, like a space station, and are given no ground.
    pub floating: u32,
    /// How many times shorter or longer than in the example an edge may be: from 1.02 to 100, and 1.25 by default.
    pub stretch: f64,
    /// Scales the search for more rules: from 0 to 1,000, and 1 by default. With 0 there are only the example's own.
    pub effort: f64,
    /// The grammar's title. May be null.
    pub name: *const c_char,
}

#[derive(Default)]
pub(crate) enum Stage {
    #[default]
    Waiting,
    Working(Learning),
    Over(Box<Result<Learned, Problem>>),
}

pub(crate) struct Learner {
    pub scene: Scene,
    pub lesson: Lesson,
    pub stage: Stage,
}

impl Object for Learner {
    const NOUN: &str = "learner";
}

impl Learner {
    /// Waits for the worker, or else learns on this thread unless that has been done.
    pub fn finish(&mut self) {
        self.stage = Stage::Over(match take(&mut self.stage) {
            Stage::Waiting => Box::new(self.lesson.learn()),
            Stage::Working(learning) => Box::new(learning.finish()),
            Stage::Over(result) => result,
        });
    }

    pub fn learned(&self) -> Outcome<&Learned> {
        let Stage::Over(result) = &self.stage else {
            return Err(
                GraftworkResult::NoGrammar.because("nothing is learned yet; call graftwork_learner_finish")
            );
        };
        let located =
            |problem: &Problem| GraftworkResult::BadLesson.because(self.scene.locate(&problem.to_string()));
        result.as_ref().as_ref().map_err(located)
    }
}

/// The body of every function that takes a learner. It first takes back the result of a worker that is done.
pub(crate) fn with_learner(
    handle: GraftworkLearner,
    call: impl FnOnce(&mut Learner) -> Outcome,
) -> GraftworkResult {
    handles::with(handle.id, |learner: &mut Learner| {
        if matches!(&learner.stage, Stage::Working(learning) if learning.is_done()) {
            learner.finish();
        }
        call(learner)
    })
}

/// Creates a learner with an empty example, which lives until graftwork_learner_destroy or
/// graftwork_library_shutdown. `axes` and `scale` are as for graftwork_player_create, and hold for all that you add
/// and for the positions in its messages. `dims` is 3 for a model. It is 2 for a drawing, which lies where a player
/// would put it: on the CANVAS, or else on the ground, with heights ignored. On failure, *learner is the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_create(
    axes: u32,
    scale: f32,
    dims: u32,
    learner: *mut GraftworkLearner,
) -> GraftworkResult {
    guard(|| {
        unsafe { write(learner, "learner", GraftworkLearner::default()) }?;
        let host = convention(axes, scale)?;
        if dims != 2 && (dims != 3 || host.axes == Axes::Canvas) {
            let message = format!("dims {dims}: it must be 2 or 3, and 2 on a canvas");
            return Err(GraftworkResult::BadArgument.because(message));
        }
        let scene = Scene { host, flat: dims == 2 };
        let id = handles::insert(Learner { scene, lesson: Lesson::default(), stage: Stage::Waiting });
        unsafe { write(learner, "learner", GraftworkLearner { id }) }
    })
}

/// Stops the learner's worker, waits for it and for any call under way, and frees the learner, even a poisoned one.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_learner_destroy(learner: GraftworkLearner) -> GraftworkResult {
    guard(|| handles::destroy::<Learner>(learner.id))
}

/// Fills *options with the defaults, which a new learner has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_options_init(
    options: *mut GraftworkLearnerOptions,
) -> GraftworkResult {
    guard(|| {
        let Lesson { rotate, mirror, footing, stretch, effort, .. } = Lesson::default();
        let [rotate, mirror, floating] = [rotate, mirror, footing == Footing::Floating].map(u32::from);
        let defaults = GraftworkLearnerOptions {
            cookie: INITIALISED,
            rotate,
            mirror,
            floating,
            stretch,
            effort,
            name: null(),
        };
        unsafe { write(options, "options", defaults) }
    })
}

/// Changes the options, stops any worker and forgets what was learned. The example stays. A `stretch` or an `effort`
/// that is out of range is reported when learning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_set_options(
    learner: GraftworkLearner,
    options: *const GraftworkLearnerOptions,
) -> GraftworkResult {
    with_learner(learner, |Learner { lesson, stage, .. }| {
        let options = unsafe { read(options, "options") }?;
        initialised(options.cookie, "options", "graftwork_learner_options_init")?;
        let name = unsafe { read_optional_text(options.name, "options.name") }?;
        let footing = if flag(options.floating, "floating")? { Footing::Floating } else { Footing::Found };
        (lesson.rotate, lesson.mirror) = (flag(options.rotate, "rotate")?, flag(options.mirror, "mirror")?);
        (lesson.name, lesson.footing) = (name.unwrap_or_default().into(), footing);
        (lesson.stretch, lesson.effort) = (options.stretch, options.effort);
        *stage = Stage::Waiting;
        Ok(())
    })
}
