//! How far an attribute reaches: over an item, a statement, a field, an arm or an argument.

use crate::syntax::code::Code;
use crate::syntax::grammar::ItemKind::{self, Constant, Function, Impl, Module, Type};
use crate::syntax::lexer::Kind;

/// The end of the thing at `at`, its attributes and its closing `,` or `;` included.
pub fn extent(code: &Code, mut at: usize) -> usize {
    while let Some(end) = code.attribute_end(at) {
        at = end;
    }
    for keyword in code.siblings(at).take(7) {
        match code.item_at(keyword) {
            Some((kind, _)) if code.qualifiers_start(keyword) == at => {
                return code.item_end(keyword, kind);
            }
            _ => {}
        }
    }
    if code.reads(at, "extern") || code.reads(at, "unsafe extern") {
        return code.item_end(at, Module);
    }
    if code.reads(at, "let") {
        return code.item_end(at, Constant);
    }
    let among_generics =
        [Type, Function, Impl].into_iter().any(|kind| in_header(code, code.item_start(at), kind));
    let mut holds_types = among_generics || among_fields(code, at);
    let (mut angles, mut in_cast, mut in_parameters) = (0, false, false);
    let mut block = block_end(code, at);
    for next in code.siblings(at) {
        if block == Some(next) && !matches!(code.text(next), "." | "?" | "=>") {
            return next + usize::from(matches!(code.text(next), "," | ";"));
        }
        let follows_value = code.is_identifier(next - 1)
            || code.is(next - 1, Kind::Literal)
            || next > at && (code.is(next - 1, Kind::Close) || code.back(next, 1) == "?");
        let is_doubled = code.back(next, 1) == code.text(next) && !in_parameters;
        match code.text(next) {
            "<" if holds_types || angles > 0 || in_cast || !follows_value && !is_doubled => {
                angles += 1
            }
            ">" if angles > 0 => angles -= 1,
            ">" if holds_types => return next,
            "=" if angles == 0 => holds_types &= among_generics,
            "|" => in_parameters = !in_parameters && !follows_value && !is_doubled,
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
fn among_fields(code: &Code, at: usize) -> bool {
    let is_signature = |open| code.text(open) == "(" && in_header(code, open, Function);
    code.groups_round(at).take(1).any(is_signature)
        || code.groups_round(at).take(2).any(|open| in_header(code, open, Type))
}

/// Whether `at` comes after the keyword of an item of `kind`, and not after its body.
fn in_header(code: &Code, at: usize, kind: ItemKind) -> bool {
    let earlier = std::iter::successors(Some(at), |&at| Some(code.partner(at.checked_sub(1)?)));
    let mut header =
        earlier.skip(1).take(256).take_while(|&at| !matches!(code.text(at), ";" | "{"));
    header.any(|at| code.item_at(at).is_some_and(|item| item.0 == kind))
}

/// The end of the block, loop, `if`, `match` or braced macro call at `at`.
fn block_end(code: &Code, mut at: usize) -> Option<usize> {
    if code.text(at).starts_with('\'') && code.text(at + 1) == ":" {
        at += 2;
    }
    let after_path = code.path_at(at).last().map_or(at, |last| last + 1);
    let is_block = ["{", "if", "match", "for", "while", "loop", "unsafe"].contains(&code.text(at));
    // A pattern's braces are followed by `=` or `in`, and a body's never are.
    let is_last =
        |at| code.text(at) == "{" && !matches!(code.text(code.skip(at)), "else" | "=" | "in");
    let is_lone = code.text(at) == "{" || code.reads(after_path, "! {");
    (is_block || is_lone).then(|| {
        code.end_of_first(at, |at| if is_lone { code.text(at) == "{" } else { is_last(at) })
    })
}
