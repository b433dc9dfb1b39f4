//! The search for what a solution needs.
//!
//! An item is needed along with whatever holds it, unless it is optional. Then it sleeps until a path
//! in needed code leads to it, or until one of its triggers fires. A word that macros keep us from
//! following wakes whatever has its name in a needed module.

use super::Names;
use super::rules::{Cue, Keep};
use crate::listing::Code;
use crate::support::syntax::ItemKind::{self, Call, Constant, Function, Import, Macro, Module};
use crate::support::syntax::ItemKind::{Trait, Type, Use};
use crate::support::syntax::{At, ItemId, Kind, ROOT, is_word_char};
use std::collections::{HashMap, HashSet};

/// What a word cannot be where a value or a type stands, though a variable may have its name.
const VALUE: &[ItemKind] = &[Module, Macro];

/// An item to be read, as it stands in the module `site`: a macro's is that of its call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    id: ItemId,
    site: ItemId,
    is_doubted: bool,
}

struct Search<'a> {
    code: &'a Code<'a>,
    names: &'a Names<'a>,
    keep: Keep<'a>,
    needed: Vec<bool>,
    seen: HashSet<Visit>,
    unread: Vec<Visit>,
    cues: HashSet<Cue<'a>>,
    /// The words that could not be followed, each with the kinds of item that it cannot be.
    loose: HashSet<(&'a str, &'static [ItemKind])>,
    /// For a member's name, those of the traits that declare it.
    declarers: HashMap<&'a str, Vec<&'a str>>,
}

pub struct Needed {
    /// For each item.
    pub items: Vec<bool>,
    /// Whether any of them is doubted.
    pub has_doubts: bool,
}

pub fn needed(names: &Names, keep: Keep) -> Needed {
    let (code, needed) = (names.code, vec![false; names.code.items.len()]);
    let (seen, unread, cues, loose, declarers) = Default::default();
    let mut search = Search { code, names, keep, needed, seen, unread, cues, loose, declarers };
    for &member in code.of_kind(Trait).flat_map(|id| &code[id].children) {
        search.declarers.entry(code[member].name).or_default().push(code[code[member].parent].name);
    }
    let triggers = |id| keep.triggers(names, id).into_iter().map(move |trigger| (id, trigger));
    let mut waiting = Vec::from_iter((ROOT + 1..code.items.len()).flat_map(triggers));
    let pasted = if let Keep::Pasted(items) = keep { items } else { &[] };
    [ROOT].iter().chain(pasted).for_each(|&id| search.wake(id));
    while !search.unread.is_empty() {
        while let Some(visit) = search.unread.pop() {
            search.read(visit);
        }
        search.wake_namesakes();
        waiting.retain(|(id, (condition, cue))| {
            let is_met = condition.iter().all(|list| list.iter().any(|&id| search.needed[id]));
            let fires = is_met && cue.is_none_or(|cue| search.cues.contains(&cue));
            fires.then(|| search.wake(*id)).is_none()
        });
    }
    Needed { has_doubts: search.seen.iter().any(|it| it.is_doubted), items: search.needed }
}

impl<'a> Search<'a> {
    /// Visits item `id` and all that holds it.
    fn wake(&mut self, id: ItemId) {
        let (holders, mut is_doubted) = (Vec::from_iter(self.code.holders(id)), false);
        for id in holders.into_iter().rev().chain([id]) {
            is_doubted = self.visit(Visit { id, site: self.code.module_of(id), is_doubted });
        }
    }

    /// Tells whether the item is doubted.
    fn visit(&mut self, mut visit: Visit) -> bool {
        visit.is_doubted |= matches!(self.keep, Keep::Used(it) if it.doubted.contains(&visit.id));
        self.needed[visit.id] = true;
        self.unread.extend(self.seen.insert(visit).then_some(visit));
        visit.is_doubted
    }

    fn read(&mut self, visit: Visit) {
        let (code, names, keep, item) = (self.code, self.names, self.keep, &self.code[visit.id]);
        for &id in item.children.iter().filter(|&&id| !keep.is_optional(names, id)) {
            let site = if code[id].kind == Module { id } else { visit.site };
            self.visit(Visit { id, site, ..visit });
        }
        for &id in names.macros.parts(visit.id).iter().skip(1) {
            self.wake(id);
            self.visit(Visit { id, ..visit });
        }
        if names.macros.joins_paths(visit.id) {
            self.loosen(
                &names.macros.given(visit.id).into_iter().flatten().collect::<Vec<_>>(),
                &[],
            );
        }
        if item.kind == Module {
            self.read_foreign_macros(visit);
        } else if item.kind == Import {
            item.path.iter().for_each(|&at| self.cue_hidden_call(code.name(at), visit));
            return self.follow(&item.path, visit, &[]);
        }
        for at in item.span.clone().filter(|&at| code.owners[at] == visit.id && item.kind != Use) {
            if code.is(at, Kind::Word) {
                self.read_word(at, visit);
            } else if code.is(at, Kind::Literal) {
                // Any string may be a format string, which names constants and units in its braces.
                let fields = code.text(at).split('{').skip(1).filter_map(|it| it.split('}').next());
                for word in fields.flat_map(|field| field.split(|c| !is_word_char(c))) {
                    self.wake_named(word, &[Constant, Type], at, visit);
                }
            }
        }
    }

    fn read_word(&mut self, at: At, visit: Visit) {
        let (code, word, item) = (self.code, self.code.name(at), &self.code[visit.id]);
        let is_declared = at == item.name_at && item.kind != Call && visit.id != ROOT;
        // A member of a trait and those of its impls stand or fall together.
        let is_shared = || code[item.parent].kind == Trait || self.names.is_trait_impl(item.parent);
        // `=` follows an associated type in a bound.
        let is_selected = matches!(code.before(at), "." | "::") || code.text(at + 1) == "=";
        if code.in_macro(at) || if is_declared { is_shared() } else { is_selected } {
            self.cue(word, visit);
            if !is_declared {
                self.wake_declarers(word, at, visit);
            }
        }
        self.cue_hidden_call(word, visit);
        if code.before(at) == "$" && word != "crate" {
            return self.loosen(&code.segments(at)[1..], VALUE);
        }
        let is_given = self.names.macros.takers(at).next().is_some();
        let path = code.path_at(at);
        let Some(&last) = path.last().filter(|_| !is_declared) else { return };
        let is_value = !is_given && !matches!(code.text(last + 1), "!" | "::");
        self.follow(&path, visit, if is_value { VALUE } else { &[] });
    }

    /// A left-out crate's macro may put its words in any module.
    fn read_foreign_macros(&mut self, module: Visit) {
        let (code, foreign) = (self.code, self.names.foreign);
        let reader = Visit { is_doubted: module.is_doubted || foreign.contains("cfg"), ..module };
        for word in foreign {
            self.cue(word, reader);
            self.wake_declarers(word, code[module.id].keyword, reader);
            self.wake_named(word, &[Constant, Function, Type], code[module.id].keyword, reader);
        }
    }

    fn wake_declarers(&mut self, member: &str, at: At, reader: Visit) {
        for name in self.declarers.get(member).cloned().unwrap_or_default() {
            self.wake_named(name, &[Trait], at, reader);
        }
    }

    fn cue(&mut self, member: &'a str, reader: Visit) {
        self.cues.insert(Cue::Anywhere(member));
        self.cues.extend(reader.is_doubted.then_some(Cue::InDoubtedCode(member)));
    }

    fn cue_hidden_call(&mut self, word: &str, reader: Visit) {
        if matches!(word, "write" | "writeln") {
            self.cue("write_fmt", reader);
        }
    }

    /// Whether a word of `reader` may mean item `id`. Live code names no dead function or import.
    fn may_mean(&self, reader: Visit, id: ItemId) -> bool {
        reader.is_doubted
            || matches!(self.code[reader.id].kind, Import | Macro)
            || !(self.keep.is_dead(id) && matches!(self.code[id].kind, Import | Function))
    }

    /// Whether item `id` may be something other than the kinds `unmeant`.
    fn fits(&self, id: ItemId, unmeant: &[ItemKind]) -> bool {
        let meanings = &self.names.meanings[id];
        meanings.is_empty() || meanings.iter().any(|&it| !unmeant.contains(&self.code[it].kind))
    }

    /// Wakes what `path` leads through and to. Its last word is not of the kinds `unmeant`.
    fn follow(&mut self, path: &[At], reader: Visit, unmeant: &'static [ItemKind]) {
        let (code, names) = (self.code, self.names);
        let found = names.walk(path, reader.site, &mut |id| {
            let passes = (path.len() > 1 || self.fits(id, unmeant)) && self.may_mean(reader, id);
            if passes && !code.is_local(id) {
                self.wake(id);
            }
            passes
        });
        if found.into_iter().any(|id| names.is_open(id)) {
            self.loosen(path, unmeant);
        }
    }

    fn loosen(&mut self, path: &[At], unmeant: &'static [ItemKind]) {
        for &at in path {
            let leads_on = matches!(self.code.text(at + 1), "!" | "::");
            self.loose.insert((self.code.name(at), if leads_on { &[] } else { unmeant }));
        }
    }

    fn wake_namesakes(&mut self) {
        let (code, names, loose) = (self.code, self.names, self.loose.clone());
        for module in Vec::from_iter(code.of_kind(Module).filter(|&id| self.needed[id])) {
            for &(name, unmeant) in &loose {
                for id in names.bound(module, name) {
                    if self.fits(id, unmeant) && !code.is_local(id) {
                        self.wake(id);
                    }
                }
            }
        }
    }

    /// Wakes whatever of the `kinds` is called `name` at `at`, though no path says so.
    fn wake_named(&mut self, name: &'a str, kinds: &[ItemKind], at: At, reader: Visit) {
        let (code, names, keep) = (self.code, self.names, self.keep);
        let fits = |&it: &ItemId| {
            (kinds.contains(&code[it].kind) || code[it].kind == Call)
                && (reader.is_doubted || !keep.is_dead(it))
        };
        for id in names.look_up(reader.site, name, at) {
            if names.is_open(id) {
                self.loose.insert((name, VALUE));
            } else if names.meanings[id].iter().any(fits)
                && self.may_mean(reader, id)
                && !code.is_local(id)
            {
                self.wake(id);
            }
        }
    }
}
