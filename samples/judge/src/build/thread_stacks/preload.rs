//! A library for `LD_PRELOAD`, and no module of the judge. It stands in for glibc's
//! `pthread_create`, and first raises the limit on data by the size of the new stack.

#![no_std]

use core::ffi::{c_char, c_int, c_void};

const RLIMIT_DATA: c_int = 2;
const RTLD_NEXT: isize = -1;

type Pointer = *mut c_void;
type Create = unsafe extern "C" fn(Pointer, Pointer, Pointer, Pointer) -> c_int;

#[repr(C)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

extern "C" {
    fn abort() -> !;
    fn dlsym(handle: isize, name: *const c_char) -> Create;
    fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    fn pthread_attr_getstacksize(attributes: Pointer, bytes: &mut usize) -> c_int;
}

/// # Safety
///
/// The arguments are those of glibc's function, which is given them as they are.
#[no_mangle]
pub unsafe extern "C" fn pthread_create(
    thread: Pointer,
    attributes: Pointer,
    start: Pointer,
    argument: Pointer,
) -> c_int {
    let (mut stack_bytes, mut limit) = (0, Rlimit { soft: 0, hard: 0 });
    if !attributes.is_null() && getrlimit(RLIMIT_DATA, &mut limit) == 0 {
        pthread_attr_getstacksize(attributes, &mut stack_bytes);
        limit.soft = limit.soft.saturating_add(stack_bytes as u64).min(limit.hard);
        setrlimit(RLIMIT_DATA, &limit);
    }
    dlsym(RTLD_NEXT, b"pthread_create\0".as_ptr().cast())(thread, attributes, start, argument)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no precondition.
    unsafe { abort() }
}
