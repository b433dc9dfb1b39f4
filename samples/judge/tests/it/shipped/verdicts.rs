//! Snapshots of each problem's verdicts and snippets, and of the Baekjoon submissions.
//!
//! Problems and cases that a user adds are taken in only under `INSTA_UPDATE=always`.

use super::here;
use crate::sandbox::{repository, shipped_problem, snippet_files, Ran};
use bundler::support::workspace::problems_in;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const SUBMITTED_WHOLE: [&str; 2] = ["boj-15558", "boj-20304"];

#[test]
fn problems_are_accepted_and_match_their_snapshots() {
    let takes_in_new = env::var("INSTA_UPDATE").is_ok_and(|update| update == "always");
    let mut names = super::names();
    if takes_in_new {
        let folders = problems_in(&repository().join("problems"));
        names = folders.iter().map(|it| it.file_name().unwrap().display().to_string()).collect();
    }
    names.retain(|name| shipped_problem(name).is_some());
    let mut verdicts = verdicts(&names);
    for name in &names {
        let mut rows = verdicts.remove(name).unwrap();
        if !takes_in_new {
            let snapshot =
                fs::read_to_string(here().join(format!("snapshots/{name}.snap"))).unwrap();
            rows.retain(|(_, case)| {
                snapshot.lines().any(|line| line.ends_with(&format!(" {case}")))
            });
        }
        // The `.out` files alone say what is right, so that no snapshot can bless a wrong answer.
        assert!(rows.iter().all(|(code, _)| code == "AC"), "{name}: {rows:?}");
        let rows = String::from_iter(rows.iter().map(|(code, case)| format!("\n{code} {case}")));
        let bundle = fs::read_to_string(target().join(format!("submissions/{name}.rs"))).unwrap();
        assert_snapshot(
            "snapshots",
            name,
            &format!("snippets: {}{rows}", snippets_in(&bundle).join(", ")),
        );
        if SUBMITTED_WHOLE.contains(&name.as_str()) {
            assert_snapshot("submissions", &format!("{name}-submission"), &bundle);
        }
    }
}

fn assert_snapshot(folder: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(here().join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Each problem's codes and cases. The full `just test` has judged them already, and says so.
fn verdicts(names: &[String]) -> BTreeMap<String, Vec<(String, String)>> {
    let report = match env::var_os("CP_JUDGE_VERDICTS") {
        Some(record) => fs::read_to_string(record).unwrap(),
        None if names.is_empty() => String::new(),
        None => {
            let mut judge = Command::new(env!("CARGO_BIN_EXE_cp-judge"));
            judge.env("CP_JUDGE_ROOT", repository()).env("CARGO_TARGET_DIR", target());
            Ran::of(judge.arg("test").args(names)).text
        }
    };
    let (mut problems, mut rows) = (BTreeMap::new(), Vec::new());
    for line in report.lines().filter(|line| !line.starts_with(' ')) {
        let mut words = line.split_whitespace().map(String::from);
        let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match first.strip_suffix(':') {
            Some(name) => _ = problems.insert(name.into(), std::mem::take(&mut rows)),
            None => rows.push((first, second)),
        }
    }
    assert!(names.iter().all(|name| problems.contains_key(name)), "one was not judged:\n{report}");
    problems
}

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn snippets_in(bundle: &str) -> Vec<String> {
    let mut snippets = Vec::from_iter(snippet_files().into_keys());
    snippets.retain(|snippet| bundle.contains(&format!("pub mod {snippet} {{")));
    snippets
}
