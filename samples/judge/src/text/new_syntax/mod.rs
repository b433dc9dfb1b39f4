//! Syntax that Rust gained after 1.73. Clippy tells only of what std gained.
//!
//! Tokens are all that is read, so a doubtful case is let through.

#[cfg(test)]
mod tests;

use bundler::support::syntax::{At, Kind, Span, Tree};

pub struct NewSyntax {
    pub line: usize,
    /// The `N` of the Rust 1.N that brought it.
    pub since: u32,
    /// What it is, and what to write instead.
    pub advice: &'static str,
}

/// What a pair of brackets encloses.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Pattern,
    MatchArms,
    /// The arguments of `matches!`.
    Matches,
    /// The items of a trait, or of its impl.
    Trait,
    ThreadLocal,
    Other,
}

/// Each use of newer syntax in `source`, in order. Source that is not Rust has none.
pub fn new_syntax(source: &str) -> Vec<NewSyntax> {
    let (tree, mut found) = (super::parse(source), Vec::new());
    search(&tree, tree.all(), Place::Other, &mut found);
    found
}

fn search(tree: &Tree, span: Span, place: Place, found: &mut Vec<NewSyntax>) {
    let (places, words) = level(tree, span);
    let in_pattern = patterns(&words, place);
    for (at, &first) in places.iter().enumerate() {
        let (line, (_, inside)) = (tree.line(first), level(tree, tree.inside(first)));
        let (before, rest) = words.split_at(at);
        let has_end = in_pattern.get(at + 1) == Some(&true)
            && (!tree.is(places[at + 1], Kind::Punct) || words[at + 1] == "-");
        let feature = match (before, rest, &inside[..]) {
            (_, ["..", ..], _) if in_pattern[at] && has_end => {
                Some((80, "a range pattern that excludes its end; write `..=`"))
            }
            (_, ["if", "let", ..], _)
                if place == Place::MatchArms && at > 0 && in_pattern[at - 1] =>
            {
                Some((95, "`if let` as a guard; move it into the arm"))
            }
            (_, ["const", "{", ..], _) if place != Place::ThreadLocal => {
                Some((79, "a `const { }` block; name a `const`, or use `std::array::from_fn`"))
            }
            (_, ["->", "impl", ..], _) if place == Place::Trait => {
                Some((75, "`-> impl` in a trait; name the type, or return a `Box<dyn …>`"))
            }
            _ => anywhere(before, rest, &inside),
        };
        found.extend(feature.map(|(since, advice)| NewSyntax { line, since, advice }));
        if tree.is(first, Kind::Open) {
            let place = if in_pattern[at] { Place::Pattern } else { enclosed(before, rest[0]) };
            search(tree, tree.inside(first), place, found);
        }
    }
}

/// The newer syntax that `rest` starts with, of the kinds that are new in every place.
fn anywhere(before: &[&str], rest: &[&str], inside: &[&str]) -> Option<(u32, &'static str)> {
    let is_declared = matches!(before, [.., "fn" | "struct" | "enum" | "union" | "trait" | "type"]);
    Some(match (before, rest, inside) {
        (_, [text, ..], _) if ["c\"", "cr\"", "cr#"].iter().any(|it| text.starts_with(it)) => {
            (77, "a C string; write `b\"…\\0\"`")
        }
        (_, [name, "<", _, ":", ..], _) if name.starts_with(char::is_uppercase) && !is_declared => {
            (79, "a bound on an associated type; move it to a `where` clause")
        }
        ([.., "#"] | [.., "#", "!"], ["[", ..], ["expect", ..]) => (81, "`expect`; write `allow`"),
        ([.., "#"], ["[", ..], ["unsafe", ..]) => (82, "`unsafe` in an attribute; leave it out"),
        (_, ["unsafe", "extern", "{", ..] | ["unsafe", "extern", _, "{", ..], _) => {
            (82, "`unsafe extern`; write `extern`")
        }
        (_, ["&", "raw", "const" | "mut", ..], _) => (82, "`&raw`; write `std::ptr::addr_of!`"),
        (_, ["use", "<", ..], _) => (82, "`use<…>`; write the lifetime as a bound"),
        (_, ["[", ..], [.., ";", "_"]) => (89, "`_` as an array's length; write the length"),
        _ => return None,
    })
}

/// What a bracket encloses, by the words before it.
fn enclosed(before: &[&str], bracket: &str) -> Place {
    let head = before.rsplit(|word| matches!(*word, "{" | ";")).next().unwrap_or_default();
    let has = |word| head.contains(&word);
    match before {
        [.., "matches", "!"] => Place::Matches,
        [.., "thread_local", "!"] => Place::ThreadLocal,
        _ if bracket != "{" => Place::Other,
        _ if has("match") => Place::MatchArms,
        _ if has("trait") || has("impl") && has("for") && !has("fn") => Place::Trait,
        _ => Place::Other,
    }
}

/// Which of the words between a pair of brackets are in a pattern.
fn patterns(words: &[&str], place: Place) -> Vec<bool> {
    let mut in_pattern = vec![place == Place::Pattern; words.len()];
    let mut mark = |start: usize, ends: &[&str]| {
        let length = words[start..].iter().take_while(|word| !ends.contains(word)).count();
        in_pattern[start..start + length].fill(true);
    };
    for (at, &word) in words.iter().enumerate() {
        match (word, place) {
            ("let", _) => mark(at + 1, &["=", ":", ";"]),
            ("=>", Place::MatchArms) => mark(arm_start(&words[..at]), &["if", "=>"]),
            _ => {}
        }
    }
    if place == Place::Matches {
        mark(arm_start(words.strip_suffix(&[","]).unwrap_or(words)), &["if", ","]);
    }
    in_pattern
}

/// Where the pattern and guard begin that `words` end with: after a comma, or an arm's block.
fn arm_start(words: &[&str]) -> usize {
    let ends_an_arm =
        |pair: &[&str]| pair[0] == "," || pair[0] == "{" && !["|", "if"].contains(&pair[1]);
    words.windows(2).rposition(ends_an_arm).map_or(0, |at| at + 1)
}

/// The tokens of `span` that are in no bracket of it, and their texts. Docs are left out.
fn level<'a>(tree: &Tree<'a>, span: Span) -> (Vec<At>, Vec<&'a str>) {
    let word = |at: At| match tree.text(at) {
        "=" if tree.source[..tree.tokens[at].start].ends_with("..") => "..=",
        text => text,
    };
    tree.siblings(span).filter(|&at| !tree.is(at, Kind::Doc)).map(|at| (at, word(at))).unzip()
}
