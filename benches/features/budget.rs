//! How far a player overruns a frame's budget.

use std::time::Duration;

use graftwork::player::Player;
use graftwork::{MAX_EDGES, Rulebook, Settings};

use crate::Result;
use crate::clock::{self, Clock};

const BUDGET: Duration = Duration::from_millis(2);
const CALLS: usize = 200;

pub fn measure(clock: Clock, name: &str, rulebook: &Rulebook) -> Result {
    let calls = clock.times(CALLS);
    // A small volume soon has no room for what is asked, and then nearly every attempt fails.
    let [x, y, z] = rulebook.grammar().defaults.size;
    let stalled =
        Settings { size: Some([x / 3.0, y / 3.0, z]), edges: Some(MAX_EDGES), ..Settings::default() };
    for (state, mut settings) in [("growing", Settings::default()), ("stalled", stalled)] {
        let (mut player, mut times) = (Player::default(), Vec::new());
        player.load_rulebook(name, rulebook)?;
        while times.len() < calls {
            player.configure(settings)?;
            player.play();
            while times.len() < calls && player.generator().is_some_and(|run| run.ending().is_none()) {
                times.push(clock::once(|| player.update(Duration::ZERO, BUDGET)).0);
            }
            settings.seed += 1;
        }
        let overrun = clock::quantile(times, 0.99) - BUDGET.as_secs_f64() * 1e3;
        clock::print(&format!("{name}: overrun, {state}"), overrun.max(0.0));
    }
    Ok(())
}
