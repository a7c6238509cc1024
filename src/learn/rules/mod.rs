//! Finds something simpler with the same boundary as a patch, and keeps the rules that result.

mod assembly;
mod pieces;
mod rule_set;
mod termination;

use assembly::assemble;
pub use assembly::tie_footprints;
pub use pieces::Piece;
use pieces::Pieces;
pub use rule_set::{Origin, Rule, RuleSet};
