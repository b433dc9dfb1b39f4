//! Refuses a path of the solution's that asks a library for a name that it does not have.

use super::rustc::Rustc;
use crate::error::Result;
use crate::support::text::suggestion;
use crate::syntax::ItemKind::Use;
use crate::syntax::{Names, Pos};

/// Macros and conditions can hide a name from us, so `rustc` has the last word, if it can be run.
pub fn refuse_misspellings(names: &Names, rustc: Option<&Rustc>) -> Result<()> {
    let (code, suspects) = (names.outline.code, suspects(names));
    let verdict = rustc.filter(|_| !suspects.is_empty()).and_then(|it| it.diagnose(code, &[]).ok());
    let is_rejected = |at: Pos| {
        let Some(diagnostics) = &verdict else { return true };
        diagnostics.iter().any(|it| it.is_error() && it.positions().any(|blamed| blamed == at))
    };
    let confirmed = suspects.into_iter().find(|&(at, _)| is_rejected(at));
    confirmed.map_or(Ok(()), |(at, cause)| Err(code[at].place().error(cause)))
}

/// Each segment that seems to name nothing, and what to say of it.
fn suspects(names: &Names) -> Vec<(Pos, String)> {
    let (outline, code, mut suspects) = (names.outline, names.outline.code, Vec::new());
    let imports = outline.all(Use).map(|(_, import)| import.path.clone());
    let solution = code.positions().take_while(|&at| !code[at].krate.is_library());
    for path in imports.chain(solution.map(|at| code.path_at(at))) {
        if let [first, _, ..] = path[..]
            && !code[first].krate.is_library()
            && !code.in_macro(first)
            && let Some((segment, scope)) = names.resolve(&path, first).miss
            && let Some(module) = outline.owner(scope).map(|id| &outline[id])
            && module.krate.is_library()
        {
            let public = outline.members(scope).iter().filter(|&&id| outline[id].is_public);
            let hint = suggestion(code.name(segment), public.map(|&id| outline[id].name));
            let cause = format!("`{}` has no public `{}`{hint}", module.name, code.text(segment));
            suspects.push((segment, cause));
        }
    }
    suspects
}
