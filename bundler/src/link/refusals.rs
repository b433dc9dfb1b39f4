//! What no bundle can hold.

use super::Linker;
use crate::error::{Error, Result};
use crate::syntax::ItemKind::{self, Macro, Module};
use crate::syntax::{Code, Outline, Place, Pos};

/// A call may expand any macro and a glob may reach any module, so work grows with their square.
const LIMITS: [(ItemKind, usize, &str); 2] = [(Macro, 1000, "macros"), (Module, 2000, "modules")];

/// Macros that read what a judge does not have.
const UNBUNDLEABLE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// Faults that count only if the code at their place is kept.
#[derive(Default)]
pub struct Refusals(Vec<(Place, Error)>);

impl Refusals {
    /// The first one whose place is in `code`.
    pub fn check(&self, code: &Code) -> Result<()> {
        let first = self.0.iter().find(|(place, _)| code.has_place(place));
        first.map_or(Ok(()), |(_, error)| Err(error.clone()))
    }
}

pub fn refuse_too_many_items(outline: &Outline) -> Result<()> {
    for (kind, limit, plural) in LIMITS {
        if let Some((_, extra)) = outline.all(kind).nth(limit) {
            let cause = format!("a bundle may draw on {limit} {plural}, and this is one more");
            return Err(outline.code[extra.keyword].place().error(cause));
        }
    }
    Ok(())
}

impl Linker<'_> {
    pub(super) fn refuse(&mut self, at: Pos, cause: impl std::fmt::Display) {
        let place = self.code[at].place();
        self.refusals.0.push((place.clone(), place.error(cause)));
    }

    pub(super) fn refuse_unbundleable(&mut self, at: Pos) {
        let (code, name) = (self.code, self.code.text(at));
        if code.is_call(at) && UNBUNDLEABLE.contains(&name) && !self.names.macros.is_one(at) {
            let cause =
                "cannot be bundled, since a judge has only the one file; write its value here";
            self.refuse(at, format!("`{name}!` {cause}"));
        } else if let Some(variable) = code.last_of(at, &["mod", "$"]).map(|dollar| dollar + 1)
            && code.text(variable + 1) == ";"
        {
            self.refuse(
                at,
                "cannot bundle a module file that a macro names; declare it with `mod`",
            );
        }
    }
}
