//! Syntax that Rust gained after 1.73. Clippy tells only of what std gained.
//!
//! Tokens are all that is read, so a doubtful case is let through.

#[cfg(test)]
mod tests;

use super::tokens::{self, Kind};

pub struct NewSyntax {
    pub line: usize,
    /// The `N` of the Rust 1.N that brought it.
    pub since: u32,
    /// What it is, and what to write instead.
    pub advice: &'static str,
}

/// A word, a literal or a mark; or an opening bracket, with what it encloses.
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    line: usize,
    inside: Vec<Token<'a>>,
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
    let mut found = Vec::new();
    search(&tree(source).unwrap_or_default(), Place::Other, &mut found);
    found
}

fn search(tokens: &[Token], place: Place, found: &mut Vec<NewSyntax>) {
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    let in_pattern = patterns(&words, place);
    for (at, token) in tokens.iter().enumerate() {
        let inside = Vec::from_iter(token.inside.iter().map(|token| token.text));
        let (before, rest) = words.split_at(at);
        let has_end = in_pattern.get(at + 1) == Some(&true)
            && (tokens[at + 1].kind != Kind::Punct || words[at + 1] == "-");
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
        found.extend(feature.map(|(since, advice)| NewSyntax { line: token.line, since, advice }));
        if token.kind == Kind::Open {
            let place = if in_pattern[at] { Place::Pattern } else { enclosed(before, token.text) };
            search(&token.inside, place, found);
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

fn tree(source: &str) -> Option<Vec<Token<'_>>> {
    let (mut level, mut outer_levels) = (Vec::<Token>::new(), Vec::new());
    let mut previous = "";
    for tokens::Token { kind, text, line, follows_a_blank } in tokens::of(source) {
        match kind {
            Kind::Doc => {}
            Kind::Punct if (previous, text) == ("..", "=") && !follows_a_blank => {
                level.last_mut()?.text = "..="
            }
            Kind::Close => {
                let inside = std::mem::replace(&mut level, outer_levels.pop()?);
                level.last_mut()?.inside = inside;
            }
            _ => level.push(Token { kind, text, line, inside: Vec::new() }),
        }
        if kind == Kind::Open {
            outer_levels.push(std::mem::take(&mut level));
        }
        previous = text;
    }
    outer_levels.is_empty().then_some(level)
}
