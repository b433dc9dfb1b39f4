//! The system's clipboard. An error ends in a comma, for the caller to offer another way.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::put;
