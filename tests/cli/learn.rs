//! `graftwork learn`.

use crate::shell::Shell;

const L: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg"><path fill="#c96" d="M0 0h4v2h-2v2h-2z"/></svg>"##;
const NOTCHED: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg"><path fill="#c96" d="M0 0h1l1 -1l1 1h1v2h-2v2h-2z"/></svg>"##;

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("l.SVG", L);
    shell.write("notched.svg", NOTCHED);
    shell
}

#[test]
fn it_writes_a_grammar_that_generates_a_picture_of_the_example_and_a_report() {
    let shell = shell();
    let outcome = shell.exits(0, "learn l.SVG --rotate --size 40,30 --edges 100 -o l.graft -o l.png --stats");
    assert!(outcome.err.starts_with("The example has 6 corners of 2 kinds"), "{}", outcome.err);
    let stats: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!((&stats["corners"], &stats["largest_starter"]), (&6.into(), &4.into()));
    let grammar = shell.json("l.graft");
    assert_eq!((&grammar["name"], &grammar["defaults"]["edges"]), (&"l".into(), &100.into()));
    assert!(shell.read("l.png").starts_with(b"\x89PNG"));
    shell.exits(0, "generate l.graft -o grown.svg");
}

#[test]
fn an_edit_adds_a_rule() {
    let shell = shell();
    let rules = |flags: &str| {
        shell.exits(0, &format!("learn l.SVG -o l.graft {flags}"));
        shell.json("l.graft")["rules"].as_array().unwrap().len()
    };
    assert_eq!(rules("--edit l.SVG notched.svg"), rules("") + 1);
}

#[test]
fn a_refusal_names_the_file_and_writes_nothing() {
    let shell = shell();
    shell.write("open.obj", "v 0 0 0\nv 1 0 0\nv 0 1 x\nf 1 2 3\n");
    for (code, line, expected) in [
        (1, "learn missing.obj -o x.graft", "error: missing.obj: "),
        (1, "learn open.obj -o x.graft", "error: open.obj: line 3"),
        (1, "learn l.SVG --edit l.SVG open.obj -o x.graft", "error: open.obj: line 3"),
        (1, "learn l.SVG --stretch 0 -o x.graft", "error: l.SVG: stretch 0: it must be from"),
        (
            2,
            "learn l.SVG -o notched.svg",
            "error: cannot write notched.svg: the name must end in .graft or .png",
        ),
    ] {
        let message = shell.exits(code, line).err;
        assert!(message.starts_with(expected), "{message}");
    }
    assert_eq!(shell.new_files(), ["l.SVG", "notched.svg", "open.obj"]);
}
