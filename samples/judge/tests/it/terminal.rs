//! What a terminal and a pipe see.

use crate::sandbox::{Ran, Sandbox};

/// The user's end of a new terminal, and the program's.
#[cfg(unix)]
pub fn open() -> (std::fs::File, std::fs::File) {
    use std::ffi::{c_char, c_int, CStr};
    use std::{fs::File, os::fd::AsRawFd, sync::Mutex};
    // SAFETY: these are the C declarations.
    unsafe extern "C" {
        safe fn grantpt(fd: c_int) -> c_int;
        safe fn unlockpt(fd: c_int) -> c_int;
        fn ptsname(fd: c_int) -> *const c_char;
    }
    static NAMING: Mutex<()> = Mutex::new(());
    let _alone = NAMING.lock();
    let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
    let screen = open("/dev/ptmx");
    let fd = screen.as_raw_fd();
    assert_eq!((grantpt(fd), unlockpt(fd)), (0, 0));
    // SAFETY: `fd` is an unlocked terminal, so it has a name, and `NAMING` guards its buffer.
    (screen, open(unsafe { CStr::from_ptr(ptsname(fd)) }.to_str().unwrap()))
}

#[test]
#[cfg(unix)]
fn colour_and_progress_are_for_terminals() {
    use std::io::Read;
    let sandbox = Sandbox::acting(crate::sandbox::PATIENT, &[["1", "say 1", "1"]]);
    assert!(!sandbox.run("test p").exits(0).text.contains('\x1b'));
    for (no_color, row) in [("", "\x1b[1;32mAC  \x1b[0m 1"), ("1", "\x1b[KAC   1")] {
        let (mut screen, terminal) = open();
        let mut command = sandbox.command("test p");
        command.env("TERM", "xterm").env("NO_COLOR", no_color);
        let mut judge =
            command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
        drop(command);
        let mut shown = Vec::new();
        // Linux reports the end of a terminal as an error.
        _ = screen.read_to_end(&mut shown);
        let ran =
            Ran { code: judge.wait().unwrap().code(), text: String::from_utf8(shown).unwrap() };
        ran.exits(0).says(row).says("\r\x1b[Kp 1/1: 1");
    }
}

#[test]
fn a_closed_pipe_ends_the_judge_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Ran::of(Sandbox::new().command("--help").stdout(writer));
    assert_eq!(ran.text, "");
}
