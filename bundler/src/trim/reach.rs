//! Finds which of some optional items the rest of the code needs.
//!
//! An optional item sleeps until a path in waking code leads to it, or its trigger fires.

use crate::error::Result;
use crate::syntax::ItemKind::{Function, Macro, Module, Use};
use crate::syntax::{
    Code, Edits, ItemId, Kind, Names, Pos, Resolution, Scope, Span, Target, is_word_char,
};
use std::collections::{HashMap, HashSet};

/// Wakes an item that no path names, such as an impl.
#[derive(Clone, Default)]
pub struct Trigger<'a> {
    /// It fires once some item of every group is awake…
    pub groups: Vec<Vec<ItemId>>,
    /// …and waking code has this word after a `.` or a `::`.
    pub member: Option<&'a str>,
}

/// Waking code that is yet to be searched for paths.
struct Unscanned {
    span: Span,
    /// For a macro's body, the call whose scope its paths are looked up in.
    call: Option<Pos>,
}

pub struct Reach<'a> {
    names: &'a Names<'a>,
    optional: HashSet<ItemId>,
    /// The optional items that nothing has woken yet.
    asleep: HashSet<ItemId>,
    /// Traits that an import may wake, but that are not live until code uses them.
    idle: HashSet<ItemId>,
    /// The imports that nothing can wake.
    doomed: HashSet<ItemId>,
    triggers: Vec<(ItemId, Trigger<'a>)>,
    /// The words that waking code may use as a method, a field or an associated item.
    members: HashSet<&'a str>,
    unscanned: Vec<Unscanned>,
    /// Each macro, with the scopes that its body has been scanned for.
    expanded: HashSet<(ItemId, Scope)>,
    /// What a scan does not simply walk through: optional items, and every `use`.
    starting_at: HashMap<Pos, ItemId>,
}

impl<'a> Reach<'a> {
    pub fn new(names: &'a Names<'a>, optional: impl Iterator<Item = ItemId>) -> Self {
        let (outline, optional) = (names.outline, Vec::from_iter(optional));
        let imports = outline.all(Use).map(|(id, import)| (import.keyword, id));
        let starts = optional.iter().map(|&id| (outline[id].span.start, id));
        Self {
            names,
            starting_at: starts.chain(imports).collect(),
            asleep: optional.iter().copied().collect(),
            optional: optional.into_iter().collect(),
            idle: HashSet::new(),
            doomed: HashSet::new(),
            triggers: Vec::new(),
            members: HashSet::new(),
            unscanned: vec![Unscanned { span: Pos::FIRST.to(outline.code.end()), call: None }],
            expanded: HashSet::new(),
        }
    }

    /// Whether item `id` and all that holds it are needed, as far as is known.
    pub fn is_live(&self, id: ItemId) -> bool {
        self.names
            .outline
            .with_holders(id)
            .all(|id| !self.asleep.contains(&id) && !self.idle.contains(&id))
    }

    /// Keeps imports of trait `id` from firing the triggers that wait for it.
    pub fn mark_idle(&mut self, id: ItemId) {
        self.idle.insert(id);
    }

    /// Has import `id` go in any case.
    pub fn doom(&mut self, id: ItemId) {
        self.doomed.insert(id);
    }

    /// Wakes item `id` and all that holds it.
    pub fn wake(&mut self, id: ItemId) {
        for id in self.names.outline.with_holders(id) {
            if !self.doomed.contains(&id) && self.asleep.remove(&id) {
                let item = &self.names.outline[id];
                match item.kind {
                    Use => _ = self.follow(&item.path, item.keyword, true),
                    _ => self.unscanned.push(Unscanned { span: item.span, call: None }),
                }
            }
        }
    }

    /// Has item `id` woken when any of `triggers` fires.
    pub fn watch(&mut self, id: ItemId, triggers: impl IntoIterator<Item = Trigger<'a>>) {
        self.triggers.extend(triggers.into_iter().map(|trigger| (id, trigger)));
    }

    /// Wakes all that is needed so far.
    pub fn settle(&mut self) {
        let mut has_news = !self.unscanned.is_empty();
        while std::mem::take(&mut has_news) {
            while let Some(unscanned) = self.unscanned.pop() {
                self.scan(unscanned);
            }
            for (id, trigger) in std::mem::take(&mut self.triggers) {
                if self.fires(&trigger) {
                    self.idle.remove(&id);
                    self.wake(id);
                    has_news = true;
                } else {
                    self.triggers.push((id, trigger));
                }
            }
        }
    }

    /// The code without the items that still sleep.
    pub fn sweep(&self) -> Result<Code> {
        let mut edits = Edits::new(self.names.outline.code);
        self.names.outline.remove(|id| self.asleep.contains(&id), &mut edits);
        edits.apply()
    }

    fn fires(&self, trigger: &Trigger) -> bool {
        trigger.member.is_none_or(|name| self.members.contains(name))
            && trigger.groups.iter().all(|group| group.iter().any(|&id| self.is_live(id)))
    }

    fn scan(&mut self, Unscanned { span, call }: Unscanned) {
        let (outline, code) = (self.names.outline, self.names.outline.code);
        let mut at = span.start;
        while at < span.end {
            let site = call.unwrap_or(at);
            at = match self.starting_at.get(&at).map(|&id| &outline[id]) {
                Some(import) if import.kind == Use => {
                    for id in outline.within(at.alone()) {
                        if !self.optional.contains(&id) {
                            self.follow(&outline[id].path, site, true);
                        }
                    }
                    code.item_end(at, Use)
                }
                Some(optional) if optional.span != span => optional.span.end,
                _ => {
                    self.scan_token(at, site);
                    at + 1
                }
            };
        }
    }

    fn scan_token(&mut self, at: Pos, site: Pos) {
        let (code, macros) = (self.names.outline.code, &self.names.macros);
        if code.is(at, Kind::Literal) {
            return self.scan_format_string(code.text(at), site);
        } else if !code.is(at, Kind::Word) {
            return;
        }
        if macros.may_be_member(at) {
            self.members.insert(code.name(at));
        }
        let path = code.path_at(at);
        if let Some(&last) = path.last() {
            let is_argument = code.groups_round(at).next().is_some_and(|it| macros.is_given(it));
            let found = self.follow(&path, site, is_argument || code.text(last + 1) == "!");
            for id in found.items().filter(|&id| self.names.outline[id].name_at != at) {
                self.idle.remove(&id);
            }
        }
    }

    /// Any string may be a format string, which names constants in its braces.
    fn scan_format_string(&mut self, literal: &str, site: Pos) {
        let fields = literal.split('{').skip(1).filter_map(|field| field.split('}').next());
        let mut found = Resolution::default();
        for word in fields.flat_map(|field| field.split(|c| !is_word_char(c))) {
            self.names.look_round(site, word, &mut found);
        }
        for id in found.trail {
            if !matches!(self.names.outline[id].kind, Module | Function) {
                self.wake(id);
            }
        }
    }

    /// Wakes what `path` leads to. A variable may share its name with a macro or a module, so a lone
    /// word means those only where it `may_be_anything`.
    fn follow(&mut self, path: &[Pos], site: Pos, may_be_anything: bool) -> Resolution {
        let (outline, code) = (self.names.outline, self.names.outline.code);
        let found = self.names.resolve(path, site);
        let after = path[path.len() - 1] + 1;
        let is_lone = path.len() == 1 && code.text(after) != "::";
        let fits = |id: ItemId| match outline[id].kind {
            Macro => may_be_anything,
            Module => may_be_anything || !is_lone,
            _ => true,
        };
        let names = self.names;
        let leads_to_fit = |id| {
            names.is_glob(id)
                || names.meanings(id).any(|it| !matches!(it, Target::Item(id) if !fits(id)))
        };
        found.trail.iter().filter(|&&id| leads_to_fit(id)).for_each(|&id| self.wake(id));
        for id in found.items().filter(|&id| may_be_anything && outline[id].kind == Macro) {
            if self.expanded.insert((id, outline.scope_of(site))) {
                let span = code.inside(outline.body(id));
                self.unscanned.push(Unscanned { span, call: Some(site) });
            }
        }
        // In `module::$name`, a macro may choose anything that the module has.
        if code.reads(after, &["::", "$"]) {
            for scope in found.targets.iter().filter_map(|&target| self.names.module(target)) {
                outline.members(scope).iter().for_each(|&id| self.wake(id));
            }
        }
        found
    }
}
