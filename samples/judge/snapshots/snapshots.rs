//! Snapshots of each shipped problem's verdicts and snippets, and of two whole submissions.
//!
//! Problems and cases that a user adds are taken in only under `INSTA_UPDATE=always`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

const SUBMITTED_WHOLE: [&str; 2] = ["boj-15558", "boj-20304"];

/// The only one that `just test` runs.
#[test]
fn problems_match_their_snapshots() {
    check(repository(), target(), &here().join("verdicts"));
}

#[test]
fn the_snippets_regression_tests_match_theirs() {
    let verify = repository().join("snippets/verify");
    check(&verify, &target().join("verify"), &verify.join("snapshots"));
}

fn check(workspace: &Path, target: &Path, snapshots: &Path) {
    let takes_in_new = env::var("INSTA_UPDATE").is_ok_and(|update| update == "always");
    let mut problems = judged_problems(workspace);
    if !takes_in_new {
        let shipped = Vec::from_iter(files_below(snapshots, "snap").iter().map(|it| stem(it)));
        problems.retain(|name, _| shipped.contains(name));
        // A user may delete a problem or set it aside.
        let missing = Vec::from_iter(shipped.iter().filter(|&it| !problems.contains_key(it)));
        assert!(missing.is_empty() || env::var_os("CI").is_none(), "CI needs {missing:?}");
    }
    if problems.is_empty() {
        return;
    }
    let mut verdicts = verdicts(workspace, target, problems.values());
    for name in problems.keys() {
        let mut rows = verdicts.remove(name).unwrap_or_else(|| panic!("{name} was not judged"));
        if !takes_in_new {
            let snapshot = fs::read_to_string(snapshots.join(format!("{name}.snap"))).unwrap();
            let is_shipped = |case: &str| snapshot.lines().any(|it| it == format!("AC {case}"));
            rows.retain(|(_, case)| is_shipped(case));
        }
        // The `.out` files alone say what is right, so that no snapshot can bless a wrong answer.
        assert!(!rows.is_empty() && rows.iter().all(|(code, _)| code == "AC"), "{name}: {rows:?}");
        let rows = String::from_iter(rows.iter().map(|(code, case)| format!("\n{code} {case}")));
        let bundle = fs::read_to_string(target.join(format!("submissions/{name}.rs"))).unwrap();
        let held = snippets_in(&bundle).join(", ");
        assert_snapshot(snapshots, name, &format!("snippets: {held}{rows}"));
        if SUBMITTED_WHOLE.contains(&name.as_str()) {
            assert_snapshot(&here().join("submissions"), &format!("{name}-submission"), &bundle);
        }
    }
}

/// The folder of each problem that is no draft and has samples under its folder's name.
fn judged_problems(workspace: &Path) -> BTreeMap<String, PathBuf> {
    let judged = |manifest: PathBuf| {
        let text = fs::read_to_string(&manifest).ok()?.replace([' ', '\t'], "");
        let folder = manifest.parent()?;
        let name = stem(folder);
        let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
        let has_samples = workspace.join("samples").join(&name).read_dir().ok()?.next().is_some();
        let is_judged =
            has_samples && has_line(&format!("name=\"{name}\"")) && !has_line("draft=true");
        is_judged.then(|| (name, folder.into()))
    };
    files_below(&workspace.join("problems"), "toml").into_iter().filter_map(judged).collect()
}

/// For each problem, the code and the name of each case.
fn verdicts<'a>(
    workspace: &Path,
    target: &Path,
    folders: impl Iterator<Item = &'a PathBuf>,
) -> BTreeMap<String, Vec<(String, String)>> {
    // The judge that started this test has every program built already.
    let mut judge = env::var_os("CP_JUDGE").map(Command::new).unwrap_or_else(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--profile=test", "--package=judge", "--target-dir"]);
        cargo.arg(self::target()).arg("--");
        cargo
    });
    judge.arg("test").args(folders).current_dir(repository());
    let output = judge.env("CP_JUDGE_ROOT", workspace).env("CARGO_TARGET_DIR", target).output();
    let Output { stdout, stderr, .. } = output.unwrap();
    let [report, errors] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    // This is shown if the test fails.
    eprint!("{report}{errors}");
    let (mut problems, mut rows) = (BTreeMap::new(), Vec::new());
    for line in report.lines().filter(|line| !line.starts_with(' ')) {
        let mut words = line.split_whitespace().map(String::from);
        let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match first.strip_suffix(':') {
            Some(word) => _ = problems.insert(stem(word.as_ref()), std::mem::take(&mut rows)),
            None => rows.push((first, second)),
        }
    }
    problems
}

fn assert_snapshot(folder: &Path, name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn snippets_in(bundle: &str) -> Vec<String> {
    let files = files_below(&repository().join("snippets/src"), "rs");
    let mut snippets = Vec::from_iter(files.iter().map(|file| stem(file)));
    snippets.retain(|snippet| bundle.contains(&format!("mod {snippet} {{")));
    snippets.sort();
    snippets.dedup();
    snippets
}

fn files_below(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            found.extend(files_below(&entry.path(), extension));
        } else if entry.path().extension().is_some_and(|it| it == extension) {
            found.push(entry.path());
        }
    }
    found
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into()
}

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn repository() -> &'static Path {
    here().ancestors().nth(3).unwrap()
}
