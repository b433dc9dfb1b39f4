//! Counts the bytes that are allocated, to tell the most that some work holds at once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

/// Prints the peak memory of `work` on each of `contenders`, in the columns of their times.
pub fn row<C, T>(contenders: &[C], work: impl Fn(&C) -> T) {
    print!("{:44}", "  its memory, MB");
    for contender in contenders {
        HELD.set((0, 0));
        black_box(work(contender));
        print!(" {:12.2}", HELD.get().1 as f64 / f64::from(1 << 20));
    }
    println!();
}

fn note(freed: usize, allocated: usize) {
    let (held, most) = HELD.get();
    let held = held - freed as isize + allocated as isize;
    HELD.set((held, most.max(held)));
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each call goes on to `System` unchanged, and `note` neither allocates nor unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        System.alloc_zeroed(layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        note(layout.size(), size);
        System.realloc(block, layout, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(layout.size(), 0);
        System.dealloc(block, layout);
    }
}
