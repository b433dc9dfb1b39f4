//! Where a writer's bytes wait. Those for standard output wait in std's own buffer.
//!
//! There no `println!` can overtake them, and std sends them at `process::exit`. But std's calls
//! send each line at once, which makes lc-many-aplusb fifty times as slow. So the bytes are put
//! straight into its `Vec`, and go through its calls only where that cannot be found.

use std::io::{stdout, StdoutLock, Write};
use std::mem::{size_of, transmute_copy};

/// How many bytes may wait.
pub(super) const CAPACITY: usize = 1 << 16;

/// The bundler sets this in a program that starts no thread, which then needs no lock.
#[allow(unexpected_cfgs)]
const IS_ONLY_THREAD: bool = cfg!(single_threaded);

pub(super) struct Outlet<W: Write> {
    /// `None` is standard output. To keep its lock would stop every other thread that prints.
    sink: Option<W>,
    /// The address of std's buffer, which then stands in for `buffer`.
    std_buffer: Option<usize>,
    buffer: Vec<u8>,
    limit: usize,
}

impl<W: Write> Outlet<W> {
    pub(super) fn new(sink: Option<W>) -> Self {
        let std_buffer = sink.is_none().then(|| find_buffer(&mut stdout().lock())).flatten();
        let limit = if sink.is_some() || std_buffer.is_some() { CAPACITY } else { 0 };
        Self { sink, std_buffer, buffer: Vec::new(), limit }
    }

    /// Lets `fill`, which must not print, add to the bytes that wait.
    #[inline(always)]
    pub(super) fn append(&mut self, fill: impl FnOnce(&mut Vec<u8>)) {
        let _lock = (!IS_ONLY_THREAD && self.sink.is_none()).then(|| stdout().lock());
        let buffer = match self.std_buffer {
            // SAFETY: the `Vec` is in a cell in a static. Other threads are locked out, and std
            // borrows it on this one only in its own calls, which run no code of ours.
            Some(address) => unsafe { &mut *(address as *mut Vec<u8>) },
            None => &mut self.buffer,
        };
        fill(buffer);
        if buffer.len() >= self.limit {
            self.send(self.limit > 0);
        }
    }

    /// During a panic a failure passes, or it would abort.
    #[cold]
    pub(super) fn send(&mut self, flushes: bool) {
        let mut standard = stdout();
        let sink: &mut dyn Write = self.sink.as_mut().map_or(&mut standard, |sink| sink);
        let sent = sink.write_all(&self.buffer);
        self.buffer.clear();
        if let Err(error) = sent.and_then(|()| if flushes { sink.flush() } else { Ok(()) }) {
            assert!(std::thread::panicking(), "output: {error}");
        }
    }
}

impl<W: Write> Drop for Outlet<W> {
    fn drop(&mut self) {
        self.send(true);
    }
}

/// std promises no layout. So an address counts only if it holds what looks like an empty buffer,
/// and a byte that is then written through std turns up in it.
fn find_buffer(lock: &mut StdoutLock) -> Option<usize> {
    const STD_CAPACITY: usize = 1024;
    lock.flush().ok().filter(|()| size_of::<StdoutLock>() == size_of::<usize>())?;
    // SAFETY: the lock is one pointer, to a static whose first eight words hold std's state. They
    // are read as numbers, and as a `Vec` only once they have been seen to act as one.
    unsafe {
        let model: [usize; 3] = transmute_copy(&Vec::<u8>::with_capacity(STD_CAPACITY));
        let has_len = |start: *const usize, len| {
            (0..3).all(|word| match (model[word], start.add(word).read_volatile()) {
                (0, found) => found == len,
                (STD_CAPACITY, found) => found.is_power_of_two() && found >= STD_CAPACITY,
                (_, pointer) => pointer != 0,
            })
        };
        let state: *const usize = transmute_copy(lock);
        let start = (0..6).map(|word| state.add(word)).find(|&start| has_len(start, 0))?;
        lock.write_all(b" ").ok().filter(|()| has_len(start, 1))?;
        (*(start as *mut Vec<u8>)).clear();
        Some(start as usize)
    }
}
