//! The macros that some code defines, and what calls to them may expand to.
//!
//! Nothing is expanded. A call may reach every macro of its name, and every rule of those.

use super::grammar::ItemKind::{Impl, Macro, Use};
use super::lexer::Kind;
use super::outline::{ItemId, Outline, Scope};
use super::position::{Pos, Span};
use std::collections::{HashMap, HashSet};

/// The macros of std whose names libraries are known to take for their own.
const IN_STD: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln format matches panic print println todo unimplemented unreachable vec write writeln";

/// Whether a call to `name` that misses a library's macro finds std's instead.
pub fn is_std_macro(name: &str) -> bool {
    IN_STD.split(' ').any(|known| known == name)
}

pub struct Macros<'a> {
    outline: &'a Outline<'a>,
    /// By its own name, and by any that an import gives it.
    by_name: HashMap<&'a str, Vec<ItemId>>,
}

impl<'a> Macros<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (id, definition) in outline.all(Macro) {
            by_name.entry(definition.name).or_default().push(id);
        }
        // An alias may stand above the one that it goes through.
        let mut known = 0;
        while std::mem::replace(&mut known, by_name.len()) < by_name.len() {
            for (_, import) in outline.all(Use) {
                let original =
                    import.path.last().and_then(|&at| by_name.get(outline.code.name(at)));
                if let Some(definitions) = original.cloned() {
                    by_name.entry(import.name).or_insert(definitions);
                }
            }
        }
        Self { outline, by_name }
    }

    /// Whether the word at `at` is the name of one of them.
    pub fn is_one(&self, at: Pos) -> bool {
        self.by_name.contains_key(self.outline.code.name(at))
    }

    /// Whether the group at `open` goes to one of them, which may do anything with a word.
    pub fn is_given(&self, open: Pos) -> bool {
        self.outline.code.callee(open).is_some_and(|name| self.is_one(name))
    }

    /// Whether the word at `at` may name a method, a field or an associated item.
    pub fn may_be_member(&self, at: Pos) -> bool {
        let code = self.outline.code;
        matches!(code.text(at - 1), "." | "::")
            || code.groups_round(at).any(|open| self.is_given(open))
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = ItemId> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// Whether the text at `site` comes after macro `id`, within its scope.
    pub fn is_in_reach(&self, id: ItemId, site: Pos) -> bool {
        let (outline, keyword) = (self.outline, self.outline[id].keyword);
        let leaks = |scope: Scope| {
            let first = outline.span_of(scope).start + 1;
            outline.owner(scope).is_some_and(|id| outline.attribute(id, "macro_use").is_some())
                || outline.code.reads(first, &["#", "!", "[", "macro_use"])
        };
        let mut left =
            outline.scopes_round(keyword).take_while(|&scope| !outline.holds(scope, site));
        keyword < site && left.all(leaks)
    }

    /// The macros that the tokens of `call` may expand, also by passing them on by name.
    pub fn expanded_by(&self, call: Span) -> Vec<ItemId> {
        let (code, mut found, mut called) = (self.outline.code, Vec::new(), HashSet::new());
        let mut pending = vec![call];
        while let Some(caller) = pending.pop() {
            let calls = caller.iter().filter(|&at| caller == call || code.is_call(at));
            for name in calls.map(|at| code.name(at)).filter(|&name| called.insert(name)) {
                pending.extend(self.named(name).map(|id| self.outline[id].span));
                found.extend(self.named(name));
            }
        }
        found
    }

    /// The items that are spelt out in the macros that `call` may expand.
    pub fn spelt_by(&self, call: Span) -> impl Iterator<Item = ItemId> {
        let definitions = self.expanded_by(call).into_iter();
        definitions.flat_map(|id| self.outline.within(self.outline[id].span))
    }

    /// Whether the tokens of `call` may expand to a `use` that their module's names depend on.
    pub fn may_import(&self, call: Span) -> bool {
        let (outline, code) = (self.outline, self.outline.code);
        let is_rule_output = |scope| code.text(outline.span_of(scope).start - 1) == "=>";
        let is_import = |at| {
            code.text(at) == "use"
                && (code.qualifiers_start(at) < at || is_rule_output(outline.scope_of(at)))
        };
        let definitions = self.expanded_by(call).into_iter().map(|id| outline[id].span);
        definitions.chain([call]).flat_map(Span::iter).any(is_import)
    }

    /// Whether all that `call` can expand to is impls.
    pub fn makes_only_impls(&self, call: ItemId) -> bool {
        let call = &self.outline[call];
        self.is_one(call.name_at)
            && self.expanded_by(call.span).into_iter().all(|id| self.has_only_impls(id))
    }

    /// Whether each word that `definition` puts out is in an impl or in a call to one of ours.
    fn has_only_impls(&self, definition: ItemId) -> bool {
        let (outline, code) = (self.outline, self.outline.code);
        let body = code.inside(outline.body(definition));
        let impls = outline.within(body).filter(|&id| outline[id].kind == Impl);
        let calls = body.iter().filter_map(|name| {
            let arguments = code.call_arguments(name).filter(|_| self.is_one(name))?;
            Some(name.to(code.skip(arguments)))
        });
        let known = Vec::from_iter(impls.map(|id| outline[id].span).chain(calls));
        let is_output = |at| code.groups_round(at).any(|open| code.text(open - 1) == "=>");
        let mut words = body.iter().filter(|&at| code.is(at, Kind::Word) && is_output(at));
        words.all(|at| known.iter().any(|span| span.contains(at)))
    }
}
