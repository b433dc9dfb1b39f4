//! The search for what a solution needs.
//!
//! An item is needed along with whatever holds it, unless it is *optional*. Then it sleeps until a
//! path leads to it, or until one of its triggers fires. Without rustc's word, only modules and
//! re-exports are optional.

use super::impls::Condition;
use super::{Names, Unused};
use crate::listing::Code;
use crate::support::syntax::ItemKind::{
    self, Call, Constant, Function, Impl, Import, Macro, Module, Trait, Use,
};
use crate::support::syntax::{At, ItemId, Kind, ROOT, is_word_char};
use std::collections::{HashMap, HashSet};

/// Words in an attribute by which an item works without being named.
const ALWAYS_NEEDED: [&str; 5] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "used"];

/// An item to be read, as it stands in the module `site`: a macro's is that of its call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    id: ItemId,
    site: ItemId,
    is_doubted: bool,
}

/// A word that needed code must have, for a trigger to fire.
enum Cue<'a> {
    None,
    Anywhere(&'a str),
    InDoubtedCode(&'a str),
}

struct Search<'a> {
    code: &'a Code<'a>,
    names: &'a Names<'a>,
    unused: Option<&'a Unused>,
    is_for_pasting: bool,
    needed: Vec<bool>,
    seen: HashSet<Visit>,
    unread: Vec<Visit>,
    /// Those of needed code that may name a member, each with whether that code is doubted.
    words: HashSet<(&'a str, bool)>,
    /// For a member's name, those of the traits that declare it.
    declarers: HashMap<&'a str, Vec<&'a str>>,
}

/// For each item, whether the solution or one of `roots` needs it.
pub fn needed(names: &Names, unused: Option<&Unused>, roots: &[ItemId]) -> Vec<bool> {
    let code = names.code;
    let (needed, (seen, unread, words, declarers)) =
        (vec![false; code.items.len()], Default::default());
    let is_for_pasting = !roots.is_empty();
    let mut search =
        Search { code, names, unused, is_for_pasting, needed, seen, unread, words, declarers };
    for &member in code.of_kind(Trait).flat_map(|id| &code[id].children) {
        search.declarers.entry(code[member].name).or_default().push(code[code[member].parent].name);
    }
    let in_libraries = (ROOT + 1..code.items.len()).filter(|&id| code.in_library(code[id].keyword));
    let mut waiting = Vec::from_iter(
        in_libraries.flat_map(|id| search.triggers(id).into_iter().map(move |it| (id, it))),
    );
    [ROOT].iter().chain(roots).for_each(|&id| search.wake(id));
    while !search.unread.is_empty() {
        while let Some(visit) = search.unread.pop() {
            search.read(visit);
        }
        for (id, _) in Vec::from_iter(waiting.extract_if(.., |(_, trigger)| search.fires(trigger)))
        {
            search.wake(id);
        }
    }
    search.needed
}

impl<'a> Search<'a> {
    fn is_dead(&self, id: ItemId) -> bool {
        self.unused.is_some_and(|unused| unused.dead.contains(&id))
    }

    /// Whether item `id` stands in a function or a macro, and so comes and goes with that.
    fn is_local(&self, id: ItemId) -> bool {
        self.code.holders(id).any(|holder| !matches!(self.code[holder].kind, Module | Impl | Trait))
    }

    fn is_optional(&self, id: ItemId) -> bool {
        let item = &self.code[id];
        match (item.kind, self.unused) {
            _ if !self.code.in_library(item.keyword) || self.is_local(id) => false,
            (Module, _) => true,
            // A pasted snippet keeps its re-exports for code that is not written yet.
            (Import, None) if self.is_for_pasting && self.code.holders(id).count() > 2 => false,
            (Import, None) => item.is_public && self.serves_by_name(id),
            (Import, Some(unused)) => {
                self.serves_by_name(id) || self.is_dead(id) && !unused.has_branches
            }
            (Macro | Impl, Some(_)) => true,
            (Call, Some(_)) => self.names.makes_only_impls(id),
            _ => self.is_dead(id),
        }
    }

    /// Whether code that uses import `id` must have its name, or that of a member of its trait.
    fn serves_by_name(&self, id: ItemId) -> bool {
        let (code, name, meanings) = (self.code, self.code[id].name, &self.names.meanings[id]);
        // `write!` calls a method that it does not name, and a macro may declare any.
        let is_hidden =
            |&member: &ItemId| code[member].kind == Call || code[member].name == "write_fmt";
        let is_plain = |&it: &ItemId| {
            code[it].kind != Trait
                || code[it].name == name && !code[it].children.iter().any(is_hidden)
        };
        // What is not ours may be a trait.
        let is_collection =
            code[id].path.iter().map(|&at| code.text(at)).take(2).eq(["std", "collections"]);
        name != "*"
            && meanings.iter().all(is_plain)
            && (!meanings.is_empty() || name.starts_with(char::is_lowercase) || is_collection)
    }

    /// What wakes item `id`, besides a path to it.
    fn triggers(&self, id: ItemId) -> Vec<(Condition, Cue<'a>)> {
        let (code, names, item) = (self.code, self.names, &self.code[id]);
        let (site, holder) = (code.module_of(id), item.parent);
        match item.kind {
            _ if code.in_macro(item.keyword) => Vec::new(),
            _ if (item.span.start..item.keyword)
                .any(|at| ALWAYS_NEEDED.contains(&code.text(at))) =>
            {
                vec![(Vec::new(), Cue::None)]
            }
            Call => names.impls_made_by(id).into_iter().map(|it| (it, Cue::None)).collect(),
            Impl if names.is_trait_impl(id)
                || item.children.iter().any(|&it| code[it].kind == Call) =>
            {
                vec![(names.subjects(id, site), Cue::None)]
            }
            // Whole modules have their methods for other modules' types, called or not.
            Impl if self.unused.is_none() => {
                vec![(
                    [names.subjects(id, site), vec![vec![code.module_of(code[site].parent)]]]
                        .concat(),
                    Cue::None,
                )]
            }
            _ if code[holder].kind == Impl && !names.is_trait_impl(holder) => {
                let cue = if self.is_dead(id) { Cue::InDoubtedCode } else { Cue::Anywhere };
                vec![(names.subjects(holder, site), cue(item.name))]
            }
            _ if matches!(code[holder].kind, Impl | Trait) && self.is_dead(id) => {
                vec![(vec![vec![holder]], Cue::InDoubtedCode(item.name))]
            }
            _ => Vec::new(),
        }
    }

    fn fires(&self, (condition, cue): &(Condition, Cue)) -> bool {
        let has = |word, is_doubted| self.words.contains(&(word, is_doubted));
        condition.iter().all(|list| list.iter().any(|&id| self.needed[id]))
            && match *cue {
                Cue::None => true,
                Cue::Anywhere(word) => has(word, false) || has(word, true),
                Cue::InDoubtedCode(word) => has(word, true),
            }
    }

    fn wake(&mut self, id: ItemId) {
        let mut is_doubted = false;
        for id in Vec::from_iter([id].into_iter().chain(self.code.holders(id))).into_iter().rev() {
            is_doubted = self.visit(Visit { id, site: self.code.module_of(id), is_doubted });
        }
    }

    /// Tells whether the item is doubted.
    fn visit(&mut self, mut visit: Visit) -> bool {
        let is_suspect = self.unused.is_some_and(|unused| unused.doubted.contains(&visit.id));
        visit.is_doubted |=
            is_suspect || self.is_dead(visit.id) && self.code[visit.id].kind != Import;
        self.needed[visit.id] = true;
        self.unread.extend(self.seen.insert(visit).then_some(visit));
        visit.is_doubted
    }

    fn read(&mut self, visit: Visit) {
        let (code, item) = (self.code, &self.code[visit.id]);
        for &id in &item.children {
            if !self.is_optional(id) {
                self.visit(Visit {
                    id,
                    site: if code[id].kind == Module { id } else { visit.site },
                    ..visit
                });
            }
        }
        if item.kind == Import {
            let found = self.follow(&item.path, visit, &[]);
            // Names that a macro imports are used where they are not looked up.
            return self.open(&found, visit, code.in_macro(item.keyword));
        }
        for at in item.span.clone().filter(|&at| code.owners[at] == visit.id && item.kind != Use) {
            if code.is(at, Kind::Word) {
                self.read_word(at, visit);
            } else if code.is(at, Kind::Literal) {
                // Any string may be a format string, which names constants in its braces.
                let fields = code.text(at).split('{').skip(1).filter_map(|it| it.split('}').next());
                for word in fields.flat_map(|field| field.split(|c| !is_word_char(c))) {
                    self.wake_named(word, Constant, at, visit);
                }
            }
        }
    }

    fn read_word(&mut self, at: At, visit: Visit) {
        let (code, word, path) = (self.code, self.code.name(at), self.code.path_at(at));
        let is_declared = at == code[visit.id].name_at && code[visit.id].kind != Call;
        if is_declared && visit.id != ROOT {
            // A member of a trait and those of its impls stand or fall together.
            let holder = code[visit.id].parent;
            let is_traits = code[holder].kind == Trait || self.names.is_trait_impl(holder);
            return self.words.extend(is_traits.then_some((word, visit.is_doubted)));
        }
        // `=` follows an associated type in a bound.
        if matches!(code.before(at), "." | "::") || code.text(at + 1) == "=" || code.in_macro(at) {
            self.words.insert((word, visit.is_doubted));
            for name in self.declarers.get(word).cloned().unwrap_or_default() {
                self.wake_named(name, Trait, at, visit);
            }
        }
        let Some(&last) = path.last() else { return };
        let is_ours = |name| {
            self.names
                .look_up(visit.site, code.name(name), name)
                .iter()
                .flat_map(|&it| &self.names.meanings[it])
                .any(|&it| code[it].kind == Macro)
                || code.before(name) == "::"
        };
        let is_given = code.callees(at).next().is_some_and(is_ours);
        // A variable may have the name of a module or a macro.
        let is_plain_word =
            path.len() == 1 && !is_given && !matches!(code.text(at + 1), "!" | "::");
        let found = self.follow(&path, visit, if is_plain_word { &[Module, Macro] } else { &[] });
        for &id in found.iter().filter(|&&id| code[id].kind == Macro) {
            self.visit(Visit { id, ..visit });
        }
        self.open(&found, visit, is_given || code.text(last) == "$");
    }

    /// Whether a word in `reader` may mean the item or import `id`. Live code names no dead function.
    fn may_mean(&self, reader: Visit, id: ItemId) -> bool {
        let is_sure = !reader.is_doubted
            && self.code[reader.id].kind != Import
            && self.code[reader.id].kind != Macro;
        !(is_sure && self.is_dead(id) && matches!(self.code[id].kind, Import | Function))
    }

    /// Wakes what `path` leads through and to, unless that is only of the kinds `unmeant`.
    fn follow(&mut self, path: &[At], reader: Visit, unmeant: &[ItemKind]) -> Vec<ItemId> {
        let (code, names) = (self.code, self.names);
        names.walk(path, reader.site, &mut |id| {
            let meanings = &names.meanings[id];
            let fits =
                meanings.is_empty() || meanings.iter().any(|&it| !unmeant.contains(&code[it].kind));
            let passes = fits && self.may_mean(reader, id);
            if passes && !self.is_local(id) {
                self.wake(id);
            }
            passes
        })
    }

    /// Wakes whatever of `kind` is called `name` at `at`, though no path says so.
    fn wake_named(&mut self, name: &str, kind: ItemKind, at: At, reader: Visit) {
        for id in self.names.look_up(reader.site, name, at) {
            let fits = |&it: &ItemId| {
                self.code[it].kind == kind && (reader.is_doubted || !self.is_dead(it))
            };
            if self.names.meanings[id].iter().any(fits)
                && self.may_mean(reader, id)
                && !self.is_local(id)
            {
                self.wake(id);
            }
        }
    }

    /// Wakes all that is in the modules among `found`, if a macro `may_choose` from them.
    fn open(&mut self, found: &[ItemId], reader: Visit, may_choose: bool) {
        let code = self.code;
        for id in found
            .iter()
            .filter(|&&id| may_choose && code[id].kind == Module)
            .flat_map(|&id| code.within(id))
        {
            if matches!(code[id].kind, Module | Import)
                && !self.is_local(id)
                && (reader.is_doubted || !self.is_dead(id))
            {
                self.wake(id);
            }
        }
    }
}
