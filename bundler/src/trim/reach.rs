//! The search for what a solution needs.
//!
//! An item is needed along with whatever holds it, unless it is optional. Then it sleeps until needed
//! code has its name where it may be meant, or until one of its triggers fires.

use super::Names;
use super::rules::{Cue, Keep, Trigger};
use crate::listing::Code;
use crate::support::syntax::ItemKind::{
    Call, Constant, Function, Import, Macro, Module, Trait, Use,
};
use crate::support::syntax::{At, ItemId, Kind, ROOT, is_word_char};
use std::collections::{HashMap, HashSet};

/// An item to be read, as it stands in the module `site`: a macro's is that of its call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    id: ItemId,
    site: ItemId,
    is_doubted: bool,
}

/// A word that may name an item.
#[derive(Clone, Copy)]
struct Mention<'a> {
    word: &'a str,
    /// With the module to look in as its site.
    reader: Visit,
    /// Whether it follows a segment that may be any module.
    is_anywhere: bool,
    may_be_module: bool,
}

struct Search<'a> {
    code: &'a Code<'a>,
    names: &'a Names<'a>,
    keep: Keep<'a>,
    needed: Vec<bool>,
    seen: HashSet<Visit>,
    unread: Vec<Visit>,
    cues: HashSet<Cue<'a>>,
    waiting: Vec<(ItemId, Trigger<'a>)>,
    /// For a member's name, the traits that declare it.
    declarers: HashMap<&'a str, Vec<ItemId>>,
}

pub struct Needed {
    /// For each item.
    pub items: Vec<bool>,
    /// Whether any of them is doubted.
    pub has_doubts: bool,
}

pub fn needed(names: &Names, keep: Keep) -> Needed {
    let (code, needed) = (names.code, vec![false; names.code.items.len()]);
    let triggers = |id| keep.triggers(names, id).into_iter().map(move |trigger| (id, trigger));
    let waiting = Vec::from_iter((ROOT + 1..code.items.len()).flat_map(triggers));
    let (seen, unread, cues, declarers) = Default::default();
    let mut search = Search { code, names, keep, needed, seen, unread, cues, waiting, declarers };
    for &member in code.of_kind(Trait).flat_map(|id| &code[id].children) {
        search.declarers.entry(code[member].name).or_default().push(code[member].parent);
    }
    let pasted = if let Keep::Pasted(items) = keep { items } else { &[] };
    [ROOT].iter().chain(pasted).for_each(|&id| search.wake(id));
    while !search.unread.is_empty() {
        while let Some(visit) = search.unread.pop() {
            search.read(visit);
        }
        let mut waiting = std::mem::take(&mut search.waiting);
        waiting.retain(|(id, (condition, cue))| {
            let is_met = condition.iter().all(|list| list.iter().any(|&id| search.needed[id]));
            let fires = is_met && cue.is_none_or(|cue| search.cues.contains(&cue));
            fires.then(|| search.wake(*id)).is_none()
        });
        search.waiting = waiting;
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
            // What a macro puts in a module is in a wide one, at its call.
            let is_site = code[id].kind == Module && !code.in_macro(code[id].keyword);
            self.visit(Visit { id, site: if is_site { id } else { visit.site }, ..visit });
        }
        for &id in names.macros.parts(visit.id).iter().skip(1) {
            self.wake(id);
            self.visit(Visit { id, ..visit });
        }
        match item.kind {
            Use => return,
            Import => return self.follow(&item.path, visit),
            Module => {
                // A left-out crate's macro may put its words here, under any condition.
                let is_doubted = visit.is_doubted || names.foreign.contains("cfg");
                for word in names.foreign {
                    self.select(word, Visit { is_doubted, ..visit });
                    self.mention(self.plain(word, Visit { is_doubted, ..visit }));
                }
            }
            _ => {}
        }
        for at in item.span.clone().filter(|&at| code.owners[at] == visit.id) {
            if code.is(at, Kind::Word) {
                self.read_word(at, visit);
            } else if code.is(at, Kind::Literal) {
                // Any string may be a format string, which names constants and units in its braces.
                let written = code.text(at);
                let meant = written.contains('\\').then(|| unescaped(written));
                for text in [written].into_iter().chain(meant.as_deref()) {
                    let (_, fields) = text.split_once('{').unwrap_or_default();
                    for word in fields.split(|c| !is_word_char(c)) {
                        self.mention(self.plain(word.trim_start_matches('0'), visit));
                    }
                }
            }
        }
    }

    fn read_word(&mut self, at: At, visit: Visit) {
        let (code, word, item) = (self.code, self.code.name(at), &self.code[visit.id]);
        let is_declared = at == item.name_at && item.kind != Call && visit.id != ROOT;
        // A member of a trait and those of its impls stand or fall together.
        let is_shared = || code[item.parent].kind == Trait || self.names.is_trait_impl(item.parent);
        if is_declared && (code.in_macro(at) || is_shared()) {
            self.cue(word, visit);
        // `=` follows an associated type in a bound.
        } else if code.in_macro(at)
            || matches!(code.before(at), "." | "::")
            || code.text(at + 1) == "="
        {
            self.select(word, visit);
        }
        let is_joined = code.before(at) == "::" && code.is(at.wrapping_sub(2), Kind::Word);
        let is_given = self.names.macros.takers(at).next().is_some();
        if is_given || !is_declared && !is_joined && code.before(at) != "." {
            self.follow(&code.segments(at), visit);
        }
    }

    /// Takes note of a word that may name a member, for which its trait must be in scope.
    fn select(&mut self, member: &'a str, reader: Visit) {
        self.cue(member, reader);
        for id in self.declarers.get(member).cloned().unwrap_or_default() {
            if reader.is_doubted || !self.keep.is_dead(id) {
                self.mention(self.plain(self.code[id].name, reader));
            }
        }
    }

    fn cue(&mut self, member: &'a str, reader: Visit) {
        self.cues.insert(Cue::Anywhere(member));
        self.cues.extend(self.is_unfollowed(reader).then_some(Cue::InDoubtedCode(member)));
    }

    /// Whether rustc may have called a function dead although `reader` names it.
    fn is_unfollowed(&self, reader: Visit) -> bool {
        reader.is_doubted
            || !matches!(self.code[reader.id].kind, Function | Constant | Call | Macro)
    }

    fn plain<'b>(&self, word: &'b str, reader: Visit) -> Mention<'b> {
        let may_be_module = self.code[reader.id].kind == Import;
        Mention { word, reader, is_anywhere: false, may_be_module }
    }

    /// Mentions the segments of `path`, as far as they may be items of ours and not members.
    fn follow(&mut self, path: &[At], reader: Visit) {
        let (code, names) = (self.code, self.names);
        // A macro that is not ours may be `write!` by another name.
        if path.last().is_some_and(|&at| matches!(code.name(at), "write" | "writeln"))
            || names.macros.is_foreign(reader.id)
        {
            self.select("write_fmt", reader);
        }
        let mut modules = Some(vec![reader.site]);
        for &at in path {
            let mut mention = self.plain(code.name(at), reader);
            mention.may_be_module |= code.text(at + 1) == "::"
                || names.macros.takers(at).any(|call| names.macros.takes_modules(call));
            match modules {
                Some(sites) => sites.into_iter().for_each(|site| {
                    self.mention(Mention { reader: Visit { site, ..reader }, ..mention })
                }),
                None => self.mention(Mention { is_anywhere: true, ..mention }),
            }
            modules = names.modules(mention.word).filter(|_| code.before(at) != "$");
        }
    }

    fn mention(&mut self, Mention { word, reader, is_anywhere, may_be_module }: Mention) {
        let (code, names, keep) = (self.code, self.names, self.keep);
        let is_far = is_anywhere || names.wide.contains(&reader.site);
        let may_be_meant = |&id: &ItemId| match code[id].kind {
            Call | Macro => false,
            // Live code names no dead function or import.
            Function if keep.is_dead(id) && !self.is_unfollowed(reader) => false,
            Import if keep.is_dead(id) && !reader.is_doubted => false,
            _ if !may_be_module && names.is_module(id) => false,
            _ => is_far || code.holder(id) == reader.site,
        };
        let is_imported = |&id: &ItemId| code[id].kind == Macro && code[reader.id].kind == Import;
        let meant = names
            .visible(word, reader.site)
            .filter(may_be_meant)
            .chain(names.named(word).filter(is_imported));
        let meant = Vec::from_iter(meant.filter(|&id| !self.needed[id] && !code.is_local(id)));
        self.waiting.extend(meant.into_iter().map(|id| (id, (vec![vec![code.holder(id)]], None))));
    }
}

/// A `literal` with its numbered escapes as characters, and its continued lines joined.
fn unescaped(literal: &str) -> String {
    let mut parts = literal.split('\\');
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let hex = part.strip_prefix('x').and_then(|it| it.split_at_checked(2));
        let unicode = part.strip_prefix("u{").and_then(|it| it.split_once('}'));
        let (digits, rest) = hex.or(unicode).unwrap_or(("", part.trim_start()));
        text.extend(
            u32::from_str_radix(&digits.replace('_', ""), 16).ok().and_then(char::from_u32),
        );
        text += rest;
    }
    text
}
