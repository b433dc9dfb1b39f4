//! Keeps docs/snippets.md true to the snippets' headers, and the headers true to the problems.
//!
//! A snippet with no `Verified by` line is a user's own, and needs no row.

use crate::sandbox::repository;
use bundler::{Effort, Options};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

struct Header {
    name: String,
    summary: String,
    cost: String,
    verified_by: String,
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn headers() -> Vec<Header> {
    let header = |path: &PathBuf| {
        let source = fs::read_to_string(path).unwrap();
        let after = |start: &str| {
            source.lines().find_map(|line| line.strip_prefix(start)).map(String::from)
        };
        Some(Header {
            name: path.file_stem()?.to_str()?.into(),
            verified_by: after("//! - Verified by: ")?,
            summary: after("//! ")?
                + &after("//! - Also called: ")
                    .map_or(String::new(), |names| format!(" *{names}*")),
            cost: after("//! - Cost: ").unwrap_or_else(|| panic!("{path:?} has no `- Cost:` line")),
        })
    };
    rust_files(&repository().join("snippets/src")).iter().filter_map(header).collect()
}

#[test]
fn the_catalogue_has_each_header_and_nothing_else() {
    let row = |Header { name, summary, cost, verified_by }| {
        format!("| [`{name}`](../snippets/src/{name}.rs) | {summary} | {cost} | {verified_by} |")
    };
    let expected = BTreeSet::from_iter(headers().into_iter().map(row));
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
fn a_problem_uses_the_snippets_that_it_verifies() {
    let mut options = Options::default();
    (options.lib, options.effort) = (Some(repository().join("snippets")), Effort::NoCheck);
    for Header { name, verified_by, .. } in headers() {
        // A user may delete or set aside any problem.
        for problem in verified_by
            .split(", ")
            .filter(|problem| crate::sandbox::shipped_problem(problem).is_some())
        {
            let folder = repository().join("problems").join(problem);
            let programs = [rust_files(&folder.join("src")), rust_files(&folder)].concat();
            let uses = |program: &PathBuf| {
                bundler::bundle(program, &options).unwrap().text.contains(&format!("mod {name} {{"))
            };
            assert!(
                programs.is_empty() || programs.iter().any(uses),
                "{problem} does not use {name}"
            );
        }
    }
}
