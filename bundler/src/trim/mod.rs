//! Cuts the libraries down to what the solution uses: first whole `modules`, then single `items`.

mod impls;
mod items;
pub mod modules;
mod reach;
pub mod rounds;
