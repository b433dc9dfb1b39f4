//! Lays the solution and the libraries that it names end to end.

use super::crates::Crates;
use super::read::{Reader, braced};
use crate::error::Result;
use crate::syntax::{Code, CrateId, Pos, fragment};
use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;

/// Starts each library. Cargo shows no warnings for other people's code, and nor should a judge.
pub const LIBRARY_OPENING: &str = "#[allow(unused, warnings)]\nmod";

pub struct Assembly {
    /// The solution, and then each library in a `mod _ { … }`.
    pub code: Code,
    /// The name by which each of those libraries was first asked for.
    pub library_names: Vec<String>,
    /// The files that were read.
    pub sources: Vec<PathBuf>,
}

/// A `solution` that is given stands in for the one in the first crate's file.
pub fn assemble(crates: &Crates, solution: Option<Code>) -> Result<Assembly> {
    let mut reader = Reader::new(crates);
    let solution = solution.map_or_else(|| reader.read_crate(CrateId::SOLUTION), Ok)?;
    let opening = format!("\n\n{}{LIBRARY_OPENING} _", allowances(&solution));
    let mut tokens = solution.into_tokens();
    let end = tokens.pop().unwrap();
    let mut last_comments = end.before().trim_end().to_owned();
    let (mut library_names, mut seen) = (Vec::new(), HashSet::new());
    let mut users = VecDeque::from([CrateId::SOLUTION]);
    while let Some(user) = users.pop_front() {
        for (name, dependency) in &crates[user].dependencies {
            let mut own = tokens.iter().filter(|token| token.krate == user);
            if let Ok(krate) = *dependency
                && own.any(|token| token.text().trim_start_matches("r#") == name)
                && seen.insert(krate)
            {
                let mut body = braced(reader.read_crate(krate)?)?;
                let header = std::mem::take(&mut last_comments) + &opening;
                tokens.extend(fragment(&header, &body[0])?);
                // The library is by far the larger, so it stays where it is.
                body.splice(..0, tokens);
                tokens = body;
                library_names.push(name.clone());
                users.push_back(krate);
            }
        }
    }
    tokens.push(end.with_before(&(last_comments + "\n")));
    Ok(Assembly { code: Code::new(tokens)?, library_names, sources: reader.files })
}

/// What the solution denies itself is no concern of its libraries.
fn allowances(solution: &Code) -> String {
    let top = solution.siblings(Pos::FIRST);
    let denials = top.filter_map(|at| solution.last_of(at, &["#", "!", "[", "deny", "("]));
    denials
        .map(|lints| format!("#[allow({})]\n", solution.joined(solution.inside(lints))))
        .collect()
}
