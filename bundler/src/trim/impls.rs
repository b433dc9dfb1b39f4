//! When an impl matters, which no path need name.
//!
//! rustc never infers the trait or the outermost type of an impl, so one matters only if code names
//! both. Where neither is surely ours, the orphan rule says that some type in its header is.

use super::Names;
use crate::support::syntax::ItemKind::{
    Alias, Call, Constant, Function, Impl, Import, Trait, Type,
};
use crate::support::syntax::{At, ItemId, Kind, Span};
use std::iter::successors;

/// What a name may mean with no import at all.
#[rustfmt::skip]
const STD_PRELUDE: &[&str] = &[
    "AsMut", "AsRef", "Box", "Clone", "Copy", "Default", "DoubleEndedIterator", "Drop", "Eq",
    "ExactSizeIterator", "Extend", "Fn", "FnMut", "FnOnce", "From", "FromIterator", "Future", "Into",
    "IntoFuture", "IntoIterator", "Iterator", "Option", "Ord", "PartialEq", "PartialOrd", "Result",
    "Send", "Sized", "String", "Sync", "ToOwned", "ToString", "TryFrom", "TryInto", "Unpin", "Vec",
];

/// It is met when each list has an item that is needed.
pub type Condition = Vec<Vec<ItemId>>;

/// The `Trait for Type` of an impl.
struct Header<'a> {
    span: Span,
    /// Where the type starts, if a trait stands before it.
    after_for: Option<At>,
    parameters: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn is_trait_impl(&self, id: ItemId) -> bool {
        self.code[id].kind == Impl && self.header(id).after_for.is_some()
    }

    /// The traits of which impl `id` is surely one's, if those are ours.
    pub fn trait_of(&self, id: ItemId) -> Option<Vec<ItemId>> {
        self.head(self.header(id).span.start, id, &[])
    }

    /// A condition for each impl that item `id` is, or may make if it is a call.
    pub fn conditions(&self, id: ItemId) -> Vec<Condition> {
        let (code, macros) = (self.code, &self.macros);
        if code[id].kind == Impl {
            return vec![self.subjects(id, id)];
        }
        let mut conditions = Vec::from_iter(self.impls(id).map(|it| self.subjects(it, id)));
        // It may also make an impl that we cannot read, for what it is given.
        let is_foreign = macros.is_foreign(id) && !code.is_local(id);
        let is_type = |at| {
            matches!(code.before(at), "->" | ":" | "<" | "(" | "&" | "mut" | "=")
                && code.callees(at).next().is_none_or(|name| code.owners[name] != code.owners[at])
        };
        let is_stray = |&at: &At| {
            code.text(at) == "impl" && code[code.owners[at]].keyword != at && !is_type(at)
        };
        let header = |at: At| {
            at..(at..).find(|&it| matches!(code.text(it), "{" | "}" | ";" | "")).unwrap_or(at)
        };
        let strays = Vec::from_iter(macros.words(id).filter(is_stray).map(header));
        if is_foreign || !strays.is_empty() {
            let types = self.mentions(&[macros.given(id), strays].concat(), id);
            conditions.push(Vec::from_iter(types.filter(|it| is_foreign || !it.is_empty())));
        }
        conditions
    }

    /// All the types and traits of ours that the impls of item `id` may be about, if that is known.
    pub fn types_of_impls(&self, id: ItemId) -> Option<Vec<ItemId>> {
        let lists = self.impls(id).map(|it| self.types_in_header(it, id));
        Some(lists.collect::<Option<Vec<_>>>()?.concat())
    }

    fn impls(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        self.macros.items(id).chain([id]).filter(|&it| self.code[it].kind == Impl)
    }

    /// The condition of impl `id`, which `maker` is or expands.
    fn subjects(&self, id: ItemId, maker: ItemId) -> Condition {
        let (code, Header { span, after_for, parameters }) = (self.code, self.header(id));
        // Every type is `From` itself, so this argument is never inferred either.
        let converts = ["From", "TryFrom"].iter().any(|it| {
            code.reads(span.start, &[it, "<"]) && self.named(it).all(|it| code[it].kind == Import)
        });
        let starts = [Some(span.start), after_for, converts.then_some(span.start + 2)];
        let head = |at| self.head(at, maker, &parameters);
        let mut heads = Condition::from_iter(starts.into_iter().flatten().filter_map(head));
        // But this argument may be, where `as_ref` would otherwise go on through `Deref`.
        if heads.is_empty() && !matches!(code.text(span.start), "AsRef" | "AsMut") {
            heads.extend(self.types_in_header(id, maker).filter(|list| !list.is_empty()));
        }
        heads
    }

    fn types_in_header(&self, id: ItemId, maker: ItemId) -> Option<Vec<ItemId>> {
        let (code, header) = (self.code, self.header(id).span);
        let has_variable = header.clone().any(|at| code.text(at) == "$");
        let mut spans = if has_variable { self.macros.given(maker) } else { Vec::new() };
        spans.push(header);
        self.mentions(&spans, maker)
    }

    fn header(&self, id: ItemId) -> Header<'a> {
        let code = self.code;
        let whole = code[id].keyword + 1..code[id].body.unwrap_or_default();
        let (mut start, mut depth, mut parameters) = (whole.start, 0, Vec::new());
        while start < whole.end && (depth > 0 || start == whole.start && code.text(start) == "<") {
            depth += i32::from(code.text(start) == "<") - i32::from(code.text(start) == ">");
            if depth == 1 && matches!(code.text(start), "<" | "," | "const") {
                let name = successors(Some(start + 1), |&at| code.attribute_end(at)).last();
                parameters.extend(name.map(|at| code.name(at)));
            }
            start = code.skip(start);
        }
        let bounds = code.siblings(start..whole.end).find(|&at| code.text(at) == "where");
        let span = start..bounds.unwrap_or(whole.end);
        let binds_lifetimes = |at| code.text(at + 1) == "<" && code.text(at + 2).starts_with('\'');
        let divides = |&at: &At| code.text(at) == "for" && !binds_lifetimes(at);
        Header {
            after_for: code.siblings(span.clone()).find(divides).map(|at| at + 1),
            span,
            parameters,
        }
    }

    /// The types or traits of ours that the one at `at` in an impl of `maker` surely is one of.
    fn head(&self, at: At, maker: ItemId, parameters: &[&str]) -> Option<Vec<ItemId>> {
        let (code, site) = (self.code, self.code.module_of(maker));
        let leads_on =
            |at| matches!(code.text(at), "&" | "mut" | "dyn") || code.is(at, Kind::Literal);
        let mut path = code.path_at((at..).find(|&at| !leads_on(at))?);
        let (first, last) = (code.name(*path.first()?), *path.last()?);
        let name = code.name(last);
        if parameters.contains(&first) || matches!(code.text(last + 1), "!" | "::") {
            return None;
        }
        // What its own module always declares or imports, only the items of a block can hide.
        let in_block = |id| code.holders(id).any(|it| matches!(code[it].kind, Function | Constant));
        let is_own = |&id: &ItemId| {
            let heads =
                successors(Some(id), |&it| (code[it].parent != site).then(|| code[it].parent));
            let mut attributes = heads.flat_map(|it| code[it].span.start..code[it].keyword);
            code.holder(id) == site
                && matches!(code[id].kind, Type | Trait | Import)
                && attributes.all(|at| !code.text(at).starts_with("cfg"))
        };
        let is_exposed = path.len() == 1
            && !in_block(maker)
            && !in_block(code.owners[last])
            && !self.macros.imports(maker);
        match self.named(name).find(|id| is_exposed && is_own(id)) {
            Some(id) if code[id].kind != Import => return Some(vec![id]),
            Some(id) => path = code[id].path.clone(),
            None => {}
        }
        let is_std = STD_PRELUDE.contains(&name) || name.starts_with(char::is_lowercase);
        let has_alias = self.visible(name, site).any(|id| matches!(code[id].kind, Alias | Call));
        let is_sure = !is_std && !has_alias && self.is_ours(&path, site);
        self.types(vec![(name, site)]).filter(|types| is_sure && !types.is_empty())
    }

    /// Every type and trait of ours that `spans` may stand for in the module of `maker`, and the
    /// calls that may make one.
    fn mentions(&self, spans: &[Span], maker: ItemId) -> Option<Vec<ItemId>> {
        let words = spans.iter().map(|span| self.words_of_types(span.clone()));
        let words = words.collect::<Option<Vec<_>>>()?.into_iter().flatten();
        self.types(words.map(|word| (word, self.code.module_of(maker))).collect())
    }

    /// Nothing if `span` has a projection or a macro, which may be any type at all.
    fn words_of_types(&self, span: Span) -> Option<Vec<&'a str>> {
        let code = self.code;
        let has = |texts: &[&str]| span.clone().any(|at| code.reads(at, texts));
        let is_call = |at| code.is_call(at) && !self.macros.parts(code.owners[at]).is_empty();
        let is_plain = !(has(&["as"]) && has(&[">", "::"]) || span.clone().any(is_call));
        let words = span.filter(|&at| code.is(at, Kind::Word) && code.before(at) != "$");
        is_plain.then(|| words.map(|at| code.name(at)).collect())
    }

    /// For `words` that each stand in a module, behind any aliases and imports.
    fn types(&self, mut words: Vec<(&'a str, ItemId)>) -> Option<Vec<ItemId>> {
        let (code, mut types, mut next) = (self.code, Vec::new(), 0);
        while let Some(&(word, site)) = words.get(next) {
            for id in self.visible(word, site) {
                let more = match code[id].kind {
                    Import => vec![code.original(id)],
                    Alias => self.words_of_types(code[id].name_at..code[id].span.end)?,
                    Call if self.macros.imports(id) || self.macros.has(id, "type") => {
                        self.macros.words(id).map(|at| code.name(at)).collect()
                    }
                    _ => Vec::new(),
                };
                types.extend(matches!(code[id].kind, Type | Trait | Call).then_some(id));
                for word in more.into_iter().map(|word| (word, code.module_of(id))) {
                    words.extend((!words.contains(&word)).then_some(word));
                }
            }
            next += 1;
        }
        Some(types)
    }
}
