//! Finds which of some optional items the rest of the code needs.
//!
//! An optional item sleeps until a path in waking code leads to it, or its trigger fires.

use crate::error::Result;
use crate::syntax::code::Code;
use crate::syntax::edits::Edits;
use crate::syntax::grammar::ItemKind;
use crate::syntax::lexer::{Kind, is_word_char};
use crate::syntax::names::{Names, Resolution};
use crate::syntax::outline::Scope;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Wakes an item that no path names, such as an impl.
#[derive(Clone, Default)]
pub struct Trigger {
    /// It fires once some item of every group is awake…
    pub groups: Vec<Vec<usize>>,
    /// …and waking code has this word after a `.` or a `::`.
    pub member: Option<String>,
}

pub struct Reach<'a> {
    names: &'a Names<'a>,
    is_optional: Vec<bool>,
    triggers: Vec<(usize, Trigger)>,
    is_awake: Vec<bool>,
    members: HashSet<&'a str>,
    /// Code to scan, and where it stands if it is a macro's body being expanded.
    pending: Vec<(Range<usize>, Option<usize>)>,
    expanded: HashSet<(usize, usize)>,
    starts: HashMap<usize, usize>,
}

impl<'a> Reach<'a> {
    pub fn new(names: &'a Names<'a>, is_optional: Vec<bool>) -> Self {
        let outline = names.outline;
        let imports = outline.all(ItemKind::Use).map(|(id, import)| (import.keyword, id));
        let optional = (0..is_optional.len()).filter(|&id| is_optional[id]);
        let starts = optional.map(|id| (outline[id].range.start, id)).chain(imports).collect();
        let (triggers, members, expanded) = Default::default();
        let (is_awake, pending) =
            (vec![false; is_optional.len()], vec![(0..outline.code.end(), None)]);
        Self { names, is_optional, triggers, is_awake, members, pending, expanded, starts }
    }

    /// Whether item `id` and all that holds it are needed, as far as is known.
    fn is_live(&self, id: usize) -> bool {
        self.names.outline.with_holders(id).all(|id| self.is_awake[id] || !self.is_optional[id])
    }

    pub fn wake(&mut self, id: usize) {
        for id in self.names.outline.with_holders(id) {
            if self.is_optional[id] && !std::mem::replace(&mut self.is_awake[id], true) {
                let item = &self.names.outline[id];
                match item.kind {
                    ItemKind::Use => self.follow(&item.path, item.keyword, true),
                    _ => self.pending.push((item.range.clone(), None)),
                }
            }
        }
    }

    /// Has item `id` woken when any of `triggers` fires.
    pub fn watch(&mut self, id: usize, triggers: impl IntoIterator<Item = Trigger>) {
        self.triggers.extend(triggers.into_iter().map(|trigger| (id, trigger)));
    }

    pub fn is_scope_live(&self, scope: Scope) -> bool {
        let outline = self.names.outline;
        outline
            .members(scope)
            .first()
            .and_then(|&id| outline.owner(outline.module_of(outline[id].keyword)))
            .is_none_or(|id| self.is_live(id))
    }

    /// Wakes all that is needed so far.
    pub fn settle(&mut self) {
        let mut has_fired = !self.pending.is_empty();
        while std::mem::take(&mut has_fired) {
            while let Some((range, site)) = self.pending.pop() {
                self.scan(range, site);
            }
            for (id, trigger) in std::mem::take(&mut self.triggers) {
                let is_named =
                    trigger.member.as_deref().is_none_or(|name| self.members.contains(name));
                if is_named
                    && trigger.groups.iter().all(|group| group.iter().any(|&id| self.is_live(id)))
                {
                    self.wake(id);
                    has_fired = true;
                } else {
                    self.triggers.push((id, trigger));
                }
            }
        }
    }

    /// The code without the items that still sleep.
    pub fn sweep(&self) -> Result<Code> {
        let mut edits = Edits::new(self.names.outline.code);
        self.names.outline.remove(|id| self.is_optional[id] && !self.is_awake[id], &mut edits);
        edits.apply()
    }

    fn scan(&mut self, range: Range<usize>, site: Option<usize>) {
        let (outline, code) = (self.names.outline, self.names.outline.code);
        let mut at = range.start;
        while at < range.end {
            match self.starts.get(&at).map(|&id| &outline[id]) {
                Some(import) if import.kind == ItemKind::Use => {
                    for id in outline.within(&(at..at + 1)) {
                        if !self.is_optional[id] {
                            self.follow(&outline[id].path, site.unwrap_or(at), true);
                        }
                    }
                    at = code.item_end(at, ItemKind::Use);
                }
                Some(optional) if optional.range != range => at = optional.range.end,
                _ => {
                    self.scan_token(at, site.unwrap_or(at));
                    at += 1;
                }
            }
        }
    }

    fn scan_token(&mut self, at: usize, site: usize) {
        let code = self.names.outline.code;
        let is_argument = || code.groups_round(at).any(|open| self.is_own_call(open));
        if code.is(at, Kind::Word) && (matches!(code.back(at, 1), "." | "::") || is_argument()) {
            self.members.insert(code.name(at));
        }
        let path = code.path_at(at);
        if let Some(last) = path.last() {
            let may_be_anything = code.text(last + 1) == "!"
                || code.groups_round(at).next().is_some_and(|open| self.is_own_call(open));
            self.follow(&path, site, may_be_anything);
        } else if code.is(at, Kind::Literal) {
            // A format string names constants in its braces.
            let fields =
                code.text(at).split('{').skip(1).filter_map(|field| field.split('}').next());
            let mut found = Resolution::default();
            for word in fields.flat_map(|field| field.split(|c| !is_word_char(c))) {
                self.names.look_round(site, word, &mut found);
            }
            let outline = self.names.outline;
            found
                .trail
                .retain(|&id| !matches!(outline[id].kind, ItemKind::Module | ItemKind::Function));
            found.trail.into_iter().for_each(|id| self.wake(id));
        }
    }

    /// Whether the group at `open` goes to a macro defined here, which may do anything with a word.
    fn is_own_call(&self, open: usize) -> bool {
        self.names.outline.code.is_macro_call(open) && self.names.is_macro(open - 2)
    }

    fn follow(&mut self, path: &[usize], site: usize, may_be_anything: bool) {
        let outline = self.names.outline;
        let found = self.names.resolve(path, site);
        // A variable may share its name with a macro or a module.
        let is_lone = path.len() == 1 && outline.code.text(path[0] + 1) != "::";
        let fits = |id: usize| match outline[id].kind {
            ItemKind::Macro => may_be_anything,
            ItemKind::Module => may_be_anything || !is_lone,
            _ => true,
        };
        found.trail.iter().filter(|&&id| fits(id)).for_each(|&id| self.wake(id));
        for id in found.items().filter(|&id| may_be_anything && outline[id].kind == ItemKind::Macro)
        {
            if self.expanded.insert((id, outline.scope_of(site))) {
                self.pending.push((outline.code.inside(outline.body(id)), Some(site)));
            }
        }
        // In `module::$name`, a macro may choose anything that the module has.
        if outline.code.reads(path[path.len() - 1] + 1, ":: $") {
            for scope in found.targets.iter().filter_map(|&target| self.names.module(target)) {
                outline.members(scope).iter().for_each(|&id| self.wake(id));
            }
        }
    }
}
