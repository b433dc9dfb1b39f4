//! Snippets on the inputs that are hardest to be quick on, each beside a plain rival.
//!
//! `cargo bench -p snippets -- NAME` runs one group.

mod convolution;
mod factors;
mod flows;
mod io;
mod memory;
mod search;
mod strings;
mod timing;

const GROUPS: &[(&str, fn())] = &[
    ("convolution", convolution::run),
    ("factors", factors::run),
    ("flows", flows::run),
    ("io", io::run),
    ("search", search::run),
    ("strings", strings::run),
];

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
