//! Runs a grammar: chooses what to try next, and knows when to stop.

mod advice;
mod brush;
mod ending;
mod experience;
mod goals;
mod menus;
mod offer;
mod rulebook;
mod run;
mod saved;
mod settings;
mod stages;
mod stats;
mod steering;
mod tiles;

pub use brush::{Brush, BrushMode};
pub use ending::Ending;
pub use rulebook::Rulebook;
pub use run::Generator;
pub use saved::SavedRun;
pub use settings::{MAX_EDGES, Settings};
pub use stages::STAGES;
pub use stats::{Stats, Tally};
