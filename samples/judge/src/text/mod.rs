//! Pure functions on text.

mod order;
mod quoted;
mod saved;
mod shown;

pub use bundler::suggestion;
pub use order::natural_order;
pub use quoted::{json, quoted};
pub use saved::{decode, trim_end, with_line_feeds};
pub use shown::{counted, excerpt, is_hidden, printable, HEIGHT};
