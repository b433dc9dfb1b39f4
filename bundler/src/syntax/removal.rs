//! Removes items, and with imports the braces and commas that they leave behind.

use super::code::Code;
use super::edits::Edits;
use super::grammar::ItemKind::Use;
use super::outline::{ItemId, Outline};
use super::position::Pos;

impl Outline<'_> {
    pub fn remove(&self, is_doomed: impl Fn(ItemId) -> bool, edits: &mut Edits) {
        let code = self.code;
        for item in self.ids().filter(|&id| is_doomed(id)).map(|id| &self[id]) {
            if item.kind != Use {
                edits.remove(item.span);
            } else if !edits.is_gone(item.span.start) {
                let spared = self.within(item.keyword.alone()).filter(|&id| !is_doomed(id));
                let spared = Vec::from_iter(spared.map(|id| self[id].span.start));
                if spared.is_empty() {
                    edits
                        .remove(code.item_start(item.keyword).to(code.item_end(item.keyword, Use)));
                } else {
                    thin_imports(code, item.keyword + 1, &spared, edits);
                }
            }
        }
    }
}

/// Leaves only the imports that start at `spared` in the use tree at `start`.
fn thin_imports(code: &Code, start: Pos, spared: &[Pos], edits: &mut Edits) {
    let mut tree = code.siblings(start).take_while(|&at| !matches!(code.text(at), "," | ";"));
    let Some(open) = tree.find(|&at| code.text(at) == "{") else { return };
    let (kept, gone): (Vec<_>, Vec<_>) =
        code.list(open).partition(|branch| spared.iter().any(|&at| branch.contains(at)));
    let close = code.partner(open);
    gone.iter().for_each(|branch| edits.remove(branch.start.to(close.min(branch.end + 1))));
    kept.iter().for_each(|branch| thin_imports(code, branch.start, spared, edits));
    if let Some(last) = kept.last().filter(|_| !gone.is_empty()) {
        edits.remove(last.end.to(close));
        if kept.len() == 1 && code.text(last.start) != "self" {
            edits.unwrap(open, last.start);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without(names: &[&str], source: &str) -> String {
        let code = Code::sample(source);
        let (outline, mut edits) = (Outline::new(&code), Edits::new(&code));
        outline.remove(|id| names.contains(&outline[id].name), &mut edits);
        edits.apply().unwrap().render().0
    }

    #[test]
    fn a_use_tree_stays_tidy() {
        let tree = "use a::{self, b::{c, d}, e};";
        assert_eq!(without(&["c"], tree), "use a::{self, b::d, e};");
        assert_eq!(without(&["a", "e"], tree), "use a::b::{c, d};");
        assert_eq!(without(&["c", "d", "e"], tree), "use a::{self};");
        assert_eq!(without(&["a", "c", "d", "e"], tree), "");
    }

    #[test]
    fn an_item_takes_its_comments_along() {
        let source = "fn a() {}\n\n// About b.\nfn b() {} // More.\n\n// About c.\nfn c() {}\n";
        assert_eq!(without(&["b"], source), "fn a() {}\n\n// About c.\nfn c() {}\n");
    }
}
