//! The items of a program by name. No path is resolved: a macro cannot make up a word, so an item
//! that is used has its name in the code that uses it.

use crate::error::Result;
use crate::listing::Code;
use crate::macros::Macros;
use crate::support::syntax::ItemKind::{
    Alias, Call, Crate, Impl, Import, Module, Trait, Type, Use,
};
use crate::support::syntax::{At, ItemId};
use std::collections::{BTreeSet, HashMap, HashSet};

const MAX_MODULES: usize = 2000;
const OWN_STARTS: [&str; 3] = ["crate", "self", "super"];

pub struct Names<'a> {
    pub code: &'a Code<'a>,
    pub macros: Macros<'a>,
    /// The words of left-out crates' macros.
    pub foreign: &'a BTreeSet<String>,
    /// A call is under each name that it may declare, and under `*` if it may import.
    items: HashMap<&'a str, Vec<ItemId>>,
    /// The modules where a word may mean an item of another, through a glob or a macro.
    pub wide: HashSet<ItemId>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code<'a>, foreign: &'a BTreeSet<String>) -> Result<Self> {
        if let Some(id) = code.of_kind(Module).nth(MAX_MODULES) {
            let cause = format!("a bundle may draw on {MAX_MODULES} modules, and this is one more");
            return Err(code.error(code[id].keyword, cause));
        }
        let (macros, mut items) = (Macros::new(code), HashMap::<_, Vec<_>>::new());
        let mut wide = HashSet::new();
        for (id, item) in code.items.iter().enumerate().skip(1) {
            let is_member = matches!(code[item.parent].kind, Impl | Trait);
            let names = match item.kind {
                Use | Impl | Crate => continue,
                _ if code.definition_round(item.keyword).is_some() => continue,
                Call if macros.declares(id) && (!is_member || macros.imports(id)) => {
                    let words = macros.words(id).map(|at| code.name(at));
                    words.chain(macros.imports(id).then_some("*")).collect()
                }
                Call => BTreeSet::new(),
                _ if is_member => continue,
                _ => BTreeSet::from([item.name]),
            };
            if item.name == "*" || macros.imports(id) || macros.joins_paths(id) {
                wide.insert(code.module_of(id));
            }
            names.into_iter().for_each(|name| items.entry(name).or_default().push(id));
        }
        Ok(Self { code, macros, foreign, items, wide })
    }

    /// The items and imports that are called `name`, but for members of impls and traits.
    pub fn named(&self, name: &str) -> impl Iterator<Item = ItemId> + use<'_> {
        self.items.get(name).into_iter().flatten().copied()
    }

    /// Whether item `id` is a module, or the import of nothing else.
    pub fn is_module(&self, id: ItemId) -> bool {
        let (code, item) = (self.code, &self.code[id]);
        let may_be_type = |name: &str| {
            name.starts_with(char::is_uppercase)
                || self.named(name).any(|it| matches!(code[it].kind, Type | Alias | Trait))
        };
        item.kind == Module || code.text(item.span.end - 1) == "self" && !may_be_type(item.name)
    }

    /// Those called `name` that code in the module `site` may see, if a path or a glob leads there.
    pub fn visible(&self, name: &str, site: ItemId) -> impl Iterator<Item = ItemId> + use<'_> {
        let code = self.code;
        self.named(name).filter(move |&id| {
            let home = code.module_of(code[id].parent);
            let is_shared = code[id].is_public || code[id].kind == Call;
            let is_inside = || code.holders(site).any(|it| it == home);
            home == site
                || !code.is_local(id)
                    && (code.in_library(code[id].keyword) || !code.in_library(code[site].keyword))
                    && (is_shared || is_inside())
        })
    }

    /// The modules of ours that a segment `name` may be, if that is known.
    pub fn modules(&self, name: &str) -> Option<Vec<ItemId>> {
        let code = self.code;
        let is_unknown = |id: ItemId| match code[id].kind {
            Module => code.is_local(id),
            Import => code.original(id) != name,
            _ => self.macros.imports(id) || self.macros.is_foreign(id),
        };
        let is_known = !OWN_STARTS.contains(&name) && !self.named(name).any(is_unknown);
        is_known.then(|| self.named(name).filter(|&id| code[id].kind == Module).collect())
    }

    /// Whether `path` may start in a crate that is not inlined.
    pub fn is_foreign(&self, path: &[At]) -> bool {
        let code = self.code;
        let starts_here =
            |path: &[At]| path.first().is_some_and(|&at| OWN_STARTS.contains(&code.text(at)));
        let is_ours = |id: ItemId| code[id].kind == Module || starts_here(&code[id].path);
        let first = path.first().map_or("", |&at| code.name(at));
        matches!(first, "std" | "core" | "alloc")
            || !starts_here(path) && !self.named(first).any(is_ours)
    }

    /// Whether `name` in the module `site` may stand for something of another name or crate.
    pub fn is_borrowed(&self, name: &str, site: ItemId) -> bool {
        let code = self.code;
        let is_only_module = |name| self.named(name).all(|id| code[id].kind == Module);
        self.visible(name, site).any(|id| match code[id].kind {
            Import if self.is_foreign(&code[id].path) => true,
            Import if name == "*" => {
                code[id].path.iter().any(|&at| self.is_borrowed(code.name(at), site))
            }
            Import => code.original(id) != name && !is_only_module(code.original(id)),
            _ => self.macros.imports(id),
        })
    }

    /// Whether `path` in the module `site` surely means an item of ours that has its last name.
    pub fn is_ours(&self, path: &[At], site: ItemId) -> bool {
        let code = self.code;
        let is_plain = |&at: &At| !self.is_borrowed(code.name(at), site);
        let is_direct = matches!(path, &[.., module, last] if self.named(code.name(last)).any(|id| {
            code[id].kind != Import && code[code.holder(id)].name == code.name(module)
        }));
        (path.len() == 1 || !self.is_foreign(path))
            && path.iter().all(is_plain)
            && (is_direct || !self.is_borrowed("*", site))
    }
}
