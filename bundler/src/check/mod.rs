//! Finds what is wrong with a program or may surprise its author, and changes nothing.

mod compiles;
mod diagnostic;
mod editions;
mod misspellings;
mod positions;
mod rustc;

pub use compiles::Unused;
pub use editions::edition_warnings;
pub use misspellings::refuse_misspellings;
pub use positions::position_warnings;
pub use rustc::Rustc;
