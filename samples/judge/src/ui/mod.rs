//! What the user types and sees.

#[macro_use]
pub mod terminal;

pub mod args;
pub mod clipboard;
pub mod excerpt;
pub mod library;
pub mod report;
