//! The calls to the system that std lacks, for 64-bit Linux and macOS.

use super::{Ending, Limits, Usage, OUTPUT_LIMIT_MB, SPARE_BYTES};
use std::ffi::{c_int, c_long};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
compile_error!("cp-judge needs Windows, or 64-bit Linux or macOS");

const MACOS: bool = cfg!(target_os = "macos");

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGXFSZ: c_int = 25;

const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_DATA: c_int = 2;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

/// One byte over the limit shows that it was passed.
const FILE_BYTES: u64 = (OUTPUT_LIMIT_MB << 20) + 1;

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: i64,
    #[cfg(target_os = "linux")]
    microseconds: i64,
    #[cfg(target_os = "macos")]
    microseconds: i32,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    max_resident: c_long,
    // Thirteen counters, and the room that musl reserves after them.
    rest: [c_long; 29],
}

// SAFETY: these are the C declarations, with references where C has pointers to one value.
unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn ioctl(descriptor: c_int, request: std::ffi::c_ulong, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    safe fn proc_pid_rusage(pid: c_int, flavor: c_int, usage: &mut [u64; 12]) -> c_int;
}

/// A program and the process group that it leads.
pub struct Process {
    pid: u32,
}

impl Process {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        confine(&mut command, limits);
        bound(&mut command, RLIMIT_FSIZE, FILE_BYTES);
        // SAFETY: PR_SET_PDEATHSIG, 1, takes one integer, and `prctl` is a bare system call.
        #[cfg(target_os = "linux")]
        unsafe {
            // It dies with the warden, should that be killed outright.
            command.pre_exec(|| Ok(_ = prctl(1, SIGKILL as std::ffi::c_ulong)));
        }
        Ok(Self { pid: command.process_group(0).spawn()?.id() })
    }

    /// Waits for its end, and then kills the rest of its group.
    pub fn wait(&self) -> (Ending, Usage) {
        let (mut status, mut usage) = (-1, Rusage::default());
        while wait4(self.pid as c_int, &mut status, 0, &mut usage) < 0
            && io::Error::last_os_error().kind() == ErrorKind::Interrupted
        {}
        kill(-(self.pid as c_int), SIGKILL);
        let status = ExitStatus::from_raw(status);
        let ending = match status.signal() {
            Some(SIGXFSZ) if hard_limit(RLIMIT_FSIZE) >= FILE_BYTES => Ending::OutOfOutput,
            Some(SIGXFSZ) => Ending::OverShellLimit,
            Some(signal) => Ending::Crash(signal),
            None => Ending::Exit(status.code().unwrap_or(-1)),
        };
        let time =
            |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
        let peak_bytes = usage.max_resident as u64 * if MACOS { 1 } else { 1024 };
        let cpu_time = time(usage.user) + time(usage.system);
        (ending, Usage { time: cpu_time, cpu_time, peak_bytes })
    }

    pub fn kill(&self) {
        kill_with_group(self.pid);
    }

    /// The most that it, or any one of its descendants, now has.
    pub fn memory_bytes(&self) -> u64 {
        let (mut family, mut most) = (vec![self.pid], 0);
        while let Some(pid) = family.pop() {
            most = most.max(touched_bytes(pid));
            family.extend(children(pid));
        }
        most
    }

    /// Whether it is blocked on a pipe, where the system tells.
    pub fn waits_on_pipe(&self) -> Option<bool> {
        let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", self.pid)).ok();
        match read("wchan")? {
            call if call.contains("pipe") => Some(true),
            call if call.contains("sleep") || read("status")?.contains("State:\tR") => Some(false),
            _ => None,
        }
    }
}

/// How many of the bytes that went into a pipe are still there. macOS does not tell the writer.
pub fn unread_bytes(pipe: &io::PipeWriter) -> usize {
    const FIONREAD: std::ffi::c_ulong = 0x541b;
    let mut count: c_int = 0;
    if !MACOS {
        // SAFETY: this request writes one `c_int`.
        unsafe { ioctl(pipe.as_raw_fd(), FIONREAD, &mut count) };
    }
    count as usize
}

pub fn describe_crash(signal: c_int) -> String {
    format!("killed by {}", ExitStatus::from_raw(signal))
}

/// Runs a program in this one's place, with its terminal and its Ctrl-C. Returns only an error.
pub fn hand_over(mut command: Command, limits: Limits) -> io::Error {
    confine(&mut command, limits);
    command.exec()
}

/// Keeps the terminal's signals from a command.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Whether a terminal understands escape sequences.
pub fn enable_escapes() -> bool {
    true
}

pub const STACK_IS_LINKED_IN: bool = MACOS;

/// The largest stack that a program can be given: on Linux, the shell's hard limit.
pub fn stack_ceiling() -> u64 {
    if MACOS {
        512 << 20
    } else {
        hard_limit(RLIMIT_STACK)
    }
}

fn confine(command: &mut Command, limits: Limits) {
    bound(command, RLIMIT_STACK, limits.stack_bytes);
    // macOS refuses this limit, which is below the size that it has already mapped.
    bound(command, RLIMIT_DATA, limits.memory_bytes + SPARE_BYTES);
    bound(command, RLIMIT_CORE, 0);
}

fn bound(command: &mut Command, resource: c_int, wanted: u64) {
    let hard = hard_limit(resource);
    let limit = Rlimit { soft: wanted.min(hard), hard };
    // SAFETY: `setrlimit` is a bare system call; it takes no lock and allocates nothing.
    unsafe { command.pre_exec(move || Ok(_ = setrlimit(resource, &limit))) };
}

fn hard_limit(resource: c_int) -> u64 {
    let mut limit = Rlimit::default();
    getrlimit(resource, &mut limit);
    limit.hard
}

static TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Catches requests to stop, and adopts its descendants' orphans where the system allows.
pub fn become_warden() {
    extern "C" fn handle(_signal: c_int) {
        TOLD_TO_STOP.store(true, Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: `handle` only sets an atomic, which is safe in a signal handler.
        unsafe { signal(number, handle) };
    }
    #[cfg(target_os = "linux")]
    // SAFETY: PR_SET_CHILD_SUBREAPER, 36, takes one integer.
    unsafe {
        prctl(36, 1 as std::ffi::c_ulong);
    }
}

pub fn told_to_stop() -> bool {
    TOLD_TO_STOP.load(Relaxed)
}

/// Kills and collects every descendant, also those that left their process group.
pub fn kill_strays() {
    const WNOHANG: c_int = 1;
    let deadline = Instant::now() + Duration::from_secs(5);
    while let reaped @ 0.. = wait4(-1, &mut 0, WNOHANG, &mut Rusage::default()) {
        if reaped == 0 && Instant::now() > deadline {
            break;
        } else if reaped == 0 {
            children(std::process::id()).into_iter().for_each(kill_with_group);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn kill_with_group(pid: u32) {
    kill(-(pid as c_int), SIGKILL);
    kill(pid as c_int, SIGKILL);
}

/// The children of a process, where the system lists them.
fn children(pid: u32) -> Vec<u32> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children")));
    lists.collect::<String>().split(' ').flat_map(str::parse).collect()
}

/// The memory that a running process has touched, whether or not it is swapped out.
#[cfg(target_os = "linux")]
fn touched_bytes(pid: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let lines =
        status.lines().filter(|line| line.starts_with("VmRSS") || line.starts_with("VmSwap"));
    lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum::<u64>() * 1024
}

/// The memory that a running process has touched, whether or not it is compressed.
#[cfg(target_os = "macos")]
fn touched_bytes(pid: u32) -> u64 {
    // `rusage_info_v0`: a 16-byte UUID, then ten counters, of which the eighth is the footprint.
    let mut usage = [0; 12];
    proc_pid_rusage(pid as c_int, 0, &mut usage);
    usage[9]
}
