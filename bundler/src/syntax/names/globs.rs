//! Which scopes show through a scope's glob imports, and by which of those.

use super::{Names, Target};
use crate::syntax::ItemKind::Call;
use crate::syntax::{ItemId, Scope};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    pub scope: Scope,
    /// From within, private items show too.
    pub is_inside: bool,
}

/// A glob, and the view that has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub from: View,
    pub glob: ItemId,
}

/// Where the globs of one view lead.
pub struct Globs {
    /// The view itself and each that they reach, with the ways straight into it.
    ways_in: BTreeMap<View, Vec<Way>>,
    /// Globs of an enum or of something outside.
    pub of_non_modules: Vec<(Way, Target)>,
}

impl Globs {
    /// The views of `scope` that are reached, the wider one first.
    pub fn views_of(&self, scope: Scope) -> impl Iterator<Item = View> {
        let views = [true, false].map(|is_inside| View { scope, is_inside });
        views.into_iter().filter(|view| self.ways_in.contains_key(view))
    }

    /// The globs on every route to any of `views`.
    pub fn leading_to(&self, mut views: Vec<View>) -> Vec<ItemId> {
        let (mut globs, mut retraced) = (Vec::new(), BTreeSet::new());
        while let Some(view) = views.pop() {
            for way in self.ways_in[&view].iter().filter(|&way| retraced.insert(way)) {
                views.push(way.from);
                globs.push(way.glob);
            }
        }
        globs
    }
}

impl Names<'_> {
    pub fn is_glob(&self, id: ItemId) -> bool {
        self.outline[id].name == "*" || self.importing_calls.contains_key(&id)
    }

    /// Whether item `id` can be seen in a `view` of its scope.
    pub(super) fn shows(&self, view: View, id: ItemId) -> bool {
        view.is_inside || self.outline[id].is_public || self.outline[id].kind == Call
    }

    pub(super) fn globs_from(&self, start: View) -> Rc<Globs> {
        let mut explored = self.explored.borrow_mut();
        explored.entry(start).or_insert_with(|| self.explore(start).into()).clone()
    }

    fn explore(&self, start: View) -> Globs {
        let mut globs = Globs { ways_in: [(start, Vec::new())].into(), of_non_modules: Vec::new() };
        let mut pending = vec![start];
        while let Some(from) = pending.pop() {
            let members = self.outline.members(from.scope).iter().copied();
            for glob in members.filter(|&id| self.is_glob(id) && self.shows(from, id)) {
                for &target in self.imported.get(&glob).into_iter().flatten() {
                    let Some(scope) = self.module(target) else {
                        globs.of_non_modules.push((Way { from, glob }, target));
                        continue;
                    };
                    let is_inside = self.outline.holds(scope, self.outline[glob].keyword);
                    let next = View { scope, is_inside };
                    pending.extend((!globs.ways_in.contains_key(&next)).then_some(next));
                    globs.ways_in.entry(next).or_default().push(Way { from, glob });
                }
            }
        }
        globs
    }
}
