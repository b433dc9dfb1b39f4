//! When an impl matters, which no path need name.
//!
//! rustc never infers the trait or the outermost type of an impl, so one matters only if code names
//! both. Where neither is surely ours, the orphan rule says that some type in its header is.

use super::Names;
use crate::support::syntax::ItemKind::{Alias, Call, Function, Impl, Module, Trait, Type};
use crate::support::syntax::{At, ItemId, Kind, Span};

const MAX_ALIAS_CHAIN: usize = 4;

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
        self.head(self.header(id).span.start, self.code.module_of(id), &[], 0)
    }

    /// A condition for each impl that item `id` is, or may make if it is a call.
    pub fn conditions(&self, id: ItemId) -> Vec<Condition> {
        let (code, macros) = (self.code, &self.macros);
        if code[id].kind == Impl {
            return vec![self.subjects(id, id)];
        }
        let mut conditions = Vec::from_iter(self.impls(id).map(|it| self.subjects(it, id)));
        let is_stray =
            |at| code.text(at) == "impl" && !matches!(code[code.owners[at]].kind, Impl | Function);
        // It may also make an impl that we cannot read, for what it is given.
        let is_foreign = macros.parts(id).len() == 1 && !code.is_local(id);
        if is_foreign || macros.words(id).any(is_stray) {
            let given = self.mentions(&self.macros.given(id), code.module_of(id), 0);
            conditions.push(Vec::from_iter(given.filter(|it| is_foreign || !it.is_empty())));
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
        let converts = ["From", "TryFrom"].iter().any(|it| code.reads(span.start, &[it, "<"]));
        let starts = [Some(span.start), after_for, converts.then_some(span.start + 2)];
        let head = |at| self.head(at, code.module_of(maker), &parameters, 0);
        let mut heads = Condition::from_iter(starts.into_iter().flatten().filter_map(head));
        if heads.is_empty() {
            heads.extend(self.types_in_header(id, maker).filter(|list| !list.is_empty()));
        }
        heads
    }

    fn types_in_header(&self, id: ItemId, maker: ItemId) -> Option<Vec<ItemId>> {
        let (code, header) = (self.code, self.header(id).span);
        let has_variable = header.clone().any(|at| code.text(at) == "$");
        let mut spans = if has_variable { self.macros.given(maker) } else { Vec::new() };
        spans.push(header);
        self.mentions(&spans, code.module_of(maker), 0)
    }

    fn header(&self, id: ItemId) -> Header<'a> {
        let code = self.code;
        let whole = code[id].keyword + 1..code[id].body.unwrap_or_default();
        let (mut start, mut depth, mut parameters) = (whole.start, 0, Vec::new());
        while start < whole.end && (depth > 0 || start == whole.start && code.text(start) == "<") {
            depth += i32::from(code.text(start) == "<") - i32::from(code.text(start) == ">");
            if code.is(start, Kind::Word) && matches!(code.text(start + 1), ":" | "," | ">") {
                parameters
                    .extend((depth == 1 && code.before(start) != ":").then(|| code.name(start)));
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

    /// The types or traits of ours that the one at `at` surely is one of, or refers to.
    fn head(
        &self,
        at: At,
        site: ItemId,
        parameters: &[&str],
        aliases: usize,
    ) -> Option<Vec<ItemId>> {
        let code = self.code;
        let leads_on =
            |at| matches!(code.text(at), "&" | "mut" | "dyn") || code.is(at, Kind::Literal);
        let path = code.path_at((at..).find(|&at| !leads_on(at))?);
        let (first, last) = (code.name(*path.first()?), *path.last()?);
        let name = code.name(last);
        if parameters.contains(&first) || code.is_call(last) || aliases > MAX_ALIAS_CHAIN {
            return None;
        }
        // What its own module always declares, nothing but a block's items can hide.
        let is_declared = |&id: &ItemId| {
            matches!(code[id].kind, Type | Trait)
                && code[id].parent == site
                && (code[id].span.start..code[id].keyword)
                    .all(|at| !code.text(at).starts_with("cfg"))
        };
        if path.len() == 1
            && code[code.owners[last]].parent == site
            && !code.in_macro(last)
            && let Some(declared) = self.bound(site, name).find(is_declared)
        {
            return Some(vec![declared]);
        }
        let mut is_ours = name.starts_with(char::is_uppercase) && !STD_PRELUDE.contains(&name);
        let found = self.walk(&path, site, &mut |id| {
            is_ours &= !self.meanings[id].is_empty();
            true
        });
        let mut heads = Vec::new();
        for id in found {
            match code[id].kind {
                Type | Trait => heads.push(id),
                Alias => {
                    let definition = self.definition(id);
                    let own = Vec::from_iter(
                        (code[id].name_at..definition.start).map(|at| code.name(at)),
                    );
                    heads.extend(self.head(
                        definition.start,
                        code.module_of(id),
                        &own,
                        aliases + 1,
                    )?);
                }
                Call => return None,
                _ => {}
            }
        }
        (is_ours && !heads.is_empty()).then_some(heads)
    }

    /// What follows the `=` of alias `id`.
    fn definition(&self, id: ItemId) -> Span {
        let (code, end, mut depth) = (self.code, self.code[id].span.end, 0);
        let equals = code.siblings(code[id].name_at..end).find(|&at| {
            depth += i32::from(code.text(at) == "<") - i32::from(code.text(at) == ">");
            depth == 0 && code.text(at) == "="
        });
        equals.map_or(end, |at| at + 1)..end
    }

    /// Every type and trait of ours that `spans` may stand for, and the calls that may make one.
    fn mentions(&self, spans: &[Span], site: ItemId, aliases: usize) -> Option<Vec<ItemId>> {
        let (code, mut mentioned) = (self.code, Vec::new());
        for span in spans {
            // A projection or a macro may be any type at all.
            let has = |texts: &[&str]| span.clone().any(|at| code.reads(at, texts));
            let is_call = |at| code.is_call(at) && !self.macros.parts(code.owners[at]).is_empty();
            if has(&["as"]) && has(&[">", "::"]) || span.clone().any(is_call) {
                return None;
            }
            let paths =
                span.clone().filter(|&at| code.text(at) != "self").map(|at| code.path_at(at));
            for id in paths.flat_map(|path| self.resolve(&path, site)) {
                match code[id].kind {
                    Type | Trait => mentioned.push(id),
                    Call if !self.is_open(id) => mentioned.push(id),
                    Alias if aliases < MAX_ALIAS_CHAIN => {
                        let whole = code[id].name_at + 1..code[id].span.end;
                        mentioned.extend(self.mentions(
                            &[whole],
                            code.module_of(id),
                            aliases + 1,
                        )?);
                    }
                    // A macro that is given a module may go on to any of its types.
                    Alias | Call | Module => return None,
                    _ => {}
                }
            }
        }
        Some(mentioned)
    }
}
