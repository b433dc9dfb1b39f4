//! The search for what a solution needs.
//!
//! An item is needed along with whatever holds it, unless it is optional. Then it sleeps until a path
//! in needed code leads to it, or until one of its triggers fires.

use super::Names;
use super::rules::{Cue, Keep};
use crate::listing::Code;
use crate::support::syntax::ItemKind::{self, Call, Constant, Function, Import, Macro, Module};
use crate::support::syntax::ItemKind::{Trait, Type, Use};
use crate::support::syntax::{At, ItemId, Kind, ROOT, is_word_char};
use std::collections::{HashMap, HashSet};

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
    /// For a member's name, those of the traits that declare it.
    declarers: HashMap<&'a str, Vec<&'a str>>,
}

/// For each item, whether it is needed.
pub fn needed(names: &Names, keep: Keep) -> Vec<bool> {
    let (code, needed) = (names.code, vec![false; names.code.items.len()]);
    let (seen, unread, cues, declarers) = Default::default();
    let mut search = Search { code, names, keep, needed, seen, unread, cues, declarers };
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
        waiting.retain(|(id, (condition, cue))| {
            let is_met = condition.iter().all(|list| list.iter().any(|&id| search.needed[id]));
            let fires = is_met && cue.is_none_or(|cue| search.cues.contains(&cue));
            fires.then(|| search.wake(*id)).is_none()
        });
    }
    search.needed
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
        if item.kind == Import {
            item.path.iter().for_each(|&at| self.cue_hidden_call(at, visit));
            // Names that a macro imports are used where they are not looked up.
            return self.follow(&item.path, visit, &[], code.in_macro(item.keyword));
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
            let declarers = self.declarers.get(word).filter(|_| !is_declared).cloned();
            declarers.into_iter().flatten().for_each(|it| self.wake_named(it, &[Trait], at, visit));
        }
        self.cue_hidden_call(at, visit);
        let path = code.path_at(at);
        let Some(&last) = path.last().filter(|_| !is_declared) else { return };
        let is_ours = |name| code.before(name) == "::" || self.names.is_macro(name, visit.site);
        let is_given = code.callees(at).next().is_some_and(is_ours);
        // A variable may have the name of a module or a macro.
        let may_be_variable = !is_given && !matches!(code.text(at + 1), "!" | "::");
        let unmeant: &[_] = if may_be_variable { &[Module, Macro] } else { &[] };
        self.follow(&path, visit, unmeant, is_given || code.text(last) == "$");
    }

    fn cue(&mut self, member: &'a str, reader: Visit) {
        self.cues.insert(Cue::Anywhere(member));
        self.cues.extend(reader.is_doubted.then_some(Cue::InDoubtedCode(member)));
    }

    fn cue_hidden_call(&mut self, at: At, reader: Visit) {
        if matches!(self.code.name(at), "write" | "writeln") {
            self.cue("write_fmt", reader);
        }
    }

    /// Whether a word of `reader` may mean item `id`. Live code names no dead function or import.
    fn may_mean(&self, reader: Visit, id: ItemId) -> bool {
        reader.is_doubted
            || matches!(self.code[reader.id].kind, Import | Macro)
            || !(self.keep.is_dead(id) && matches!(self.code[id].kind, Import | Function))
    }

    /// Wakes what `path` leads through and to, unless that is only of the kinds `unmeant`. If a macro
    /// `may_go_on` from a module there, all that it could find is woken too.
    fn follow(&mut self, path: &[At], reader: Visit, unmeant: &[ItemKind], may_go_on: bool) {
        let (code, names) = (self.code, self.names);
        let found = names.walk(path, reader.site, &mut |id| {
            let (meanings, fits) = (&names.meanings[id], |&it| !unmeant.contains(&code[it].kind));
            let passes =
                (meanings.is_empty() || meanings.iter().any(fits)) && self.may_mean(reader, id);
            if passes && !code.is_local(id) {
                self.wake(id);
            }
            passes
        });
        for id in found {
            if code[id].kind == Macro && code[reader.id].kind != Import {
                self.visit(Visit { id, ..reader });
            } else if code[id].kind == Module && may_go_on {
                self.wake_inside(id, reader);
            }
        }
    }

    /// Wakes the modules and imports in `module`, and in those that it passes on.
    fn wake_inside(&mut self, module: ItemId, reader: Visit) {
        let (code, keep, mut modules, mut next) = (self.code, self.keep, vec![module], 0);
        let is_used = |&it: &ItemId| reader.is_doubted || !keep.is_dead(it);
        while let Some(&module) = modules.get(next) {
            let names = code.within(module).filter(|&it| matches!(code[it].kind, Module | Import));
            for id in names.filter(is_used).filter(|&it| !code.is_local(it)) {
                self.wake(id);
                let is_passed_on = code[id].kind == Import && code[id].is_public;
                for &it in self.names.meanings[id].iter().filter(|_| is_passed_on) {
                    modules
                        .extend((code[it].kind == Module && !modules.contains(&it)).then_some(it));
                }
            }
            next += 1;
        }
    }

    /// Wakes whatever of the `kinds` is called `name` at `at`, though no path says so.
    fn wake_named(&mut self, name: &str, kinds: &[ItemKind], at: At, reader: Visit) {
        let (code, keep) = (self.code, self.keep);
        let fits = |&it: &ItemId| {
            kinds.contains(&code[it].kind) && (reader.is_doubted || !keep.is_dead(it))
        };
        for id in self.names.look_up(reader.site, name, at) {
            let is_meant = self.names.meanings[id].iter().any(fits) && self.may_mean(reader, id);
            if is_meant && !code.is_local(id) {
                self.wake(id);
            }
        }
    }
}
