//! The clipboard of Linux and macOS, through whichever of its programs works here.

use crate::Result;
use std::io::{self, ErrorKind, Write};
use std::process::{Command, Stdio};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    // Under WSL.
    ("clip.exe", &[]),
];

pub fn put(text: &str) -> Result {
    let mut failures = Vec::new();
    for (program, options) in PROGRAMS {
        match feed(program, options, text) {
            Ok(()) => return Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => failures.push(format!("{program} failed ({error})")),
        }
    }
    Err(crate::Error::Other(match &failures[..] {
        [] => "found no program for the clipboard; install wl-clipboard or xclip or xsel,".into(),
        _ => format!("{}; try again on a desktop,", failures.join(", ")),
    }))
}

fn feed(program: &str, options: &[&str], text: &str) -> io::Result<()> {
    let mut command = Command::new(program);
    // Some stay behind to serve the clipboard, and would hold our output open.
    command.args(options).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // They must outlive the terminal.
    crate::process::detach(&mut command);
    // Left alone, these two read a legacy code page, which would change string literals.
    if program == "pbcopy" {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    let bytes = match program {
        "clip.exe" if !text.is_ascii() => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let mut child = command.spawn()?;
    let sent = child.stdin.take().unwrap().write_all(&bytes);
    match child.wait()? {
        status if status.success() => sent,
        status => Err(io::Error::other(status.to_string())),
    }
}
