//! A job on a thread of its own, with progress and cancelling.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// What a job and its owner share.
#[derive(Debug)]
pub struct Link<Progress> {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

impl<Progress> Link<Progress> {
    /// Publishes the job's progress, and returns whether it is still wanted.
    pub fn goes_on(&self, progress: Progress) -> bool {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
        !self.cancelled.load(Ordering::Relaxed)
    }
}

/// Dropping it stops the thread and waits for it, so none outlives the library.
#[derive(Debug)]
pub struct Background<Progress, Outcome> {
    link: Arc<Link<Progress>>,
    thread: Option<JoinHandle<Outcome>>,
}

impl<Progress: Copy + Send + 'static, Outcome: Send + 'static> Background<Progress, Outcome> {
    pub fn start(
        progress: Progress,
        job: impl FnOnce(&Link<Progress>) -> Outcome + Send + 'static,
    ) -> io::Result<Self> {
        let link = Arc::new(Link { cancelled: false.into(), progress: Mutex::new(progress) });
        let own = Arc::clone(&link);
        let thread = thread::Builder::new().name("graftwork".into()).spawn(move || job(&own))?;
        Ok(Self { link, thread: Some(thread) })
    }

    pub fn progress(&self) -> Progress {
        *self.link.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Progress, Outcome> Background<Progress, Outcome> {
    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn cancel(&self) {
        self.link.cancelled.store(true, Ordering::Relaxed);
    }

    /// A panic on the thread goes on here, where the host can catch it.
    pub fn join(mut self) -> Outcome {
        let thread = self.thread.take().expect("a job is joined once");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl<Progress, Outcome> Drop for Background<Progress, Outcome> {
    fn drop(&mut self) {
        self.cancel();
        if let Some(thread) = self.thread.take() {
            drop(thread.join());
        }
    }
}
