//! Whether two builds are one program, by their unoptimised LLVM IR.
//!
//! Until it is optimised, a function compiles to the same text in any crate, but for the names of
//! symbols. So two programs are one if their entries read alike, and in turn each two symbols that
//! stand in the same place.

use super::ir::{Symbol, Symbols, assembly, words};
use crate::support::syntax::is_word_char;
use std::collections::{BTreeSet, HashMap, HashSet};

/// How the paths start of std's functions that hold the name of a type.
const NAMING: &[&str] =
    &["core::any::type_name", "<core::marker::PhantomData<", "<core::mem::maybe_uninit::"];
/// Those that hold a type's identity, a hash of its name, have one of each list in their paths.
const IDENTIFYING: [&[&str]; 2] =
    [&["core::any::", "core::error::Error"], &["::type_id", "::of", "::is", "::downcast"]];
/// On Windows, a function reaches another crate's thread-local through one of these.
const SHIMS: &[&str] = &["{{tls.shim}}", "{shim:tls"];

/// The paths of the functions in which the source and the bundle part.
pub type Difference = [String; 2];

pub enum Likeness {
    Same,
    ButForTypeNames,
}

type Pair<'a> = (Symbol<'a>, Symbol<'a>);

struct Comparison<'a> {
    source: Symbols<'a>,
    bundle: Symbols<'a>,
    /// For each variable and each identity of a type on one side, what it is on the other.
    twins: [HashMap<&'a str, &'a str>; 2],
}

pub fn compare(source: &[String], bundle: &[String]) -> Result<Likeness, Difference> {
    // rustc gives a library some lines of its own.
    if !assembly(bundle).is_subset(&assembly(source)) {
        return Err(["global_asm!"; 2].map(String::from));
    }
    let (source, bundle) = (Symbols::new(source), Symbols::new(bundle));
    let mut pending = Vec::new();
    for name in BTreeSet::from_iter(source.entries().chain(bundle.entries())) {
        let pair = source.find(0, name).zip(bundle.find(0, name));
        pending.push((pair.ok_or([name; 2].map(String::from))?, [name; 2]));
    }
    let mut comparison = Comparison { source, bundle, twins: Default::default() };
    let (mut seen, mut likeness) = (HashSet::new(), Likeness::Same);
    while let Some(((ours, theirs), callers)) = pending.pop() {
        let paths = if ours.path.is_empty() { callers } else { [ours.path, theirs.path] };
        if !seen.insert([ours, theirs].map(|it| (it.unit, it.name))) {
            continue;
        }
        let identifies = IDENTIFYING.iter().all(|list| list.iter().any(|it| paths[0].contains(it)));
        match comparison.pairs(ours, theirs, identifies) {
            Some(pairs) => pending.extend(pairs.into_iter().map(|pair| (pair, paths))),
            None if !ours.path.is_empty() && SHIMS.iter().any(|it| ours.text.contains(it)) => {}
            None if NAMING.iter().any(|it| paths.iter().all(|path| path.starts_with(it))) => {
                likeness = Likeness::ButForTypeNames
            }
            None => return Err(paths.map(String::from)),
        }
    }
    Ok(likeness)
}

impl<'a> Comparison<'a> {
    /// The symbols that stand in the same places of `ours` and `theirs`, if all else is alike.
    fn pairs(
        &mut self,
        ours: Symbol<'a>,
        theirs: Symbol<'a>,
        identifies: bool,
    ) -> Option<Vec<Pair<'a>>> {
        if ours.text.is_empty() || theirs.text.is_empty() {
            let is_same = ours.name == theirs.name && ours.text == theirs.text;
            return (is_same || is_instance(ours, theirs) || is_instance(theirs, ours))
                .then(Vec::new);
        } else if self.bundle.is_place(theirs) {
            return Some(Vec::new());
        }
        let (mut left, mut right, mut pairs) = (words(ours.text), words(theirs.text), Vec::new());
        while let Some(word) = left.next() {
            let other = right.next()?;
            let is_hash = |it: &str| {
                it.len() > 12 && it.starts_with(|c: char| c.is_ascii_digit() || "-c".contains(c))
            };
            match self.source.find(ours.unit, word).zip(self.bundle.find(theirs.unit, other)) {
                // Its message may quote an assertion, in which a bundle has respelt a path.
                Some(pair) if [pair.0.path, pair.1.path] == ["core::panicking::panic"; 2] => {
                    left.find(|&word| word == ")");
                    right.find(|&word| word == ")");
                }
                Some(pair) => pairs.push(pair),
                None if identifies && is_hash(word) => self.pair_off(word, other)?,
                None if word != other => return None,
                // Two variables do not become one, however alike they start.
                None if word == "global" => self.pair_off(ours.name, theirs.name)?,
                None => {}
            }
        }
        right.next().is_none().then_some(pairs)
    }

    /// Fails if either has had another twin.
    fn pair_off(&mut self, ours: &'a str, theirs: &'a str) -> Option<()> {
        let [forth, back] = &mut self.twins;
        (*forth.entry(ours).or_insert(theirs) == theirs
            && *back.entry(theirs).or_insert(ours) == ours)
            .then_some(())
    }
}

/// Whether `own` is a crate's instance of the generic function whose instance another has `borrowed`.
/// Only one of the two paths may have its type arguments filled in.
fn is_instance(own: Symbol, borrowed: Symbol) -> bool {
    let segments = |path| str::split(path, |c| !is_word_char(c));
    let is_shared = |it: &str| it.len() < 2 || segments(borrowed.path).any(|other| it == other);
    let is_made = !own.text.is_empty() && borrowed.text.is_empty();
    own.name != borrowed.name
        && !own.path.is_empty()
        && (own.path == borrowed.path || is_made && segments(own.path).all(is_shared))
}
