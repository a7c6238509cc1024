//! The grammars that are measured: built in, or learned on the spot.

#[path = "../../tests/common/models.rs"]
mod models;

use std::fs;
use std::path::Path;

use graftwork::learn::Lesson;
use graftwork::{Grammar, builtin, export};
use rand_mt::Mt;

use crate::Result;
use crate::clock::Clock;
use models::{Model, Ridge};

/// A grammar whose defaults are `edges` at its usual density. It is also saved, for the other interfaces.
pub fn prepare(clock: Clock, input: &str, edges: u32, folder: &Path) -> Result<String> {
    let mut grammar = if let Some(builtin) = builtin::find(input) {
        Grammar::from_bytes(builtin.source.as_bytes())?
    } else {
        let lesson = match input.strip_prefix("random") {
            Some(seed) => Lesson::new(blockout(seed.parse()?).0),
            // With no rules, each step is a box, and a hole in the ground.
            None if input == "boxes" => {
                Lesson { effort: 0.0, ..Lesson::new(Model::blockout().cuboid([0.0; 3], [2.0; 3], "box").0) }
            }
            None => return Err(format!("there is no input called {input}").into()),
        };
        let learned = clock.report("learn", || lesson.learn())?;
        export::save(folder.join("example.glb"), &learned.grammar, &learned.example)?;
        learned.grammar
    };
    let defaults = &mut grammar.defaults;
    let usual = defaults.edges.replace(edges).ok_or("the grammar has no usual density")?;
    let scale = (f64::from(edges) / f64::from(usual)).sqrt();
    defaults.size[..2].iter_mut().for_each(|side| *side = (*side * scale).ceil());
    let text = grammar.to_graft();
    fs::write(folder.join("grammar.graft"), &text)?;
    Ok(text)
}

/// Nine blocks, each with a lower wing and perhaps a house on top, of random sizes and materials.
fn blockout(seed: u32) -> Model {
    let mut random = Mt::new(seed);
    let mut between = |least: u32, most: u32| f64::from(least + random.next_u32() % (most - least + 1));
    (0..9).fold(Model::blockout(), |model, lot| {
        let [x, y] = [lot % 3, lot / 3].map(|index| f64::from(index) * 20.0);
        let [east, north, top] = [x + between(6, 10), y + between(6, 10), between(4, 7)];
        let [wall, wing] = [(); 2].map(|()| ["brick", "stone", "wood"][between(0, 2) as usize]);
        let wing_end = [east + between(2, 5), north - between(1, 2), between(2, 3)];
        let model = model.cuboid([x, y, 0.0], [east, north, top], wall);
        let model = model.cuboid([east - 1.0, y + between(0, 2), 0.0], wing_end, wing);
        match [None, Some(Ridge::X), Some(Ridge::Y)][between(0, 2) as usize] {
            Some(ridge) => model.house(
                [x + 1.0, y + 1.0, top],
                [x + 5.0, y + 5.0, top + 2.0],
                ridge,
                2.0,
                [wing, "tile"],
            ),
            None => model,
        }
    })
}
