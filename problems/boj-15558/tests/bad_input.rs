//! Input that breaks the statement gets a message, not an answer. What follows it is ignored.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{sync::mpsc, thread, time::Duration};

/// The solution, running, with `input` in a pipe that is still open.
fn started(input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj-15558"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn names_the_cause_and_fails() {
    for (input, cause) in [
        ("3 1\n11\n111\n", "the left lane has 2 cells, not 3"),
        ("3 1\n111\n1111\n", "the right lane has 4 cells, not 3"),
        ("3 1\n111\n121\n", "the right lane has a cell other than 0 or 1"),
        ("3 1\n011\n111\n", "the starting cell is not safe"),
        ("3 1\n111\n", "expected a word, found the end of input"),
        ("3 0\n111\n111\n", "k = 0 is not in"),
        ("999999999 1\n1\n1\n", "N = 999999999"),
    ] {
        let output = started(input).wait_with_output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{input:?} gave: {message}");
        assert!(!output.status.success() && output.stdout.is_empty(), "{input:?} was answered");
    }
}

#[test]
fn answers_before_the_input_ends() {
    let mut child = started("3 1\n111\n111\nmore");
    let _open_input = child.stdin.take();
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = ended.recv_timeout(Duration::from_secs(60)).expect("it waits for more input");
    assert!(output.status.success() && output.stdout == b"1\n", "{output:?}");
}
