//! Problems sent by Competitive Companion.

pub mod companion;
mod http;
pub mod listener;
pub mod naming;
