//! Input that breaks the statement gets a message, not an answer.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn names_the_cause_and_fails() {
    for (input, cause) in [
        ("10\n2\n3 11\n", "the password 11 is above N = 10"),
        ("10\n2\n3 -4\n", "expected usize, found `-4`"),
        ("10\n2\n3\n", "expected usize, found the end of input"),
        ("10\n1\n3 4\n", "the input goes on"),
        ("10\n0\n", "M is 0"),
        ("10\n999999999\n1\n", "M is 999999999"),
        ("999999999\n1\n1\n", "N is 999999999"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boj-20304"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{input:?} gave: {message}");
        assert!(!output.status.success() && output.stdout.is_empty(), "{input:?} was answered");
    }
}
