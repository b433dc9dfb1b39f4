//! As much of Rust's grammar as bundling needs: where attributes, items and paths start and end.

use crate::syntax::code::Code;
use crate::syntax::lexer::Kind;
use std::ops::Range;

/// Keywords that may stand before a path, a `!` or a `<` without being part of it.
const KEYWORDS: [&str; 18] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "return", "use", "where", "while",
];

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Module,
    Type,
    Trait,
    Alias,
    Function,
    Constant,
    Macro,
    Impl,
    Use,
    ExternCrate,
    /// A macro call among the items of a module.
    Call,
}

impl Code {
    pub fn is_identifier(&self, at: usize) -> bool {
        self.is(at, Kind::Word) && !KEYWORDS.contains(&self.text(at))
    }

    /// The end of the attribute or doc comment at `at`.
    pub fn attribute_end(&self, at: usize) -> Option<usize> {
        let open = at + 1 + usize::from(self.text(at + 1) == "!");
        let is_attribute = self.text(at) == "#" && self.text(open) == "[";
        is_attribute.then(|| self.skip(open)).or(self.is(at, Kind::Doc).then_some(at + 1))
    }

    /// The outer attributes and doc comments that end at `at`, from the nearest.
    pub fn attributes_before(&self, at: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        let ending_at = move |end: usize| {
            let last = end.checked_sub(1)?;
            let is_doc = self.is(last, Kind::Doc) && self.text(last).as_bytes()[2] != b'!';
            let start = if is_doc { last } else { self.partner(last).checked_sub(1)? };
            (is_doc || self.text(last) == "]" && self.text(start) == "#").then_some(start..end)
        };
        std::iter::successors(ending_at(at), move |later| ending_at(later.start))
    }

    /// The kind of item whose keyword is at `at`, and the position of its name.
    pub fn item_at(&self, at: usize) -> Option<(ItemKind, usize)> {
        let name = at + 1 + usize::from(matches!(self.text(at + 1), "mut" | "!" | "crate"));
        let is_named = self.is(name, Kind::Word) || self.text(name) == "$";
        let kind = match self.text(at) {
            _ if !self.is(at, Kind::Word) || self.back(at, 1) == "$" => return None,
            "impl" if self.begins_statement(self.qualifiers_start(at)) => ItemKind::Impl,
            "use" if self.text(at + 1) != "<" => ItemKind::Use,
            _ if !is_named => return None,
            "mod" => ItemKind::Module,
            "struct" | "enum" => ItemKind::Type,
            "union" if self.is_identifier(name) => ItemKind::Type,
            "trait" => ItemKind::Trait,
            "type" => ItemKind::Alias,
            "fn" => ItemKind::Function,
            "const" | "static" if matches!(self.back(at, 1), "<" | "," | "*") => return None,
            "const" | "static" if self.text(name + 1) == ":" || self.text(name) == "$" => {
                ItemKind::Constant
            }
            "macro_rules" => ItemKind::Macro,
            "extern" if self.text(at + 1) == "crate" => ItemKind::ExternCrate,
            _ => return None,
        };
        Some((kind, name))
    }

    pub fn begins_statement(&self, at: usize) -> bool {
        let repeats = matches!((self.back(at, 2), self.back(at, 1)), ("$", "(") | (")", "*" | "+"));
        repeats
            || matches!(self.back(at, 1), "" | "{" | "}" | ";" | "]")
            || self.is(at - 1, Kind::Doc)
    }

    /// Where `pub(crate) const unsafe` and the like start, before the keyword at `at`.
    pub fn qualifiers_start(&self, mut at: usize) -> usize {
        loop {
            at = match self.back(at, 1) {
                "pub" | "const" | "unsafe" | "async" | "extern" => at - 1,
                ")" if self.back(self.partner(at - 1), 1) == "pub" => self.partner(at - 1),
                _ if self.back(at, 2) == "extern" && self.is(at - 1, Kind::Literal) => at - 1,
                _ => return at,
            };
        }
    }

    /// The start of the item whose keyword is at `at`, with its attributes.
    pub fn item_start(&self, at: usize) -> usize {
        let first = self.qualifiers_start(at);
        self.attributes_before(first).last().map_or(first, |attribute| attribute.start)
    }

    /// The end of the item whose keyword is at `at`.
    pub fn item_end(&self, at: usize, kind: ItemKind) -> usize {
        let has_body = !matches!(kind, ItemKind::Constant | ItemKind::Alias | ItemKind::Use);
        // Braces before `>` or `,` are a const argument.
        let is_body = |at| self.text(at) == "{" && !matches!(self.text(self.skip(at)), ">" | ",");
        self.end_of_first(at, |at| self.text(at) == ";" || has_body && is_body(at))
    }

    /// The position after the first sibling from `at` that `is_last` accepts, or after them all.
    pub fn end_of_first(&self, at: usize, mut is_last: impl FnMut(usize) -> bool) -> usize {
        let mut end = at;
        self.siblings(at).inspect(|&at| end = self.skip(at)).any(&mut is_last);
        end
    }

    /// Whether the group at `open` holds a macro call's arguments.
    pub fn is_macro_call(&self, open: usize) -> bool {
        self.is(open, Kind::Open)
            && self.back(open, 1) == "!"
            && self.is_identifier(open.wrapping_sub(2))
    }

    pub fn is_macro_body(&self, open: usize) -> bool {
        self.back(open, 3) == "macro_rules"
    }

    pub fn in_macro(&self, at: usize) -> bool {
        self.groups_round(at).any(|open| self.is_macro_call(open) || self.is_macro_body(open))
    }

    pub fn in_macro_body(&self, at: usize) -> bool {
        self.groups_round(at).any(|open| self.is_macro_body(open))
    }

    /// Whether nothing but modules holds `at`.
    pub fn in_modules_only(&self, at: usize) -> bool {
        self.groups_round(at).all(|open| self.back(open, 2) == "mod")
    }

    /// Whether a macro is called by a bare name at `at`.
    pub fn is_bare_call(&self, at: usize) -> bool {
        self.is_macro_call(at + 2) && !matches!(self.back(at, 1), "::" | "$")
    }

    /// Whether the token at `at` is a `::` that nothing leads to.
    pub fn is_leading_colons(&self, at: usize) -> bool {
        let closes_generics = || self.back(at, 1) == ">" && self.tokens[at].before.is_empty();
        self.text(at) == "::" && !self.is_identifier(at.wrapping_sub(1)) && !closes_generics()
    }

    /// The segments of the path that starts at `at`; none if no path does.
    pub fn path_at(&self, at: usize) -> Vec<usize> {
        let is_variable = self.back(at, 1) == "$" && self.text(at) != "crate";
        let starts = !is_variable && !matches!(self.back(at, 1), "::" | "." | "fn" | "mod");
        let segments = (at..).step_by(2).take_while(|&segment| {
            starts
                && self.is_identifier(segment)
                && (segment == at || self.back(segment, 1) == "::")
        });
        segments.collect()
    }
}
