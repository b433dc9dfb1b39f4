//! An error of rustc's that has a place, and what can be read from it.

use bundler::support::diagnostic::{Diagnostic, Mark};

pub struct Mistake {
    /// Like `E0599`; empty if it has none.
    pub code: String,
    pub message: String,
    pub main: Mark,
    pub others: Vec<Mark>,
    pub remarks: Vec<Diagnostic>,
}

impl Mistake {
    pub fn of(Diagnostic { code, message, marks, remarks, .. }: Diagnostic) -> Option<Self> {
        let mut marks = marks.into_iter();
        Some(Self { code, message, main: marks.next()?, others: marks.collect(), remarks })
    }

    /// The source that it points at.
    pub fn marked(&self) -> &str {
        &self.main.text[self.main.range.clone()]
    }

    /// The name that is not in scope, if that is the error.
    pub fn unknown_name(&self) -> Option<&str> {
        let starts = ["cannot find ", "failed to resolve: use of un", "unresolved import `"];
        let is_unknown = starts.iter().any(|start| self.message.starts_with(start));
        self.message.split('`').nth(1).filter(|_| is_unknown)
    }

    /// Whether rustc knows the unknown name from std.
    pub fn suggests_std(&self) -> bool {
        self.replacements().any(|code| code.starts_with("use std::"))
    }

    pub fn suggests_code(&self) -> bool {
        self.replacements().next().is_some()
    }

    /// Whether rustc says that the receiver has the trait `name`, which is not in scope.
    pub fn names_unimported_trait(&self, name: &str) -> bool {
        self.replacements().any(|code| code.trim_end().ends_with(&format!("::{name};")))
    }

    fn replacements(&self) -> impl Iterator<Item = &str> {
        self.remarks.iter().flat_map(|it| &it.marks).filter_map(|it| it.replacement.as_deref())
    }
}
