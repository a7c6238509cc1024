//! What the C compiler and the command line say, in files for the C# suite to compare itself with.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::system;

/// A line with the size of each struct in the header, and one with the offset of each field.
pub fn write_layouts(work: &Path) -> Result<()> {
    let mut program = String::from("#include <stdio.h>\n#include \"graftwork.h\"\nint main(void) {\n");
    let header = fs::read_to_string(system::repository().join("include/graftwork.h"))?;
    for definition in header.split("typedef struct ").skip(1) {
        let (name, rest) = definition.split_once(" {").context("a struct has no body")?;
        program += &format!("printf(\"{name} %zu\\n\", sizeof({name}));\n");
        let body = rest.lines().map(str::trim).take_while(|line| !line.starts_with('}'));
        for line in body.filter(|line| line.ends_with(';') && !line.starts_with("//")) {
            let field = line.split(['[', ';']).next().and_then(|text| text.rsplit([' ', '*']).next());
            let field = field.context("a field has no name")?;
            program += &format!("printf(\"{name}.{field} %zu\\n\", offsetof({name}, {field}));\n");
        }
    }
    let (shell, source, binary) = (system::shell()?, work.join("layouts.c"), work.join("layouts"));
    fs::write(&source, program + "}\n")?;
    cmd!(shell, "cc -Iinclude {source} -o {binary}").quiet().run()?;
    Ok(fs::write(work.join("layouts.txt"), cmd!(shell, "{binary}").read()?)?)
}

/// The command line's arguments, then a line for each face with its outline in the core's axes.
pub fn write_drawing(work: &Path) -> Result<()> {
    let (shell, file) = (system::shell()?, work.join("drawing.json"));
    let (seed, edges, size) = ("7", "400", "60,44,14");
    cmd!(
        shell,
        "cargo run -q --locked -p graftwork -- generate village --seed {seed} --edges {edges} --size {size} -o {file}"
    )
    .run()?;
    let drawing: Value = serde_json::from_str(&fs::read_to_string(file)?)?;
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let mut text = format!("{seed},{edges},{size}\n");
    for face in items(&drawing["faces"]) {
        let corners = items(&face["loops"][0]).into_iter().filter_map(|index| index.as_u64());
        let numbers = corners.flat_map(|index| items(&drawing["vertices"][index as usize]["at"]));
        text += &(numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",") + "\n");
    }
    Ok(fs::write(work.join("drawing.txt"), text)?)
}
