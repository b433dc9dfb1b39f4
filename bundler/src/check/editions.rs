//! A bundle has one edition. Warns where that changes the meaning of a crate from another.

use super::rustc::Rustc;
use crate::syntax::{Code, CrateId};

/// Lints for code that means one thing before an edition and another from it on.
const LINTS: [(&str, &[&str]); 2] = [
    ("2021", &["array_into_iter", "non_fmt_panics", "rust_2021_incompatible_closure_captures"]),
    ("2024", &["boxed_slice_into_iter", "if_let_rescope", "tail_expr_drop_order"]),
];

pub fn edition_warnings(code: &Code, rustc: &Rustc) -> Vec<String> {
    let of_crate = |krate| lint_warnings(code, krate, &rustc.crates[krate].edition, rustc);
    code.crates().into_iter().flat_map(of_crate).collect()
}

/// What rustc's migration lints see in `krate`, whose edition is `own`.
fn lint_warnings(code: &Code, krate: CrateId, own: &str, rustc: &Rustc) -> Vec<String> {
    let (older, newer) = (own.min(rustc.edition), own.max(rustc.edition));
    let crossed = LINTS.iter().filter(|(since, _)| older < *since && *since <= newer);
    let lints = Vec::from_iter(crossed.flat_map(|(_, lints)| lints.iter().copied()));
    if lints.is_empty() {
        return Vec::new();
    }
    let flags = Vec::from_iter(lints.iter().flat_map(|lint| ["--force-warn", lint]));
    let found = Rustc { edition: older, ..rustc.clone() }.run(code, &flags).unwrap_or_default();
    let warnings = found.iter().filter(|it| lints.contains(&it.code())).filter_map(|found| {
        let token = found.positions().next().map(|at| &code[at]).filter(|it| it.krate == krate)?;
        let (edition, lint) = (rustc.edition, found.code());
        let cause = format!(
            "this may behave differently in edition {edition} than in its own, {own} ({lint})"
        );
        Some(token.place.error(cause).0)
    });
    warnings.collect()
}
