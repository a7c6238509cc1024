//! `convert`, `list` and `schema`, and what all commands share.

use graftwork::{Grammar, Rejection, builtin};

use crate::grammars::merrell;
use crate::shell::{Shell, assert_mentions, squeezed};

#[test]
fn a_converted_grammar_gives_the_same_drawings() {
    let shell = Shell::new();
    shell.write("merrell.json", merrell().to_string());
    for original in ["merrell.json", "huts.graft", builtin::DEFAULT.name] {
        assert_eq!(shell.succeeds(&format!("convert {original} -o new.graft")).err, "wrote new.graft\n");
        assert_eq!(shell.json("new.graft")["format"], 1);
        shell.succeeds(&format!("generate {original} --seed 4 --steps 100 -o before.json"));
        shell.succeeds("generate new.graft --seed 4 --steps 100 -o after.json");
        assert_eq!(shell.read("before.json"), shell.read("after.json"), "{original}");
    }
}

#[test]
fn a_failed_conversion_leaves_the_old_file() {
    let shell = Shell::new();
    shell.write("broken.json", "{");
    shell.write("old.graft", "old");
    shell.fails(1, "convert broken.json -o old.graft");
    assert_eq!(shell.read("old.graft"), b"old");
    assert_mentions(&shell.fails(2, "convert yards.graft -o a.json"), &["a.json", "must end in .graft"]);
}

#[test]
fn list_describes_every_built_in_grammar() {
    let out = squeezed(&Shell::new().succeeds("list").out);
    for builtin in builtin::ALL {
        let grammar = Grammar::from_bytes(builtin.source.as_bytes()).unwrap();
        assert_mentions(&out, &[&format!("\n{} {}D {}", builtin.name, grammar.dims, grammar.description)]);
    }
    assert_eq!(out.matches("(default)").count(), 1);
}

#[test]
fn schema_prints_the_published_schema() {
    assert_eq!(Shell::new().succeeds("schema").out, include_str!("../../docs/graft.schema.json"));
}

#[test]
fn closed_pipes_change_neither_the_exit_code_nor_the_files() {
    let shell = Shell::new();
    for (code, line) in [
        (0, "list"),
        (0, "schema"),
        (0, "--help"),
        (0, "check yards.graft -o rules.svg"),
        (0, "generate yards.graft --seeds 1..=2 --stats --rules -o {seed}.json"),
        (1, "check nowhere.graft"),
    ] {
        let (_, pipe) = std::io::pipe().unwrap();
        let status = shell.command(line).stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap();
        assert_eq!(status.code(), Some(code), "{line}");
    }
    assert_eq!(shell.new_files(), ["1.json", "2.json", "rules.svg"]);
}

#[test]
fn the_reference_names_every_flag_key_and_reason() {
    let shell = Shell::new();
    let help = shell.succeeds("generate --help").out;
    let record = shell.succeeds("generate yards.graft --stats").record();
    let flags = help.split_whitespace().filter(|word| word.starts_with("--") && !word.ends_with(']'));
    let keys =
        [&record, &record["rules"][0]].into_iter().flat_map(|object| object.as_object().unwrap().keys());
    for name in flags.chain(keys.map(String::as_str)).chain(Rejection::ALL.map(Rejection::name)) {
        assert!(include_str!("../../docs/cli.md").contains(&format!("`{name}")), "{name}");
    }
}
