//! Counts checks across engines, and prints each as it comes.

use std::process::ExitCode;

#[derive(Default)]
pub struct Tally {
    passed: usize,
    failures: Vec<String>,
}

impl Tally {
    pub fn pass(&mut self, check: &str) {
        println!("ok    {check}");
        self.passed += 1;
    }

    pub fn fail(&mut self, check: &str) {
        println!("FAIL  {check}");
        self.failures.push(check.into());
    }

    /// Passes if there are no faults.
    pub fn record(&mut self, check: &str, faults: &[String]) {
        if faults.is_empty() {
            self.pass(check);
        } else {
            self.fail(&format!("{check}\n        {}", faults.join("\n        ")));
        }
    }

    pub fn close(self) -> ExitCode {
        println!();
        for failure in &self.failures {
            println!("FAIL  {}", failure.lines().next().unwrap_or_default());
        }
        println!("{} passed, {} failed", self.passed, self.failures.len());
        if self.failures.is_empty() && self.passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
