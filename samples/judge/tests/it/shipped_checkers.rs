//! Each shipped checker accepts other right outputs, and rejects each kind of wrong one.

use std::path::Path;
use std::process::Command;

const ACCEPTED: &str = "";

/// Runs a problem's checker on outputs for one sample, each with the complaint that it must draw.
/// The sample's own answer must pass, and fail when it is cut short or goes on.
fn assert_complaints(problem: &str, sample: &str, outputs: &[(&str, &str)]) {
    if crate::shipped::is_skipped(problem) {
        return;
    }
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(problem).join(sample);
    let [input, answer] = ["in", "out"].map(|extension| sample.with_extension(extension));
    let right = std::fs::read_to_string(&answer).unwrap();
    let cut = right.trim_end().rsplit_once([' ', '\n']).map_or("", |(start, _)| start);
    let longer = format!("{right} 0");
    let general = [(&*right, ACCEPTED), (cut, "found the end of output"), (&longer, "goes on")];
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{problem}.out"));
    for &(text, complaint) in general.iter().chain(outputs) {
        std::fs::write(&output, text).unwrap();
        let run = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "-p", problem, "--example", &format!("{problem}-checker")])
            .arg("--")
            .args([&input, &output, &answer])
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        assert_eq!(run.status.code(), Some(i32::from(complaint != ACCEPTED)), "{text:?}: {said}");
        assert!(said.contains(complaint), "{text:?}: {said}");
    }
}

#[test]
fn shortest_path() {
    let outputs = [
        ("2 3  0 1  1 3  3 4", ACCEPTED),
        ("-1", "the length is 2, not -1"),
        ("2 2  1 2  2 4", "the path is at 0, but goes on from 1"),
        ("2 3  0 1  1 2  3 4", "the path is at 2, but goes on from 3"),
        ("2 2  0 2  2 4", "0 2 is no edge"),
        ("2 4  0 1  1 0  0 1  1 2", "the path visits 0 twice"),
        ("2 2  0 1  1 2", "the path ends at 2, not 4"),
        ("2 1  0 5", "5 is not in 0..5"),
    ];
    assert_complaints("lc-shortest-path", "zero-cycle-and-two-routes", &outputs);
    let outputs = [("10 1  0 3", "the length is 9, not 10"), ("9 1  0 3", "add up to 10, not 9")];
    assert_complaints("lc-shortest-path", "detour-is-shorter", &outputs);
    let outputs = [("2 2  0 1  1 2", "the length is -1, not 2")];
    assert_complaints("lc-shortest-path", "edges-are-one-way", &outputs);
}

#[test]
fn scc() {
    let outputs = [
        ("3  2 5 4  3 2 0 1  1 3", ACCEPTED),
        ("2  2 4 5  4 0 1 2 3", "there are 3 components, not 2"),
        ("3  1 3  3 0 1 2  2 4 5", "edge 5 0 leads backwards"),
        ("3  2 4 5  2 0 1  2 2 3", "edge 2 0 leads backwards"),
        ("3  2 4 5  4 0 1 2 3  0", "0 is not in 1..=6"),
        ("3  2 4 5  3 0 1 2  1 2", "node 2 is listed twice"),
        ("3  1 5  3 0 1 2  1 3", "node 4 is not listed"),
        ("3  2 4 6  3 0 1 2  1 3", "6 is not in 0..6"),
    ];
    assert_complaints("lc-scc", "two-cycles-and-a-tail", &outputs);
    assert_complaints("lc-scc", "loops-and-parallel-edges", &[("3  1 2  1 0  1 1", ACCEPTED)]);
}

#[test]
fn two_sat() {
    let outputs = [
        ("s SATISFIABLE v -1 -2 -3 0", ACCEPTED),
        ("s UNSATISFIABLE", "expected `SATISFIABLE`"),
        ("SATISFIABLE v 1 -2 3 0", "expected `s`"),
        ("s SATISFIABLE 1 -2 3 0", "expected `v`"),
        ("s SATISFIABLE v 1 2 3 0", "clause -2 -2 is false"),
        ("s SATISFIABLE v 1 -1 3 0", "expected ±2, found -1"),
        ("s SATISFIABLE v 1 -2 3 4", "expected `0`"),
    ];
    assert_complaints("lc-two-sat", "tautology-and-unused-variable", &outputs);
    let outputs = [("s SATISFIABLE v 1 2 0", "expected `UNSATISFIABLE`")];
    assert_complaints("lc-two-sat", "every-choice-fails", &outputs);
}

#[test]
fn bipartite_matching() {
    let outputs = [
        ("2  3 2  1 0", ACCEPTED),
        ("1  0 0", "the size is 2, not 1"),
        ("2  0 0  1 1", "1 1 is no edge"),
        ("2  3 1  3 2", "left node 3 is matched twice"),
        ("2  0 0  1 0", "right node 0 is matched twice"),
        ("2  0 0  3 3", "3 is not in 0..3"),
    ];
    assert_complaints("lc-bipartitematching", "crowded-right-node", &outputs);
}

#[test]
fn assignment() {
    let outputs = [
        ("12  2 0 1", ACCEPTED),
        ("12  0 0 1", "column 0 is taken twice"),
        ("12  1 2 3", "3 is not in 0..3"),
    ];
    assert_complaints("lc-assignment", "all-equal", &outputs);
    let outputs =
        [("13  0 1 2", "the least total is 7, not 13"), ("7  0 1 2", "add up to 13, not 7")];
    assert_complaints("lc-assignment", "cheapest-entry-is-a-trap", &outputs);
}
