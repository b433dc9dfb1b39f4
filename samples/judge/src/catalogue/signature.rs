//! An item's declaration, as its user needs it.

use super::spans::{find_outside, members, spell};
use bundler::support::syntax::{Span, Tree};

/// A longer function gets a line for each parameter.
const WIDTH: usize = 92;

#[derive(Default)]
pub struct Signature {
    /// `fn `, `struct ` or the like.
    keyword: String,
    /// From its name up to its parameters, if it has any.
    start: String,
    parameters: Vec<String>,
    end: String,
}

/// A closure whose shape only the `impl` tells is given that shape here.
fn spell_parameter(tree: &Tree, Span { start, end }: Span, parent: Span) -> String {
    let bound = parent.clone().rfind(|&at| tree.reads(at, &[tree.before(end), ":"]));
    let bound =
        bound.map(|at| spell(tree, at + 2..find_outside(tree, at + 2..parent.end, &[",", ">"])));
    let spelt = match bound.filter(|it| it.starts_with("Fn") && tree.before(end - 1) == ":") {
        Some(shape) => format!("{} impl {shape}", spell(tree, start..end - 1)),
        None => spell(tree, start..end),
    };
    spelt.trim_start_matches("mut ").into()
}

impl Signature {
    /// `head` runs from an item's keyword to its body, and `parent` likewise for its `impl`.
    pub(super) fn of(tree: &Tree, head: Span, parent: Span) -> Self {
        let (keyword, rest) = (tree.text(head.start), head.start + 1..head.end);
        let first = |text| find_outside(tree, rest.clone(), &[text]);
        let up_to = |end| spell(tree, rest.start..end);
        let is_public =
            |at| tree.text(at) == "pub" && !matches!(tree.text(at + 2), "crate" | "super");
        let mut signature = Self { keyword: format!("{keyword} "), ..Self::default() };
        signature.start = match keyword {
            "fn" => {
                let (open, list) = (first("("), members(tree, first("(")).into_iter());
                signature.parameters =
                    list.map(|it| spell_parameter(tree, it, parent.clone())).collect();
                signature.end =
                    format!(") {}", spell(tree, tree.skip(open)..head.end)).trim_end().into();
                up_to(open) + "("
            }
            "macro_rules" => {
                return Self { start: format!("{}!", tree.before(head.end)), ..Self::default() }
            }
            "type" => up_to(head.end),
            // A tuple struct's fields may be private.
            "struct" if !rest.clone().any(is_public) => up_to(first("(")),
            _ => up_to(first("=")),
        };
        signature
    }

    /// With `qualifier`, such as `Dsu::`, before its name.
    pub fn spell(&self, qualifier: &str) -> String {
        let Self { keyword, start, parameters, end } = self;
        let line = format!("{keyword}{qualifier}{start}{}{end}", parameters.join(", "));
        if line.chars().count() <= WIDTH || parameters.len() < 2 {
            return line;
        }
        format!("{keyword}{qualifier}{start}\n    {},\n{end}", parameters.join(",\n    "))
    }

    /// Each one's pattern and type.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parameters.iter().map(|it| it.split_once(": ").unwrap_or((it, "")))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.contains(name))
    }

    pub fn takes_a_closure(&self) -> bool {
        self.spell("").contains(" Fn")
    }
}
