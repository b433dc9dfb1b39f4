//! Lays the solution and the libraries that it names end to end.

use crate::cargo::Crate;
use crate::code::{Code, SOLUTION, Token};
use crate::edit::fragment;
use crate::error::Result;
use crate::link::Library;
use crate::read::{Reader, braced};
use std::collections::HashSet;
use std::path::PathBuf;

/// Starts each library. Cargo shows no warnings for other people's code, and nor should a judge.
pub const LIBRARY_MARK: &str = "#[allow(unused, warnings)]\nmod";

/// Reads libraries into `mod _ { … }` after `solution`. One that cannot be read is marked so in
/// `crates`, which is an error only where it is used.
pub fn assemble(
    solution: Code,
    crates: &mut [Crate],
    files: &mut Vec<PathBuf>,
) -> Result<(Code, Vec<Library>)> {
    let mut tokens = solution.tokens;
    let mut end = tokens.pop().unwrap();
    let mut gap = std::mem::replace(&mut end.before, "\n".into()).trim_end().to_owned();
    let (mut libraries, mut done) = (Vec::<Library>::new(), 0);
    let mut user = Some(SOLUTION);
    while let Some(krate) = user {
        let words = words_of(&tokens, krate);
        for (name, dependency) in crates[krate].dependencies.clone() {
            let is_new = |&id: &usize| {
                words.contains(&name) && libraries.iter().all(|known| known.krate != id)
            };
            let Some(id) = dependency.ok().filter(is_new) else { continue };
            let mut reader = Reader { krate: id, features: &crates[id].features, files, bytes: 0 };
            match reader.read_crate(&crates[id].root).and_then(braced) {
                Ok(body) => {
                    let header = format!("{}\n\n{LIBRARY_MARK} _", std::mem::take(&mut gap));
                    tokens.extend(fragment(&header, &body[0])?);
                    tokens.extend(body);
                    libraries.push(Library { krate: id, name });
                }
                Err(error) => _ = crates[krate].dependencies.insert(name, Err(error)),
            }
        }
        user = libraries.get(done).map(|library| library.krate);
        done += 1;
    }
    end.before.insert_str(0, &gap);
    tokens.push(end);
    Ok((Code::new(tokens)?, libraries))
}

fn words_of(tokens: &[Token], krate: usize) -> HashSet<String> {
    let own = tokens.iter().filter(|token| token.krate == krate);
    own.map(|token| token.text.trim_start_matches("r#").to_owned()).collect()
}
