//! Spares the later stages most of a large library.
//!
//! A module file is dormant if it can do nothing until other code has one of a few words, its keys.
//! If no code has, the file is never parsed, and an empty module stands for it. When in doubt, a
//! file is not dormant: that only costs time.

use crate::syntax::{Code, ItemKind, Kind, Pos, is_keyword, is_std_macro, lex};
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
///
/// An impl matters only once all the types in its header do. So if one of those is the file's own, the
/// impl waits for the module. That type's name is a key, in case it means another of that name.
pub fn keys(text: &str, is_crate: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let pieces =
        lex(text).ok()?.into_iter().filter(|(kind, _)| !matches!(kind, Kind::Trivia | Kind::Doc));
    let (kinds, texts): (Vec<_>, Vec<_>) = pieces.unzip();
    let (types, macros) = declarations(&texts);
    let mut keys = Vec::new();
    for at in (0..texts.len()).filter(|&at| kinds[at] == Kind::Word) {
        let is_awake = match (&texts[..at], texts[at], &texts[at + 1..]) {
            ([.., "#" | "!", "["] | [.., "(" | ","], name, ["]" | "(" | ")" | "=" | ",", ..])
                if FAR_REACHING.contains(&name) =>
            {
                true
            }
            (_, "mod", after) => !matches!(after, [_, "{", ..]),
            ([.., ":" | "->" | "&" | "mut" | "<" | "," | "="], "impl", _) => false,
            (_, "impl", after) => {
                keys.push(own_type_in_header(after, &types)?.to_owned());
                false
            }
            (_, name, ["!", "(" | "[" | "{", ..]) if !is_keyword(name) => {
                !macros.contains(name) && !is_std_macro(name) && !HARMLESS_MACROS.contains(&name)
            }
            (_, name, _) => is_crate(name.trim_start_matches("r#")),
        };
        if is_awake {
            return None;
        }
    }
    Some(keys)
}

/// The types and traits that a file declares and gives no second meaning, and its macros.
fn declarations<'a>(texts: &[&'a str]) -> (HashSet<&'a str>, HashSet<&'a str>) {
    let (mut types, mut aliases, mut macros) = (HashSet::new(), HashSet::new(), HashSet::new());
    for window in texts.windows(3) {
        match *window {
            ["struct" | "enum" | "trait", name, _] if is_type_name(name) => types.insert(name),
            ["as" | "type", name, _] if is_type_name(name) => aliases.insert(name),
            ["macro_rules", "!", name] => macros.insert(name),
            _ => false,
        };
    }
    (&types - &aliases, macros)
}

/// One of `types` that the impl whose keyword `after` follows is for, or implements.
fn own_type_in_header<'a>(after: &[&'a str], types: &HashSet<&str>) -> Option<&'a str> {
    let mut depth = 0;
    let generics_len = after.iter().position(|&text| {
        let is_past = depth == 0 && text != "<";
        depth += i32::from(text == "<") - i32::from(text == ">");
        is_past
    })?;
    let (generics, rest) = after.split_at(generics_len);
    let mut header = rest.split(|&text| matches!(text, "{" | "where")).next()?;
    if !header.contains(&"for") {
        // A call to one of its methods may be all that decides the type's arguments.
        header = header.split(|&text| text == "<").next()?;
    }
    let is_parameter =
        |name| generics.windows(2).any(|pair| matches!(pair[0], "<" | ",") && pair[1] == name);
    let starts_path =
        |at: usize| matches!(header[..at], [.., "super", "::"]) || !header[..at].ends_with(&["::"]);
    let names = (0..header.len()).filter(|&at| starts_path(at)).map(|at| header[at]);
    names.filter(|&name| !is_parameter(name)).find(|name| types.contains(name))
}

/// The words of `code` that may be keys: types' names, and what may be a module's in a path.
pub fn mentions(code: &Code) -> impl Iterator<Item = &str> {
    let mut import_end = Pos::FIRST;
    let words = code.positions().filter(|&at| code.is(at, Kind::Word));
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
        keys(&format!("struct Own; {text}"), |name| name == "far").map(|keys| keys.concat())
    }

    #[test]
    fn an_impl_that_needs_a_type_of_the_file_waits_for_its_name() {
        for text in [
            "impl<T: Fn(u8) -> Vec<u8>> Own<T> { fn f(x: impl Other) { assert!(!(x), [used]) } }",
            "mod join { impl Other for super::Own {} }",
            "macro_rules! each { ($t:ty) => { impl From<Own> for $t {} } } each!(u8);",
        ] {
            assert_eq!(keys_of(text).as_deref(), Some("Own"), "{text}");
        }
    }

    #[test]
    fn a_file_that_may_matter_unnamed_is_not_dormant() {
        for text in [
            "impl Drop for Other {}",
            "impl Other<Own> {}",
            "impl<T: From<Own>> Other for T where Own: Copy {}",
            "impl<Own> Other for Own {}",
            "impl Other for std::ops::Own {}",
            "mod inner { use crate::Other as Own; impl Own {} }",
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
        let code = Code::sample("use a::{b, r#c}; fn d(e: F) { e.g(); h::i(); m!(j); }");
        assert_eq!(Vec::from_iter(mentions(&code)), ["use", "a", "b", "c", "F", "h", "j"]);
    }
}
