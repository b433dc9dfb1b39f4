//! What a macro's call may come to. Nothing is expanded: a call stands for its own words and those
//! of every macro that they may name, which is more than it makes and never less.

use crate::listing::Code;
use crate::support::syntax::ItemKind::{Call, Impl, Import, Macro};
use crate::support::syntax::{At, ItemId, Kind, ROOT, Span};
use std::collections::{BTreeSet, HashMap};

/// Those that need no import. A call that loses sight of a program's own form of one still compiles.
#[rustfmt::skip]
pub const STD_MACROS: &[&str] = &[
    "assert", "assert_eq", "assert_ne", "cfg", "column", "compile_error", "concat", "dbg",
    "debug_assert", "debug_assert_eq", "debug_assert_ne", "eprint", "eprintln", "file", "format",
    "format_args", "is_x86_feature_detected", "line", "matches", "module_path", "panic", "print",
    "println", "stringify", "thread_local", "todo", "unimplemented", "unreachable", "vec", "write",
    "writeln",
];

#[rustfmt::skip]
const DECLARING: &[&str] = &[
    "const", "enum", "extern", "fn", "macro_rules", "mod", "static", "struct", "trait", "type",
    "union", "use",
];

pub struct Macros<'a> {
    code: &'a Code<'a>,
    /// What may give a macro this name, with the tokens that can call it so: a definition, a call
    /// that makes one, or an import that renames.
    givers: HashMap<&'a str, Vec<(ItemId, Span)>>,
    /// For each call that is not of std's macros, itself and all that it may expand.
    parts: Vec<Vec<ItemId>>,
}

impl<'a> Macros<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let (mut imported, mut givers) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for id in code.of_kind(Import) {
            let original = code.original(id);
            imported.push(original);
            if original != code[id].name {
                givers.entry(code[id].name).or_default().push((id, code.all()));
            }
        }
        let libraries = code.all().take_while(|&at| !code.in_library(at)).count();
        let reach = |id: ItemId, name: &str| {
            let is_shared = !code.is_local(id) && passes_macros_on(code, code.module_of(id))
                || code.attributes(id, "macro_export").next().is_some()
                || imported.contains(&name);
            let scope = &code[if is_shared { ROOT } else { code.holder(id) }].span;
            // Linking hides the solution's macros from the libraries.
            let is_solution = scope.end > libraries && code[id].keyword < libraries;
            (id, scope.start..if is_solution { libraries } else { scope.end })
        };
        for id in code.of_kind(Macro).filter(|&id| !code.in_macro(code[id].keyword)) {
            givers.entry(code[id].name).or_default().push(reach(id, code[id].name));
        }
        let mut macros = Self { code, givers, parts: vec![Vec::new(); code.items.len()] };
        for call in code.of_kind(Call) {
            if !STD_MACROS.contains(&code[call].name) || macros.is_ours(code[call].name_at) {
                macros.parts[call] = macros.find_parts(call);
            }
            if macros.makes_macros(call) && code.definition_round(code[call].keyword).is_none() {
                let names = macros.words(call).filter(|&at| !code.is_call(at));
                for name in BTreeSet::from_iter(names.map(|at| code.name(at))) {
                    macros.givers.entry(name).or_default().push(reach(call, name));
                }
            }
        }
        macros
    }

    fn find_parts(&self, call: ItemId) -> Vec<ItemId> {
        let (code, mut parts, mut next) = (self.code, vec![call], 0);
        while let Some(&part) = parts.get(next) {
            for at in code[part].span.clone().filter(|&at| code.is(at, Kind::Word)) {
                for found in self.givers_of(code.name(at), code[call].keyword) {
                    parts.extend((!parts.contains(&found)).then_some(found));
                }
            }
            next += 1;
        }
        parts.retain(|&part| code[part].kind != Import);
        parts
    }

    fn givers_of(&self, name: &str, caller: At) -> impl Iterator<Item = ItemId> {
        let all = self.givers.get(name).into_iter().flatten();
        all.filter(move |(_, reach)| reach.contains(&caller)).map(|&(id, _)| id)
    }

    /// Whether the word at `at` may be a macro that the program defines or renames.
    pub fn is_ours(&self, at: At) -> bool {
        self.givers_of(self.code.name(at), at).next().is_some()
    }

    /// `call` and the items that it may expand; nothing for one of std's, which is plain code.
    pub fn parts(&self, call: ItemId) -> &[ItemId] {
        &self.parts[call]
    }

    /// Whether `call` is of a macro that is neither ours nor std's.
    pub fn is_foreign(&self, call: ItemId) -> bool {
        self.parts[call].len() == 1
    }

    /// The calls that are given `at` and may put it anywhere.
    pub fn takers(&self, at: At) -> impl Iterator<Item = ItemId> {
        let calls = self.code.callees(at).map(|name| self.code.owners[name]);
        calls.filter(|&call| !self.parts[call].is_empty())
    }

    /// Whether `at` is in a macro's text or given to one, so that it counts as a part of some call.
    pub fn holds(&self, at: At) -> bool {
        self.takers(at).next().or(self.code.definition_round(at)).is_some()
    }

    /// Whether the word at `at` may call a macro of its name: at once, by another name, or by way of
    /// a macro that is given it.
    pub fn may_call(&self, at: At) -> bool {
        let code = self.code;
        let calls_variable = |at| code.text(at) == "$" && code.text(at + 2) == "!";
        let may_pass_on =
            |call| self.is_foreign(call) || self.imports(call) || self.writes(call, calls_variable);
        code.text(at + 1) == "!" && code.text(at + 2) != "="
            || code.text(at + 1) == "as" && code[code.owners[at]].kind == Import
            || self.takers(at).any(may_pass_on)
    }

    pub fn items(&self, call: ItemId) -> impl Iterator<Item = ItemId> {
        self.parts[call].iter().flat_map(|&part| self.code.within(part))
    }

    pub fn words(&self, call: ItemId) -> impl Iterator<Item = At> {
        let tokens = self.parts[call].iter().flat_map(|&part| self.code[part].span.clone());
        tokens.filter(|&at| self.code.is(at, Kind::Word))
    }

    pub fn has(&self, call: ItemId, word: &str) -> bool {
        self.words(call).any(|at| self.code.text(at) == word)
    }

    pub fn makes_macros(&self, call: ItemId) -> bool {
        let code = self.code;
        self.items(call).any(|id| code[id].kind == Macro && code.in_macro(code[id].keyword))
    }

    /// Whether `call` may make an item that has a name. So may any macro that is not ours.
    pub fn declares(&self, call: ItemId) -> bool {
        let code = self.code;
        let declares = |at| match code.text(at) {
            "macro_rules" => code.in_macro(at),
            word => DECLARING.contains(&word) || code.is_call(at) && !self.is_ours(at),
        };
        let in_impl = |at: At| {
            let owner = code.owners[at];
            code.holders(owner).chain([owner]).any(|id| code[id].kind == Impl)
        };
        self.parts[call].len() < 2 || self.words(call).any(|at| declares(at) && !in_impl(at))
    }

    /// Whether `call` may import names or make a module.
    pub fn imports(&self, call: ItemId) -> bool {
        let code = self.code;
        self.writes(call, |at| {
            matches!(code.text(at), "use" | "mod") || code.reads(at, &["extern", "crate"])
        })
    }

    /// Whether `call` may put a word that it is given after a `::`.
    pub fn joins_paths(&self, call: ItemId) -> bool {
        let code = self.code;
        self.writes(call, |at| {
            code.text(at) == "::" && code.text(at + 1) != "<" && !code.is(at + 1, Kind::Word)
        })
    }

    /// Whether a word that `call` is given may be a module.
    pub fn takes_modules(&self, call: ItemId) -> bool {
        let code = self.code;
        let leads =
            |at| code.text(at) == "$" && code.text(at + 1) != "crate" && code.text(at + 2) == "::";
        self.is_foreign(call)
            || self.imports(call)
            || self.joins_paths(call)
            || self.writes(call, leads)
    }

    /// Whether `call` is of a macro of ours, and any token of its parts `is_it`.
    fn writes(&self, call: ItemId, is_it: impl Fn(At) -> bool) -> bool {
        let parts = &self.parts[call];
        parts.len() > 1 && parts.iter().flat_map(|&part| self.code[part].span.clone()).any(is_it)
    }

    /// The arguments of `call`, and of those in its macros that stand outside impls.
    pub fn given(&self, call: ItemId) -> Vec<Span> {
        let code = self.code;
        let in_impl = |id| code.holders(id).any(|it| code[it].kind == Impl);
        let calls =
            self.items(call).filter(|&it| code[it].kind == Call && !self.parts[it].is_empty());
        let calls = calls.filter(|&it| it == call || !in_impl(it));
        calls.filter_map(|it| Some(code.inside(code[it].body?))).collect()
    }
}

/// Whether `module` has `macro_use` in any form: before it, inside it, or under a `cfg_attr`.
fn passes_macros_on(code: &Code, module: ItemId) -> bool {
    let item = &code[module];
    let end = item.children.first().map_or(item.span.end, |&first| code[first].span.start);
    module != ROOT
        && (item.span.start..end).any(|at| matches!(code.text(at), "macro_use" | "macro_escape"))
}
