//! The bundler, driven as its users drive it.

mod cargo;
mod command_line;
mod comparing;
mod conditions;
mod errors;
mod fallbacks;
mod garbling;
mod impls;
mod left_out;
mod macro_scope;
mod macros;
mod pasting;
mod paths;
mod preludes;
mod project;
mod pruning;
mod reexports;
mod text;
mod warnings;
