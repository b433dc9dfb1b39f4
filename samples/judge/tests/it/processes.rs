//! What is left running, and what a terminal sees.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use std::ffi::{c_char, c_int, CStr};
use std::fs::File;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;

// SAFETY: these are the C declarations.
unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    safe fn grantpt(fd: c_int) -> c_int;
    safe fn unlockpt(fd: c_int) -> c_int;
    fn ptsname(fd: c_int) -> *const c_char;
}

/// A solution with two children. Each of the three keeps a connection to us while it lives.
struct Family {
    listener: TcpListener,
    sandbox: Sandbox,
}

impl Family {
    fn new(settings: &str, last_action: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let call = format!("call,{}", listener.local_addr().unwrap());
        // Only Linux lets the judge follow a process out of its group.
        let detached = if cfg!(target_os = "linux") { "detached-child" } else { "child" };
        let children = ["child", detached].map(|kind| format!("{kind} {call},say,up,sleep"));
        let script = format!("{} {} {last_action}", call.replace(',', " "), children.join(" "));
        Self { listener, sandbox: Sandbox::acting(settings, &[["1", &script, ""]]) }
    }

    fn members(&self) -> [TcpStream; 3] {
        self.listener.set_nonblocking(true).unwrap();
        let call =
            |_| self.listener.accept().inspect_err(|_| sleep(Duration::from_millis(10))).ok();
        [(); 3].map(|()| (0..12_000).find_map(call).expect("a process never called").0)
    }
}

fn assert_all_die<const N: usize>(members: [TcpStream; N]) {
    for mut member in members {
        member.set_nonblocking(false).unwrap();
        member.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        assert_eq!(member.read(&mut [0]).expect("a process lives on"), 0);
    }
}

#[test]
fn nothing_outlives_a_run() {
    for (settings, last_action, row) in
        [("time-limit-ms = 2000", "sleep", "TLE 1"), (PATIENT, "", "AC 1")]
    {
        let family = Family::new(settings, last_action);
        family.sandbox.run("test p").rules(row);
        assert_all_die(family.members());
    }
}

#[test]
fn nothing_outlives_the_judge() {
    let family = Family::new(PATIENT, "sleep");
    for number in [SIGINT, SIGTERM, SIGKILL] {
        let mut command = family.sandbox.command("test p");
        // SAFETY: `signal` is safe after a fork. It undoes what a shell does to a background job.
        unsafe { command.pre_exec(|| Ok(_ = signal(SIGINT, 0))) };
        let mut judge = command.process_group(0).stdout(Stdio::null()).spawn().unwrap();
        let members = family.members();
        // As a terminal does at Ctrl-C, signal the judge's whole group.
        assert_eq!(kill(-(judge.id() as c_int), number), 0);
        assert!(!judge.wait().unwrap().success());
        assert_all_die(members);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_dies_with_its_warden() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let script = format!("call {} kill-parent sleep", listener.local_addr().unwrap());
    let sandbox = Sandbox::acting(PATIENT, &[["1", &script, ""]]);
    sandbox.run("test p").exits(1).rules("FAIL 1").says("warden was killed");
    assert_all_die([listener.accept().unwrap().0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_s_memory_counts() {
    let settings = format!("{PATIENT}\nmemory-limit-mb = 32");
    Sandbox::acting(&settings, &[["1", "child leak,sleep", ""]]).run("test p").rules("MLE 1");
}

#[test]
fn run_gives_the_submission_our_input_a_large_stack_and_our_exit_code() {
    let sandbox = Sandbox::acting("", &[]);
    sandbox.write("typed", "recurse 500000 cfg exit 7");
    for (line, printed) in [("run p", "true false\n"), ("run p --checked", "false true\n")] {
        let typed = File::open(sandbox.root.join("typed")).unwrap();
        assert_eq!(Ran::of(sandbox.command(line).stdin(typed)).exits(7).text, printed);
    }
}

#[test]
fn colour_and_progress_are_for_terminals() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "1"]]);
    assert!(!sandbox.run("test p").exits(0).text.contains('\x1b'));
    for (no_color, row) in [("", "\x1b[1;32mAC  \x1b[0m 1"), ("1", "\x1b[KAC   1")] {
        let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
        let mut screen = open("/dev/ptmx");
        let fd = screen.as_raw_fd();
        assert_eq!((grantpt(fd), unlockpt(fd)), (0, 0));
        // SAFETY: `fd` is an unlocked terminal, so it has a name, and no other test calls `ptsname`.
        let terminal = open(unsafe { CStr::from_ptr(ptsname(fd)) }.to_str().unwrap());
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
