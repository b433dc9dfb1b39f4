//! When an impl matters, which no path need name: once the types and traits in its header do.

use super::Names;
use crate::support::syntax::ItemKind::{Alias, Call, Impl, Macro, Trait, Type};
use crate::support::syntax::{ItemId, Span};

const MAX_ALIAS_CHAIN: usize = 4;

/// It is met when each list has an item that is needed.
pub type Condition = Vec<Vec<ItemId>>;

impl Names<'_> {
    pub fn is_trait_impl(&self, id: ItemId) -> bool {
        self.code[id].kind == Impl && self.header(id).0.any(|at| self.code.text(at) == "for")
    }

    /// The traits of ours that impl `id` may be of.
    pub fn trait_of(&self, id: ItemId) -> Vec<ItemId> {
        self.resolve(&self.code.path_at(self.header(id).0.start), self.code.module_of(id))
    }

    /// What impl `id` is about, where it stands in the module `site`.
    pub fn subjects(&self, id: ItemId, site: ItemId) -> Condition {
        let (header, parameters) = self.header(id);
        if header.clone().any(|at| self.code.is_call(at)) {
            // A macro may give any type at all.
            return Condition::new();
        }
        let mut subjects = self.mentions(header, site, &parameters, 0);
        if !self.is_trait_impl(id) {
            // A call to one of its methods may be all that decides the type's arguments.
            subjects.truncate(1);
        }
        subjects
    }

    /// A condition for each impl that macro call `id` may make.
    pub fn impls_made_by(&self, id: ItemId) -> Vec<Condition> {
        let (code, site, parts) = (self.code, self.code.module_of(id), self.expansion(id));
        let made = parts.iter().flat_map(|&part| code.within(part)).collect::<Vec<_>>();
        let spans =
            made.iter().filter(|&&it| code[it].kind == Call).map(|&call| code[call].span.clone());
        let given =
            || spans.clone().flat_map(|span| self.mentions(span, site, &[], 0)).flatten().collect();
        if parts.len() == 1 && code[id].parent == site && code[id].children.is_empty() {
            // A macro that another one defines may make any impl.
            let may_be_it = |it: ItemId| ["$", code[id].name].contains(&code[it].name);
            if code.of_kind(Macro).any(|it| may_be_it(it) && code.in_macro(code[it].keyword)) {
                return vec![Condition::new()];
            }
            // One that is not ours may make an impl for what it is given.
            return vec![vec![given()]];
        }
        let impls = made.iter().copied().filter(|&it| code[it].kind == Impl);
        let condition = |it| match self.subjects(it, site) {
            none if none.is_empty() && !self.may_name_made_type(id) => {
                Vec::from_iter(Some(given()).filter(|it: &Vec<_>| !it.is_empty()))
            }
            subjects => subjects,
        };
        impls.map(condition).collect()
    }

    /// Whether call `id` shares a name with another that makes a type, to which no path of ours leads.
    fn may_name_made_type(&self, id: ItemId) -> bool {
        let code = self.code;
        let words = code[id].span.clone().map(|at| code.text(at));
        let words = Vec::from_iter(words.filter(|it| it.starts_with(char::is_uppercase)));
        let is_maker = |call: ItemId| {
            let is_given = code[call].span.clone().any(|at| words.contains(&code.text(at)));
            let mut made = self.expansion(call).into_iter().flat_map(|part| code.within(part));
            made.any(|it| {
                matches!(code[it].kind, Type | Alias | Trait)
                    && code[code[it].parent].kind != Impl
                    && (is_given && code[it].name == "$" || words.contains(&code[it].name))
            })
        };
        code.of_kind(Call).filter(|&it| it != id && !code.is_local(it)).any(is_maker)
    }

    pub fn makes_only_impls(&self, id: ItemId) -> bool {
        let (code, parts) = (self.code, self.expansion(id));
        let is_ours = |call: ItemId| parts[1..].iter().any(|&it| code[it].name == code[call].name);
        let mut made =
            parts.iter().flat_map(|&part| &code[part].children).map(|&it| (it, code[it].kind));
        // As in `$keyword $name: u8 = 1;`, which is no item that we know.
        let assigns = |&part: &ItemId| {
            code[part].span.clone().any(|at| code.text(at) == "=" && code.owners[at] == part)
        };
        code[id].parent == code.module_of(id)
            && !parts[1..].iter().any(assigns)
            && is_ours(id)
            && made.clone().any(|(_, kind)| kind == Impl)
            && made.all(|(it, kind)| kind == Impl || kind == Call && is_ours(it))
    }

    /// Call `id`, and the macros that it may expand.
    pub fn expansion(&self, id: ItemId) -> Vec<ItemId> {
        let (code, site) = (self.code, self.code.module_of(id));
        let macros_at = |at| {
            self.resolve(&code.path_at(at), site).into_iter().filter(|&it| code[it].kind == Macro)
        };
        let (mut parts, mut next) = (vec![id], 0);
        let is_ours = macros_at(code[id].keyword).next().is_some();
        while let Some(&part) = parts.get(next).filter(|_| is_ours) {
            for found in code[part].span.clone().flat_map(macros_at) {
                parts.extend((!parts.contains(&found)).then_some(found));
            }
            next += 1;
        }
        parts
    }

    /// The `Trait for Type` of impl `id`, and the names of its generic parameters.
    fn header(&self, id: ItemId) -> (Span, Vec<&str>) {
        let code = self.code;
        let whole = code[id].keyword + 1..code[id].body.unwrap_or_default();
        let (mut start, mut depth, mut parameters) = (whole.start, 0, Vec::new());
        while start < whole.end && (depth > 0 || start == whole.start && code.text(start) == "<") {
            depth += i32::from(code.text(start) == "<") - i32::from(code.text(start) == ">");
            if depth == 1 && matches!(code.text(start), "<" | "," | "const") {
                parameters.push(code.name(start + 1));
            }
            start = code.skip(start);
        }
        let bounds = code.siblings(start..whole.end).find(|&at| code.text(at) == "where");
        (start..bounds.unwrap_or(whole.end), parameters)
    }

    /// For each path in `span` that names types or traits of ours, those, behind any aliases.
    fn mentions(&self, span: Span, site: ItemId, parameters: &[&str], aliases: usize) -> Condition {
        let code = self.code;
        let behind = |id: ItemId| match code[id].kind {
            Type | Trait => Some(vec![id]),
            Alias if aliases < MAX_ALIAS_CHAIN => {
                let definition =
                    (code[id].name_at..code[id].span.end).rfind(|&at| code.text(at) == "=")?;
                let own = Vec::from_iter((code[id].name_at..definition).map(|at| code.name(at)));
                self.mentions(definition..code[id].span.end, code.module_of(id), &own, aliases + 1)
                    .into_iter()
                    .next()
            }
            Alias => None,
            _ => Some(Vec::new()),
        };
        // A projection may be any type at all.
        let is_projection = aliases > 0 && span.clone().any(|at| code.text(at) == "as");
        // What an array's length or another constant names is no part of the type.
        let first = span.start;
        let in_constant = |at| {
            code.groups_round(at).take_while(|&open| open >= first).any(|open| {
                code.text(open) == "{" || code.siblings(open + 1..at).any(|it| code.text(it) == ";")
            })
        };
        let starts = span.take_while(|&at| !is_projection && !code.reads(at, &["for", "<"]));
        // `=` follows an associated type in a bound.
        let starts = starts.filter(|&at| !in_constant(at) && code.text(at + 1) != "=");
        let paths =
            starts.filter(|&at| !parameters.contains(&code.name(at))).map(|at| code.path_at(at));
        let meant = paths.filter_map(|path| {
            // An import from outside hides what a glob brings of ours.
            let mut may_be_foreign = false;
            let found = self.walk(&path, site, &mut |id| {
                may_be_foreign |= self.meanings[id].is_empty();
                true
            });
            found.into_iter().map(behind).collect::<Option<Vec<_>>>().filter(|_| !may_be_foreign)
        });
        meant.map(|lists| lists.concat()).filter(|list| !list.is_empty()).collect()
    }
}
