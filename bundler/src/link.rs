//! Makes one crate of several: each library becomes a module, and every path keeps its meaning.

use crate::cargo::Crate;
use crate::code::{Code, SOLUTION};
use crate::edit::Edits;
use crate::error::{Error, Place, Result};
use crate::lexer::Kind;
use crate::names::{Names, Resolution};
use crate::outline::{Outline, ROOT, Scope};
use crate::syntax::ItemKind;
use std::collections::{BTreeMap, HashSet};

/// Macros that read what a judge does not have.
const UNBUNDLEABLE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// A library that stands in the code as `mod _ { … }`, waiting for its name.
pub struct Library {
    pub krate: usize,
    pub name: String,
}

/// Faults that count only if the code at their place is kept.
pub type Refusals = Vec<(Place, Error)>;

struct Linker<'a> {
    code: &'a Code,
    outline: &'a Outline<'a>,
    names: &'a Names<'a>,
    edits: Edits<'a>,
    /// Each library's module: its name and its body.
    modules: BTreeMap<usize, (String, Scope)>,
    /// For a crate and a name that it has for another crate, the path that now leads there.
    externs: BTreeMap<(usize, &'a str), Result<String>>,
    /// For a crate and a macro that it exports or takes by `#[macro_use]`, the macro's crate.
    macros: BTreeMap<(usize, &'a str), usize>,
    refusals: Refusals,
}

pub fn link(code: &Code, crates: &[Crate], libraries: &[Library]) -> Result<(Code, Refusals)> {
    let outline = &Outline::new(code);
    let names = &Names::new(outline);
    let (modules, externs, macros, refusals) = Default::default();
    let mut linker = Linker {
        code,
        outline,
        names,
        edits: Edits::new(code),
        modules,
        externs,
        macros,
        refusals,
    };
    linker.name_modules(libraries);
    for (krate, dependencies) in crates.iter().map(|krate| &krate.dependencies).enumerate() {
        for (name, dependency) in dependencies {
            linker.externs.insert((krate, name), dependency.clone().map(|id| linker.path_to(id)));
        }
    }
    linker.export_macros();
    linker.replace_extern_crates(crates);
    linker.rewrite_imports();
    let in_imports: HashSet<_> =
        outline.all(ItemKind::Use).flat_map(|(_, import)| &import.path[1..]).collect();
    for at in (0..code.end()).filter(|&at| code.is(at, Kind::Word) && !in_imports.contains(&at)) {
        linker.rewrite_word(at);
    }
    Ok((linker.edits.apply()?, linker.refusals))
}

impl<'a> Linker<'a> {
    fn path_to(&self, krate: usize) -> String {
        self.modules.get(&krate).map_or("crate".into(), |(name, _)| format!("crate::{name}"))
    }

    fn refuse(&mut self, at: usize, cause: impl std::fmt::Display) {
        let place = &self.code.tokens[at].place;
        self.refusals.push((place.clone(), place.error(cause)));
    }

    fn name_modules(&mut self, libraries: &[Library]) {
        let outline = self.outline;
        let waiting = outline.members(ROOT).iter().filter(|&&id| outline.krate(id) != SOLUTION);
        for (library, &id) in libraries.iter().zip(waiting) {
            let is_taken = |name: &String| {
                let mut found = Resolution::default();
                self.names.look_in(ROOT, name, 0, &mut Vec::new(), &mut found);
                let clashes =
                    |id: &usize| !is_plain_extern(outline, *id) && outline.items[*id].name != "*";
                found.trail.iter().any(clashes)
                    || self.modules.values().any(|(other, _)| other == name)
            };
            let mut choices = std::iter::successors(Some(library.name.clone()), |name| {
                Some(format!("{name}_lib"))
            });
            let name = choices.find(|name| !is_taken(name)).unwrap();
            self.edits.replace(outline.items[id].keyword + 1, &name);
            self.modules.insert(library.krate, (name, outline.body(id)));
        }
    }

    /// `#[macro_export]` would put a macro in the solution's root. Instead it stays where it is,
    /// and imports under a name of their own carry it up to its library's root.
    fn export_macros(&mut self) {
        let (code, outline) = (self.code, self.outline);
        for (id, item) in outline.all(ItemKind::Macro) {
            let Some((_, root)) = self.modules.get(&outline.krate(id)) else { continue };
            let in_modules =
                outline.scopes_round(item.keyword).all(|scope| outline.is_module(scope));
            let Some(export) = outline.attribute(id, "macro_export").filter(|_| in_modules) else {
                continue;
            };
            self.edits.lift(export);
            self.macros.insert((outline.krate(id), &item.name), outline.krate(id));
            let (name, mut conditions) = (code.text(item.keyword + 2), String::new());
            let (mut holder, mut source) = (id, name.to_owned());
            let alias = format!("{}_macro", item.name);
            loop {
                let cfgs = outline.attributes(holder).filter(|a| code.text(a.start + 2) == "cfg");
                conditions.extend(cfgs.map(|attribute| code.joined(attribute) + "\n"));
                let scope = outline.items[holder].scope;
                let target = if scope == *root { name } else { &alias };
                let import = format!("\n{conditions}pub(crate) use {source} as {target};");
                self.edits.append(outline.items[holder].range.end - 1, &import);
                let Some(module) = outline.owner(scope).filter(|_| scope != *root) else { break };
                (holder, source) = (module, format!("self::{}::{alias}", code.back(scope, 1)));
            }
        }
    }

    fn replace_extern_crates(&mut self, crates: &[Crate]) {
        let (code, outline) = (self.code, self.outline);
        for (id, item) in outline.all(ItemKind::ExternCrate) {
            let (krate, name) = (outline.krate(id), code.name(item.keyword + 2));
            let root = self.modules.get(&krate).map_or(ROOT, |(_, body)| *body);
            let path = match self.externs.get(&(krate, name)).cloned() {
                Some(Ok(path)) => path,
                Some(Err(cause)) => {
                    self.refuse(item.keyword, cause);
                    continue;
                }
                None if krate == SOLUTION => continue,
                None if name == "self" => self.path_to(krate),
                None => format!("::{}", name.replace("alloc", "std")),
            };
            if let Some(attribute) = outline.attribute(id, "macro_use") {
                let from = crates[krate].dependencies.get(name).and_then(|id| id.clone().ok());
                let is_listed = |name: &str| {
                    attribute.len() == 4 || attribute.clone().any(|at| code.name(at) == name)
                };
                let taken = self.macros.iter().filter(|&(&(owner, name), &home)| {
                    owner == home && Some(home) == from && is_listed(name)
                });
                let taken: Vec<_> =
                    taken.map(|(&(_, name), &home)| ((krate, name), home)).collect();
                taken
                    .into_iter()
                    .for_each(|(key, home)| _ = self.macros.entry(key).or_insert(home));
                self.edits.lift(attribute);
            }
            if item.scope == ROOT
                && is_plain_extern(outline, id)
                && path == format!("crate::{name}")
            {
                self.edits.remove(item.range.clone());
            } else {
                self.edits.lift(item.keyword + 1..item.range.end);
                self.edits.replace(
                    item.keyword,
                    format!("use {path} as {};", code.back(item.range.end, 2)),
                );
                let first = code.qualifiers_start(item.keyword);
                self.edits.prepend(first, "#[allow(unused_imports)] ");
            }
            if item.scope == root {
                self.externs.insert((krate, &item.name), Ok(path));
            }
        }
    }

    fn rewrite_imports(&mut self) {
        let (code, outline) = (self.code, self.outline);
        for (id, import) in outline.all(ItemKind::Use) {
            let (first, visibility) = (import.path[0], import.keyword.saturating_sub(1));
            let path = self.rewrite_extern(first);
            let is_renamed =
                path.is_some_and(|path| !path.ends_with(&format!("::{}", import.name)));
            if is_renamed
                && import.path.len() == 1
                && import.name != "*"
                && code.back(import.range.end, 2) != "as"
            {
                self.edits.append(import.range.end - 1, &format!(" as {}", import.name));
            }
            // A macro that is no longer exported cannot be re-exported any wider than its crate.
            if !self.macros.is_empty()
                && code.text(visibility) == "pub"
                && outline.krate(id) != SOLUTION
            {
                self.edits.replace(visibility, "pub(crate)");
            }
        }
    }

    fn rewrite_word(&mut self, at: usize) {
        let code = self.code;
        if code.groups_round(at).any(|open| code.back(open, 2) == "stringify") {
            return;
        }
        if code.text(at) == "crate" && code.tokens[at].krate != SOLUTION {
            self.rewrite_crate(at);
        } else if code.text(at + 1) == "::" && code.text(at + 2) != "<" {
            self.rewrite_extern(at);
        } else if code.is_bare_call(at) {
            self.rewrite_call(at);
        }
        let is_own = self.names.macros_named(code.name(at)).next().is_some();
        if UNBUNDLEABLE.contains(&code.text(at))
            && code.is_macro_call(at + 2)
            && code.is(at + 2, Kind::Open)
            && !is_own
        {
            let cause =
                "cannot be bundled, since a judge has only the one file; write its value here";
            self.refuse(at, format!("`{}!` {cause}", code.text(at)));
        } else if code.reads(at, "mod $") && code.text(at + 3) == ";" {
            self.refuse(
                at,
                "cannot bundle a module file that a macro names; declare it with `mod`",
            );
        }
    }

    /// The exported macro whose body holds `at`.
    fn exported_macro_round(&self, at: usize) -> Option<usize> {
        let body =
            self.code.groups_round(at).filter(|&open| self.code.is_macro_body(open)).last()?;
        let id = self.outline.within(&(body - 3..body)).next()?;
        self.outline.attribute(id, "macro_export").map(|_| id)
    }

    fn rewrite_crate(&mut self, at: usize) {
        let (code, krate) = (self.code, self.code.tokens[at].krate);
        if code.back(at, 1) == "extern" {
            return;
        }
        let is_visibility = code.back(at, 2) == "pub" && code.text(at + 1) == ")";
        // Without `$`, a macro's `crate` is that of its caller.
        if let Some(id) = self.exported_macro_round(at).filter(|_| code.back(at, 1) != "$") {
            let is_call = |call: usize| {
                code.text(call + 1) == "!" && code.name(call) == self.outline.items[id].name
            };
            let calls = (0..code.end())
                .filter(|&call| is_call(call) && self.exported_macro_round(call).is_none());
            let callers: HashSet<_> = calls.map(|call| code.tokens[call].krate).collect();
            if callers.len() > 1 && callers.contains(&krate) && !is_visibility {
                self.refuse(
                    at,
                    "`crate` here means two crates, which a bundle joins; write `$crate`",
                );
            }
            if callers != HashSet::from([krate]) {
                return;
            }
        }
        let path = self.path_to(krate);
        self.edits.replace(at, if is_visibility { format!("in {path}") } else { path });
    }

    /// Rewrites the word at `at` if it names another crate, and gives the new path.
    fn rewrite_extern(&mut self, at: usize) -> Option<String> {
        let (code, outline, name) = (self.code, self.outline, self.code.name(at));
        let path = self.externs.get(&(code.tokens[at].krate, name))?.clone();
        let is_absolute = code.is_leading_colons(at.wrapping_sub(1));
        if !is_absolute {
            let mut found = Resolution::default();
            self.names.look_round(at, name, &mut found);
            let shadows = |id: usize| match outline.items[id].kind {
                ItemKind::Module | ItemKind::Type | ItemKind::Trait | ItemKind::Alias => true,
                ItemKind::Use => {
                    outline.items[id].name == name && code.name(outline.items[id].path[0]) != name
                }
                _ => false,
            };
            if matches!(code.back(at, 1), "::" | "." | "$") || found.trail.into_iter().any(shadows)
            {
                return None;
            }
        }
        let path = path.map_err(|cause| self.refuse(at, cause)).ok()?;
        if is_absolute {
            self.edits.lift(at..at + 1);
            self.edits.replace(at - 1, &path);
        } else if outline.module_of(at) != ROOT
            || path != format!("crate::{name}")
            || code.groups_round(at).any(|open| code.is_macro_body(open))
        {
            self.edits.replace(at, &path);
        }
        Some(path)
    }

    /// Gives a bare macro call a path where it would lose its macro, or catch the solution's.
    fn rewrite_call(&mut self, at: usize) {
        let (code, outline, names) = (self.code, self.outline, self.names);
        let (krate, name) = (code.tokens[at].krate, code.name(at));
        let home = self.macros.get(&(krate, name)).copied();
        let in_reach = |of: usize| {
            names.macros_named(name).any(|id| outline.krate(id) == of && names.is_in_reach(id, at))
        };
        let needs_path = if let Some(id) = self.exported_macro_round(at) {
            // It expands in its caller, who may have had the macro that it calls by `#[macro_use]`.
            let is_local =
                outline.attribute(id, "macro_export").is_some_and(|export| export.len() > 4);
            home.is_some()
                && (is_local
                    || self
                        .macros
                        .iter()
                        .any(|(&(user, taken), &home)| taken == name && user != home))
        } else if in_reach(krate) {
            false
        } else {
            let mut found = Resolution::default();
            names.look_round(at, name, &mut found);
            let is_imported = found.trail.iter().any(|&id| {
                outline.items[id].kind == ItemKind::Use && outline.items[id].name == name
            });
            if is_imported && in_reach(SOLUTION) {
                return self.edits.prepend(at, "self::");
            }
            !is_imported && home.is_some_and(|home| home != krate) || in_reach(SOLUTION)
        };
        if needs_path {
            self.edits
                .prepend(at, &home.map_or("::std::".into(), |home| self.path_to(home) + "::"));
        }
    }
}

/// Whether item `id` is an `extern crate` without `as`.
fn is_plain_extern(outline: &Outline, id: usize) -> bool {
    let item = &outline.items[id];
    item.kind == ItemKind::ExternCrate && outline.code.text(item.keyword + 3) == ";"
}
