//! Reads what a run of Godot printed. `tests/suite.gd` writes the other side of this.

/// A virtual screen has no V-Sync and no Vulkan. Looked for in a message and in the line that gives its source.
const TOLERATED: &[&str] = &["Could not set V-Sync mode", "drivers/vulkan/"];

const TROUBLE: &[&str] = &["ERROR", "WARNING", "leaked", "still in use at exit", "panicked", "handle_crash"];

#[derive(Debug, Default, PartialEq)]
pub struct Log {
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    /// Errors, warnings and leaks that no check announced, and announced ones that never came.
    pub trouble: Vec<String>,
    /// Whether the checks ran to their end.
    pub is_complete: bool,
}

impl Log {
    pub fn read(text: &str) -> Self {
        let mut log = Self::default();
        let mut expected: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("EXPECT ")).collect();
        for (line, next) in text.lines().zip(text.lines().skip(1).chain([""])) {
            if let Some(check) = line.strip_prefix("PASS ") {
                log.passed.push(check.into());
            } else if let Some(check) = line.strip_prefix("FAIL ") {
                log.failed.push(check.into());
            } else if line == "DONE" {
                log.is_complete = true;
            } else if contains_any(line, TROUBLE)
                && ![line, next].iter().any(|at| contains_any(at, TOLERATED))
            {
                match expected.iter().position(|part| line.contains(part)) {
                    Some(index) => drop(expected.remove(index)),
                    None => log.trouble.push(line.into()),
                }
            }
        }
        log.trouble.extend(expected.iter().map(|part| format!("no error said {part:?}")));
        log
    }
}

fn contains_any(line: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| line.contains(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checks_are_sorted_by_outcome() {
        let log = Log::read("Godot Engine\nPASS a\nFAIL b: why\nDONE\n");
        assert_eq!(
            log,
            Log {
                passed: vec!["a".into()],
                failed: vec!["b: why".into()],
                trouble: vec![],
                is_complete: true
            }
        );
    }

    #[test]
    fn script_errors_and_leaks_are_trouble() {
        let log = Log::read("SCRIPT ERROR: Parse Error\n  at: x.gd\n1 RID of type Canvas was leaked.\n");
        assert_eq!((log.trouble.len(), log.is_complete), (2, false));
    }

    #[test]
    fn an_expected_error_must_come_exactly_once() {
        let trouble =
            |errors| Log::read(&format!("EXPECT no face\n{}", "ERROR: no face 9\n".repeat(errors))).trouble;
        assert_eq!([0, 1, 2].map(|errors| trouble(errors).len()), [1, 0, 1]);
    }
}
