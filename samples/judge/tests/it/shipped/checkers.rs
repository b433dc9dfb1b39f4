//! Each checker accepts other right outputs, and rejects each kind of wrong one.
//!
//! `snippets/verify/checkers/PROBLEM.txt` has, under a line `[SAMPLE]`, lines of
//! `OUTPUT => accepted` and of `OUTPUT => a part of the complaint`.

use crate::sandbox::{repository, Ran};
use crate::toolchain::{extern_snippets, rustc};
use bundler::support::cargo::metadata;
use bundler::support::workspace::problems_in;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ACCEPTED: &str = "accepted";

#[test]
fn each_tells_right_outputs_from_wrong_ones() {
    let mut folders = problems_in(&verify().join("problems"));
    folders.retain(|folder| folder.join("checker.rs").exists());
    let problems =
        Vec::from_iter(folders.iter().map(|it| it.file_name().unwrap().display().to_string()));
    assert_eq!(problems.len(), verify().join("checkers").read_dir().unwrap().count());
    for (problem, checker) in problems.iter().zip(build(&problems)) {
        let path = verify().join(format!("checkers/{problem}.txt"));
        let data = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let mut sample = None;
        for line in data.lines().filter(|line| !line.is_empty()) {
            if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
                let input = verify().join(format!("samples/{problem}/{name}.in"));
                sample.insert(Sample { checker: &checker, input }).assert_general_rulings();
            } else {
                let (output, ruling) = line.split_once(" => ").expect(line);
                sample.as_ref().expect("no sample is named").assert_ruling(output, ruling);
            }
        }
        let (right, all) =
            (data.matches(&format!("=> {ACCEPTED}")).count(), data.matches("=>").count());
        assert!(0 < right && right < all, "{path:?} needs a right and a wrong output");
    }
}

fn verify() -> PathBuf {
    repository().join("snippets/verify")
}

/// The problems' checkers, as their manifests have them. Cargo would build the snippets again.
fn build(problems: &[String]) -> Vec<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    let workspace = metadata(cargo.args(["metadata", "--no-deps"]).current_dir(verify())).unwrap();
    let targets = workspace["packages"].items().iter().flat_map(|it| it["targets"].items());
    let build_one = |problem| {
        let name = format!("{problem}-checker");
        let target = targets.clone().find(|it| it["name"].text() == name).expect(&name);
        assert!(target["kind"].has("example"), "{name}");
        let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name + EXE_SUFFIX);
        let mut rustc = Command::new(rustc());
        rustc.args([target["src_path"].text(), "--edition", target["edition"].text()]);
        Ran::of(rustc.args([extern_snippets(), "-Cstrip=debuginfo", "-o"]).arg(&binary)).exits(0);
        binary
    };
    problems.iter().map(build_one).collect()
}

struct Sample<'a> {
    checker: &'a Path,
    input: PathBuf,
}

impl Sample<'_> {
    /// The sample's own answer passes, and fails when it is cut short or goes on.
    fn assert_general_rulings(&self) {
        let right = fs::read_to_string(self.input.with_extension("out")).unwrap();
        let cut = right.trim_end().rsplit_once([' ', '\n']).map_or("", |(start, _)| start);
        self.assert_ruling(&right, ACCEPTED);
        self.assert_ruling(cut, "found the end of output");
        self.assert_ruling(&format!("{right} 0"), "goes on");
    }

    fn assert_ruling(&self, text: &str, ruling: &str) {
        let name = format!("output {}", std::process::id());
        let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&output, text).unwrap();
        let files = [&self.input, &output, &self.input.with_extension("out")];
        let Ran { code, text: said } = Ran::of(Command::new(self.checker).args(files));
        fs::remove_file(&output).unwrap();
        let holds = if ruling == ACCEPTED {
            code == Some(0)
        } else {
            code == Some(1) && said.contains(ruling)
        };
        assert!(
            holds,
            "{:?}: `{text} => {ruling}`, but it exits with {code:?}: {said}",
            self.input
        );
    }
}
