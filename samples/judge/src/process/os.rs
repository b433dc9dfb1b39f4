//! Every call to the operating system that std lacks, for 64-bit Linux and macOS.

use super::Limits;
use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::time::Duration;

const MACOS: bool = cfg!(target_os = "macos");

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
pub const SIGABRT: c_int = 6;
const SIGBUS: c_int = if MACOS { 10 } else { 7 };
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGCHLD: c_int = if MACOS { 20 } else { 17 };
pub const SIGXFSZ: c_int = 25;

const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_DATA: c_int = 2;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

/// Judges count the memory that is touched, so a program may reserve this much beyond its limit.
const SPARE_ADDRESSES: u64 = 4 << 30;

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

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    returned: c_short,
}

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(target_os = "macos")]
type PollCount = std::ffi::c_uint;

// SAFETY: these are the C declarations, with references where C has pointers to one value.
unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, timeout_ms: c_int) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    safe fn proc_pid_rusage(pid: c_int, flavor: c_int, usage: &mut [u64; 12]) -> c_int;
}

pub fn signal_name(signal: c_int) -> String {
    let name = match signal {
        4 => "SIGILL",
        5 => "SIGTRAP",
        SIGABRT => "SIGABRT",
        SIGBUS => "SIGBUS",
        8 => "SIGFPE",
        SIGKILL => "SIGKILL",
        11 => "SIGSEGV",
        13 => "SIGPIPE",
        SIGTERM => "SIGTERM",
        _ => return format!("signal {signal}"),
    };
    name.into()
}

/// Gives a command a stack as large as its memory limit, and bounds on its heap and its files.
pub fn confine(command: &mut Command, limits: Limits, file_bytes: Option<u64>) {
    let bounds = [
        (RLIMIT_STACK, Some(limits.memory_bytes)),
        (RLIMIT_DATA, Some(limits.memory_bytes + SPARE_ADDRESSES)),
        (RLIMIT_CORE, Some(0)),
        (RLIMIT_FSIZE, file_bytes),
    ];
    let apply = move || {
        for (resource, bound) in bounds {
            let mut old = Rlimit::default();
            if let (Some(bound), 0) = (bound, getrlimit(resource, &mut old)) {
                setrlimit(resource, &Rlimit { soft: bound.min(old.hard), hard: old.hard });
            }
        }
        Ok(())
    };
    // SAFETY: `apply` only makes system calls; it takes no lock and allocates nothing.
    unsafe { command.pre_exec(apply) };
}

/// Has the system, where it can, kill the command's process if this one is killed outright.
pub fn tie_to_parent(command: &mut Command) {
    // SAFETY: PR_SET_PDEATHSIG, 1, takes one integer, and `prctl` is a bare system call.
    #[cfg(target_os = "linux")]
    unsafe {
        command.pre_exec(|| {
            prctl(1, SIGKILL as std::ffi::c_ulong);
            Ok(())
        });
    }
    _ = command;
}

static ALARM: AtomicI32 = AtomicI32::new(-1);
static TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Catches a child's end and requests to stop. Each makes the returned stream readable.
pub fn catch_signals() -> io::Result<UnixStream> {
    extern "C" fn handle(signal: c_int) {
        TOLD_TO_STOP.fetch_or(signal != SIGCHLD, Relaxed);
        // SAFETY: the byte is readable, and `ALARM` is never closed.
        unsafe { write(ALARM.load(Relaxed), &0, 1) };
    }
    let (alarm, ringer) = UnixStream::pair()?;
    ringer.set_nonblocking(true)?;
    ALARM.store(ringer.into_raw_fd(), Relaxed);
    for number in [SIGCHLD, SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: `handle` uses only atomics and `write`, which are safe in a signal handler.
        unsafe { signal(number, handle) };
    }
    Ok(alarm)
}

pub fn told_to_stop() -> bool {
    TOLD_TO_STOP.load(Relaxed)
}

/// Waits for one of `sources` to have bytes or to close, and says which did.
pub fn readable(sources: &[BorrowedFd], timeout: Duration) -> Vec<bool> {
    const POLLIN: c_short = 1;
    let watch =
        |source: &BorrowedFd| PollFd { fd: source.as_raw_fd(), events: POLLIN, returned: 0 };
    let mut fds: Vec<_> = sources.iter().map(watch).collect();
    // SAFETY: the pointer and the count describe `fds`.
    unsafe { poll(fds.as_mut_ptr(), fds.len() as PollCount, timeout.as_millis() as c_int) };
    fds.iter().map(|fd| fd.returned != 0).collect()
}

pub struct Reaped {
    pub pid: u32,
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

/// Collects a child that has ended, if one has. It is an error to have no children.
pub fn reap() -> io::Result<Option<Reaped>> {
    const WNOHANG: c_int = 1;
    let (mut status, mut usage) = (0, Rusage::default());
    let pid = wait4(-1, &mut status, WNOHANG, &mut usage);
    let pid = u32::try_from(pid).map_err(|_| io::Error::last_os_error())?;
    let time = |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    Ok((pid != 0).then(|| Reaped {
        pid,
        status: ExitStatus::from_raw(status),
        cpu_time: time(usage.user) + time(usage.system),
        peak_bytes: usage.max_resident as u64 * if MACOS { 1 } else { 1024 },
    }))
}

/// Kills a process and the group that it leads.
pub fn kill_with_group(pid: u32) {
    kill_group(pid);
    kill(pid as c_int, SIGKILL);
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

/// Makes this process the parent of its descendants' orphans, where the system allows.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: PR_SET_CHILD_SUBREAPER, 36, takes one integer.
    unsafe {
        prctl(36, 1 as std::ffi::c_ulong);
    }
}

/// The children of a process, where the system lists them.
pub fn children(pid: u32) -> Vec<u32> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children")));
    lists.collect::<String>().split(' ').flat_map(str::parse).collect()
}

/// The memory that a running process has touched, whether or not it is swapped out.
#[cfg(target_os = "linux")]
pub fn memory_bytes(pid: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let lines =
        status.lines().filter(|line| line.starts_with("VmRSS") || line.starts_with("VmSwap"));
    lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum::<u64>() * 1024
}

/// The memory that a running process has touched, whether or not it is compressed.
#[cfg(target_os = "macos")]
pub fn memory_bytes(pid: u32) -> u64 {
    // `rusage_info_v0`: a 16-byte UUID, then ten counters, of which the eighth is the footprint.
    let mut usage = [0; 12];
    proc_pid_rusage(pid as c_int, 0, &mut usage);
    usage[9]
}
