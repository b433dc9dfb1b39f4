//! The helpers of the problems that come with the toolkit.

mod checkers;
mod helpers;
