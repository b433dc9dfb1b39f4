//! Pure functions on text.

mod new_syntax;
mod order;
mod saved;
mod shown;

pub use bundler::support::text::{is_hidden, suggestion};
pub use new_syntax::{new_syntax, NewSyntax};
pub use order::natural_order;
pub use saved::{decode, trim_end, with_line_feeds};
pub use shown::{columns, counted, printable, printable_within, WIDTH};
