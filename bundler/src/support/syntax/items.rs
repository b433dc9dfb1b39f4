//! Finds the items among tokens, in functions and macros too.

use super::{At, Kind, Span, Tree};
use ItemKind::*;
use std::iter::successors;

/// An index into `Tree::items`.
pub type ItemId = usize;

/// The module that is the whole source.
pub const ROOT: ItemId = 0;

const QUALIFIERS: [&str; 6] = ["pub", "const", "async", "unsafe", "safe", "extern"];
/// As in `pub(crate) const async unsafe extern "C" fn`.
const LONGEST_OPENING: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ItemKind {
    #[default]
    Module,
    /// An `extern crate`.
    Crate,
    /// A `use`, or a braced list in one.
    Use,
    /// One name that a `use` brings. That of a glob is `*`.
    Import,
    Function,
    /// A `const` or a `static`.
    Constant,
    /// A `struct`, an `enum` or a `union`.
    Type,
    Alias,
    Trait,
    Impl,
    /// A `macro_rules!`.
    Macro,
    /// A call of a macro, whose name it has.
    Call,
}

#[derive(Clone, Debug, Default)]
pub struct Item<'a> {
    pub kind: ItemKind,
    pub name: &'a str,
    pub name_at: At,
    /// From its first doc comment or attribute.
    pub span: Span,
    pub keyword: At,
    /// The bracket that opens its members, fields, statements, rules or arguments.
    pub body: Option<At>,
    /// The segments of an import's path or of a call's.
    pub path: Vec<At>,
    /// Whether it has any form of `pub`.
    pub is_public: bool,
    pub parent: ItemId,
    pub children: Vec<ItemId>,
}

impl<'a> std::ops::Index<ItemId> for Tree<'a> {
    type Output = Item<'a>;

    fn index(&self, id: ItemId) -> &Item<'a> {
        &self.items[id]
    }
}

impl<'a> Tree<'a> {
    pub fn of_kind(&self, kind: ItemKind) -> impl Iterator<Item = ItemId> {
        (ROOT + 1..self.items.len()).filter(move |&id| self[id].kind == kind)
    }

    /// Item `id` and those that it holds, at any depth.
    pub fn within(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        (id..self.items.len()).take_while(move |&it| self[it].span.start < self[id].span.end)
    }

    /// The items that hold item `id`, the innermost first. A `use` does not count.
    pub fn holders(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        let all = successors(Some(id), |&id| (id != ROOT).then(|| self[id].parent));
        all.skip(1).filter(|&id| self[id].kind != Use)
    }

    pub fn holder(&self, id: ItemId) -> ItemId {
        self.holders(id).next().unwrap_or(ROOT)
    }

    /// Whether item `id` stands in a function, a constant or a macro.
    pub fn is_local(&self, id: ItemId) -> bool {
        self.holders(id).any(|holder| !matches!(self[holder].kind, Module | Impl | Trait))
    }

    /// Item `id` if it is a module, or else the one that it stands in.
    pub fn module_of(&self, id: ItemId) -> ItemId {
        if self[id].kind == Module { id } else { self.module_of(self[id].parent) }
    }

    /// The name of what import `id` brings, before any `as`.
    pub fn original(&self, id: ItemId) -> &'a str {
        let mut segments = self[id].path.iter().map(|&at| self.name(at));
        segments.rfind(|&name| name != "self").unwrap_or_default()
    }

    pub(super) fn with_items(mut self) -> Self {
        self.items.push(Item { span: self.all(), ..Item::default() });
        self.owners = vec![ROOT; self.tokens.len()];
        self.find_items(self.all(), ROOT);
        self
    }

    fn add(&mut self, item: Item<'a>) -> ItemId {
        let id = self.items.len();
        self.items[item.parent].children.push(id);
        self.owners[item.span.clone()].fill(id);
        self.items.push(Item { name: self.name(item.name_at), ..item });
        id
    }

    fn find_items(&mut self, Span { mut start, end }: Span, parent: ItemId) {
        while start < end {
            let first = successors(Some(start), |&at| self.attribute_end(at)).last().unwrap();
            start = if self.may_start_item(first)
                && let Some(item) = self.item_at(first, end)
            {
                let span = start..item.span.end;
                let id = self.add(Item { span, parent, ..item });
                self.find_contents(id);
                self[id].span.end
            } else {
                self.find_in_group(first, parent)
            };
        }
    }

    /// Finds the items in the group that `at` may open, and gives its end.
    fn find_in_group(&mut self, at: At, parent: ItemId) -> At {
        if self.is(at, Kind::Open) {
            self.find_items(self.inside(at), parent);
        }
        self.skip(at)
    }

    fn find_contents(&mut self, id: ItemId) {
        let (kind, mut at, end) = (self[id].kind, self[id].keyword + 1, self[id].span.end);
        if kind == Use {
            return self.find_imports(at..end - 1, id, Vec::new());
        }
        while at < end {
            let name = self.last_segment(at);
            // As in a type or a constant's value.
            if kind != Call && self.is(at, Kind::Word) && self.is_call(name) {
                self.find_items(at..self.skip(name + 2), id);
                at = self.skip(name + 2);
            } else {
                at = self.find_in_group(at, id);
            }
        }
    }

    /// Rules out most tokens at little cost: a keyword goes on with a name, or a call with its path.
    fn may_start_item(&self, at: At) -> bool {
        self.is(at, Kind::Word)
            && (matches!(self.text(at), "pub" | "impl" | "use" | "extern")
                || matches!(self.text(at + 1), "!" | "::" | "$")
                || self.is(at + 1, Kind::Word))
    }

    /// The item that starts at `first`, after its attributes, and ends by `limit`.
    fn item_at(&self, first: At, limit: At) -> Option<Item<'a>> {
        let leads_on = |at| {
            QUALIFIERS.contains(&self.text(at))
                || at > first && self.reads(at - 1, &["pub", "("])
                || at > first && self.before(at) == "extern" && self.is(at, Kind::Literal)
        };
        let opening = successors(Some(first), |&at| leads_on(at).then(|| self.skip(at)));
        let (keyword, (kind, name_at)) =
            opening.take(LONGEST_OPENING).find_map(|at| Some((at, self.keyword_at(at)?)))?;
        // A brace between `<` and `>` is a constant.
        let is_argument = |at| {
            matches!(self.before(at), "<" | "," | "=")
                && matches!(self.text(self.skip(at)), ">" | ",")
        };
        let is_body = |at| match kind {
            Macro | Call => self.is(at, Kind::Open),
            Crate | Use | Constant | Alias => false,
            _ => self.text(at) == "{" && !is_argument(at) && !self.is_call(at.wrapping_sub(2)),
        };
        let last = self.siblings(keyword..limit).find(|&at| self.text(at) == ";" || is_body(at));
        let body = last.filter(|&at| is_body(at));
        let mut end = last.map_or(limit, |last| self.skip(last));
        end += usize::from(matches!(kind, Macro | Call) && end < limit && self.text(end) == ";");
        let path = if kind == Call { self.segments(keyword) } else { Vec::new() };
        let (span, is_public) = (first..end, self.text(first) == "pub");
        let item = Item { kind, name_at, span, keyword, body, path, is_public, ..Item::default() };
        // An `impl` with no body is a type.
        (kind != Impl || body.is_some()).then_some(item)
    }

    /// The kind of the item whose keyword is at `at`, and the place of its name.
    fn keyword_at(&self, at: At) -> Option<(ItemKind, At)> {
        let is_named = self.is(at + 1, Kind::Word) || self.text(at + 1) == "$";
        Some(match (self.text(at), self.text(at + 1), self.text(at + 2)) {
            ("impl", ..) => (Impl, at),
            ("use", next, _) if next != "<" => (Use, at),
            ("extern", "crate", _) => (Crate, at + if self.text(at + 3) == "as" { 4 } else { 2 }),
            ("macro_rules", "!", _) => (Macro, at + 2),
            ("static", "mut", _) => (Constant, at + 2),
            ("const" | "static", _, ":") if is_named => (Constant, at + 1),
            ("const" | "static", "$", _) if self.text(at + 3) == ":" => (Constant, at + 1),
            ("struct" | "enum", ..) | ("union", _, "{" | "<") if is_named => (Type, at + 1),
            ("mod", ..) if is_named => (Module, at + 1),
            ("fn", ..) if is_named => (Function, at + 1),
            ("type", ..) if is_named => (Alias, at + 1),
            ("trait", ..) if is_named => (Trait, at + 1),
            (_, "!" | "::", _) if self.is_call(self.last_segment(at)) => {
                (Call, self.last_segment(at))
            }
            _ => return None,
        })
    }

    /// Adds the part `span` of a `use`, whose path so far is `path`.
    fn find_imports(&mut self, span: Span, parent: ItemId, mut path: Vec<At>) {
        let Some(last) = self.siblings(span.clone()).last() else { return };
        let segments = self.siblings(span.clone()).take_while(|&at| self.text(at) != "as");
        path.extend(segments.filter(|&at| match self.text(at) {
            "$" => self.text(at + 1) != "crate",
            word => self.is(at, Kind::Word) && (self.before(at) != "$" || word == "crate"),
        }));
        let (keyword, is_public) = (span.start, self[parent].is_public);
        let item = Item { span, keyword, name_at: last, is_public, parent, ..Item::default() };
        if self.text(last) == "{" {
            let id = self.add(Item { kind: Use, body: Some(last), ..item });
            self.list(last).into_iter().for_each(|part| self.find_imports(part, id, path.clone()));
        } else {
            let name_at =
                if self.text(last) == "self" { path[path.len().max(2) - 2] } else { last };
            self.add(Item { kind: Import, name_at, path, ..item });
        }
    }
}
