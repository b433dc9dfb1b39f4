//! Cuts the libraries down to what the solution uses.
//!
//! `modules` drops whole modules, by paths alone. `items` drops what rustc calls dead in the rest,
//! for as many `rounds` as that helps. Both are the one search in `reach`, over different optional
//! items; `impls` and `traits` say when an impl or a trait, which no path need name, is needed.

mod branches;
mod impls;
mod items;
mod modules;
mod reach;
mod rounds;
mod traits;

pub use modules::drop_modules;
pub use rounds::drop_items;
