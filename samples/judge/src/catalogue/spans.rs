//! Types and signatures as stretches of tokens. In them, unlike elsewhere, `<` is a bracket.

use bundler::support::syntax::{At, Span, Tree};

/// The first of `texts` in `span` that is in no bracket, or else the end.
pub fn find_outside(tree: &Tree, span: Span, texts: &[&str]) -> At {
    let mut depth = 0;
    let found = tree.siblings(span.clone()).find(|&at| {
        let is_it = depth == 0 && texts.contains(&tree.text(at));
        depth += i32::from(tree.text(at) == "<") - i32::from(tree.text(at) == ">");
        is_it
    });
    found.unwrap_or(span.end)
}

/// The parameters or the fields in the group at `open`.
pub fn members(tree: &Tree, open: At) -> Vec<Span> {
    let (Span { mut start, end }, mut members) = (tree.inside(open), Vec::new());
    while start < end {
        let comma = find_outside(tree, start..end, &[","]);
        members.push(start..comma);
        start = comma + 1;
    }
    members
}

/// On one line, and without comments.
pub fn spell(tree: &Tree, span: Span) -> String {
    let follows_a_blank = |at: At| at > 0 && tree.tokens[at - 1].end() < tree.tokens[at].start;
    let spaced = span.flat_map(|at| [if follows_a_blank(at) { " " } else { "" }, tree.text(at)]);
    String::from_iter(spaced).trim().trim_end_matches(',').replace("< ", "<").replace(", >", ">")
}
