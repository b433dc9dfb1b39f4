//! What a path may mean. Namespaces, shadowing and variables are ignored, so an answer may hold too
//! much, which costs bytes. Too little could change a program: a lost constant is a new variable.

use crate::error::Result;
use crate::listing::Code;
use crate::support::syntax::ItemKind::{Call, Crate, Impl, Import, Macro, Module, Trait, Use};
use crate::support::syntax::{At, ItemId, ROOT};
use std::collections::HashMap;

const MAX_MODULES: usize = 2000;
const MAX_IMPORT_CHAIN: usize = 64;

pub struct Names<'a> {
    pub code: &'a Code<'a>,
    /// The items and imports of each module, by name. Its globs are under `*`.
    bindings: HashMap<(ItemId, &'a str), Vec<ItemId>>,
    /// For each item, itself; but for an import, the items that it leads to.
    pub meanings: Vec<Vec<ItemId>>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code<'a>) -> Result<Self> {
        if let Some(id) = code.of_kind(Module).nth(MAX_MODULES) {
            let cause = format!("a bundle may draw on {MAX_MODULES} modules, and this is one more");
            return Err(code.error(code[id].keyword, cause));
        }
        let mut bindings = HashMap::<_, Vec<_>>::new();
        let binds = |&id: &ItemId| {
            !matches!(code[id].kind, Use | Impl | Call | Crate)
                && !matches!(code[code[id].parent].kind, Impl | Trait)
        };
        for id in (ROOT + 1..code.items.len()).filter(binds) {
            let mut module = code.module_of(code[id].parent);
            bindings.entry((module, code[id].name)).or_default().push(id);
            while code[id].kind == Macro && passes_macros_on(code, module) {
                module = code.module_of(code[module].parent);
                bindings.entry((module, code[id].name)).or_default().push(id);
            }
        }
        let own = |id: ItemId| Vec::from_iter((code[id].kind != Import).then_some(id));
        let mut names =
            Self { code, bindings, meanings: (ROOT..code.items.len()).map(own).collect() };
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

    /// Tells whether import `id` leads to more than was known.
    fn learn(&mut self, id: ItemId) -> bool {
        let found = self.resolve(&self.code[id].path, self.code.module_of(id));
        found.len() > std::mem::replace(&mut self.meanings[id], found).len()
    }

    /// The items that `path` may mean in the module `site`. A type stands for its members too.
    pub fn resolve(&self, path: &[At], site: ItemId) -> Vec<ItemId> {
        self.walk(path, site, &mut |_| true)
    }

    /// Whether the word at `at` may be one of our macros in the module `site`.
    pub fn is_macro(&self, at: At, site: ItemId) -> bool {
        self.resolve(&[at], site).into_iter().any(|id| self.code[id].kind == Macro)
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
                    "super" => found.push(code.module_of(code[id].parent)),
                    // A macro may put anything there.
                    "$" => found.extend((at != path[0]).then_some(id)),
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

    /// The items and imports that `name` at `at` may be in `module`.
    pub fn look_up(&self, module: ItemId, name: &str, at: At) -> Vec<ItemId> {
        let code = self.code;
        let bound =
            |module, name| self.bindings.get(&(module, name)).into_iter().flatten().copied();
        let is_visible = |&id: &ItemId| match code.holder(id) {
            // A macro's words are looked up wherever it is called.
            holder if code[holder].kind != Module => {
                code[holder].span.contains(&at) || code.definition_round(at).is_some()
            }
            _ if code[id].is_public || code[id].kind == Macro => true,
            holder => holder == module || code.holders(module).any(|it| it == holder),
        };
        let (mut sources, mut next) = (vec![module], 0);
        while let Some(&source) = sources.get(next) {
            let globs = bound(source, "*").filter(|it| source == module || is_visible(it));
            for &id in globs.flat_map(|glob| &self.meanings[glob]) {
                sources.extend((code[id].kind == Module && !sources.contains(&id)).then_some(id));
            }
            next += 1;
        }
        let outer = code.holders(module).flat_map(|outer| bound(outer, name));
        let own = sources.into_iter().flat_map(|source| bound(source, name));
        own.chain(outer.filter(|&id| code[id].kind == Macro)).filter(is_visible).collect()
    }
}

/// Whether `module` has `macro_use` in any form: before it, inside it, or under a `cfg_attr`.
fn passes_macros_on(code: &Code, module: ItemId) -> bool {
    let item = &code[module];
    let end = item.children.first().map_or(item.span.end, |&first| code[first].span.start);
    module != ROOT && (item.span.start..end).any(|at| code.text(at) == "macro_use")
}
