//! Where a writer's bytes wait. Those for standard output wait in std's own buffer.
//!
//! There no `println!` can overtake them, and std sends them at `process::exit`. But std's calls
//! send each line at once, which makes lc-many-aplusb fifty times as slow. So the bytes are put
//! straight into its `Vec`, and go through its calls only where that cannot be found.

use std::io::{stdout, StdoutLock, Write};
use std::mem::{size_of, transmute_copy};

/// How many bytes may wait. A power of two, so that another pasted copy knows the buffer too.
pub(super) const CAPACITY: usize = 1 << 16;

/// The bundler sets this in a program that starts no thread, which then needs no lock.
#[allow(unexpected_cfgs)]
const IS_ONLY_THREAD: bool = cfg!(single_threaded);

pub(super) struct Outlet<W: Write> {
    /// `None` is standard output. To keep its lock would stop every other thread that prints.
    sink: Option<W>,
    /// Of the `Vec` that the bytes wait in, all of whose capacity is initialised.
    address: usize,
    /// Holds that `Vec` in one place, unless it is std's.
    own: Vec<Vec<u8>>,
    sends_at_once: bool,
}

impl<W: Write> Outlet<W> {
    pub(super) fn new(sink: Option<W>) -> Self {
        let mut lock = sink.is_none().then(|| stdout().lock());
        let found = lock.as_mut().and_then(find_buffer);
        let mut own = vec![Vec::new(); usize::from(found.is_none())];
        let address = found.unwrap_or(own.as_mut_ptr() as usize);
        let mut outlet =
            Self { sends_at_once: sink.is_none() && found.is_none(), sink, address, own };
        outlet.clear();
        outlet
    }

    /// Lends `fill`, which must not print, room for `most` bytes. It says how many are to stay.
    #[inline(always)]
    pub(super) fn append(&mut self, most: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
        assert!(most <= CAPACITY);
        let _lock = (!IS_ONLY_THREAD && self.sink.is_none()).then(|| stdout().lock());
        if self.buffer().capacity() - self.buffer().len() < most {
            self.send(true);
            self.clear();
        }
        let (len, start) = (self.buffer().len(), self.buffer().as_mut_ptr());
        // SAFETY: the room is within the capacity. With safe calls, lc-staticrmq takes a fifth longer.
        unsafe {
            let added = fill(std::slice::from_raw_parts_mut(start.add(len), most));
            self.buffer().set_len(len + added.min(most));
        }
        if self.sends_at_once {
            self.send(false);
        }
    }

    /// During a panic a failure passes, or it would abort.
    #[cold]
    pub(super) fn send(&mut self, flushes: bool) {
        let mut standard = stdout();
        let sink: &mut dyn Write = self.sink.as_mut().map_or(&mut standard, |sink| sink);
        let sent = self.own.iter_mut().try_for_each(|own| sink.write_all(own.drain(..).as_slice()));
        if let Err(error) = sent.and_then(|()| if flushes { sink.flush() } else { Ok(()) }) {
            assert!(std::thread::panicking(), "output: {error}");
        }
    }

    #[cold]
    fn clear(&mut self) {
        if self.buffer().capacity() < CAPACITY {
            *self.buffer() = vec![0; CAPACITY];
        }
        self.buffer().clear();
    }

    #[inline(always)]
    fn buffer(&mut self) -> &mut Vec<u8> {
        // SAFETY: it is `own`'s, or std's, in a cell in a static. Each caller has then locked other
        // threads out, and std borrows it on this one only in its own calls.
        unsafe { &mut *(self.address as *mut Vec<u8>) }
    }
}

impl<W: Write> Drop for Outlet<W> {
    fn drop(&mut self) {
        self.send(true);
    }
}

/// std promises no layout. So an address counts only if it holds what looks like an empty buffer,
/// and a byte that is then written through std turns up in it. That byte is left there.
fn find_buffer(lock: &mut StdoutLock) -> Option<usize> {
    const STD_CAPACITY: usize = 1024;
    lock.flush().ok().filter(|()| size_of::<StdoutLock>() == size_of::<usize>())?;
    // SAFETY: the lock is one pointer, to a static whose first eight words hold std's state. They
    // are only read, as numbers.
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
        Some(start as usize)
    }
}
