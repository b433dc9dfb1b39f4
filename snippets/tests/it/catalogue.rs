//! Keeps docs/snippets.md true to the snippets' headers, and the headers true to the problems.
//!
//! A snippet with no `Verified by` line is private or a user's own, and needs no row.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let below = |path: PathBuf| match path.extension() {
        Some(extension) if extension == "rs" => vec![path],
        _ => rust_files(&path),
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flat_map(|entry| below(entry.unwrap().path()))
        .collect()
}

/// Each snippet's source, by name.
fn snippets() -> BTreeMap<String, String> {
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let files = rust_files(&repository().join("snippets/src"));
    files.iter().map(|path| (name(path), fs::read_to_string(path).unwrap())).collect()
}

fn field<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    source
        .lines()
        .find_map(|line| line.strip_prefix("//! - ")?.strip_prefix(name)?.strip_prefix(": "))
}

fn row(name: &str, source: &str) -> Option<String> {
    let verified_by = field(source, "Verified by")?;
    let summary = source.lines().next()?.trim_start_matches("//! ");
    let names = field(source, "Also called").map_or(String::new(), |names| format!(" *{names}*"));
    let cost = field(source, "Cost").unwrap_or_else(|| panic!("{name} has no `- Cost:` line"));
    Some(format!(
        "| [`{name}`](../snippets/src/{name}.rs) | {summary}{names} | {cost} | {verified_by} |"
    ))
}

/// The words of each path that starts with `root`, or of the whole `use` that it begins.
fn named_after<'a>(root: &'a str, source: &'a str) -> impl Iterator<Item = &'a str> {
    let paths = source.split(root).skip(1).map(|rest| rest.split([';', '(']).next().unwrap());
    paths.flat_map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
}

#[test]
fn has_each_header_and_nothing_else() {
    let expected =
        BTreeSet::from_iter(snippets().iter().filter_map(|(name, source)| row(name, source)));
    let page = fs::read_to_string(repository().join("docs/snippets.md")).unwrap();
    let found =
        BTreeSet::from_iter(page.lines().filter(|line| line.starts_with("| [`")).map(String::from));
    let [add, remove] =
        [&expected - &found, &found - &expected].map(|rows| Vec::from_iter(rows).join("\n"));
    assert!(
        !found.is_empty() && found == expected,
        "in docs/snippets.md, add:\n{add}\nand remove:\n{remove}"
    );
}

#[test]
fn a_shipped_problem_uses_the_snippets_that_it_verifies() {
    let (snippets, programs) = (snippets(), rust_files(&repository().join("problems")));
    for (name, source) in &snippets {
        let problems = field(source, "Verified by").filter(|&list| list != "tests only");
        for problem in problems.into_iter().flat_map(|list| list.split(", ")) {
            let own = programs.iter().filter(|path| path.iter().any(|part| part == problem));
            let text = String::from_iter(own.map(|path| fs::read_to_string(path).unwrap()));
            let (mut used, mut unread) =
                (BTreeSet::new(), Vec::from_iter(named_after("snippets::", &text)));
            while let Some(word) = unread.pop() {
                if let Some(source) = snippets.get(word).filter(|_| used.insert(word)) {
                    unread.extend(named_after("super::", source));
                }
            }
            // A user may delete any problem, but in CI none may be missing.
            let is_excused = text.is_empty() && std::env::var_os("CI").is_none();
            assert!(used.contains(&name[..]) || is_excused, "{problem} does not use {name}");
        }
    }
}
