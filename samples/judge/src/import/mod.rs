//! Problems sent by Competitive Companion.

pub mod companion;
pub mod http;
