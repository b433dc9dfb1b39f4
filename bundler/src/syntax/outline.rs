//! The items and imports of some code, and the scopes that they stand in.

use crate::syntax::code::{Code, MAX_NESTING};
use crate::syntax::edits::Edits;
use crate::syntax::grammar::ItemKind;
use crate::syntax::lexer::Kind;
use std::collections::HashMap;
use std::ops::Range;

/// The position of a scope's `{`, or `ROOT`.
pub type Scope = usize;
pub const ROOT: Scope = usize::MAX;

/// An item, or one name that a `use` item imports. Both are numbered in one sequence.
pub struct Item {
    pub kind: ItemKind,
    /// `*` for a glob; empty for an impl or a macro call.
    pub name: String,
    pub keyword: usize,
    /// The whole item with its attributes; for an import, its own part of the `use` item.
    pub range: Range<usize>,
    pub scope: Scope,
    pub is_public: bool,
    /// The positions of the segments that an import names.
    pub path: Vec<usize>,
}

pub struct Outline<'a> {
    pub code: &'a Code,
    /// In the order of the source.
    items: Vec<Item>,
    by_scope: HashMap<Scope, Vec<usize>>,
    by_body: HashMap<Scope, usize>,
}

impl std::ops::Index<usize> for Outline<'_> {
    type Output = Item;

    fn index(&self, id: usize) -> &Item {
        &self.items[id]
    }
}

impl<'a> Outline<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut outline =
            Self { code, items: Vec::new(), by_scope: HashMap::new(), by_body: HashMap::new() };
        // Items at one depth never overlap, so no token is scanned twice for an item's end.
        let mut taken_until = [0; MAX_NESTING + 2];
        let mut depth = 0;
        for at in 0..code.end() {
            depth = depth + usize::from(code.is(at, Kind::Open))
                - usize::from(code.is(at, Kind::Close));
            if code.is(at, Kind::Word) && at >= taken_until[depth] {
                taken_until[depth] = outline.add_item(at).unwrap_or(0);
            }
        }
        for (id, item) in outline.items.iter().enumerate() {
            outline.by_scope.entry(item.scope).or_default().push(id);
            if code.back(item.range.end, 1) == "}" && item.kind != ItemKind::Use {
                outline.by_body.insert(code.partner(item.range.end - 1), id);
            }
        }
        outline
    }

    /// Adds the item whose keyword is at `keyword`, if there is one, and gives its end.
    fn add_item(&mut self, keyword: usize) -> Option<usize> {
        let code = self.code;
        let path = code.path_at(keyword);
        let calls = path.last().is_some_and(|last| code.is_macro_call(last + 2));
        let call = (calls && code.in_modules_only(keyword)).then_some((ItemKind::Call, 0));
        let (kind, name) = code.item_at(keyword).or(call)?;
        let (first, end) = (code.qualifiers_start(keyword), code.item_end(keyword, kind));
        let name = match kind {
            ItemKind::Impl | ItemKind::Call => "",
            ItemKind::ExternCrate => code.name(end - 2),
            _ => code.name(name),
        };
        let range = code.item_start(keyword)..end;
        let (scope, is_public) = (self.scope_of(keyword), code.text(first) == "pub");
        let item =
            Item { kind, name: name.into(), keyword, range, scope, is_public, path: Vec::new() };
        match kind {
            ItemKind::Use => self.add_imports(&item, keyword + 1, Vec::new()),
            _ => self.items.push(item),
        }
        Some(end)
    }

    fn add_imports(&mut self, whole: &Item, start: usize, mut path: Vec<usize>) {
        let code = self.code;
        let mut parts = code.siblings(start).take_while(|&at| !matches!(code.text(at), "," | ";"));
        let (mut name, mut end) = ("", start);
        while let Some(at) = parts.next() {
            end = at + 1;
            match code.text(at) {
                "{" => {
                    return code
                        .list(at)
                        .for_each(|part| self.add_imports(whole, part.start, path.clone()));
                }
                "as" => {
                    (name, end) = parts.next().map_or((name, end), |at| (code.name(at), at + 1))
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
            self.items.push(Item { name: name.into(), range: start..end, path, ..*whole });
        }
    }

    pub fn ids(&self) -> Range<usize> {
        0..self.items.len()
    }

    pub fn all(&self, kind: ItemKind) -> impl Iterator<Item = (usize, &Item)> {
        self.items.iter().enumerate().filter(move |(_, item)| item.kind == kind)
    }

    pub fn members(&self, scope: Scope) -> &[usize] {
        self.by_scope.get(&scope).map_or(&[], Vec::as_slice)
    }

    /// The items within `range`, at any depth.
    pub fn within(&self, range: &Range<usize>) -> Range<usize> {
        let before = |at| self.items.partition_point(|item| item.keyword < at);
        before(range.start)..before(range.end)
    }

    /// The opening bracket of an item's body.
    pub fn body(&self, id: usize) -> Scope {
        let last = self.items[id].range.end - 1;
        self.code.partner(last - usize::from(self.code.text(last) == ";"))
    }

    /// The item whose body `scope` is.
    pub fn owner(&self, scope: Scope) -> Option<usize> {
        self.by_body.get(&scope).copied()
    }

    /// The item in whose body item `id` stands, and its kind.
    pub fn holder(&self, id: usize) -> Option<(usize, ItemKind)> {
        self.owner(self[id].scope).map(|holder| (holder, self[holder].kind))
    }

    /// The items that hold item `id`, from the nearest, and then `id` itself.
    pub fn with_holders(&self, id: usize) -> impl Iterator<Item = usize> {
        self.scopes_round(self[id].keyword).filter_map(|scope| self.owner(scope)).chain([id])
    }

    pub fn is_module(&self, scope: Scope) -> bool {
        scope == ROOT || self.code.back(scope, 2) == "mod"
    }

    pub fn scope_of(&self, at: usize) -> Scope {
        self.scopes_round(at).next().unwrap_or(ROOT)
    }

    pub fn module_of(&self, at: usize) -> Scope {
        self.scopes_round(at).find(|&scope| self.is_module(scope)).unwrap_or(ROOT)
    }

    /// The scopes that hold `at`, from the nearest to `ROOT`.
    pub fn scopes_round(&self, at: usize) -> impl Iterator<Item = Scope> {
        self.code.groups_round(at).filter(|&open| self.code.text(open) == "{").chain([ROOT])
    }

    pub fn holds(&self, scope: Scope, at: usize) -> bool {
        scope == ROOT || (scope..=self.code.partner(scope)).contains(&at)
    }

    pub fn krate(&self, id: usize) -> usize {
        self.code.tokens[self.items[id].keyword].krate
    }

    /// The attribute of an item that begins with `name`.
    pub fn attribute(&self, id: usize, name: &str) -> Option<Range<usize>> {
        self.attributes(id).find(|attribute| self.code.text(attribute.start + 2) == name)
    }

    pub fn attributes(&self, id: usize) -> impl Iterator<Item = Range<usize>> {
        let all = self.code.attributes_before(self.code.qualifiers_start(self.items[id].keyword));
        all.filter(|attribute| attribute.len() > 1)
    }

    /// Removes items, and with imports the braces and commas that they leave behind.
    pub fn remove(&self, is_doomed: impl Fn(usize) -> bool, edits: &mut Edits) {
        let code = self.code;
        for item in self.ids().filter(|&id| is_doomed(id)).map(|id| &self[id]) {
            if item.kind != ItemKind::Use {
                edits.remove(item.range.clone());
            } else if !edits.is_gone(item.range.start) {
                let imports = self.within(&(item.keyword..item.keyword + 1));
                let spared: Vec<_> =
                    imports.filter(|&id| !is_doomed(id)).map(|id| self[id].range.start).collect();
                if spared.is_empty() {
                    edits.remove(
                        code.item_start(item.keyword)..code.item_end(item.keyword, item.kind),
                    );
                } else {
                    thin_imports(code, item.keyword + 1, &spared, edits);
                }
            }
        }
    }
}

/// Leaves only the imports that start at `spared` in the use tree at `start`.
fn thin_imports(code: &Code, start: usize, spared: &[usize], edits: &mut Edits) {
    let mut tree = code.siblings(start).take_while(|&at| !matches!(code.text(at), "," | ";"));
    let Some(open) = tree.find(|&at| code.text(at) == "{") else { return };
    let (kept, gone): (Vec<_>, Vec<_>) =
        code.list(open).partition(|part| spared.iter().any(|at| part.contains(at)));
    let close = code.partner(open);
    gone.iter().for_each(|part| edits.remove(part.start..close.min(part.end + 1)));
    kept.iter().for_each(|part| thin_imports(code, part.start, spared, edits));
    if let Some(last) = kept.last().filter(|_| !gone.is_empty()) {
        edits.remove(last.end..close);
        if kept.len() == 1 && code.text(last.start) != "self" {
            edits.unwrap(open, last.start);
        }
    }
}
