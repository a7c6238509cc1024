//! A temporary folder in which to run the program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::grammars::{HUTS, YARDS};

pub struct Shell(TempDir);

pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Shell {
    /// Holds `huts.graft` and `yards.graft`.
    pub fn new() -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        shell.write("huts.graft", HUTS);
        shell.write("yards.graft", YARDS);
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// Every file and folder but the two grammars, hidden ones included, in order.
    pub fn new_files(&self) -> Vec<String> {
        let mut names = walk(self.0.path(), "");
        names.retain(|name| name != "huts.graft" && name != "yards.graft");
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_graftwork"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// Expects the command to exit with `code`.
    #[track_caller]
    pub fn exits(&self, code: i32, line: &str) -> Outcome {
        let outcome = Outcome::from(self.command(line).output().unwrap());
        assert_eq!(outcome.code, Some(code), "graftwork {line}\n{}", outcome.err);
        outcome
    }

    #[track_caller]
    pub fn succeeds(&self, line: &str) -> Outcome {
        self.exits(0, line)
    }

    /// Expects one line of error and nothing else, and gives its message.
    #[track_caller]
    pub fn fails(&self, code: i32, line: &str) -> String {
        let before = self.new_files();
        let Outcome { out, err, .. } = self.exits(code, line);
        assert_eq!((out.as_str(), err.lines().count()), ("", 1), "graftwork {line}\n{err}");
        assert_eq!(self.new_files(), before, "graftwork {line}");
        err.trim_end().strip_prefix("error: ").unwrap().to_owned()
    }
}

impl Outcome {
    /// Expects every line of standard output to be JSON.
    pub fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Expects a single line of JSON.
    pub fn record(&self) -> Value {
        let [record] = self.records().try_into().unwrap();
        record
    }
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code(), out, err }
    }
}

fn walk(folder: &Path, prefix: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            names.extend(walk(&entry.path(), &format!("{name}/")));
        }
        names.push(name);
    }
    names
}

#[track_caller]
pub fn assert_mentions(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

/// The text with single spaces, so that a table's rows can be sought whatever its columns' widths.
pub fn squeezed(text: &str) -> String {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}
