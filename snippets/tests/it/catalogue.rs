//! Writes docs/catalogue.md from the snippets' headers, and keeps those true to the problems.
//!
//! A snippet with no `Verified by` line is private, hidden or a user's own.

use std::collections::BTreeSet;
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

pub struct Snippet {
    pub name: String,
    pub source: String,
    /// From `snippets/src`, with forward slashes.
    path: String,
}

/// The snippets that say what verifies them.
pub fn shipped_snippets() -> Vec<Snippet> {
    let folder = repository().join("snippets/src");
    let snippet = |file: PathBuf| Snippet {
        name: file.file_stem().unwrap().to_string_lossy().into_owned(),
        source: fs::read_to_string(&file).unwrap(),
        path: file.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/"),
    };
    let all = rust_files(&folder).into_iter().map(snippet);
    all.filter(|snippet| field(&snippet.source, "Verified by").is_some()).collect()
}

fn field<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    source
        .lines()
        .find_map(|line| line.strip_prefix("//! - ")?.strip_prefix(name)?.strip_prefix(": "))
}

const INTRODUCTION: &str = "# Catalogue

Every snippet, with its other names in italics. `just snippets NAME` shows one's example and calls.
This page is written from their headers, by `INSTA_UPDATE=always cargo test -p snippets catalogue`.
";

fn row(Snippet { name, source, path }: &Snippet) -> String {
    let header = source.lines().map_while(|line| line.strip_prefix("//! "));
    let summary = Vec::from_iter(header).join(" ");
    let names = field(source, "Also called").map_or(String::new(), |names| format!(" *{names}*"));
    let cost = field(source, "Cost").unwrap_or_else(|| panic!("{name} has no `- Cost:` line"));
    let [purpose, cost] = [&(summary + &names), cost].map(|cell| cell.replace('|', r"\|"));
    format!("| [`{name}`](../snippets/src/{path}) | {purpose} | {cost} |\n")
}

/// A table for each heading of `lib.rs`, but for the parts that no solution names.
fn page() -> String {
    let snippets = shipped_snippets();
    let index = fs::read_to_string(repository().join("snippets/src/lib.rs")).unwrap();
    let mut page = INTRODUCTION.to_string();
    for section in index.split("\n// ").skip(1).filter(|it| !it.starts_with("Parts ")) {
        let is_here = |it: &&Snippet| section.contains(&format!("pub mod {};", it.name));
        let rows = BTreeSet::from_iter(snippets.iter().filter(is_here).map(row));
        if !rows.is_empty() {
            let subject = section.lines().next().unwrap();
            page += &format!("\n## {subject}\n\n| Snippet | For | Cost |\n|---|---|---|\n");
            page.extend(rows);
        }
    }
    page
}

#[test]
fn the_page_is_what_the_headers_say() {
    let (path, page) = (repository().join("docs/catalogue.md"), page());
    assert!(page.contains("| [`dsu`]"), "lib.rs was not understood:\n{page}");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, &page).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap().lines().eq(page.lines());
    assert!(is_current, "renew docs/catalogue.md, as its head says");
}

/// The judge's snapshot of a problem starts with the snippets that its submission holds. Only those
/// for testing are verified by the helper programs instead.
#[test]
fn a_shipped_submission_holds_the_snippets_that_it_verifies() {
    let snapshots = ["samples/judge/snapshots/verdicts", "snippets/verify/snapshots"];
    let programs = ["problems", "snippets/verify/problems"];
    let programs = programs.map(|folder| rust_files(&repository().join(folder))).concat();
    let mut false_claims = Vec::new();
    for Snippet { name, source, path } in shipped_snippets() {
        let problems = field(&source, "Verified by").filter(|&list| list != "tests only");
        for problem in problems.into_iter().flat_map(|list| list.split(", ")) {
            let is_true = if path.starts_with("testing/") {
                let own = programs.iter().filter(|path| path.iter().any(|part| part == problem));
                let text = String::from_iter(own.map(|path| fs::read_to_string(path).unwrap()));
                // A user may delete any problem, but in CI none may be missing.
                let is_excused = text.is_empty() && std::env::var_os("CI").is_none();
                is_excused || text.contains(&format!("{name}::"))
            } else {
                let paths = snapshots.map(|it| repository().join(format!("{it}/{problem}.snap")));
                let snapshot = String::from_iter(paths.iter().flat_map(fs::read_to_string));
                let held = snapshot.lines().find_map(|line| line.strip_prefix("snippets: "));
                held.is_some_and(|held| held.split(", ").any(|it| it == name))
            };
            if !is_true {
                false_claims.push(format!("{problem} does not hold {name}"));
            }
        }
    }
    assert!(false_claims.is_empty(), "{false_claims:#?}");
}
