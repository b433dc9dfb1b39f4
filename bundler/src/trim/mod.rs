//! Cuts the libraries down to what the solution uses: first to whole modules, by paths alone, and
//! then to items, with rustc's word on what is dead. Both are the one search in `reach`.

mod impls;
mod names;
mod reach;
mod rules;
mod unused;

pub use names::Names;
pub use reach::{Needed, needed};
pub use rules::Keep;
pub use unused::Unused;

use crate::error::Result;
use crate::listing::{Code, Edits, Listing};
use crate::support::syntax::ItemKind::{Module, Use};
use crate::support::syntax::{ItemId, ROOT};

/// The code without what is not needed.
pub fn trim(code: &Code, needed: &[bool]) -> Result<Listing> {
    let mut edits = Edits::new(code);
    let holders = (ROOT..code.items.len()).filter(|&id| needed[id] && code[id].kind != Use);
    for &id in holders.flat_map(|id| &code[id].children) {
        let item = &code[id];
        if !needed[id] {
            edits.remove(item.span.clone());
        } else if item.kind == Use && code.within(id).any(|it| !needed[it]) {
            match item.children.first().and_then(|&tree| needed_imports(code, tree, needed)) {
                Some(imports) => edits.replace(item.keyword + 1..item.span.end - 1, &imports),
                None => edits.remove(item.span.clone()),
            }
        }
    }
    Ok(tidy(&edits.apply().parse()?))
}

/// The part `id` of a `use`, with only the imports that are `needed`.
fn needed_imports(code: &Code, id: ItemId, needed: &[bool]) -> Option<String> {
    let item = &code[id];
    let Some(open) = item.body else {
        return needed[id].then(|| code.spelling(item.span.clone()).into());
    };
    let prefix = &code.source[code.tokens[item.span.start].start..code.tokens[open].start];
    match &Vec::from_iter(item.children.iter().filter_map(|&it| needed_imports(code, it, needed)))[..]
    {
        [] => None,
        [only] if !only.starts_with("self") => Some(format!("{prefix}{only}")),
        several => Some(format!("{prefix}{{{}}}", several.join(", "))),
    }
}

/// One blank line between a library's modules, and none just inside a brace.
fn tidy(code: &Code) -> Listing {
    let mut edits = Edits::new(code);
    // The gap before the first token holds the solution's last comments.
    for at in code.all().filter(|&at| code.in_library(at)).skip(1) {
        let (gap, item) = (code.gap_before(at), &code[code.owners[at]]);
        let lines = code.source[gap.clone()].bytes().take_while(|&byte| byte == b'\n').count();
        let wanted = match lines {
            1.. if code.before(at) == "{" || code.text(at) == "}" => 1,
            1.. if item.kind == Module && item.span.start == at => 2,
            _ => lines.min(2),
        };
        if wanted != lines {
            edits.rewrite(gap.start..gap.start + lines, &"\n".repeat(wanted));
        }
    }
    edits.apply()
}
