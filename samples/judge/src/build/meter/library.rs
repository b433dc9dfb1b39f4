//! A library that is linked into a solution, and no module of the judge.
//!
//! When it is switched on, it touches every page that the program allocates. The system's peak of
//! touched memory is then exactly what was allocated, plus the stack that was reached.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const PAGE: usize = 4096;

static IS_ON: AtomicBool = AtomicBool::new(false);

#[used]
#[cfg_attr(target_os = "linux", link_section = ".init_array")]
#[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
static BEFORE_MAIN: extern "C" fn() = start;

extern "C" {
    static mut __data_start: u8;
    static mut _end: u8;
    fn malloc_trim(spare_bytes: usize) -> i32;
}

extern "C" fn start() {
    IS_ON.store(std::env::var_os(env!("SWITCH")).is_some(), Relaxed);
    // SAFETY: the writable statics lie between these two, and no other thread has started.
    #[cfg(target_env = "gnu")]
    unsafe {
        let (start, end) = (std::ptr::addr_of_mut!(__data_start), std::ptr::addr_of_mut!(_end));
        touched(start, end as usize - start as usize);
    }
}

/// # Safety
///
/// `block` is null, or else it has `bytes` that nobody else is using.
unsafe fn touched(block: *mut u8, bytes: usize) -> *mut u8 {
    if IS_ON.load(Relaxed) && !block.is_null() {
        // What was freed must not count, though glibc may be holding on to it.
        #[cfg(target_env = "gnu")]
        if bytes >= 4 << 20 {
            malloc_trim(0);
        }
        for offset in (0..bytes).step_by(PAGE) {
            let byte = block.add(offset).cast::<std::mem::MaybeUninit<u8>>();
            byte.write_volatile(byte.read_volatile());
        }
    }
    block
}

struct Touching;

#[cfg(not(has_own_allocator))]
#[global_allocator]
static ALLOCATOR: Touching = Touching;

// SAFETY: each call goes to `System` as it is, and a touch changes no byte.
unsafe impl GlobalAlloc for Touching {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        touched(System.alloc(layout), layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        touched(System.alloc_zeroed(layout), layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        touched(System.realloc(block, layout, bytes), bytes)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout)
    }
}

/// Takes the place of the C library's, and fails as that does where no thread may start.
#[cfg(forbids_threads)]
#[no_mangle]
extern "C" fn pthread_create(_thread: usize, _attributes: usize, _start: usize, _: usize) -> i32 {
    const EAGAIN: i32 = if cfg!(target_os = "macos") { 35 } else { 11 };
    eprintln!("this judge lets a solution start no thread; its main stack is large enough");
    EAGAIN
}
