//! A library for `LD_PRELOAD`, and no module of the judge. It stands between a program and glibc,
//! to raise the limit on data by the size of each new thread's stack.

#![no_std]

use core::ffi::{c_char, c_int, c_void};
use core::mem::transmute;
use core::sync::atomic::{AtomicUsize, Ordering::SeqCst};

const RLIMIT_DATA: c_int = 2;
const RTLD_NEXT: isize = -1;
/// glibc keeps smaller stacks for later threads, so they are never taken off the limit again.
const CACHED_BYTES: usize = 40 << 20;

/// The latest thread with a larger stack, and that stack's size.
static BIG_THREAD: AtomicUsize = AtomicUsize::new(0);
static BIG_BYTES: AtomicUsize = AtomicUsize::new(0);

type Pointer = *mut c_void;
type Create = unsafe extern "C" fn(*mut usize, Pointer, Pointer, Pointer) -> c_int;
type Join = unsafe extern "C" fn(usize, Pointer) -> c_int;

#[repr(C)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

extern "C" {
    fn abort() -> !;
    fn dlsym(handle: isize, name: *const c_char) -> Pointer;
    fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    fn pthread_attr_getstacksize(attributes: Pointer, bytes: &mut usize) -> c_int;
}

/// # Safety
///
/// As for glibc's function, which is given the same arguments.
#[no_mangle]
pub unsafe extern "C" fn pthread_create(
    thread: *mut usize,
    attributes: Pointer,
    start: Pointer,
    argument: Pointer,
) -> c_int {
    let mut stack_bytes = 0;
    if !attributes.is_null() {
        pthread_attr_getstacksize(attributes, &mut stack_bytes);
    }
    move_limit(stack_bytes as i64);
    let create: Create = transmute(dlsym(RTLD_NEXT, b"pthread_create\0".as_ptr().cast()));
    let error = create(thread, attributes, start, argument);
    if error == 0 && stack_bytes > CACHED_BYTES {
        BIG_BYTES.store(stack_bytes, SeqCst);
        BIG_THREAD.store(*thread, SeqCst);
    }
    error
}

/// # Safety
///
/// As for glibc's function, which is given the same arguments.
#[no_mangle]
pub unsafe extern "C" fn pthread_join(thread: usize, result: Pointer) -> c_int {
    let join: Join = transmute(dlsym(RTLD_NEXT, b"pthread_join\0".as_ptr().cast()));
    let error = join(thread, result);
    if error == 0 && BIG_THREAD.compare_exchange(thread, 0, SeqCst, SeqCst).is_ok() {
        move_limit(-(BIG_BYTES.load(SeqCst) as i64));
    }
    error
}

fn move_limit(bytes: i64) {
    let mut limit = Rlimit { soft: 0, hard: 0 };
    // SAFETY: both calls take a resource and one `Rlimit`.
    unsafe {
        if getrlimit(RLIMIT_DATA, &mut limit) == 0 {
            limit.soft = limit.soft.saturating_add_signed(bytes).min(limit.hard);
            setrlimit(RLIMIT_DATA, &limit);
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no precondition.
    unsafe { abort() }
}
