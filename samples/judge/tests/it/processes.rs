//! What is left running, and who pays for time and space.

use crate::sandbox::{Ran, Sandbox, ACTOR, PATIENT};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

/// A solution with two children. Each of the three keeps a connection to us while it lives.
struct Family {
    listener: TcpListener,
    sandbox: Sandbox,
}

impl Family {
    fn new(settings: &str, last_action: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let call = format!("call,{}", listener.local_addr().unwrap());
        // macOS does not let the judge follow a process out of its group.
        let detached = if cfg!(target_os = "macos") { "child" } else { "detached-child" };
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
        let end = member.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "a process lives on");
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
fn nothing_outlives_a_judge_that_is_killed() {
    let family = Family::new(PATIENT, "sleep");
    let mut judge = family.sandbox.command("test p").stdout(Stdio::null()).spawn().unwrap();
    let members = family.members();
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert_all_die(members);
}

#[test]
#[cfg(unix)]
fn nothing_outlives_a_signal_from_the_terminal() {
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;
    const SIGINT: c_int = 2;
    const SIGTERM: c_int = 15;
    // SAFETY: these are the C declarations.
    unsafe extern "C" {
        safe fn kill(pid: c_int, signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
    }
    let family = Family::new(PATIENT, "sleep");
    for number in [SIGINT, SIGTERM] {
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
    // On Codeforces the child would be refused its memory before it touched it.
    let settings = format!("{PATIENT}\nmemory-limit-mb = 32\nurl = 'https://atcoder.jp'");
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
fn each_side_of_a_dialogue_pays_for_its_own_time() {
    let sandbox = Sandbox::acting("time-limit-ms = 1000", &[]);
    sandbox.write("problems/p/interactor.rs", ACTOR);
    for (name, script) in [
        ("1-works-first", "work 1500 say say;1 hear"),
        ("2-sleeps-first", "nap 1500 say say;1 hear"),
        ("3-slow-to-reply", "say say;1;hear hear nap 1500 say bye"),
        ("4-slow-to-end", "say say;1;echo hear nap 1500"),
        ("5-solution-sleeps", "say nap;1500;say;1 hear"),
        ("6-solution-adds-up", "say nap;600;say;1;hear;nap;600;say;2 hear say on hear"),
        ("7-solution-never-ends", "say say;1;spin hear"),
    ] {
        sandbox.case("p", name, "", script);
    }
    sandbox.run("test p").rules(
        "AC 1-works-first, AC 2-sleeps-first, AC 3-slow-to-reply, AC 4-slow-to-end, \
         TLE 5-solution-sleeps, TLE 6-solution-adds-up, TLE 7-solution-never-ends",
    );
    sandbox.settings("p", PATIENT);
    sandbox.case("p", "flood", "", "say flood;200 exit 0");
    sandbox.run("test p --case flood").rules("OLE flood");
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_not_the_solution_s_fault() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "1"]]);
    sandbox.run("test p").exits(0);
    sandbox.case("p", "1", "flood 1", "");
    // As on a full disk, a write fails once its file has a few blocks.
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 4; exec \"$0\" test p",
        env!("CARGO_BIN_EXE_cp-judge"),
    ]);
    shell.current_dir(&sandbox.root).env_remove("CP_JUDGE_ROOT").env_remove("CARGO_TARGET_DIR");
    Ran::of(&mut shell).exits(1).rules("FAIL 1").says("no room for the output");
}

#[test]
fn a_solution_finds_no_file_of_the_judge_s_nor_of_an_earlier_run() {
    let solution = r#"fn main() {
        println!("{}", std::fs::read_dir(".").unwrap().count());
        std::fs::write("memo", "").unwrap();
    }"#;
    let sandbox = Sandbox::new();
    sandbox.problem("p", solution, PATIENT);
    ["1", "2"].into_iter().for_each(|name| sandbox.case("p", name, "", "0"));
    sandbox.run("test p").rules("AC 1, AC 2");
}
