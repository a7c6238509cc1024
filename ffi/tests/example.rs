//! Builds the C example as a user would, in both languages and against both libraries, and runs it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use graftwork::mesh::Axes;
use graftwork::player::Player;
use graftwork::{Settings, builtin};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

const C99: [&str; 3] = ["cc", "-std=c99", "-xc"];
const CPP: [&str; 5] = ["c++", "-std=c++11", "-fno-exceptions", "-fno-rtti", "-xc++"];
const SHARED: [&str; 1] = ["-lgraftwork"];
const STATIC: [&str; 6] = ["-Wl,-Bstatic", "-lgraftwork", "-Wl,-Bdynamic", "-lpthread", "-ldl", "-lm"];

/// The folder of both libraries, which `cargo test` does not build by itself.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(SCRATCH).parent().unwrap();
    succeed(Command::new(env!("CARGO")).args(["build", "-p", "graftwork-ffi", "--target-dir"]).arg(target));
    target.join("debug")
});

fn run(command: &mut Command) -> Output {
    command.current_dir(ROOT).output().unwrap_or_else(|error| {
        let program = command.get_program();
        panic!("cannot run {program:?}: {error}. On Debian: apt-get install gcc g++ valgrind")
    })
}

fn succeed(command: &mut Command) -> String {
    let output = run(command);
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn build(name: &str, compiler: &[&str], linking: &[&str]) -> PathBuf {
    let program = Path::new(SCRATCH).join(name);
    succeed(
        Command::new(compiler[0])
            .args(&compiler[1..])
            .args(["-Wall", "-Wextra", "-pedantic", "-Werror", "-Iinclude", "ffi/examples/grow.c"])
            .args([format!("-L{}", LIBRARIES.display()), format!("-Wl,-rpath,{}", LIBRARIES.display())])
            .args(linking)
            .arg("-o")
            .arg(&program),
    );
    program
}

fn what_the_core_gives() -> String {
    let mut player = Player::new(Axes::Gltf.into());
    player.configure(Settings { seed: 7, edges: Some(300), ..Settings::default() }).unwrap();
    player.load("default", builtin::DEFAULT.source.as_bytes()).unwrap();
    player.finish();
    let surfaces = &player.view().unwrap().mesh.surfaces;
    assert!(!surfaces.is_empty());
    let lines = surfaces.iter().map(|surface| {
        let (name, count, [x, y, z]) = (&surface.name, surface.positions.len(), surface.positions[0]);
        format!("{name}: {count} vertices, the first at {x:.2} {y:.2} {z:.2}\n")
    });
    lines.collect()
}

fn check_under_valgrind(program: PathBuf) {
    let mut valgrind = Command::new("valgrind");
    // Cargo's search path may hold an older build of the library.
    valgrind.env_remove("LD_LIBRARY_PATH").args(["--quiet", "--error-exitcode=9", "--leak-check=full"]);
    assert_eq!(succeed(valgrind.arg(program)), what_the_core_gives());
}

#[test]
fn c99_with_the_shared_library() {
    check_under_valgrind(build("grow-c-shared", &C99, &SHARED));
}

#[test]
fn c99_with_the_static_library() {
    check_under_valgrind(build("grow-c-static", &C99, &STATIC));
}

#[test]
fn cpp_with_the_shared_library() {
    check_under_valgrind(build("grow-cpp-shared", &CPP, &SHARED));
}

#[test]
fn cpp_with_the_static_library() {
    check_under_valgrind(build("grow-cpp-static", &CPP, &STATIC));
}

#[test]
fn a_failure_reaches_c_with_its_message() {
    let output = run(Command::new(build("grow-failing", &C99, &STATIC)).arg("no such grammar"));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no such grammar") && message.contains(builtin::DEFAULT.name), "{message}");
}

#[test]
fn the_docs_show_the_example_that_is_tested() {
    let mut docs = include_str!("../../docs/c-api.md").lines().skip_while(|line| *line != "```c").skip(1);
    assert!(docs.by_ref().take_while(|line| *line != "```").eq(include_str!("../examples/grow.c").lines()));
}
