//! The statements of an OBJ or MTL file.

use std::borrow::Cow;

/// A keyword and what follows it.
pub struct Statement<'a> {
    /// Where it starts, counted from 1.
    pub line: usize,
    text: Cow<'a, str>,
}

impl Statement<'_> {
    pub fn keyword(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    /// All that follows the keyword. A name may hold spaces and `#`.
    pub fn name(&self) -> &str {
        self.text[self.keyword().len()..].trim()
    }

    /// The words between the keyword and any comment.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.name().split('#').next().unwrap_or_default().split_whitespace()
    }
}

/// A line of numbers that ends in a backslash goes on in the next.
pub fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim));
    std::iter::from_fn(move || {
        let (line, text) = lines.next()?;
        let mut statement = Statement { line, text: text.into() };
        let has_numbers = matches!(statement.keyword(), "v" | "f");
        while has_numbers && statement.text.ends_with('\\') {
            let text = statement.text.to_mut();
            text.pop();
            text.extend([" ", lines.next().map_or("", |(_, next)| next)]);
        }
        Some(statement)
    })
}

/// Whether the opening comment is Blender's.
pub fn is_from_blender(text: &str) -> bool {
    text.trim_start().starts_with("# Blender")
}
