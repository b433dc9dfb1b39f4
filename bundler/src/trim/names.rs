//! What a path may mean. Namespaces, shadowing and variables are ignored, so an answer may hold too
//! much, which costs bytes. Too little could change a program: a lost constant is a new variable.
//! So a macro's call is itself the meaning of each name that it may declare or import.

use crate::error::Result;
use crate::listing::Code;
use crate::macros::{Macros, passes_macros_on};
use crate::support::syntax::ItemKind::{Call, Crate, Impl, Import, Macro, Module, Trait, Use};
use crate::support::syntax::{At, ItemId, ROOT};
use std::collections::{BTreeSet, HashMap};

const MAX_MODULES: usize = 2000;
const MAX_IMPORT_CHAIN: usize = 64;

pub struct Names<'a> {
    pub code: &'a Code<'a>,
    pub macros: Macros<'a>,
    /// The words of left-out crates' macros.
    pub foreign: &'a BTreeSet<String>,
    /// The items and imports of each module, by name.
    bindings: HashMap<(ItemId, &'a str), Vec<ItemId>>,
    /// For each module, its globs and its open calls, which may bring any name.
    globs: Vec<Vec<ItemId>>,
    /// For each item, itself; but for an import, the items that it leads to.
    pub meanings: Vec<Vec<ItemId>>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code<'a>, foreign: &'a BTreeSet<String>) -> Result<Self> {
        if let Some(id) = code.of_kind(Module).nth(MAX_MODULES) {
            let cause = format!("a bundle may draw on {MAX_MODULES} modules, and this is one more");
            return Err(code.error(code[id].keyword, cause));
        }
        let own = |id: ItemId| Vec::from_iter((code[id].kind != Import).then_some(id));
        let mut names = Self {
            code,
            macros: Macros::new(code),
            foreign,
            bindings: HashMap::new(),
            globs: vec![Vec::new(); code.items.len()],
            meanings: (ROOT..code.items.len()).map(own).collect(),
        };
        (ROOT + 1..code.items.len()).for_each(|id| names.bind(id));
        for round in 0.. {
            match code.of_kind(Import).filter(|&id| names.learn(id)).last() {
                Some(id) if round == MAX_IMPORT_CHAIN => {
                    return Err(code.error(code[id].keyword, "imports lead through over 64 others"));
                }
                Some(_) => {}
                None => break,
            }
        }
        Ok(names)
    }

    fn bind(&mut self, id: ItemId) {
        let (code, item, macros) = (self.code, &self.code[id], &self.macros);
        let mut module = code.module_of(item.parent);
        let is_member = matches!(code[item.parent].kind, Impl | Trait);
        let mut bind = |module, name| self.bindings.entry((module, name)).or_default().push(id);
        match item.kind {
            Use | Impl | Crate => {}
            Call if macros.parts(id).is_empty() && code.is_local(id) => {}
            // What a macro's own text declares comes with each call.
            _ if code.definition_round(item.keyword).is_some() => {}
            Call if macros.is_open(id) => self.globs[module].push(id),
            _ if is_member => {}
            Call if macros.declares(id) => {
                let words = item.span.clone().chain(macros.words(id)).map(|at| code.name(at));
                BTreeSet::from_iter(words).into_iter().for_each(|name| bind(module, name));
            }
            Call => {}
            Import if item.name == "*" => self.globs[module].push(id),
            _ => {
                bind(module, item.name);
                while item.kind == Macro && passes_macros_on(code, module) {
                    module = code.module_of(code[module].parent);
                    bind(module, item.name);
                }
            }
        }
    }

    /// Tells whether import `id` leads to more than was known.
    fn learn(&mut self, id: ItemId) -> bool {
        let found = self.resolve(&self.code[id].path, self.code.module_of(id));
        found.len() > std::mem::replace(&mut self.meanings[id], found).len()
    }

    /// Whether item `id` is a call after which a name may be anything of that name.
    pub fn is_open(&self, id: ItemId) -> bool {
        self.code[id].kind == Call && self.globs[self.code.module_of(id)].contains(&id)
    }

    /// The items that `path` may mean in the module `site`. A type stands for its members too.
    pub fn resolve(&self, path: &[At], site: ItemId) -> Vec<ItemId> {
        self.walk(path, site, &mut |_| true)
    }

    /// As `resolve`, through only those items and imports that `passes` accepts.
    pub fn walk(
        &self,
        path: &[At],
        site: ItemId,
        passes: &mut dyn FnMut(ItemId) -> bool,
    ) -> Vec<ItemId> {
        let code = self.code;
        let mut found = Vec::from_iter((!path.is_empty()).then_some(site));
        for &at in path {
            for id in std::mem::take(&mut found) {
                match code.name(at) {
                    _ if code[id].kind != Module => found.push(id),
                    "crate" => found.push(ROOT),
                    "self" => found.push(id),
                    "super" => {
                        found.push(code.module_of(code[id].parent));
                        // A macro may have put this in a module of its own.
                        let calls = self.globs[id].iter().filter(|&&it| code[it].kind == Call);
                        found.extend(calls.filter(|_| code.in_macro(at)));
                    }
                    name => {
                        let passed =
                            self.look_up(id, name, at).into_iter().filter(|&it| passes(it));
                        found.extend(passed.flat_map(|it| &self.meanings[it]));
                    }
                }
            }
            found.sort();
            found.dedup();
        }
        found
    }

    /// The items and imports that `module` itself has under `name`.
    pub fn bound(&self, module: ItemId, name: &'a str) -> impl Iterator<Item = ItemId> {
        self.bindings.get(&(module, name)).into_iter().flatten().copied()
    }

    /// The items and imports that `name` at `at` may be in `module`. A glob of what is not ours is
    /// among them, and has no meaning.
    pub fn look_up(&self, module: ItemId, name: &'a str, at: At) -> Vec<ItemId> {
        let code = self.code;
        let is_visible = |&id: &ItemId| match code.holder(id) {
            // A macro's words are looked up wherever it is called.
            holder if !matches!(code[holder].kind, Module | Call) => {
                code[holder].span.contains(&at) || code.definition_round(at).is_some()
            }
            _ if code[id].is_public || matches!(code[id].kind, Macro | Call) => true,
            _ if code.is_local(id) => true,
            holder => holder == module || code.holders(module).any(|it| it == holder),
        };
        let (mut sources, mut found, mut next) = (vec![module], Vec::new(), 0);
        while let Some(&source) = sources.get(next) {
            found.extend(self.bound(source, name).filter(is_visible));
            for &glob in self.globs[source].iter().filter(|it| source == module || is_visible(it)) {
                found.extend(self.meanings[glob].is_empty().then_some(glob));
                for &id in &self.meanings[glob] {
                    match code[id].kind {
                        Module if !sources.contains(&id) => sources.push(id),
                        Call if id != glob || is_visible(&id) => found.push(id),
                        _ => {}
                    }
                }
            }
            next += 1;
        }
        if code.text(at + 1) == "!" || code[code.owners[at]].kind == Import {
            let outer = code.holders(module).flat_map(|outer| self.bound(outer, name));
            found.extend(outer.filter(|&id| code[id].kind == Macro).filter(is_visible));
        }
        found
    }
}
