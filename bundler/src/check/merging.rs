//! Warnings of what may change because the crates become one.

use crate::load::is_open_condition;
use crate::support::syntax::ItemKind::{Impl, Trait, Type};
use crate::support::syntax::{At, Kind};
use crate::trim::Names;
use std::collections::BTreeSet;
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
    let has_constructor =
        |at: At| code[code.owners[at]].kind == Type && code[code.owners[at]].body.is_none();
    let is_composed = |letter| COMPOSED.iter().any(|range| range.contains(&letter));
    let cause = |at| match code.text(at) {
        "no_std" if code.in_library(at) && has_traits(at) => {
            Some("a bundle has std, whose methods come before those of this library's traits")
        }
        "global_allocator" if code.in_library(at) && has_conditions => {
            Some("a bundle has this allocator even where a `cfg` leaves its library unnamed")
        }
        "for" if may_take_calls(names, at) => {
            Some("in a bundle, this impl may take calls that the trait's own library makes")
        }
        "non_exhaustive" if code.in_library(at) && has_constructor(at) => {
            Some("in a bundle, a glob brings this struct's constructor too")
        }
        word if !word.is_ascii() && code.is(at, Kind::Word) && !word.chars().all(is_composed) => {
            Some("if this name has two spellings in Unicode, pruning may lose it")
        }
        _ => None,
    };
    let mut told = BTreeSet::new();
    let first_of_its_kind =
        |at| cause(at).filter(|&it| told.insert(it)).map(|it| code.error(at, it));
    code.all().filter_map(first_of_its_kind).map(|it| it.message).collect()
}

/// Whether the `for` at `at` puts another crate's generic trait on a type that is not its own, so
/// that the other crate may know that type too.
fn may_take_calls(names: &Names, at: At) -> bool {
    let (code, item) = (names.code, &names.code[names.code.owners[at]]);
    let is = |word: At, kind, is_own| {
        let in_crate = |id| code.origin(code[id].keyword).krate == code.origin(at).krate;
        names.named(code.name(word)).any(|id| code[id].kind == kind && in_crate(id) == is_own)
    };
    let is_generic_trait =
        |word| code.text(word + 1) == "<" && is(word, Trait, false) && !is(word, Trait, true);
    let head =
        (at + 1..item.span.end).find(|&it| code.is(it, Kind::Word) && code.text(it) != "mut");
    item.kind == Impl
        && (item.keyword..at).any(is_generic_trait)
        && head.is_some_and(|head| !is(code.last_segment(head), Type, true))
}
