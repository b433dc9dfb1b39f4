//! The programs that a problem may have.

use std::path::{Path, PathBuf};

/// The extensions of a helper's source, in the order in which it is looked for.
pub const LANGUAGES: [&str; 3] = ["rs", "cpp", "py"];

/// What a program is to its problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Generator,
    Brute,
    Checker,
    Interactor,
}

impl Role {
    pub const HELPERS: [Role; 4] = [Role::Generator, Role::Brute, Role::Checker, Role::Interactor];

    pub fn name(self) -> &'static str {
        match self {
            Role::Solution => "solution",
            Role::Generator => "generator",
            Role::Brute => "brute",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        }
    }

    /// Its Rust source, within the problem's folder.
    pub fn file(self) -> String {
        match self {
            Role::Solution => "src/main.rs".into(),
            helper => format!("{}.rs", helper.name()),
        }
    }

    /// The files that a helper has in a problem's folder, of which only the first is used.
    pub fn sources_in(self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let sources = LANGUAGES.map(|it| folder.join(self.file()).with_extension(it));
        sources.into_iter().filter(move |source| self != Role::Solution && source.exists())
    }
}
