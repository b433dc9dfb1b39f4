//! Which names in one file may come from another, judged from its bare words. It errs towards yes.

use super::is_type_name;
use crate::syntax::is_word_char;
use std::collections::HashSet;

#[derive(Default)]
pub struct Survey<'a> {
    /// The types and traits that it declares. One that may also be foreign is a key.
    types: HashSet<&'a str>,
    macros: HashSet<&'a str>,
    /// The words that its macros are given.
    given: HashSet<&'a str>,
    /// The words that may mean something in another file of the crate.
    foreign: HashSet<&'a str>,
    /// Whether it imports from such a file what it does not spell out.
    has_glob: bool,
}

impl<'a> Survey<'a> {
    pub fn of(texts: &[&'a str]) -> Self {
        let mut file = Self { foreign: ["crate", "super"].into(), ..Self::default() };
        let (mut aliases, mut calls) = (Vec::new(), Vec::new());
        for at in 0..texts.len() {
            match &texts[at..] {
                ["struct" | "enum" | "trait", name, ..] if is_type_name(name) => {
                    _ = file.types.insert(name)
                }
                ["macro_rules", "!", name, ..] => _ = file.macros.insert(name),
                ["use", "std" | "core" | "alloc", ..] => {}
                ["use", rest @ ..] => {
                    let tree = until(rest, &[";"]);
                    file.has_glob |= tree.contains(&"*") || tree.contains(&"$");
                    file.foreign.extend(tree.iter().filter(|text| text.ends_with(is_word_char)));
                }
                ["crate" | "super", "::", name, ..] => _ = file.foreign.insert(name),
                ["type", name, rest @ ..] => aliases.push((*name, until(rest, &[";"]))),
                ["as", name, ..] if is_type_name(name) => aliases.push((*name, &[])),
                [name, "!", rest @ ..] => calls.push((*name, rest)),
                _ => {}
            }
        }
        file.add_aliases(&aliases);
        let arguments = calls.into_iter().filter(|(name, _)| file.macros.contains(name));
        file.given = arguments
            .flat_map(|(_, rest)| enclosed(rest, &["(", "[", "{"], &[")", "]", "}"]))
            .copied()
            .collect();
        file
    }

    /// The file's own types whose names may also mean another's.
    pub fn doubtful_types(&self) -> impl Iterator<Item = &'a str> {
        self.types.iter().copied().filter(|name| self.may_be_foreign(name))
    }

    pub fn defines_macro(&self, name: &str) -> bool {
        self.macros.contains(name)
    }

    /// Each is a name and what it stands for. One that leads to another alias is not followed.
    fn add_aliases(&mut self, aliases: &[(&'a str, &[&str])]) {
        let names: HashSet<_> = aliases.iter().map(|&(name, _)| name).collect();
        self.types = &self.types - &names;
        for &(name, definition) in aliases {
            if definition
                .iter()
                .any(|&word| word == "$" || names.contains(word) || self.escapes(word))
            {
                self.foreign.insert(name);
            }
        }
    }

    /// Whether `word` may be foreign, and no key would tell.
    fn escapes(&self, word: &str) -> bool {
        self.may_be_foreign(word) && !self.types.contains(word)
    }

    fn may_be_foreign(&self, word: &str) -> bool {
        self.has_glob || self.foreign.contains(word)
    }

    /// Whether the impl whose keyword `rest` follows cannot matter while its file is not needed. An
    /// impl matters only once all the types in its header do, and at least one must be the crate's.
    pub fn confines_impl(&self, rest: &[&str]) -> bool {
        let generics = enclosed(rest, &["<"], &[">"]);
        let header = until(&rest[generics.len()..], &["{", "where"]);
        // For an impl of no trait, a call to a method may be all that decides the type's arguments.
        let deciding = if header.contains(&"for") { header } else { until(header, &["<"]) };
        let is_parameter =
            |name| generics.windows(2).any(|pair| matches!(pair, ["<" | ",", it] if *it == name));
        let is_own = |at: usize| {
            let starts_path =
                deciding[..at].ends_with(&["super", "::"]) || !deciding[..at].ends_with(&["::"]);
            starts_path && self.types.contains(deciding[at]) && !is_parameter(deciding[at])
        };
        let mut words = header.iter().chain(self.given.iter().filter(|_| header.contains(&"$")));
        (0..deciding.len()).any(is_own) || !words.any(|word| self.escapes(word))
    }
}

pub fn until<'s, 'a>(texts: &'s [&'a str], ends: &[&str]) -> &'s [&'a str] {
    &texts[..texts.iter().position(|text| ends.contains(text)).unwrap_or(texts.len())]
}

/// The brackets that `texts` starts with and all between them; empty if it starts with none.
fn enclosed<'s, 'a>(texts: &'s [&'a str], opening: &[&str], closing: &[&str]) -> &'s [&'a str] {
    let mut depth = 0;
    let last = texts.iter().position(|text| {
        depth += i32::from(opening.contains(text)) - i32::from(closing.contains(text));
        depth <= 0
    });
    &texts[..last.filter(|&last| last > 0).map_or(0, |last| last + 1)]
}
