//! Every public name is in the prelude, or is left out on purpose.

use crate::catalogue::shipped_snippets;
use std::collections::BTreeSet;

const LEFT_OUT: &[&str] = &[
    // They would clash with std's, or with another snippet's.
    "hash::HashMap hash::HashSet grid3::SIDES max_flow::Edge min_cost_flow::Edge",
    // They mean little without their module's name.
    "series::* polynomial::* gauss::rank gauss::inverse gauss::solve gauss::Solutions",
    "gauss::solve_one",
    "toposort::* mo::order mo::sweep polygon::edges checker::*",
    "centroid::Member centroid::Piece bigint::Operand",
    // Only other snippets name them.
    "edge_list::Owned edge_list::Borrowed montgomery::Residue ntt::Spectrum",
    "subset_sums::along_each_bit",
    // They only bound type parameters, and their methods would show up on every number and range.
    "binary_search::Bisect bitwise_convolution::Coefficient bounds::* flood_fill::Lattice",
    "gauss::Field index_range::* interval_set::Endpoint prefix_sums::Summand",
    "edge_list::EdgeList graph::EdgeWeight weight::*",
];

/// The public items and exported macros at the top of a snippet, but for the hidden ones.
fn public_names(source: &str) -> Vec<&str> {
    let kinds = ["const fn ", "fn ", "struct ", "enum ", "trait ", "type ", "const ", "static "];
    let (mut names, mut attributes) = (Vec::new(), String::new());
    for line in source.lines() {
        if line.starts_with("#[") {
            attributes += line;
            continue;
        }
        let item = match line.strip_prefix("pub ") {
            Some(item) => kinds.iter().find_map(|kind| item.strip_prefix(kind)),
            None => line.strip_prefix("macro_rules! ").filter(|_| attributes.contains("export")),
        };
        if !std::mem::take(&mut attributes).contains("doc(hidden)") {
            names.extend(item.and_then(|item| words(item).next()));
        }
    }
    names
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|it| !it.is_empty())
}

#[test]
fn every_public_name_is_in_it_or_left_out() {
    let imports = include_str!("../../src/prelude.rs").split("pub use super::").skip(1);
    let (from_root, from_modules): (Vec<_>, Vec<_>) =
        imports.partition(|import| !import.contains("::"));
    let from_root = BTreeSet::from_iter(from_root.into_iter().flat_map(words));
    let mut unused = BTreeSet::from_iter(LEFT_OUT.iter().flat_map(|line| line.split(' ')));
    let left_out = unused.clone();
    let mut missing = Vec::new();
    for snippet in shipped_snippets() {
        let module = snippet.name.as_str();
        let own = from_modules.iter().filter(|import| words(import).next() == Some(module));
        let imported = BTreeSet::from_iter(own.flat_map(|import| words(import).skip(1)));
        if !imported.contains("self") && !from_root.contains(module) {
            missing.push(module.to_string());
        }
        for name in public_names(&snippet.source) {
            let is_root_macro = snippet.source.contains(&format!("macro_rules! {name} "));
            if imported.contains(name) || is_root_macro && from_root.contains(name) {
                continue;
            }
            let entries = [format!("{module}::{name}"), format!("{module}::*")];
            match entries.iter().find(|entry| left_out.contains(entry.as_str())) {
                Some(entry) => _ = unused.remove(entry.as_str()),
                None => missing.push(format!("{module}::{name}")),
            }
        }
    }
    assert!(missing.is_empty(), "add to src/prelude.rs, or to `LEFT_OUT`: {missing:?}");
    assert!(unused.is_empty(), "take out of `LEFT_OUT`: {unused:?}");
}

#[test]
fn it_stands_beside_the_usual_globs_of_std() {
    use snippets::prelude::*;
    // The prelude has what is used of the first two.
    #[allow(unused_imports)]
    use std::{cmp::*, collections::*, io::*, iter::*, mem::*};

    let mut heap = BinaryHeap::from_iter(once(Reverse(lcm(4, 6))));
    let mut map = HashMap::from([(0, HashSet::from([1]))]);
    let mut least = Scanner::new(Cursor::new("7")).read();
    chmin!(least, heap.pop().unwrap().0);
    assert_eq!((least, take(&mut map).len()), (7, 1));
}

#[test]
fn it_has_the_collections_of_std() {
    use snippets::prelude::*;

    let mut heap = BinaryHeap::from_iter(VecDeque::from([3, 1, 2]).into_iter().map(Reverse));
    assert_eq!(heap.pop(), Some(Reverse(min(1, max(0, 4)))));
    let sorted = BTreeMap::from_iter(HashMap::from([(2, 'b'), (1, 'a')]));
    assert!(sorted.into_keys().eq(BTreeSet::from_iter(HashSet::from([2, 1]))));
}

#[test]
fn it_gives_way_to_a_named_import() {
    use snippets::{hash::HashMap, prelude::*};
    use std::collections::VecDeque;

    let table: snippets::hash::HashMap<_, _> = HashMap::from([(1, VecDeque::from([gcd(4, 6)]))]);
    assert_eq!(table[&1], [2]);
}
