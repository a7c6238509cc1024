//! Runs a generator on a thread of its own.

use std::io;

use super::Progress;
use super::view::View;
use crate::Generator;
use crate::background::Background;
use crate::mesh::Convention;

/// Between looks at the cancel flag: about a millisecond of work at most.
const ATTEMPTS_PER_SLICE: usize = 64;

/// Gives back the generator, and the view of it if it ran to its end.
pub(super) type Worker = Background<Progress, (Box<Generator>, Option<View>)>;

pub(super) fn start(mut generator: Box<Generator>, convention: Convention) -> io::Result<Worker> {
    // A run is over only once the player has its result.
    let progress = |generator: &Generator| Progress { ending: None, ..generator.into() };
    Background::start(progress(&generator), move |link| {
        while link.goes_on(progress(&generator)) {
            if generator.ending().is_some() {
                // Meshing here too spares the host's thread the other long job.
                let view = View::new(&generator, convention);
                return (generator, Some(view));
            }
            for _ in 0..ATTEMPTS_PER_SLICE {
                generator.attempt();
            }
        }
        (generator, None)
    })
}
