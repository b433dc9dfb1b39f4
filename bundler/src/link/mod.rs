//! Makes one crate of several: each library becomes a module, and every path keeps its meaning.

mod macros;

use crate::error::{Error, Place, Result};
use crate::load::crates::Crate;
use crate::syntax::code::{Code, SOLUTION};
use crate::syntax::edits::Edits;
use crate::syntax::grammar::ItemKind::{
    self, Alias, Constant, ExternCrate, Function, Macro, Module, Trait, Type, Use,
};
use crate::syntax::lexer::Kind;
use crate::syntax::names::{Names, Resolution};
use crate::syntax::outline::{Item, Outline, ROOT, Scope};
use std::collections::{BTreeMap, HashSet};

/// A call may expand any macro and a glob may reach any module, so work grows with their square.
const LIMITS: [(ItemKind, usize, &str); 2] = [(Macro, 1000, "macros"), (Module, 2000, "modules")];

/// Faults that count only if the code at their place is kept.
pub type Refusals = Vec<(Place, Error)>;

struct Linker<'a> {
    code: &'a Code,
    outline: &'a Outline<'a>,
    names: &'a Names<'a>,
    edits: Edits<'a>,
    /// By crate, the name and the body of its module.
    modules: BTreeMap<usize, (String, Scope)>,
    /// By crate and its name for another crate, the path that now leads there.
    externs: BTreeMap<(usize, &'a str), Result<String>>,
    /// By crate and a macro that it exports or takes by `#[macro_use]`, the macro's own crate.
    macros: BTreeMap<(usize, &'a str), usize>,
    /// The modules that were given an import of a library, with its name.
    imported: HashSet<(Scope, &'a str)>,
    refusals: Refusals,
}

/// `wanted` has a name for each library's module, in their order.
pub fn link(code: &Code, crates: &[Crate], wanted: &[String]) -> Result<(Code, Refusals)> {
    let outline = &Outline::new(code);
    for (kind, limit, plural) in LIMITS {
        if let Some((_, extra)) = outline.all(kind).nth(limit) {
            let cause = format!("a bundle may draw on {limit} {plural}, and this is one more");
            return Err(code.tokens[extra.keyword].place.error(cause));
        }
    }
    let (names, edits) = (&Names::new(outline), Edits::new(code));
    let (modules, externs, macros, imported, refusals) = Default::default();
    let mut linker =
        Linker { code, outline, names, edits, modules, externs, macros, imported, refusals };
    linker.name_modules(wanted);
    if linker.modules.len() < wanted.len() {
        let last = code.tokens.iter().take_while(|token| token.krate == SOLUTION).last();
        return Err(last.unwrap_or(&code.tokens[0]).place.error("the file ends inside an item"));
    }
    for (user, krate) in crates.iter().enumerate() {
        for (name, dependency) in &krate.dependencies {
            linker.externs.insert((user, name), dependency.clone().map(|id| linker.path_to(id)));
        }
    }
    outline.all(Macro).for_each(|(id, _)| linker.export_macro(id));
    outline.all(ExternCrate).for_each(|(id, _)| linker.rewrite_extern_crate(id, crates));
    linker.hide_solution_macros();
    outline.all(Use).for_each(|(id, _)| linker.rewrite_import(id));
    let continuations: HashSet<_> =
        outline.all(Use).flat_map(|(_, item)| &item.path[1..]).collect();
    let words =
        (0..code.end()).filter(|at| code.is(*at, Kind::Word) && !continuations.contains(at));
    words.for_each(|at| linker.rewrite_word(at));

    // At the root, the library's module itself now stands for these.
    let is_module = |name: &str| linker.modules.values().any(|(module, _)| module == name);
    let is_redundant =
        |item: &Item| item.scope == ROOT && is_self_import(code, item) && is_module(&item.name);
    outline.remove(|id| is_redundant(&outline[id]), &mut linker.edits);
    Ok((linker.edits.apply()?, linker.refusals))
}

/// Whether `item` brings in a crate under the crate's own name.
fn is_self_import(code: &Code, item: &Item) -> bool {
    match item.kind {
        ExternCrate => code.name(item.keyword + 2) == item.name,
        Use => item.path.len() == 1 && code.name(item.path[0]) == item.name,
        _ => false,
    }
}

impl Linker<'_> {
    fn path_to(&self, krate: usize) -> String {
        self.modules.get(&krate).map_or("crate".into(), |(name, _)| format!("crate::{name}"))
    }

    fn refuse(&mut self, at: usize, cause: impl std::fmt::Display) {
        let place = &self.code.tokens[at].place;
        self.refusals.push((place.clone(), place.error(cause)));
    }

    /// The items and imports called `name` that code at `site` sees.
    fn seen_from(&self, site: usize, name: &str) -> impl Iterator<Item = &Item> {
        let mut found = Resolution::default();
        self.names.look_round(site, name, &mut found);
        found.trail.into_iter().map(|id| &self.outline[id]).filter(|item| item.name != "*")
    }

    fn name_modules(&mut self, wanted: &[String]) {
        let outline = self.outline;
        let is_library = |id: usize| outline[id].kind == Module && outline.krate(id) != SOLUTION;
        let modules = outline.members(ROOT).iter().filter(|&&id| is_library(id));
        for (&id, mut name) in modules.zip(wanted.to_vec()) {
            let clashes = |item: &Item| {
                !is_self_import(self.code, item)
                    && !matches!(item.kind, Function | Constant | Macro)
            };
            while self.seen_from(0, &name).any(clashes)
                || self.modules.values().any(|(other, _)| *other == name)
            {
                name += "_lib";
            }
            self.edits.replace(outline[id].keyword + 1, &name);
            self.modules.insert(outline.krate(id), (name, outline.body(id)));
        }
    }

    fn rewrite_extern_crate(&mut self, id: usize, crates: &[Crate]) {
        let (code, item, krate) = (self.code, &self.outline[id], self.outline.krate(id));
        let name = code.name(item.keyword + 2);
        let path = match self.externs.get(&(krate, name)).cloned() {
            Some(Ok(path)) => path,
            Some(Err(cause)) => return self.refuse(item.keyword, cause),
            None if krate == SOLUTION => return,
            None if name == "self" => self.path_to(krate),
            None => format!("::{}", name.replace("alloc", "std")),
        };
        self.take_macros(id, crates[krate].dependencies.get(name).and_then(|id| id.clone().ok()));
        let alias = code.back(item.range.end, 2);
        self.edits.lift(item.keyword + 1..item.range.end);
        self.edits.replace(item.keyword, format!("use {path} as {alias};"));
        self.edits.prepend(code.qualifiers_start(item.keyword), "#[allow(unused_imports)] ");
        if item.scope == self.modules.get(&krate).map_or(ROOT, |(_, body)| *body) {
            self.externs.insert((krate, &item.name), Ok(path));
        }
    }

    fn rewrite_import(&mut self, id: usize) {
        let (code, import) = (self.code, &self.outline[id]);
        let first = import.path[0];
        if let Some(path) = self.rewrite_extern(first).or_else(|| self.rewrite_macro_import(first))
            && is_self_import(code, import)
            && code.back(import.range.end, 2) != "as"
            && !path.ends_with(&format!("::{}", import.name))
        {
            self.edits.append(import.range.end - 1, &format!(" as {}", import.name));
        }
    }

    fn rewrite_word(&mut self, at: usize) {
        let code = self.code;
        if code.groups_round(at).any(|open| code.back(open, 2) == "stringify") {
            return;
        }
        self.refuse_unbundleable(at);
        if code.text(at) == "crate" && code.tokens[at].krate != SOLUTION {
            if code.back(at, 1) != "extern" && !self.means_callers_crate(at) {
                let keyword = if code.reads(at - 2, "pub ( crate )") { "in " } else { "" };
                self.edits.replace(at, format!("{keyword}{}", self.path_to(code.tokens[at].krate)));
            }
        } else if code.text(at + 1) == "::" && code.text(at + 2) != "<" {
            self.rewrite_extern(at);
        } else if code.is_bare_call(at) {
            self.rewrite_call(at);
        }
    }

    /// Rewrites the word at `at` if it names another crate, and gives the new path.
    fn rewrite_extern(&mut self, at: usize) -> Option<String> {
        let (code, name) = (self.code, self.code.name(at));
        let path = self.externs.get(&(code.tokens[at].krate, name))?.clone();
        let shadows = |item: &Item| match item.kind {
            Module | Type | Trait | Alias => true,
            Use if is_self_import(code, item) => item.path[0] != at,
            Use => code.name(item.path[0]) != name,
            _ => false,
        };
        let is_absolute = code.is_leading_colons(at.wrapping_sub(1));
        let continues = matches!(code.back(at, 1), "::" | "." | "$");
        if !is_absolute && (continues || self.seen_from(at, name).any(shadows)) {
            return None;
        }
        let path = path.map_err(|cause| self.refuse(at, cause)).ok()?;
        let (module, in_body) = (self.outline.module_of(at), code.in_macro_body(at));
        let is_unchanged = path == format!("crate::{name}");
        if is_absolute {
            self.edits.lift(at..at + 1);
            self.edits.replace(at - 1, &path);
        } else if in_body || !is_unchanged || module != ROOT && !code.in_macro(at) {
            self.edits.replace(at, &path);
        } else if module != ROOT && self.imported.insert((module, name)) {
            // A macro may print its arguments as they are written.
            self.edits
                .prepend(code.partner(module), &format!("#[allow(unused_imports)] use {path}; "));
        }
        Some(path)
    }
}
