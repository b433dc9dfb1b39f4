//! Lets the judge record and replay the choices that a generator draws from `Random`.
//!
//! Under `--cfg=judge_tape`, `Random` makes each choice by `judge_tape::taped_choices::choose`.

#[allow(dead_code)]
mod tape;

pub use tape::{LOG, PLAN};

/// To follow a generator's own lines, and make it the crate of that name.
pub const TAPE: &str = concat!(
    "\n#[allow(warnings)]\nextern crate self as judge_tape;\n#[allow(warnings)]\nmod taped_choices {\n",
    include_str!("tape.rs"),
    "}\n"
);
