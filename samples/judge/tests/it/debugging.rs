//! What helps to find a bug.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

fn numbers(count: usize) -> String {
    (1..=count).map(|n| format!("{n} {}\n", n * n)).collect()
}

#[test]
fn a_wrong_answer_is_shown_where_it_is() {
    let (long, wide) = (numbers(100), numbers(100).replace('\n', " "));
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["deep", &format!("echo\n{}", long.replace("57 3249", "57 3294")), &long],
            ["form", "say \u{1112}\u{1161}\u{11ab}", "한"],
            ["letter-case", "say Yes", "YES"],
            ["wide", &format!("echo\n{}", wide.replace("57 3249", "57 3294")), &wide],
        ],
    );
    assert_snapshot!("around_the_difference", sandbox.run("test p").exits(1).steady());
}

#[test]
fn a_failure_is_run_again_checked_and_keeps_its_verdict() {
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["1-overflow", "overflow", "256"],
            ["2-debug", "debug here say 1", "2"],
            ["3-both", "say 1 debug here overflow panic", ""],
            ["4-only-checked-is-right", "cfg", "true true"],
        ],
    );
    let ran = sandbox.run("test p").exits(1);
    let ran = ran.rules("WA 1-overflow, WA 2-debug, RE 3-both, WA 4-only-checked-is-right");
    let line = 1 + crate::sandbox::ACTOR.lines().position(|it| it.contains("255u8")).unwrap();
    assert_snapshot!("checked_again", ran.says(&format!("overflow at main.rs:{line}:")).steady());
}

#[test]
fn one_case_is_shown_whole_and_the_rest_say_what_they_hide() {
    let chatter = "mutter hm ".repeat(12);
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["right", &format!("{chatter}echo\n{}", numbers(12)), &numbers(12)],
            ["wrong", &format!("{chatter}say 1"), "2"],
        ],
    );
    let lines = ["test p", "test p --case right", "test p --case rihgt"];
    let report = lines.map(|line| format!("$ {line}\n{}", sandbox.run(line).steady()));
    assert_snapshot!("one_case", report.join("\n"));
    for word in ["RIGHT", "right.in", "samples/p/right.out"] {
        sandbox.run(&format!("test p --case {word}")).exits(0).rules("AC right");
    }
    let inside = sandbox.root.join("problems/p");
    Ran::of(sandbox.command("test --case right").current_dir(inside)).exits(0).rules("AC right");
    sandbox.case("p", "wrong", "flood-stderr 5", "");
    sandbox.run("test p --case wrong").exits(0).says("cut: only its end was kept");
}

#[test]
fn watch_judges_again_on_each_save() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "1"]]);
    let mut command = sandbox.command("test p --watch");
    let mut judge = Watching(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(judge.0.stdout.take().unwrap());
    std::thread::spawn(move || {
        stdout.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
    });
    let round = || {
        let lines =
            std::iter::repeat_with(|| lines.recv_timeout(Duration::from_secs(120)).unwrap());
        String::from_iter(lines.take_while(|line| !line.starts_with("Watching")))
    };
    assert!(round().contains("1 of 1 case accepted"));
    sandbox.write("samples/p/2.in", "say 2");
    assert!(round().contains("1 of 2 cases accepted"));
    sandbox.settings("p", "time-limit-ms = ");
    assert_eq!(round(), "", "the error goes to stderr");
    sandbox.settings("p", PATIENT);
    assert!(round().contains("1 of 2 cases accepted"));
    sandbox.write("problems/p/src/main.rs", "fn main( {");
    assert!(round().starts_with("CE"));
    // A file outside the problem's folder is watched once a bundle has held it.
    sandbox.write("shared.rs", "pub const N: u8 = 1;");
    let solution = r#"#[path = "../../../shared.rs"] mod far; fn main() { print!("{}", far::N) }"#;
    sandbox.write("problems/p/src/main.rs", solution);
    assert!(round().contains("AC   1"));
    sandbox.write("shared.rs", "pub const N: u8 = 2;");
    assert!(round().contains("WA   1"));
}

/// Ends the judge, even if the test fails.
struct Watching(std::process::Child);

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
