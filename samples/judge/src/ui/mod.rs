//! What the user types and sees.

#[macro_use]
pub mod terminal;

mod args;
/// An error of its `put` ends in a comma, for the caller to offer another way.
#[cfg_attr(unix, path = "clipboard/unix.rs")]
#[cfg_attr(windows, path = "clipboard/windows.rs")]
pub mod clipboard;
mod excerpt;
pub mod library;
pub mod report;

pub use args::Args;
pub use excerpt::Extent;
