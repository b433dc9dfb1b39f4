//! How much memory a Linux program allocates by being loaded.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// What the C library and Rust's runtime need before `main`, with room to spare.
const RUNTIME_BYTES: u64 = 1 << 20;

const SEGMENT_BYTES: usize = 56;
const PT_LOAD: u32 = 1;
const PF_W: u32 = 2;

/// The size of the writable segments of a 64-bit ELF file, which hold its `static mut` arrays.
/// A program that has no room for them dies as it is loaded, with no word on why.
pub fn bytes(binary: &Path) -> Option<u64> {
    let mut head = [0; 4096];
    File::open(binary).and_then(|mut file| file.read_exact(&mut head)).ok()?;
    head.starts_with(b"\x7fELF\x02").then_some(())?;
    let table = head.get(u64::from_ne_bytes(field(&head, 32)) as usize..)?;
    let count = u16::from_ne_bytes(field(&head, 56));
    let writable = table.chunks_exact(SEGMENT_BYTES).take(count.into()).filter(|segment| {
        let [kind, flags] = [0, 4].map(|at| u32::from_ne_bytes(field(segment, at)));
        kind == PT_LOAD && flags & PF_W != 0
    });
    Some(writable.map(|it| u64::from_ne_bytes(field(it, 40))).sum::<u64>() + RUNTIME_BYTES)
}

fn field<const N: usize>(record: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|index| record[at + index])
}
