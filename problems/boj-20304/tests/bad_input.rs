//! Input that breaks the statement gets a message, not an answer. What follows it is ignored.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{sync::mpsc, thread, time::Duration};

/// The solution, running, with `input` in a pipe that is still open.
fn started(input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj-20304"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn names_the_cause_and_fails() {
    for (input, cause) in [
        ("10\n2\n3 11\n", "the password 11 is above N = 10"),
        ("10\n2\n3 -4\n", "expected usize, found `-4`"),
        ("10\n2\n3\n", "expected usize, found the end of input"),
        ("10\n0\n", "M is 0"),
        ("10\n999999999\n1\n", "M is 999999999"),
        ("999999999\n1\n1\n", "N is 999999999"),
    ] {
        let output = started(input).wait_with_output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{input:?} gave: {message}");
        assert!(!output.status.success() && output.stdout.is_empty(), "{input:?} was answered");
    }
}

#[test]
fn answers_before_the_input_ends() {
    let mut child = started("10\n2\n3 4\nmore");
    let _open_input = child.stdin.take();
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = ended.recv_timeout(Duration::from_secs(60)).expect("it waits for more input");
    assert!(output.status.success() && output.stdout == b"2\n", "{output:?}");
}
