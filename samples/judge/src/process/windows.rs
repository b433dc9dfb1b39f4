//! The calls to the system that std lacks, for Windows.
//!
//! A program runs in a job object, which its descendants cannot leave, and which the system
//! empties when the warden ends, however it does. So there are no strays, and no signals to catch.

use super::{Ending, Limits, Usage, SPARE_BYTES};
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: u32 = 1;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: u32 = 9;
const JOB_OBJECT_LIMIT_PROCESS_MEMORY: u32 = 0x100;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;

const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    user_times: [i64; 2],
    flags: u32,
    working_sets: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    process_memory: usize,
    rest: [usize; 3],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Its times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct JobAccounts {
    user_time: u64,
    kernel_time: u64,
    rest: [u64; 4],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    rest: [usize; 6],
    peak_commit: usize,
}

// SAFETY: these are the C declarations, with references where C has pointers to one value.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn CreateJobObjectW(security: Option<&u8>, name: Option<&u16>) -> HandleOrNull;
    fn SetInformationJobObject(job: BorrowedHandle, class: u32, it: &JobLimits, size: u32) -> i32;
    safe fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> i32;
    safe fn TerminateJobObject(job: BorrowedHandle, code: u32) -> i32;
    safe fn WaitForSingleObject(process: BorrowedHandle, timeout_ms: u32) -> u32;
    safe fn GetExitCodeProcess(process: BorrowedHandle, code: &mut u32) -> i32;
    fn QueryInformationJobObject(
        job: BorrowedHandle,
        class: u32,
        it: &mut JobAccounts,
        size: u32,
        written: Option<&mut u32>,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: BorrowedHandle, it: &mut MemoryCounters, size: u32) -> i32;
    safe fn GetConsoleMode(console: BorrowedHandle, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: BorrowedHandle, mode: u32) -> i32;
    safe fn SetErrorMode(mode: u32) -> u32;
}

// SAFETY: this is the C declaration. std keeps the main thread's handle, so `ResumeThread` is out.
#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: BorrowedHandle) -> i32;
}

/// A program and its job.
pub struct Process {
    handle: OwnedHandle,
    job: OwnedHandle,
    counts_allocated: bool,
}

impl Process {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let job = new_job(limits)?;
        // It must not start a child before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if AssignProcessToJobObject(job.as_handle(), child.as_handle()) == 0
            || NtResumeProcess(child.as_handle()) < 0
        {
            let error = io::Error::last_os_error();
            return child.kill().and(Err(error));
        }
        Ok(Self { handle: child.into(), job, counts_allocated: limits.counts_allocated })
    }

    /// Waits for its end, and then kills the rest of its job.
    pub fn wait(&self) -> (Ending, Usage) {
        const FOREVER: u32 = u32::MAX;
        let (process, mut code) = (self.handle.as_handle(), 1);
        WaitForSingleObject(process, FOREVER);
        GetExitCodeProcess(process, &mut code);
        self.kill();
        let ending = match code {
            STATUS_STACK_OVERFLOW => Ending::OutOfStack,
            0xC000_0000..0xC001_0000 => Ending::Crash(code as i32),
            _ => Ending::Exit(code as i32),
        };
        let cpu_time = self.cpu_time();
        (ending, Usage { time: cpu_time, cpu_time, peak_bytes: self.memory_bytes() })
    }

    /// The job's, which takes in descendants. Wine has 0 there, and a wrong time for the process.
    fn cpu_time(&self) -> Duration {
        let (mut accounts, size) = (JobAccounts::default(), size_of::<JobAccounts>() as u32);
        let class = JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION;
        // SAFETY: `class` and `size` are those of `accounts`.
        unsafe {
            QueryInformationJobObject(self.job.as_handle(), class, &mut accounts, size, None)
        };
        Duration::from_nanos((accounts.user_time + accounts.kernel_time) * 100)
    }

    pub fn kill(&self) {
        TerminateJobObject(self.job.as_handle(), 1);
    }

    /// The most that it has had so far.
    pub fn memory_bytes(&self) -> u64 {
        let (mut counters, size) = (MemoryCounters::default(), size_of::<MemoryCounters>() as u32);
        // SAFETY: `size` is that of `counters`.
        unsafe { K32GetProcessMemoryInfo(self.handle.as_handle(), &mut counters, size) };
        let allocated = if self.counts_allocated { counters.peak_commit } else { 0 };
        counters.peak_working_set.max(allocated) as u64
    }

    /// Windows does not tell.
    pub fn waits_on_pipe(&self) -> Option<bool> {
        None
    }
}

fn new_job(limits: Limits) -> io::Result<OwnedHandle> {
    let job = OwnedHandle::try_from(CreateJobObjectW(None, None)).map_err(io::Error::other)?;
    let flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    let limits = JobLimits {
        basic: BasicLimits { flags, ..Default::default() },
        process_memory: (limits.memory_bytes + SPARE_BYTES).try_into().unwrap_or(usize::MAX),
        ..Default::default()
    };
    let (class, size) = (JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, size_of::<JobLimits>() as u32);
    // SAFETY: `class` and `size` are those of `limits`.
    match unsafe { SetInformationJobObject(job.as_handle(), class, &limits, size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

/// Windows does not tell the writer.
pub fn unread_bytes(_: &io::PipeWriter) -> usize {
    0
}

pub fn describe_crash(code: i32) -> String {
    let name = match code as u32 {
        0xC000_0005 => "an access violation",
        0xC000_001D => "an illegal instruction",
        0xC000_0094 => "a division by zero",
        0xC000_0409 => "an abort",
        _ => return format!("killed by exception {code:#X}"),
    };
    format!("killed by {name}")
}

/// Runs a program on this one's console, and exits as it does. Returns only an error.
pub fn hand_over(command: Command, limits: Limits) -> io::Error {
    match Process::start(command, limits).map(|process| process.wait().0) {
        Ok(Ending::Exit(code) | Ending::Crash(code)) => std::process::exit(code),
        Ok(_) => std::process::exit(STATUS_STACK_OVERFLOW as i32),
        Err(error) => error,
    }
}

/// Keeps the console's Ctrl-C from a command.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Asks the console to understand escape sequences, and says whether it will.
pub fn enable_escapes() -> bool {
    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
    let enable = |stream: BorrowedHandle| {
        let mut mode = 0;
        // A terminal that is no console, such as Git Bash's, needs no asking.
        GetConsoleMode(stream, &mut mode) == 0
            || SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    };
    enable(io::stdout().as_handle()) && enable(io::stderr().as_handle())
}

pub const STACK_IS_LINKED_IN: bool = true;

/// The largest stack that a program can be given. Each thread of a C library reserves as much.
pub fn stack_ceiling() -> u64 {
    1 << 30
}

/// Programs inherit this: one that crashes ends at once, with no dialog to wait on.
pub fn become_warden() {
    const SEM_FAILCRITICALERRORS: u32 = 0x1;
    const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

pub fn told_to_stop() -> bool {
    false
}

pub fn kill_strays() {}
