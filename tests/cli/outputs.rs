//! Which files are written, and which are left alone.

use std::fs;

use graftwork::builtin;

use crate::grammars::{YARDS, merrell};
use crate::shell::{Shell, assert_mentions};

/// Would not end in a lifetime, so a command that has it and returns has not generated.
const ENDLESS: &str = "generate yards.graft --steps 1000000000000000";

#[test]
fn no_arguments_write_a_mesh_and_a_picture_and_say_where() {
    let shell = Shell::new();
    let outcome = shell.succeeds("");
    let [mesh, picture] =
        ["glb", "png"].map(|end| format!("graftwork-out/{}-1.{end}", builtin::DEFAULT.name));
    assert_eq!(shell.new_files(), ["graftwork-out", &mesh, &picture]);
    assert_mentions(&outcome.err.replace('\\', "/"), &[&mesh, &picture]);
    assert_eq!((outcome.out.as_str(), outcome.err.lines().count()), ("", 1));
}

#[test]
fn default_outputs_are_named_by_grammar_and_seed() {
    let shell = Shell::new();
    shell.succeeds("generate ./yards.graft --seeds 8..=9 --steps 5");
    let expected = ["8.glb", "8.png", "9.glb", "9.png"].map(|end| format!("graftwork-out/yards-{end}"));
    assert_eq!(shell.new_files()[1..], expected);
}

#[test]
fn the_extension_picks_the_format() {
    let shell = Shell::new();
    shell.succeeds("generate huts.graft --steps 4 -o a.glb -o a.obj -o a.PNG -o a.svg -o new/{seed}.json");
    assert_eq!(shell.new_files(), ["a.PNG", "a.glb", "a.mtl", "a.obj", "a.svg", "new", "new/1.json"]);
    for (name, mark) in [("a.glb", "glTF"), ("a.PNG", "PNG"), ("a.obj", "mtllib a.mtl"), ("a.svg", "<svg")] {
        assert_mentions(&String::from_utf8_lossy(&shell.read(name)[..100]), &[mark]);
    }
    assert_eq!(shell.json("new/1.json")["dims"], 3);
}

#[test]
fn a_bad_output_is_refused_before_generating() {
    let shell = Shell::new();
    fs::create_dir(shell.path("folder.png")).unwrap();
    for (code, flags, phrases) in [
        (2, "-o new/good.png -o a.fbx", ["a.fbx", ".glb, .obj"]),
        (2, "-o bare", ["bare", "must end in"]),
        (2, "--seeds 1..=2 -o {seed}.png -o a.png", ["a.png", "{seed}"]),
        (1, "-o new/good.png -o folder.png", ["folder.png", "it is a folder"]),
        (1, "-o huts.graft/deep/a.png", ["huts.graft/deep/a.png", "cannot create the folder"]),
    ] {
        assert_mentions(&shell.fails(code, &format!("{ENDLESS} {flags}")), &phrases);
    }
}

#[test]
fn a_failed_run_leaves_existing_files_untouched() {
    let shell = Shell::new();
    shell.write("a.json", "old");
    shell.fails(1, "generate yards.graft --size 0.5,0.5 -o a.json");
    // The materials of an OBJ are the last file to be staged.
    fs::create_dir(shell.path("a.mtl")).unwrap();
    assert_mentions(&shell.fails(1, "generate yards.graft -o a.json -o a.obj"), &["a.mtl"]);
    assert_eq!(shell.read("a.json"), b"old");
}

#[test]
fn many_seeds_stop_at_the_first_failure() {
    let shell = Shell::new();
    fs::create_dir(shell.path("3.json")).unwrap();
    let outcome = shell.exits(1, "generate yards.graft --seeds 1..=1000000 --stats -o {seed}.json");
    assert_mentions(&outcome.err, &["error: cannot write 3.json"]);
    assert_eq!(outcome.records().len(), 2);
    assert_eq!(shell.new_files(), ["1.json", "2.json", "3.json"]);
}

#[test]
fn the_input_grammar_is_never_overwritten() {
    let (shell, grammar) = (Shell::new(), merrell().to_string());
    shell.write("g2.json", &grammar);
    for flags in ["-o g2.json", "-o ./g2.json", "-o new/../g2.json", "--seeds 1..=3 -o g{seed}.json"] {
        let outcome = shell.exits(2, &format!("generate g2.json --steps 5 {flags}"));
        assert_mentions(&outcome.err, &["g2.json: it is the input grammar"]);
    }
    assert_eq!(shell.read("g2.json"), grammar.as_bytes());
    assert_mentions(&shell.fails(2, "convert yards.graft -o yards.graft"), &["it is the input grammar"]);
    assert_eq!(shell.read("yards.graft"), YARDS.as_bytes());
}

#[cfg(unix)]
#[test]
fn the_input_grammar_is_not_overwritten_through_a_link() {
    let shell = Shell::new();
    std::os::unix::fs::symlink("yards.graft", shell.path("link.json")).unwrap();
    assert_mentions(&shell.fails(2, &format!("{ENDLESS} -o link.json")), &["it is the input grammar"]);
}
