//! What was measured, and how it is written.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Numbers by name, in the order that they were measured. Times are milliseconds.
#[derive(Default)]
pub struct Figures(pub Vec<(String, f64)>);

pub struct Case {
    /// That of a drawing is its input, a space and its size.
    pub name: String,
    pub figures: Figures,
}

impl Figures {
    /// Runs a program that prints a name, a tab and a number for each figure.
    pub fn of(command: &mut Command) -> Result<Self> {
        let text = output(command)?;
        let lines = text.lines().filter_map(|line| line.split_once('\t'));
        let figures =
            lines.map(|(name, value)| Ok((name.into(), value.parse().with_context(|| text.clone())?)));
        Ok(Self(figures.collect::<Result<_>>()?))
    }

    pub fn add(&mut self, name: &str, value: f64) {
        self.0.push((name.into(), value));
    }

    /// The least, if it was measured more than once.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.iter().filter(|figure| figure.0 == name).map(|figure| figure.1).reduce(f64::min)
    }
}

impl Case {
    /// None unless it is a drawing.
    pub fn input(&self) -> Option<&str> {
        Some(self.name.split_once(' ')?.0)
    }
}

pub fn find<'a>(cases: &'a [Case], name: &str) -> Option<&'a Figures> {
    cases.iter().find(|case| case.name == name).map(|case| &case.figures)
}

/// What a program prints, provided that it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let [text, complaint] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(output.status.success(), "{command:?} ended with {}\n{text}{complaint}", output.status);
    Ok(text.into())
}

/// As in 600, 10k and 1M.
pub fn count(value: f64) -> String {
    match value {
        1e6.. => format!("{:.0}M", value / 1e6),
        1e3.. => format!("{:.0}k", value / 1e3),
        _ => format!("{value:.0}"),
    }
}

/// With two significant digits, or all that are before the point.
pub fn rounded(value: f64) -> String {
    match value {
        10.0.. => format!("{value:.0}"),
        2.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}
