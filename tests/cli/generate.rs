//! `generate`: its settings, its statistics and its endings.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use graftwork::{Generator, Rejection, Rulebook, Settings, builtin};
use serde_json::{Value, json};

use crate::grammars::{YARDS, yards_with};
use crate::shell::{Outcome, Shell, assert_mentions, squeezed};

fn total(records: &[Value], key: &str) -> u64 {
    records.iter().map(|record| record[key].as_u64().unwrap()).sum()
}

#[test]
fn the_flags_give_the_drawing_that_the_library_gives() {
    let shell = Shell::new();
    shell.succeeds("generate yards.graft --seed 7 --steps 90 --edges 60 --size 25,15 -o a.json");
    let settings = Settings { seed: 7, steps: Some(90), edges: Some(60), size: Some([25.0, 15.0, 0.0]) };
    let mut generator = Generator::new(&Rulebook::from_bytes(YARDS.as_bytes()).unwrap(), &settings).unwrap();
    generator.run();
    assert_eq!(generator.snapshot(), serde_json::from_slice(&shell.read("a.json")).unwrap());
}

#[test]
fn the_seed_is_1_unless_given() {
    let shell = Shell::new();
    shell.succeeds("generate huts.graft -o plain.json");
    shell.succeeds("generate huts.graft --seeds 1..=2 -o {seed}.json");
    assert_eq!(shell.read("plain.json"), shell.read("1.json"));
    assert_ne!(shell.read("plain.json"), shell.read("2.json"));
}

#[test]
fn a_size_needs_three_numbers_only_in_3d() {
    let shell = Shell::new();
    shell.succeeds("generate yards.graft --size 20,12 -o two.json");
    shell.succeeds("generate yards.graft --size 20,12,9 -o three.json");
    assert_eq!(shell.read("two.json"), shell.read("three.json"));
    shell.succeeds("generate huts.graft --size 20,12,9 -o huts.json");
    assert_eq!(shell.json("huts.json")["size"], json!([20.0, 12.0, 9.0]));
    assert_mentions(&shell.fails(2, "generate huts.graft --size 20,12"), &["huts.graft", "three numbers"]);
}

#[test]
fn every_built_in_grammar_runs_by_name() {
    let shell = Shell::new();
    for builtin in builtin::ALL {
        let record = shell.succeeds(&format!("generate {} --steps 10 --stats", builtin.name)).record();
        assert_eq!(record["steps"], 10, "{}", builtin.name);
    }
}

#[test]
fn a_file_hides_a_built_in_grammar_but_a_folder_does_not() {
    let (shell, name) = (Shell::new(), builtin::DEFAULT.name);
    let dims = || {
        shell.succeeds(&format!("generate {name} --steps 3 -o a.json"));
        shell.json("a.json")["dims"].clone()
    };
    shell.write(name, YARDS);
    assert_eq!(dims(), 2);
    std::fs::remove_file(shell.path(name)).unwrap();
    std::fs::create_dir(shell.path(name)).unwrap();
    assert_eq!(dims(), 3);
}

#[test]
fn stats_describe_the_drawing_and_add_up() {
    let shell = Shell::new();
    let record = shell.succeeds("generate yards.graft --seed 3 --steps 200 --stats -o a.json").record();
    assert_eq!(
        [&record["seed"], &record["steps"], &record["ending"]],
        [&json!(3), &json!(200), &json!("steps")]
    );
    for time in ["load_ms", "generate_ms", "export_ms"] {
        assert!(record[time].is_f64(), "{time}");
    }
    for part in ["vertices", "edges", "faces"] {
        assert_eq!(record[part], shell.json("a.json")[part].as_array().unwrap().len());
    }
    let rules = record["rules"].as_array().unwrap();
    let rewrites: Vec<_> = rules.iter().filter(|rule| rule["kind"] == "rewrite").cloned().collect();
    assert_eq!(rewrites[1]["name"], r#""step" 2 > 1"#);
    assert_eq!(record["attempts"], total(rules, "tries"));
    assert_eq!(record["steps"], total(rules, "successes"));
    assert_eq!(record["rewrites"], total(&rewrites, "successes"));
    for rule in rules {
        let rejected = Rejection::ALL.map(|reason| rule["rejections"][reason.name()].as_u64().unwrap());
        assert_eq!(rule["tries"], rule["successes"].as_u64().unwrap() + rejected.iter().sum::<u64>());
    }
}

#[test]
fn stats_alone_write_no_files_and_no_messages() {
    let shell = Shell::new();
    let outcome = shell.succeeds("generate yards.graft --edges 40 --stats");
    assert_eq!(outcome.record()["ending"], "target");
    assert_eq!((outcome.err.as_str(), shell.new_files()), ("", vec![]));
}

#[test]
fn the_rule_table_repeats_the_stats_and_stays_out_of_their_way() {
    let shell = Shell::new();
    let both = shell.succeeds("generate yards.graft --stats --rules");
    for rule in both.record()["rules"].as_array().unwrap() {
        let rejections = Rejection::ALL.map(|reason| rule["rejections"][reason.name()].to_string()).join(" ");
        let name = rule["name"].as_str().unwrap();
        let row = format!("\n{name} {} {} {rejections}\n", rule["tries"], rule["successes"]);
        assert_mentions(&squeezed(&both.err), &[&row]);
    }
    assert_eq!(shell.succeeds("generate yards.graft --rules -o a.json").out, both.err);
}

#[test]
fn many_seeds_come_in_order_with_the_bytes_of_single_runs() {
    let shell = Shell::new();
    let records =
        shell.succeeds("generate yards.graft --seeds 5..=45 --stats -o {seed}/{seed}.glb").records();
    assert_eq!(records.iter().map(|record| &record["seed"]).collect::<Vec<_>>(), Vec::from_iter(5..=45));
    for seed in [5, 6, 45] {
        shell.succeeds(&format!("generate yards.graft --seed {seed} -o single.glb"));
        assert_eq!(shell.read("single.glb"), shell.read(&format!("{seed}/{seed}.glb")));
    }
}

#[test]
fn seeds_reach_the_end_of_their_range() {
    let line = format!("generate yards.graft --steps 1 --stats --seeds {}..={}", u64::MAX - 2, u64::MAX);
    let records = Shell::new().succeeds(&line).records();
    assert_eq!((records.len(), &records[2]["seed"]), (3, &json!(u64::MAX)));
}

#[test]
fn endless_seeds_stream_and_stop_quietly_when_the_pipe_closes() {
    let shell = Shell::new();
    let mut command = shell.command(&format!("generate yards.graft --stats --seeds 0..={}", u64::MAX));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert!(first.starts_with(r#"{"seed":0,"#), "{first}");
    assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""));
}

#[test]
fn a_crowded_run_saves_what_it_has_and_says_why() {
    let shell = Shell::new();
    let outcome = shell.succeeds("generate huts.graft --size 12,12,8 --edges 5000 --stats -o a.json");
    assert_eq!(outcome.record()["ending"], "crowded");
    assert_mentions(&outcome.err, &["warning: huts.graft: seed 1 ended early", "nothing more fits"]);
    assert!(shell.json("a.json")["edges"].as_array().unwrap().len() > 4);
}

#[test]
fn a_grammar_s_own_defaults_apply() {
    let shell = Shell::new();
    shell.write("small.graft", yards_with(&[("[40, 25]", "[33, 21]"), ("200", "24")]));
    assert_eq!(shell.succeeds("generate small.graft --stats -o a.json").record()["ending"], "target");
    assert_eq!(shell.json("a.json")["size"], json!([33.0, 21.0, 0.0]));
}
