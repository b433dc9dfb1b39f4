//! Reads LLVM IR, as far as telling its symbols and their words apart.

use std::collections::{BTreeSet, HashMap};

/// They say who else can see a symbol.
const LINKAGE: &[&str] = &["dso_local", "hidden", "internal", "private", "unnamed_addr"];

/// A function, a static, a constant or a type.
#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub unit: usize,
    pub name: &'a str,
    /// As Rust names a function. Empty for all else.
    pub path: &'a str,
    /// Empty if it is only declared, as those of std are.
    pub text: &'a str,
}

/// By the unit that has them, and with `None` those that any unit may use.
pub struct Symbols<'a>(HashMap<(Option<usize>, &'a str), Symbol<'a>>);

impl<'a> Symbols<'a> {
    pub fn new(units: &'a [String]) -> Self {
        let mut symbols = HashMap::new();
        for (unit, text) in units.iter().enumerate() {
            let (mut rest, mut path) = (&text[..], "");
            while let Some(line) = rest.lines().next() {
                let end = if line.starts_with("define ") { "\n}\n" } else { "\n" };
                let (text, after) = rest.split_once(end).unwrap_or((rest, ""));
                let sigil = if line.starts_with('%') { '%' } else { '@' };
                if let Some(name) = words(line).find(|word| word.starts_with(sigil)) {
                    let has = |wanted| line.split(' ').take(3).any(|word| word == wanted);
                    let text = if has("declare") || has("external") { "" } else { text };
                    let is_own =
                        text.is_empty() || sigil == '%' || has("private") || has("internal");
                    let symbol = Symbol { unit, name, path: std::mem::take(&mut path), text };
                    symbols.insert((Some(unit), name), symbol);
                    symbols.extend((!is_own).then_some(((None, name), symbol)));
                } else if !line.starts_with("; Function Attrs") {
                    path = line.strip_prefix("; ").unwrap_or_default();
                }
                rest = after;
            }
        }
        Self(symbols)
    }

    /// What `word` means in `unit`, if it is a symbol.
    pub fn find(&self, unit: usize, word: &str) -> Option<Symbol<'a>> {
        let get = |unit| word.starts_with(['@', '%']).then(|| self.0.get(&(unit, word)))?;
        let own = get(Some(unit));
        own.filter(|it| !it.text.is_empty()).or_else(|| get(None)).or(own).copied()
    }

    /// `main`, and all else that runs with no call in sight: an allocator, or a name for the linker.
    pub fn entries(&self) -> impl Iterator<Item = &'a str> {
        let is_mangled = |name: &str| {
            (name.starts_with("@_R") || name.starts_with("@_ZN") || name.starts_with("@\""))
                && !name.contains("___rustc")
        };
        self.0.keys().filter(move |(unit, name)| unit.is_none() && !is_mangled(name)).map(|it| it.1)
    }

    /// Whether `symbol` is a file, line and column of a bundle, as a panic prints them.
    pub fn is_place(&self, symbol: Symbol) -> bool {
        let is_file = |it: Symbol| it.text.contains("c\"<anon>");
        ["<{ ptr, [16 x i8] }> <{", "<{ ptr, [12 x i8] }> <{"]
            .iter()
            .any(|it| symbol.text.contains(it))
            && symbol.text.contains(" = private ")
            && words(symbol.text).skip(1).filter_map(|it| self.find(symbol.unit, it)).any(is_file)
    }
}

/// The lines that `global_asm!` has put in `units`, in no crate's order.
pub fn assembly(units: &[String]) -> BTreeSet<&str> {
    units.iter().flat_map(|unit| unit.lines()).filter(|it| it.starts_with("module asm ")).collect()
}

/// Without comments, linkage, and the numbers of attributes and metadata.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_.$-@%#!".contains(c);
    let all = std::iter::from_fn(move || {
        text = text.trim_start();
        let len = match text.as_bytes() {
            [] => return None,
            [b';', ..] => text.find('\n').unwrap_or(text.len()),
            [b'"', ..] => text[1..].find('"')? + 2,
            [b'@' | b'%' | b'c', b'"', ..] => text[2..].find('"')? + 3,
            _ => text.find(|c| !is_in_word(c)).unwrap_or(text.len()).max(1),
        };
        let word;
        (word, text) = text.split_at_checked(len)?;
        Some(word)
    });
    all.filter(|word| !word.starts_with([';', '#', '!']) && !LINKAGE.contains(word))
}
