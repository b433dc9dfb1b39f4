//! A feature that an exported macro tests is one of the crate that calls it.

use super::Linker;
use crate::syntax::{CrateId, ItemId, Kind, Pos};
use std::collections::BTreeSet;

impl Linker<'_> {
    /// Settles the `feature = "…"` at `at`, if it is in an exported macro. One that is off needs no help.
    pub(super) fn settle_callers_feature(&mut self, at: Pos) {
        let code = self.code;
        let Some(value) = code.feature_value(at) else { return };
        let Some(id) = self.exported_macro_round(at) else { return };
        let callers = self.crates_expanding(id);
        let features = callers.iter().map(|&krate| &self.crates[krate].features);
        if !code.is(value, Kind::Literal) {
            if code.text(value) == "$" && features.flatten().next().is_some() {
                self.refuse(at, "cannot settle a feature that a macro names");
            }
            return;
        }
        match features.filter(|features| features.contains(code.unquoted(value))).count() {
            0 => {}
            on if on == callers.len() => {
                self.edits.replace(at, "all()");
                self.edits.lift((at + 1).to(value + 1));
            }
            _ => {
                self.refuse(at, "this feature is on in only some of the crates that call the macro")
            }
        }
    }

    /// The crates in which macro `id` may be expanded, by any name and through other macros.
    fn crates_expanding(&self, id: ItemId) -> BTreeSet<CrateId> {
        let (code, macros) = (self.code, &self.names.macros);
        let calls = code.positions().filter(|&at| code.is_call(at) && macros.is_one(at));
        calls
            .filter(|&at| self.exported_macro_round(at).is_none())
            .filter(|&at| macros.expanded_by(at.alone()).contains(&id))
            .map(|at| code[at].krate)
            .collect()
    }
}
