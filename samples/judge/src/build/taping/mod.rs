//! Lets the judge record and replay the choices that a generator draws from `Random`.
//!
//! Under `--cfg=judge_tape`, `Random` makes each choice by `judge_tape::taped_choices::choose`.

#[allow(dead_code)]
mod tape;

pub use tape::{LOG, PLAN};

use super::submission::Submission;

/// The generator becomes the crate of that name, with the tape below its own lines.
pub fn hooked(mut generator: Submission) -> Submission {
    generator.text += concat!(
        "\n#[allow(warnings)]\nextern crate self as judge_tape;\n#[allow(warnings)]\nmod taped_choices {\n",
        include_str!("tape.rs"),
        "}\n"
    );
    generator
}
