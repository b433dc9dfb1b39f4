//! Test-only code goes, wherever it stands; other conditions stay for the judge.

use crate::project::{assert_faithful, assert_faithful_with};

#[test]
fn test_only_code_goes_from_every_position() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{:?}", snippets::run(1, 2)); }
//- lib/lib.rs
#[cfg(test)] extern crate spare;
#[cfg(test)] mod spare_without_a_file;
mod inner_attribute { #![cfg(test)] fn spare() {} }
#[cfg(test)] extern "C" { fn spare(); }
#[cfg(test)] pub(crate) const unsafe fn spare<const N: usize>() -> Spare<{ N }> where u8: Copy, {}
#[cfg(test)] spare! { a, b }
#[cfg(test)] spare!(a, b);
#[test] #[should_panic] fn spare() {}
struct Tuple(#[cfg(test)] pub Result<Spare, fn(u8, u8) -> u8>, u8);
struct Generic<#[cfg(test)] Spare: Into<u8>> { a: bool, #[cfg(test)] b: Map<Spare, u8>, c: bool }
enum Kind { #[cfg(test)] Spare(u8, u8), Pair { #[cfg(test)] a: Map<Spare, u8>, b: u8 }, #[cfg(test)] Spare2 = 1 << 2, Last }
macro_rules! made { () => { #[cfg(test)] fn spare() {} fn made() -> u8 { 9 } }; }
made!();
thread_local! { #[cfg(test)] static SPARE: u8 = 0; }
pub fn run(a: u8, #[cfg(test)] spare: Map<u8, u8>, b: u8) -> (Vec<u8>, bool, bool) {
    let mut log = vec![Tuple(3).0, made()];
    #[cfg(test)] if let Spare { x } = spare { 1 } else if a < b { 2 } else { 3 }
    log.push(4);
    #[cfg(test)] 'spare: for Spare { x } in spare {}
    log.push(5);
    #[cfg(test)] { spare(); }
    *log.last_mut().unwrap() += 1;
    #[cfg(test)] let Some(spare) = spare else { return };
    #[cfg(test)] spare.call(|x, y| x < y);
    #[cfg(test)] match spare { _ => 1 }.spare();
    let list = [#[cfg(test)] spare::<u8, u8>(), 7, #[cfg(test)] |a, b| spare, 8];
    log.extend(list);
    let flags = Generic { a: true, #[cfg(test)] b: SPARE << a < b, c: b > a };
    log.push(match (Kind::Pair { b }) {
        #[cfg(test)] | Kind::Spare(..) | Kind::Spare2 if a < b => match spare { _ => 0 }
        #[cfg(test)] Kind::Pair { a: spare, .. } => Spare { a }.get::<u8, u8>(),
        Kind::Pair { #[cfg(test)] a: spare, b } => b,
        Kind::Last => 0,
    });
    (log, flags.a, flags.c)
}
"#,
    );
}

#[test]
fn predicates_that_need_test_or_a_feature_are_settled() {
    let bundle = assert_faithful_with(
        r#"
//- main.rs
fn main() { println!("{:?}", snippets::all()); }
//- lib/lib.rs
#[cfg(all(unix, test))] fn spare() {}
#[cfg(not(any(not(test), windows)))] fn spare() {}
#[cfg(any(feature = "spare", test))] fn spare() {}
#[cfg(not(test))] const A: u8 = 1;
#[cfg(any(test, ONLINE_JUDGE))] const B: u8 = 2;
#[cfg(all(not(feature = "spare"), not(ONLINE_JUDGE)))] const B: u8 = 3;
#[cfg_attr(test, derive(Spare))]
#[cfg_attr(not(test), derive(Debug), derive(Clone),)]
pub struct Unit;
pub fn all() -> (u8, u8, Unit, bool) { (A, B, Unit.clone(), cfg!(feature = "spare")) }
"#,
        &["", "--cfg ONLINE_JUDGE"],
    );
    assert!(!bundle.contains("test"), "{bundle}");
}

#[test]
fn branches_that_the_check_does_not_take_keep_what_they_need() {
    assert_faithful_with(
        r#"
//- main.rs
#[allow(unused_imports)]
use snippets::{kinds::*, traits::*};
#[cfg(elsewhere)] type Chosen = Far;
#[cfg(not(elsewhere))] type Chosen = Near;
fn main() {
    println!("{} {}", Chosen::default().name(), Near.fallback());
    #[cfg(elsewhere)]
    println!("{} {}", 2.doubled(), snippets::io::text());
}
//- lib/lib.rs
pub mod kinds {
    #[derive(Default)] pub struct Near;
    #[derive(Default)] pub struct Far;
    impl Near { pub fn name(&self) -> u8 { 1 } pub fn unused(&self) {} }
    impl Far { pub fn name(&self) -> u8 { helper() } }
    fn helper() -> u8 { 2 }
    pub trait Fallback { fn name(&self) -> u8 { 0 } fn fallback(&self) -> u8 { 5 } }
    impl<T> Fallback for T {}
    pub struct Unused;
}
pub mod traits { pub use crate::doubling::*; }
mod doubling {
    pub trait Doubled { fn doubled(self) -> i32; }
    impl Doubled for i32 { fn doubled(self) -> i32 { self * 2 } }
}
pub mod io {
    use std::fmt::Write;
    pub fn text() -> String { let mut text = String::new(); text.write_char('x').unwrap(); text }
}
"#,
        &["", "--cfg elsewhere"],
    );
}

#[test]
fn the_solution_keeps_its_lines_and_comments() {
    let bundle = assert_faithful(
        r#"
//- main.rs
//! A header.
/// Spare docs.
#[cfg(test)]
mod spare {
    const TEXT: &str = "two
lines";
}
// A comment.
fn main() {
    #[cfg(test)] spare();
    println!("{} {}", line!(), snippets::here!()); // Another.
}
//- lib/lib.rs
#[macro_export] macro_rules! here { () => { line!() }; }
"#,
    );
    insta::assert_snapshot!("kept_lines", bundle);
}
