//! `generate --resume`.

use graftwork::builtin;

use crate::shell::{Shell, assert_mentions};

#[test]
fn a_resumed_run_gives_the_file_of_an_unbroken_one() {
    let shell = Shell::new();
    for grammar in ["huts.graft", "yards.graft"] {
        shell.succeeds(&format!("generate {grammar} --seed 9 --edges 80 --steps 300 -o whole.json"));
        shell.succeeds(&format!("generate {grammar} --seed 9 --edges 80 --steps 100 -o part.json"));
        shell.succeeds(&format!("generate {grammar} --resume part.json --steps 300 -o part.json"));
        assert_eq!(shell.read("part.json"), shell.read("whole.json"));
    }
}

#[test]
fn resuming_a_finished_run_only_exports_it() {
    let shell = Shell::new();
    shell.succeeds(&format!("generate {} --seed 4 --edges 200 -o a.json -o a.glb", builtin::DEFAULT.name));
    shell.succeeds("generate --resume a.json -o b.json -o b.glb");
    assert_eq!((shell.read("a.json"), shell.read("a.glb")), (shell.read("b.json"), shell.read("b.glb")));
}

#[test]
fn a_new_target_grows_the_drawing_and_new_seeds_vary_it() {
    let shell = Shell::new();
    shell.succeeds("generate yards.graft --steps 5 -o start.json");
    let records = shell
        .succeeds("generate yards.graft --resume start.json --edges 70 --seeds 1..=2 -o {seed}.json --stats");
    assert!(records.records().iter().all(|record| record["edges"].as_u64() >= Some(70)));
    assert_ne!(shell.json("1.json")["vertices"], shell.json("2.json")["vertices"]);
}

#[test]
fn what_cannot_be_resumed_says_why() {
    let shell = Shell::new();
    shell.succeeds("generate yards.graft --steps 20 -o a.json");
    let fails = |code, rest: &str| shell.fails(code, &format!("generate {rest} --stats"));
    assert_mentions(&fails(1, "huts.graft --resume a.json"), &["a.json", "not from this grammar"]);
    assert_mentions(&fails(1, "yards.graft --resume a.json --size 99,99"), &["a.json", "keeps the size"]);
    assert_mentions(&fails(1, "yards.graft --resume none.json"), &["none.json", "cannot read"]);
    assert_mentions(
        &fails(1, "yards.graft --resume yards.graft"),
        &["yards.graft", "\"vertices\" is missing"],
    );
    assert_mentions(&fails(2, "--resume a.json"), &["a.json", "give the file of the grammar"]);
}
