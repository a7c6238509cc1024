//! The gallery's grammars are faithful to their examples, and grow more than copies of them.

use graftwork::example::{Example, Footing, Up};
use graftwork::learn::Lesson;
use graftwork::{Grammar, builtin};

use crate::{common, derivable, grow, largest_shape};

const LESSONS: &str = include_str!("../../grammars/examples/lessons.txt");

#[test]
fn each_example_is_derivable_and_its_results_are_valid_variations() {
    let seeds = std::env::var("ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    assert!(LESSONS.lines().count() >= 12);
    for line in LESSONS.lines() {
        let (file, has) = (line.split(' ').next().unwrap(), |flag| line.contains(flag));
        let mut example =
            Example::from_file(format!("{}/grammars/examples/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        example.up = Some(Up::Y);
        let footing = if has("--floating") { Footing::Floating } else { Footing::Found };
        // The example's drawing depends only on its types, so the cheapest lesson will do.
        let lesson = Lesson {
            rotate: has("--rotate"),
            mirror: has("--mirror"),
            footing,
            effort: 0.0,
            ..Lesson::new(example)
        };
        let learned = lesson.learn().unwrap();
        let source = builtin::find(file.split('.').next().unwrap()).unwrap().source;
        let grammar = Grammar::from_bytes(source.as_bytes()).unwrap();
        assert!(derivable::is_derivable(&grammar, &learned.example), "{file}");

        let starters = grammar.starters.iter().map(|starter| starter.graph.nodes.len());
        let (starter, mut largest) = (starters.max().unwrap(), Vec::new());
        for drawing in (1..=seeds).map(|seed| grow(&grammar, seed)) {
            assert_eq!(common::oracle::faults(&grammar, &drawing), Vec::<String>::new(), "{file}");
            largest.push(largest_shape(&drawing));
        }
        let varied = largest.iter().filter(|&&vertices| vertices >= 3 * starter).count();
        println!("{file}: {varied} of {seeds} seeds have a shape three times the largest starter");
        assert!(varied > 0, "{file}: {largest:?} from {starter}");
    }
}
