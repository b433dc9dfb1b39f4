//! How far an attribute reaches: over an item, a statement, a field, an arm or an argument.

use super::code::Code;
use super::grammar::ItemKind::{self, Constant, Function, Impl, Module, Type};
use super::lexer::Kind;
use super::position::Pos;

/// The longest way to an item's keyword, in tokens and groups.
const LONGEST_OPENING: usize =
    ["pub", "(crate)", "const", "async", "unsafe", "extern", "\"C\"", "fn"].len();
/// A bound that keeps the search for a header's keyword from taking quadratic time.
const LONGEST_HEADER: usize = 256;

impl Code {
    /// The end of the thing at `at`, its attributes and its closing `,` or `;` included.
    pub fn attached_end(&self, mut at: Pos) -> Pos {
        while let Some(attribute) = self.attribute_at(at) {
            at = attribute.span.end;
        }
        declaration_end(self, at).unwrap_or_else(|| element_end(self, at))
    }
}

/// The end of the item, `extern` block or `let` at `at`.
fn declaration_end(code: &Code, at: Pos) -> Option<Pos> {
    let mut keywords = code.siblings(at).take(LONGEST_OPENING);
    let item = keywords.find_map(|keyword| {
        let (kind, _) = code.item_at(keyword).filter(|_| code.qualifiers_start(keyword) == at)?;
        Some(code.item_end(keyword, kind))
    });
    let is_extern_block = code.text(at) == "extern" || code.reads(at, &["unsafe", "extern"]);
    item.or_else(|| is_extern_block.then(|| code.item_end(at, Module)))
        .or_else(|| (code.text(at) == "let").then(|| code.item_end(at, Constant)))
}

/// The end of the expression, field, arm or parameter at `at`. The hard part is the commas that do
/// not end it: those between `<` and `>`, and between a closure's bars.
fn element_end(code: &Code, at: Pos) -> Pos {
    let among_generics =
        [Type, Function, Impl].into_iter().any(|kind| in_header(code, code.item_start(at), kind));
    let mut holds_types = among_generics || among_fields(code, at);
    let (mut angles, mut in_cast, mut in_parameters) = (0, false, false);
    let mut block = block_end(code, at);
    for next in code.siblings(at) {
        if block == Some(next) && !matches!(code.text(next), "." | "?" | "=>") {
            return next + usize::from(matches!(code.text(next), "," | ";"));
        }
        let last = next - 1;
        let follows_value = code.is_identifier(last)
            || code.is(last, Kind::Literal)
            || next > at && (code.is(last, Kind::Close) || code.text(last) == "?");
        let is_doubled = code.text(last) == code.text(next) && !in_parameters;
        let is_operator = follows_value || is_doubled;
        match code.text(next) {
            "<" if holds_types || angles > 0 || in_cast || !is_operator => angles += 1,
            ">" if angles > 0 => angles -= 1,
            ">" if holds_types => return next,
            "=" if angles == 0 => holds_types &= among_generics,
            "|" => in_parameters = !in_parameters && !is_operator,
            "=>" => (angles, in_parameters, block) = (0, false, block_end(code, next + 1)),
            "," if angles > 0 || in_parameters => {}
            "," | ";" => return next + 1,
            _ => {}
        }
        let in_path = code.is(next, Kind::Word) || code.text(next) == "::";
        in_cast = matches!(code.text(next), "as" | "->") || (in_cast && in_path);
    }
    code.end_of_first(at, |_| false)
}

/// Whether `at` is among fields or parameters, where every `<` is a bracket.
fn among_fields(code: &Code, at: Pos) -> bool {
    let mut groups = code.groups_round(at);
    let (Some(nearest), enum_body) = (groups.next(), groups.next()) else { return false };
    code.text(nearest) == "(" && in_header(code, nearest, Function)
        || [nearest].into_iter().chain(enum_body).any(|open| in_header(code, open, Type))
}

/// Whether `at` comes after the keyword of an item of `kind`, and not after its body.
fn in_header(code: &Code, at: Pos, kind: ItemKind) -> bool {
    let earlier = std::iter::successors(Some(at), |&at| Some(code.partner(at - 1))).skip(1);
    let mut header =
        earlier.take(LONGEST_HEADER).take_while(|&at| !matches!(code.text(at), "" | ";" | "{"));
    header.any(|at| code.item_at(at).is_some_and(|(found, _)| found == kind))
}

/// The end of the block, loop, `if`, `match` or braced macro call at `at`.
fn block_end(code: &Code, mut at: Pos) -> Option<Pos> {
    if code.text(at).starts_with('\'')
        && let Some(label_colon) = code.last_of(at + 1, &[":"])
    {
        at = label_colon + 1;
    }
    let after_path = code.path_at(at).last().map_or(at, |&last| last + 1);
    if code.text(at) == "{" || code.reads(after_path, &["!", "{"]) {
        return Some(code.end_of_first(at, |at| code.text(at) == "{"));
    }
    // A pattern's braces are followed by `=` or `in`, and a body's never are.
    let is_last =
        |at| code.text(at) == "{" && !matches!(code.text(code.skip(at)), "else" | "=" | "in");
    matches!(code.text(at), "if" | "match" | "for" | "while" | "loop" | "unsafe")
        .then(|| code.end_of_first(at, is_last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attribute_reaches_over_one_thing() {
        for (before, thing, after) in [
            ("", "#[a] #[b] pub(crate) const unsafe extern \"C\" fn f() {}", "fn g() {}"),
            ("fn f() {", "#[a] let x = if p { 1 } else { 2 };", "g() }"),
            ("fn f() {", "#[a] 'l: for S { x } in y {}", "g() }"),
            ("struct S {", "#[a] m: Map<u8, u8>,", "n: u8 }"),
            ("fn f<", "#[a] T: A<B, C>", ">() {}"),
            ("f(", "#[a] |x, y| x < y,", "z > w)"),
            ("match v {", "#[a] A | B => {}", "C => {} }"),
        ] {
            let code = Code::sample(&format!("{before} {thing} {after}"));
            let start = code.find("#");
            assert_eq!(code.joined(start.to(code.attached_end(start))), thing);
        }
    }
}
