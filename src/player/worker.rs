//! Runs a generator on a thread of its own.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::Progress;
use super::view::View;
use crate::Generator;
use crate::mesh::Convention;

/// Between looks at the cancel flag: about a millisecond of work at most.
const ATTEMPTS_PER_SLICE: usize = 64;

#[derive(Debug)]
struct Shared {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

/// The generator, and the view of it if it ran to its end.
type Outcome = (Box<Generator>, Option<View>);

/// Dropping it stops the thread and waits for it, so none outlives the library.
#[derive(Debug)]
pub(super) struct Worker {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Outcome>>,
}

impl Worker {
    pub fn start(mut generator: Box<Generator>, convention: Convention) -> io::Result<Self> {
        let shared = Arc::new(Shared { cancelled: false.into(), progress: Mutex::new((&*generator).into()) });
        let own = Arc::clone(&shared);
        let thread = thread::Builder::new().name("graftwork".into()).spawn(move || {
            while !own.cancelled.load(Ordering::Relaxed) {
                if generator.ending().is_some() {
                    // Meshing here too spares the host's thread the other long job.
                    let view = View::new(&generator, convention);
                    return (generator, Some(view));
                }
                for _ in 0..ATTEMPTS_PER_SLICE {
                    generator.attempt();
                }
                *own.progress.lock().unwrap_or_else(PoisonError::into_inner) = (&*generator).into();
            }
            (generator, None)
        })?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// Never shows an ending: a run is over only once the player has its result.
    pub fn progress(&self) -> Progress {
        Progress { ending: None, ..*self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// A panic on the thread goes on here, where the host can catch it.
    pub fn join(mut self) -> Outcome {
        let thread = self.thread.take().expect("a worker is joined once");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        if let Some(thread) = self.thread.take() {
            drop(thread.join());
        }
    }
}
