//! Spares the later stages most of a large library.
//!
//! A module file is dormant if it can do nothing until other code has one of a few words, its keys.
//! If no code has, the file is never parsed, and an empty module stands for it. When in doubt, a
//! file is not dormant: that only costs time.

use crate::syntax::{Code, ItemKind, Kind, Pos, is_keyword, is_std_macro, is_word_char, lex};
use std::collections::HashSet;

/// Attributes by which code works without being named.
const FAR_REACHING: [&str; 6] =
    ["export_name", "global_allocator", "macro_export", "macro_use", "no_mangle", "used"];

/// More macros of std's. Any that is not known may make an impl.
const HARMLESS_MACROS: [&str; 7] = [
    "cfg",
    "concat",
    "format_args",
    "is_x86_feature_detected",
    "line",
    "stringify",
    "thread_local",
];

/// The keys of a dormant file that holds `text`, besides its module's name. `is_crate` knows the
/// names of its crate's dependencies.
pub fn keys(text: &str, is_crate: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let pieces =
        lex(text).ok()?.into_iter().filter(|(kind, _)| !matches!(kind, Kind::Trivia | Kind::Doc));
    let mut texts = Vec::from_iter(pieces.map(|(_, text)| text.strip_prefix("r#").unwrap_or(text)));
    // A macro's variable is no name of anything.
    for at in 1..texts.len() {
        if texts[at - 1] == "$" && texts[at] != "crate" && texts[at].ends_with(is_word_char) {
            texts[at] = "_";
        }
    }
    let file = Survey::of(&texts);
    let reaches_out = |at: usize| match (&texts[..at], &texts[at..]) {
        (_, ["#", "[" | "!", rest @ ..]) => {
            until(rest, &["]"]).iter().any(|it| FAR_REACHING.contains(it))
        }
        (_, ["mod", rest @ ..]) => !matches!(rest, [_, "{", ..]),
        ([.., ":" | "->" | "&" | "mut" | "<" | "," | "="], ["impl", ..]) => false,
        (_, ["impl", rest @ ..]) => !file.confines_impl(rest),
        (_, [name, "!", "(" | "[" | "{", ..])
            if name.ends_with(is_word_char) && !is_keyword(name) =>
        {
            !file.macros.contains(name) && !is_std_macro(name) && !HARMLESS_MACROS.contains(name)
        }
        _ => is_crate(texts[at]),
    };
    let doubtful = file.types.iter().filter(|name| file.may_be_foreign(name));
    (!(0..texts.len()).any(reaches_out)).then(|| doubtful.map(|&name| name.into()).collect())
}

/// Where the names in a file come from.
#[derive(Default)]
struct Survey<'a> {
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
    fn of(texts: &[&'a str]) -> Self {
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
                ["type" | "as", name, rest @ ..] if is_type_name(name) => {
                    aliases.push((*name, until(rest, &[";"])))
                }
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

    /// Each is a name and what follows it. One that leads to another alias is not followed.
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
    fn confines_impl(&self, rest: &[&str]) -> bool {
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

fn until<'s, 'a>(texts: &'s [&'a str], ends: &[&str]) -> &'s [&'a str] {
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

/// The words of `code` that may be keys: types' names, and what may be a module's in a path.
pub fn mentions(code: &Code) -> impl Iterator<Item = &str> {
    let mut import_end = Pos::FIRST;
    let words = code.positions().filter(|&at| code.is(at, Kind::Word) && code.text(at - 1) != "$");
    let mentions = words.filter(move |&at| {
        if code.text(at) == "use" && at >= import_end {
            import_end = code.item_end(at, ItemKind::Use);
        }
        is_type_name(code.name(at))
            || code.text(at + 1) == "::"
            || at < import_end
            || code.in_macro(at)
    });
    mentions.map(|at| code.name(at))
}

fn is_type_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys_of(text: &str) -> Option<String> {
        let file = format!("use super::other::Other; use std::ops::Add; struct Own; {text}");
        keys(&file, |name| name == "far").map(|keys| keys.concat())
    }

    #[test]
    fn an_impl_for_the_files_own_types_waits_for_the_file() {
        for text in [
            "impl<T: Fn(u8) -> Other> Own<T> { fn f(x: impl Other) { assert!(!(x), [used]) } }",
            "impl Other for Own {}",
            "type Alias = Own<u8>; impl Alias {}",
            "macro_rules! each { ($o:ident $t:ty) => { impl $o for $t {} } } each!(Add &Own);",
        ] {
            assert_eq!(keys_of(text).as_deref(), Some(""), "{text}");
        }
    }

    #[test]
    fn a_name_that_may_also_be_another_files_is_a_key() {
        for text in
            ["mod a { impl Other for super::Own {} }", "mod a { use crate::b::*; impl Own {} }"]
        {
            assert_eq!(keys_of(text).as_deref(), Some("Own"), "{text}");
        }
    }

    #[test]
    fn a_file_that_may_matter_unnamed_is_not_dormant() {
        for text in [
            "impl Drop for Other {}",
            "impl Drop for crate::a::Thing {}",
            "use super::*; impl Drop for Thing {}",
            "type First = Second; type Second = Other; impl First {}",
            "impl Other<Own> {}",
            "impl<T: From<Own>> Other for T where Own: Copy {}",
            "impl<Own> Other for Own {}",
            "impl Other for std::ops::Own {}",
            "mod inner { use crate::Other as Own; impl Own {} }",
            "macro_rules! each { ($t:ty) => { impl Add for $t {} } } each!([Other; 2]);",
            "crate::implement!(u8);",
            "#[macro_export] macro_rules! m { () => {} }",
            "#[cfg_attr(unix, global_allocator)] static A: Own = Own;",
            "#![macro_use]",
            "mod child;",
            "use far::thing;",
            "\"",
        ] {
            assert_eq!(keys_of(text), None, "{text}");
        }
    }

    #[test]
    fn a_variable_or_a_method_mentions_no_module() {
        let code = Code::sample("use a::{b, r#c}; fn d(e: F) { e.g(); h::i(); m!(j, $K); }");
        assert_eq!(Vec::from_iter(mentions(&code)), ["use", "a", "b", "c", "F", "h", "j"]);
    }
}
