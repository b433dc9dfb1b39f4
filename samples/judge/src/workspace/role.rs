//! The programs that a problem may have.

use crate::files::At;
use crate::Result;
use bundler::support::paths::canonical;
use std::fs;
use std::path::{Path, PathBuf};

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

    /// Its source in a problem's folder, in any language, or else where one in Rust would go.
    pub fn source_in(self, folder: &Path) -> PathBuf {
        self.sources_in(folder).next().unwrap_or_else(|| folder.join(self.file()))
    }

    /// The files that a helper has there, of which only the first is used.
    pub fn sources_in(self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let rust = folder.join(self.file());
        let sources = Language::ALL.map(|language| rust.with_extension(language.extension()));
        sources.into_iter().filter(move |source| self != Role::Solution && source.exists())
    }
}

/// The file `named`, if it is a program in a problem's `folder` other than `src/main.rs`.
/// Any other path into the folder, such as a module's, stands for the problem itself.
pub fn second_source(folder: &Path, named: &Path) -> Result<Option<PathBuf>> {
    let Some(language) = Language::of(named).filter(|_| named.is_file()) else { return Ok(None) };
    if language != Language::Rust {
        return Err("only a solution in Rust can be bundled and judged").at(named);
    }
    let source = canonical(named).at(named)?;
    let is_main = canonical(&folder.join(Role::Solution.file())).is_ok_and(|main| main == source);
    let is_program = source.parent().is_some_and(|parent| parent.ends_with("src/bin"))
        || String::from_utf8_lossy(&fs::read(&source).at(named)?).contains("fn main");
    Ok((is_program && !is_main).then_some(source))
}

/// What a program is written in. Only a helper has the choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

impl Language {
    /// In the order in which a helper's file is looked for.
    pub const ALL: [Language; 3] = [Language::Rust, Language::Cpp, Language::Python];

    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?;
        Self::ALL.into_iter().find(|language| extension == language.extension())
    }

    pub fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Cpp => "cpp",
            Language::Python => "py",
        }
    }
}
