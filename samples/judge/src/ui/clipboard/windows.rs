//! The clipboard of Windows, asked directly: `clip.exe` has to guess at the encoding.

use crate::Result;
use std::ffi::c_void;
use std::time::Duration;
use std::{io, ptr, thread};

const CF_UNICODETEXT: u32 = 13;
const GMEM_MOVEABLE: u32 = 2;

#[link(name = "user32")]
unsafe extern "system" {
    fn OpenClipboard(owner: *mut c_void) -> i32;
    safe fn EmptyClipboard() -> i32;
    fn SetClipboardData(format: u32, memory: *mut c_void) -> *mut c_void;
    safe fn CloseClipboard() -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GlobalAlloc(flags: u32, bytes: usize) -> *mut c_void;
    fn GlobalLock(memory: *mut c_void) -> *mut u16;
    fn GlobalUnlock(memory: *mut c_void) -> i32;
}

pub fn put(text: &str) -> Result {
    let units: Vec<_> = text.encode_utf16().chain([0]).collect();
    let placed = open().and_then(|()| replace_contents(&units));
    CloseClipboard();
    Ok(placed.map_err(|error| format!("the clipboard refused ({error}); try again,"))?)
}

/// Another program may have it open for a moment.
fn open() -> io::Result<()> {
    for _ in 0..50 {
        // SAFETY: a null owner is allowed.
        if unsafe { OpenClipboard(ptr::null_mut()) } != 0 {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(10));
    }
    Err(io::Error::last_os_error())
}

fn replace_contents(units: &[u16]) -> io::Result<()> {
    let memory = GlobalAlloc(GMEM_MOVEABLE, size_of_val(units));
    // SAFETY: `memory` is a block with room for `units`, written while locked and then given away.
    let is_placed = !memory.is_null()
        && unsafe {
            GlobalLock(memory).copy_from_nonoverlapping(units.as_ptr(), units.len());
            GlobalUnlock(memory);
            EmptyClipboard() != 0 && !SetClipboardData(CF_UNICODETEXT, memory).is_null()
        };
    is_placed.then_some(()).ok_or_else(io::Error::last_os_error)
}
