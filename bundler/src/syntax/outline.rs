//! The items and imports of some code, and the scopes that they stand in.

use super::attributes::Attribute;
use super::code::{Code, MAX_NESTING};
use super::grammar::ItemKind;
use super::lexer::Kind;
use super::position::{Pos, Span};
use super::token::CrateId;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    /// What stands between the brace at this position and its partner.
    Block(Pos),
    Root,
}

/// An item of one `Outline`. Later items have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(usize);

/// An item, or one name that a `use` item imports.
pub struct Item<'a> {
    pub kind: ItemKind,
    /// `*` for a glob; empty for an impl or a macro call.
    pub name: &'a str,
    pub keyword: Pos,
    /// The word after the keyword: for most items, their name.
    pub name_at: Pos,
    /// The whole item with its attributes; for an import, its own part of the `use` item.
    pub span: Span,
    pub scope: Scope,
    pub krate: CrateId,
    pub is_public: bool,
    /// The segments that an import names.
    pub path: Vec<Pos>,
}

pub struct Outline<'a> {
    pub code: &'a Code,
    /// In the order of the source.
    items: Vec<Item<'a>>,
    by_scope: HashMap<Scope, Vec<ItemId>>,
    by_body: HashMap<Scope, ItemId>,
}

impl<'a> std::ops::Index<ItemId> for Outline<'a> {
    type Output = Item<'a>;

    fn index(&self, id: ItemId) -> &Item<'a> {
        &self.items[id.0]
    }
}

impl<'a> Outline<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut outline =
            Self { code, items: Vec::new(), by_scope: HashMap::new(), by_body: HashMap::new() };
        // Items at one depth never overlap, so no token is scanned twice for an item's end.
        let mut taken_until = [Pos::FIRST; MAX_NESTING + 1];
        let mut depth = 0;
        for at in code.positions() {
            match code[at].kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::Word if at >= taken_until[depth] => {
                    taken_until[depth] = outline.add_item(at).unwrap_or(at);
                }
                _ => {}
            }
        }
        for (id, item) in (0..).map(ItemId).zip(&outline.items) {
            outline.by_scope.entry(item.scope).or_default().push(id);
            if code.text(item.span.last()) == "}" && item.kind != ItemKind::Use {
                outline.by_body.insert(Scope::Block(code.partner(item.span.last())), id);
            }
        }
        outline
    }

    /// Adds the item whose keyword is at `keyword`, if there is one, and gives its end.
    fn add_item(&mut self, keyword: Pos) -> Option<Pos> {
        let code = self.code;
        let call = || {
            let may_be_call = code.reads(keyword + 1, &["!"]) || code.reads(keyword + 1, &["::"]);
            let name = (may_be_call && code.in_modules_only(keyword))
                .then(|| code.path_at(keyword).pop())??;
            code.is_call(name).then_some((ItemKind::Call, name))
        };
        let (kind, name_at) = code.item_at(keyword).or_else(call)?;
        let span = code.item_start(keyword).to(code.item_end(keyword, kind));
        let item = Item {
            kind,
            name: match kind {
                ItemKind::Impl | ItemKind::Call => "",
                // The word before the `;` may be an alias.
                ItemKind::ExternCrate => code.name(span.last() - 1),
                _ => code.name(name_at),
            },
            keyword,
            name_at,
            span,
            scope: self.scope_of(keyword),
            krate: code[keyword].krate,
            is_public: code.text(code.qualifiers_start(keyword)) == "pub",
            path: Vec::new(),
        };
        match kind {
            ItemKind::Use => self.add_imports(&item, keyword + 1, Vec::new()),
            _ => self.items.push(item),
        }
        Some(span.end)
    }

    /// Adds each leaf of the use tree at `start`, to which `path` leads.
    fn add_imports(&mut self, whole: &Item<'a>, start: Pos, mut path: Vec<Pos>) {
        let code = self.code;
        let mut parts = code.siblings(start).take_while(|&at| !matches!(code.text(at), "," | ";"));
        let (mut name, mut end) = ("", start);
        while let Some(at) = parts.next() {
            end = at + 1;
            match code.text(at) {
                "{" => {
                    for branch in code.list(at) {
                        self.add_imports(whole, branch.start, path.clone());
                    }
                    return;
                }
                "as" => {
                    if let Some(alias) = parts.next() {
                        (name, end) = (code.name(alias), alias + 1);
                    }
                }
                "*" => name = "*",
                "$" if code.text(at + 1) != "crate" => break,
                "self" if !path.is_empty() => name = code.name(path[path.len() - 1]),
                _ if code.is(at, Kind::Word) => {
                    path.push(at);
                    name = code.name(at);
                }
                _ => {}
            }
        }
        if !path.is_empty() {
            self.items.push(Item { name, span: start.to(end), path, ..*whole });
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    pub fn all(&self, kind: ItemKind) -> impl Iterator<Item = (ItemId, &Item<'a>)> {
        self.ids().zip(&self.items).filter(move |(_, item)| item.kind == kind)
    }

    pub fn members(&self, scope: Scope) -> &[ItemId] {
        self.by_scope.get(&scope).map_or(&[], Vec::as_slice)
    }

    /// The items whose keywords are within `span`, at any depth.
    pub fn within(&self, span: Span) -> impl Iterator<Item = ItemId> + use<> {
        let count_before = |at| self.items.partition_point(|item| item.keyword < at);
        (count_before(span.start)..count_before(span.end)).map(ItemId)
    }

    /// The opening bracket of an item's body.
    pub fn body(&self, id: ItemId) -> Pos {
        let last = self[id].span.last();
        self.code.partner(last - usize::from(self.code.text(last) == ";"))
    }

    /// The item whose body `scope` is.
    pub fn owner(&self, scope: Scope) -> Option<ItemId> {
        self.by_body.get(&scope).copied()
    }

    /// The item in whose body item `id` stands, and its kind.
    pub fn holder(&self, id: ItemId) -> Option<(ItemId, ItemKind)> {
        self.owner(self[id].scope).map(|holder| (holder, self[holder].kind))
    }

    /// Whether item `id` belongs to an impl or a trait, so that no scope has its name.
    pub fn is_associated(&self, id: ItemId) -> bool {
        matches!(self.holder(id), Some((_, ItemKind::Impl | ItemKind::Trait)))
    }

    /// The items that hold item `id`, from the nearest, and then `id` itself.
    pub fn with_holders(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        self.scopes_round(self[id].keyword).filter_map(|scope| self.owner(scope)).chain([id])
    }

    pub fn is_module(&self, scope: Scope) -> bool {
        match scope {
            Scope::Block(open) => self.code.module_keyword(open).is_some(),
            Scope::Root => true,
        }
    }

    pub fn scope_of(&self, at: Pos) -> Scope {
        self.scopes_round(at).next().unwrap_or(Scope::Root)
    }

    pub fn module_of(&self, at: Pos) -> Scope {
        self.scopes_round(at).find(|&scope| self.is_module(scope)).unwrap_or(Scope::Root)
    }

    /// The module round `scope`. The root is its own.
    pub fn parent(&self, scope: Scope) -> Scope {
        match scope {
            Scope::Block(open) => self.module_of(open),
            Scope::Root => Scope::Root,
        }
    }

    /// The scopes that hold `at`, from the nearest to the root.
    pub fn scopes_round(&self, at: Pos) -> impl Iterator<Item = Scope> {
        let braces = self.code.groups_round(at).filter(|&open| self.code.text(open) == "{");
        braces.map(Scope::Block).chain([Scope::Root])
    }

    /// The tokens of `scope`, with its braces.
    pub fn span_of(&self, scope: Scope) -> Span {
        match scope {
            Scope::Block(open) => open.to(self.code.skip(open)),
            Scope::Root => Pos::FIRST.to(self.code.end() + 1),
        }
    }

    pub fn holds(&self, scope: Scope, at: Pos) -> bool {
        self.span_of(scope).contains(at)
    }

    /// The attribute of an item that begins with `name`.
    pub fn attribute(&self, id: ItemId, name: &str) -> Option<Attribute> {
        self.code.attribute_named(self[id].keyword, name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_leaf_of_a_use_tree_is_an_import() {
        let code = Code::sample("use a::{self, b::{c as d, *}, r#e,};");
        let outline = Outline::new(&code);
        let imports = outline.all(ItemKind::Use).map(|(_, import)| {
            (import.name, String::from_iter(import.path.iter().map(|&at| code.name(at))))
        });
        let expected = [("a", "a"), ("d", "abc"), ("*", "ab"), ("e", "ae")];
        assert_eq!(Vec::from_iter(imports), expected.map(|(name, path)| (name, path.into())));
    }
}
