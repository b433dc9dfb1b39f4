//! Runs submissions on samples.
