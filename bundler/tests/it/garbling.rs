//! Seeded damage to real sources: never a panic.

use crate::project::Project;
use bundler::{Effort, Options};
use snippets::random::Random;

const PIECES: &str = "\" ' r#\" \"# b' \\ /* */ // /// //! \n #! # [ ] ( ) { } < > :: ; , $ ! * = => é 1. 'a use mod pub fn impl for as \
    crate super self extern snippets a macro_rules m const struct type trait cfg cfg_attr test not all feature path macro_export macro_use";

const MAIN: &str = r#"#[macro_use] extern crate snippets as s;
use snippets::{a::{self, T as _, *}, m};
#[cfg(test)] mod tests { #[test] fn t() {} }
fn main() { #[cfg(all(test, unix))] let x = 'x'; println!("{N} {}", m!(::snippets::a::N)); }"#;

const LIBRARY: &str = r#"//! Docs.
pub mod a { use super::*; pub(crate) const N: u8 = 1; pub trait T {} type A<X> = Vec<X>; impl<X> T for A<X> {} }
#[cfg_attr(not(feature = "f"), macro_export, doc = "d")] macro_rules! m { ($e:expr) => { $crate::a::N + $e }; }
#[macro_export] macro_rules! n { ($t:ty) => { impl a::T for $t {} }; } n!(u8);
struct S { #[cfg(test)] f: Map<u8, u8>, g: u8 }"#;

fn garbled(source: &str, random: &mut Random) -> String {
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut parts: Vec<_> = source
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
        .map(|part| str::from_utf8(part).unwrap())
        .collect();
    for _ in 0..random.range(0..6) {
        let at = random.range(0..parts.len());
        match random.range(0..4) {
            0 => parts[at] = "",
            1 => parts[at] = random.pick(&pieces),
            2 => parts.insert(at, random.pick(&parts)),
            _ => parts.insert(at, random.pick(&pieces)),
        }
    }
    let text = parts.concat();
    let kept = if random.chance(0.1) { random.range(0..text.len()) } else { text.len() };
    text.chars().take(kept).collect()
}

#[test]
fn garbled_sources_give_a_bundle_or_an_error_that_names_a_file() {
    let project = Project::new("");
    let mut options = Options::default();
    (options.lib, options.effort) = (Some(project.root.join("lib")), Effort::NoCheck);
    options.rustc = Some(project.root.join("absent"));
    let rounds = std::env::var("GARBLE_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let random = &mut Random::new(seed);
        let (main, library) = (garbled(MAIN, random), garbled(LIBRARY, random));
        project.write("main.rs", &main);
        project.write("lib/lib.rs", &library);
        let outcome =
            std::panic::catch_unwind(|| bundler::bundle(&project.root.join("main.rs"), &options));
        if let Err(error) = outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{main}\n{library}")) {
            assert!(error.to_string().contains(".rs:"), "seed {seed}: {error}");
        }
    }
}

#[test]
fn a_source_cut_off_inside_main_is_refused() {
    let project = Project::new("");
    let mut options = Options::default();
    options.effort = Effort::NoCheck;
    for len in MAIN.find("{ #[cfg(all").unwrap() + 1..MAIN.len() {
        project.write("main.rs", &MAIN[..len]);
        assert!(bundler::bundle(&project.root.join("main.rs"), &options).is_err(), "{len}");
    }
}
