//! Lays the solution and the libraries that it names end to end.

use crate::error::Result;
use crate::load::crates::Crate;
use crate::load::read::{braced, read_crate};
use crate::syntax::code::{Code, SOLUTION};
use crate::syntax::edits::fragment;
use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::rc::Rc;

/// Starts each library. Cargo shows no warnings for other people's code, and nor should a judge.
pub const LIBRARY_MARK: &str = "#[allow(unused, warnings)]\nmod";

/// Reads each library into a `mod _ { … }` after `solution`. Also gives the names that they want.
pub fn assemble(
    solution: Code,
    crates: &[Crate],
    files: &mut Vec<PathBuf>,
) -> Result<(Code, Vec<String>)> {
    // What the solution denies itself is no concern of its libraries.
    let denials = solution.siblings(0).filter(|&at| solution.reads(at, "# ! [ deny ("));
    let lints = denials.map(|at| solution.joined(solution.inside(at + 4)));
    let allowances: String = lints.map(|lints| format!("#[allow({lints})]\n")).collect();
    let mut tokens = solution.tokens;
    let mut end = Rc::unwrap_or_clone(tokens.pop().unwrap());
    let mut last_comments = std::mem::replace(&mut end.before, "\n".into()).trim_end().to_owned();
    let (mut names, mut seen, mut users) = (Vec::new(), HashSet::new(), VecDeque::from([SOLUTION]));
    while let Some(user) = users.pop_front() {
        for (name, dependency) in &crates[user].dependencies {
            let mut own = tokens.iter().filter(|token| token.krate == user);
            if let Ok(krate) = *dependency
                && own.any(|token| token.text.trim_start_matches("r#") == name)
                && seen.insert(krate)
            {
                let body = braced(read_crate(crates, krate, files)?)?;
                let header = format!(
                    "{}\n\n{allowances}{LIBRARY_MARK} _",
                    std::mem::take(&mut last_comments)
                );
                tokens.extend(fragment(&header, &body[0])?.into_iter().chain(body));
                names.push(name.clone());
                users.push_back(krate);
            }
        }
    }
    end.before.insert_str(0, &last_comments);
    tokens.push(end.into());
    Ok((Code::new(tokens)?, names))
}
