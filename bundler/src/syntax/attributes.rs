//! Attributes and doc comments.

use super::code::Code;
use super::lexer::Kind;
use super::position::{Pos, Span};

/// `#[name …]`, `#![name …]` or a doc comment.
#[derive(Clone, Copy)]
pub struct Attribute {
    pub span: Span,
    /// A doc comment is its own name.
    pub name: Pos,
}

impl Attribute {
    /// What follows the name, within the square brackets.
    pub fn input(self) -> Span {
        (self.name + 1).to(self.span.last())
    }
}

impl Code {
    #[inline]
    pub fn attribute_at(&self, at: Pos) -> Option<Attribute> {
        if self.is(at, Kind::Doc) {
            return Some(Attribute { span: at.alone(), name: at });
        }
        let next = self.last_of(at, &["#"])? + 1;
        let open = self.last_of(next, &["["]).or_else(|| self.last_of(next, &["!", "["]))?;
        Some(Attribute { span: at.to(self.skip(open)), name: open + 1 })
    }

    /// Whether `attribute` is about what holds it, and not about what follows it.
    pub fn is_inner(&self, attribute: Attribute) -> bool {
        let start = attribute.span.start;
        self.reads(start, &["#", "!"])
            || ["//!", "/*!"].iter().any(|opening| self.text(start).starts_with(opening))
    }

    /// The `(` of `#[name(…)]`, if `attribute` is that.
    pub fn arguments_of(&self, attribute: Attribute, name: &str) -> Option<Pos> {
        self.last_of(attribute.name, &[name, "("])
    }

    /// The outer attributes that end at `at`, from the nearest.
    pub fn attributes_before(&self, at: Pos) -> impl Iterator<Item = Attribute> {
        let ending_at = move |end: Pos| {
            let last = end - 1;
            let start = if self.text(last) == "]" { self.partner(last) - 1 } else { last };
            self.attribute_at(start).filter(|&found| found.span.end == end && !self.is_inner(found))
        };
        std::iter::successors(ending_at(at), move |later| ending_at(later.span.start))
    }

    /// The outer attributes of the item whose keyword is at `keyword`, from the nearest.
    pub fn attributes_of(&self, keyword: Pos) -> impl Iterator<Item = Attribute> {
        self.attributes_before(self.qualifiers_start(keyword))
    }

    /// The attribute called `name` on the item at `keyword`.
    pub fn attribute_named(&self, keyword: Pos, name: &str) -> Option<Attribute> {
        self.attributes_of(keyword).find(|attribute| self.text(attribute.name) == name)
    }
}
