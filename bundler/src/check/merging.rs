//! Warnings of what may change because the crates become one.

use crate::load::is_open_condition;
use crate::support::syntax::ItemKind::{Impl, Trait};
use crate::support::syntax::{At, Kind};
use crate::trim::Names;
use std::ops::RangeInclusive;

/// Latin, Greek, Cyrillic, kana, Han and Hangul as keyboards write them. rustc takes two spellings
/// of any other letter for one, and we have no tables for that.
const COMPOSED: [RangeInclusive<char>; 7] =
    ['#'..='ɏ', 'Α'..='ω', 'Ѐ'..='џ', 'ぁ'..='ゖ', 'ァ'..='ー', '一'..='鿿', '가'..='힣'];

/// For a program that is not yet pruned, since what has lost its place is dead.
pub fn merging_warnings(names: &Names) -> Vec<String> {
    let code = names.code;
    let mut solution = code.all().take_while(|&at| !code.in_library(at));
    let has_conditions = solution.any(|at| is_open_condition(code, at));
    let has_traits = |at| {
        code.of_kind(Trait).any(|id| code.origin(code[id].keyword).krate == code.origin(at).krate)
    };
    let is_composed = |letter| COMPOSED.iter().any(|range| range.contains(&letter));
    let cause = |at| match code.text(at) {
        "no_std" if code.in_library(at) && has_traits(at) => {
            Some("a bundle has std, whose methods come before those of this library's traits")
        }
        "global_allocator" if code.in_library(at) && has_conditions => {
            Some("a bundle has this allocator even where a `cfg` leaves its library unnamed")
        }
        "for" if !code.in_library(at) && steers_literals(names, at) => {
            Some("in a bundle, this impl may change the type of a literal in the trait's library")
        }
        word if !word.is_ascii() && code.is(at, Kind::Word) && !word.chars().all(is_composed) => {
            Some("if this name has two spellings in Unicode, pruning may lose it")
        }
        _ => None,
    };
    code.all().filter_map(|at| Some(code.error(at, cause(at)?).message)).collect()
}

/// Whether the `for` at `at` puts a library's trait on a type that literals fall back on.
fn steers_literals(names: &Names, at: At) -> bool {
    let (code, item) = (names.code, &names.code[names.code.owners[at]]);
    let is_trait = |id| code[id].kind == Trait && code.in_library(code[id].keyword);
    item.kind == Impl
        && matches!(code.text(at + 1), "i32" | "f64")
        && (item.keyword..at)
            .any(|it| code.text(it + 1) == "<" && names.named(code.name(it)).any(is_trait))
}
