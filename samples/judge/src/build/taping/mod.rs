//! Lets the judge record and replay the choices that a generator draws from `Random`.
//!
//! The hooks go into the generator's bundle and not into the snippet, so no submission has them.

#[allow(dead_code)]
mod tape;

pub use tape::{LOG, PLAN};

use super::submission::Submission;

const RANDOM: &str = "pub struct Random";

/// Code of `Random`, and what takes its place. `CODE` is that code, and `CHOOSE` is `tape::choose`.
/// No line is added, so a panic still names the right one.
const HOOKS: [(&str, &str); 4] = [
    (
        "pub fn bits(&mut self) -> u64 {",
        "#[track_caller] CODE CHOOSE(0, u64::MAX.into(), || self.drawn_bits().into()) as u64 } \
         fn drawn_bits(&mut self) -> u64 {",
    ),
    (
        "std::iter::repeat_with(|| self.bits() & mask).find(|&x| x <= last).unwrap()",
        "(CHOOSE(low, low + i128::from(last), || low + i128::from(CODE)) - low) as u64",
    ),
    // The simplest outcome is `false`, unless that cannot happen.
    (
        "pub fn chance(&mut self, probability: f64) -> bool {",
        "#[track_caller] CODE let (low, high) = (probability >= 1.0, probability > 0.0); \
         CHOOSE(low.into(), high.into(), || self.drawn_chance(probability).into()) == 1 } \
         fn drawn_chance(&mut self, probability: f64) -> bool {",
    ),
    // The simplest shuffle moves nothing.
    (
        "self.range(0..=last)",
        "(last as i128 + CHOOSE(-(last as i128), 0, || CODE as i128 - last as i128)) as usize",
    ),
];

/// A generator that has no `Random` which the hooks fit is left as it is.
pub fn hooked(mut generator: Submission) -> Submission {
    generator.text = with_hooks(&generator.text).unwrap_or(generator.text);
    generator
}

fn with_hooks(bundle: &str) -> Option<String> {
    let (before, random) = bundle.split_at(bundle.rfind(RANDOM)?);
    let random = HOOKS.iter().try_fold(random.to_owned(), |random, (code, hook)| {
        let hook = hook.replace("CODE", code).replace("CHOOSE", "crate::judges_tape::choose");
        random.contains(code).then(|| random.replacen(code, &hook, 1))
    })?;
    let tape = include_str!("tape.rs");
    Some(format!("{before}{random}\n#[allow(warnings)]\nmod judges_tape {{\n{tape}}}\n"))
}
