//! Refuses a path of the solution's that asks a library for a name that it does not have.

use crate::error::Result;
use crate::support::text::suggestion;
use crate::syntax::ItemKind::Use;
use crate::syntax::{Code, Names, Outline};

pub fn refuse_misspellings(code: &Code) -> Result<()> {
    let outline = &Outline::new(code);
    let names = Names::new(outline);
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
            return Err(code[segment].place.error(cause));
        }
    }
    Ok(())
}
