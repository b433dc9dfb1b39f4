//! Spares the later stages most of a large library.
//!
//! A module file is dormant if it can do nothing until other code has one of a few words, its keys.
//! If no code has, the file is never parsed, and an empty module stands for it. When in doubt, a
//! file is not dormant: that only costs time.

mod survey;

use crate::syntax::{Code, ItemKind, Kind, Pos, is_keyword, is_std_macro, is_word_char, lex};
use survey::{Survey, until};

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
/// names that stand for a crate there.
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
            !file.defines_macro(name) && !is_std_macro(name) && !HARMLESS_MACROS.contains(name)
        }
        _ => is_crate(texts[at]),
    };
    (!(0..texts.len()).any(reaches_out)).then(|| file.doubtful_types().map(String::from).collect())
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
            "type lower = Other; impl lower {}",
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
