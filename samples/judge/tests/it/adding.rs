//! `case` loses nothing, whatever else goes on.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use std::io::Write;
use std::process::{Child, Stdio};

/// `case` with the rest of `line`, which waits for the end of `input`.
fn start(sandbox: &Sandbox, line: &str, input: &str) -> Child {
    let mut command = sandbox.command(&format!("case {line}"));
    let mut case = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    case.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    case
}

#[test]
fn a_name_is_taken_by_any_file_that_could_join_the_case() {
    let sandbox = Sandbox::new();
    for file in ["1.in", "1.out", "in/1.txt", "out/1.txt", "2.OUT.txt", "3.a", "in/4.in"] {
        sandbox.write(&format!("samples/empty/{file}"), "mine");
    }
    assert!(start(&sandbox, "empty --answer 6", "5").wait().unwrap().success());
    assert_eq!(
        ["in", "out"].map(|it| sandbox.read(&format!("samples/empty/5.{it}"))),
        ["5\n", "6\n"]
    );
}

#[test]
fn cases_that_are_added_at_once_each_get_a_name_and_their_own_answer() {
    let sandbox = Sandbox::new();
    let answer = |n: usize| if n < 6 { format!("--answer {n}") } else { String::new() };
    let add = |n| start(&sandbox, &format!("empty {}", answer(n)), &n.to_string());
    let mut cases = [0, 6, 1, 7, 2, 8, 3, 9, 4, 5].map(add);
    cases.iter_mut().for_each(|case| case.stdin = None);
    assert!(cases.map(|mut case| case.wait().unwrap()).iter().all(|status| status.success()));
    let read = |file| std::fs::read_to_string(sandbox.root.join("samples/empty").join(file)).ok();
    let mut saved =
        Vec::from_iter((1..=10).map(|n| (read(format!("{n}.in")), read(format!("{n}.out")))));
    saved.sort();
    let text = |n| Some(format!("{n}\n"));
    assert_eq!(saved, Vec::from_iter((0..10).map(|n| (text(n), text(n).filter(|_| n < 6)))));
    assert_eq!(sandbox.list("samples/empty").len(), 16);
}

#[test]
fn a_kill_at_any_step_leaves_a_whole_case_or_none() {
    let sandbox = Sandbox::acting(PATIENT, &[["3", "say 3", "3"]]);
    (1..=3).for_each(|n| sandbox.write(&format!("samples/p/.{n}.in.claim"), format!("say {n}")));
    sandbox.write("samples/p/2.out", "2");
    sandbox.run("test p").exits(0).rules("AC 2, AC 3");
    assert_eq!(sandbox.list("samples/p"), [".1.in.claim", "2.in", "2.out", "3.in", "3.out"]);
    assert!(start(&sandbox, "p --answer 4", "say 4").wait().unwrap().success());
    sandbox.run("test p").exits(0).rules("AC 2, AC 3, AC 4");
}

#[test]
fn text_that_cannot_be_saved_is_kept_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("samples/empty", "a file where the folder should go");
    sandbox.write("piped", "1 2");
    let piped = std::fs::File::open(sandbox.root.join("piped")).unwrap();
    let ran = Ran::of(sandbox.command("case empty --answer 3").stdin(piped)).exits(2);
    ran.says("samples/empty").says("kept in target/unsaved/empty-1.txt");
    let kept = [1, 2].map(|n| sandbox.read(&format!("target/unsaved/empty-{n}.txt")));
    assert_eq!(kept, ["1 2\n", "3\n"]);
}

#[test]
#[cfg(unix)]
fn a_pasted_input_outlasts_whatever_befalls_its_answer() {
    use std::io::{BufRead, BufReader};
    let sandbox = Sandbox::new();
    let paste = |keys: &str| {
        let (mut keyboard, terminal) = crate::terminal::open();
        let mut command = sandbox.command("case empty");
        let case = command.stdin(terminal).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        keyboard.write_all(keys.as_bytes()).unwrap();
        (case.unwrap(), keyboard)
    };
    let (mut case, _keyboard) = paste("1 2\n\x04\n3\n\x04");
    assert!(case.wait().unwrap().success());
    assert_eq!(sandbox.read("samples/empty/1.out"), "\n3\n");

    let (mut case, _keyboard) = paste("4 5\n\x04");
    let mut prompts = BufReader::new(case.stderr.take().unwrap()).lines();
    assert!(prompts.any(|prompt| prompt.unwrap().starts_with("Paste the answer")));
    case.kill().and_then(|()| case.wait()).unwrap();
    assert_eq!(sandbox.read("samples/empty/2.in"), "4 5\n");

    if cfg!(target_os = "linux") {
        let (mut case, _keyboard) = paste(&format!("6\n\x04{}\n\x04", "7".repeat(5000)));
        assert_eq!(case.wait().unwrap().code(), Some(2));
        assert_eq!(sandbox.list("samples/empty"), ["1.in", "1.out", "2.in", "3.in"]);
        assert_eq!(sandbox.read("target/unsaved/empty-1.txt").len(), 4096);
    }
}
