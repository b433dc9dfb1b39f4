//! Test-only code goes, wherever it stands; other conditions stay for the judge.

use crate::project::{Project, assert_faithful, assert_faithful_with, program};

#[test]
fn test_only_code_goes_or_stays_switched_off() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{:?}", snippets::run(1, 2)); }
//- lib/lib.rs
#[cfg(test)] extern crate spare;
#[cfg(test)] mod spare_without_a_file;
mod inner_attribute { #![cfg(test)] fn off() {} }
#[cfg(test)] extern "C" { fn spare(); }
#[cfg(test)] pub(crate) const unsafe fn spare<const N: usize>() -> Spare<{ N }> where u8: Copy, {}
#[cfg(test)] spare! { a, b }
#[cfg(test)] spare!(a, b);
#[test] #[should_panic] fn spare() {}
struct Tuple(#[cfg(test)] pub Result<Off, fn(u8, u8) -> u8>, u8);
struct Generic<#[cfg(test)] Off: Into<u8>> { a: bool, #[cfg(test)] b: Map<Off, u8>, c: bool }
enum Kind { #[cfg(test)] Off(u8, u8), Pair { #[cfg(test)] a: Map<Off, u8>, b: u8 }, #[cfg(test)] Off2 = 1 << 2, Last }
macro_rules! made { () => { #[cfg(test)] fn off() {} fn made() -> u8 { 9 } }; }
made!();
thread_local! { #[cfg(test)] static OFF: u8 = 0; }
pub fn run(a: u8, #[cfg(test)] off: Map<u8, u8>, b: u8) -> (Vec<u8>, bool, bool) {
    let mut log = vec![Tuple(3).0, made()];
    #[cfg(test)] if let Off { x } = off { 1 } else if a < b { 2 } else { 3 }
    log.push(4);
    #[cfg(test)] 'off: for Off { x } in off {}
    log.push(5);
    #[cfg(test)] { off(); }
    *log.last_mut().unwrap() += 1;
    #[cfg(test)] let Some(spare) = spare else { return };
    #[cfg(test)] off.call(|x, y| x < y);
    #[cfg(test)] match off { _ => 1 }.off();
    let list = [#[cfg(test)] off::<u8, u8>(), 7, #[cfg(test)] |a, b| off, 8];
    log.extend(list);
    let flags = Generic { a: true, #[cfg(test)] b: OFF << a < b, c: b > a };
    log.push(match (Kind::Pair { b }) {
        #[cfg(test)] | Kind::Off(..) | Kind::Off2 if a < b => match off { _ => 0 }
        #[cfg(test)] Kind::Pair { a: off, .. } => Off { a }.get::<u8, u8>(),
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
#[cfg(all(not(feature = "off"), not(ONLINE_JUDGE)))] const B: u8 = 3;
#[cfg_attr(test, derive(Spare))]
#[cfg_attr(not(test), derive(Debug), derive(Clone),)]
pub struct Unit;
pub fn all() -> (u8, u8, Unit, bool) { (A, B, Unit.clone(), cfg!(feature = "off")) }
"#,
        &["", "--cfg ONLINE_JUDGE"],
    );
    assert!(!bundle.contains("(test)]"), "{bundle}");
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

/// Without the library's method, each of these would still compile, and call the solution's.
#[test]
fn any_form_of_condition_keeps_the_method_that_a_judge_calls() {
    let library = r#"
//- lib/lib.rs
pub mod prelude { pub use super::size::Size; }
pub mod size {
    pub trait Size { fn size(self) -> u8; }
    impl Size for u8 { fn size(self) -> u8 { 8 } }
}"#;
    for statement in [
        r#"#[cfg_attr(not(ONLINE_JUDGE), cfg(any()))] print!("{}", 1u8.size());"#,
        r#"macro_rules! on { ($word:ident $($rest:tt)*) => { #[$word(ONLINE_JUDGE)] $($rest)* }; }
        on!(cfg print!("{}", 1u8.size()););"#,
        r#"#[cfg(ONLINE_JUDGE)] impl Drop for Guard { fn drop(&mut self) { print!("{}", 1u8.size()) } }"#,
    ] {
        let main = format!(
            "//- main.rs\n#![allow(warnings)]\nuse snippets::prelude::*;
            struct Guard;
            trait Mine {{ fn size(&self) -> u8 {{ 0 }} }}
            impl Mine for u8 {{}}
            fn main() {{ let _guard = Guard; {statement} println!(); }}"
        );
        assert_faithful_with(&(main + library), &["", "--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn the_judge_s_seam_reaches_only_its_generators() {
    let project = Project::new(
        "//- main.rs\nfn main() { snippets::draw() }\n//- lib/lib.rs
#[cfg(judge_tape)]\npub use tape::draw;\n#[cfg(not(judge_tape))]\npub fn draw() {}",
    );
    let bundle = project.quiet("cp-bundle main.rs --lib lib");
    assert!(!bundle.contains("tape"), "{bundle}");
    let mut options = bundler::Options::default();
    (options.lib, options.effort) = (Some(project.root.join("lib")), bundler::Effort::NoCheck);
    options.judge_tape = true;
    let generator = bundler::bundle(&project.root.join("main.rs"), &options).unwrap().text;
    assert_eq!(generator.matches("judge_tape").count(), 2, "{generator}");
}

#[test]
fn a_library_learns_whether_the_program_can_start_a_thread() {
    let project = Project::new(
        "//- lib/lib.rs\npub const IS_ALONE: bool = cfg!(single_threaded);
pub fn start() { std::thread::spawn(|| ()).join().unwrap() }",
    );
    for (statement, expected) in [
        ("", "true false"),
        ("snippets::start();", "false false"),
        ("std::thread::scope(|scope| _ = scope.spawn(|| ()));", "false false"),
        ("#[allow(unused)] extern \"C\" { fn start(); }", "false false"),
    ] {
        let print = r#"print!("{} {}", snippets::IS_ALONE, cfg!(single_threaded))"#;
        project.write("main.rs", format!("fn main() {{ {statement} {print} }}"));
        let bundle = project.quiet("cp-bundle main.rs --lib lib");
        assert_eq!(project.output_of(&bundle, "--edition 2021"), expected, "{statement}");
    }
}

#[test]
fn the_impls_of_a_type_that_only_a_judge_makes_keep_what_they_call() {
    assert_faithful_with(
        r#"
//- main.rs
fn main() { #[cfg(ONLINE_JUDGE)] let _guards = (snippets::Made, snippets::written); snippets::end(); }
//- lib/lib.rs
macro_rules! declare { ($name:ident) => { pub struct $name; }; }
declare!(Made);
pub struct written;
type Alias = written;
struct Bag;
trait StandIn { fn one(&self) -> u8 { 0 } fn two(&self) -> u8 { 0 } }
impl StandIn for Bag {}
impl Bag { fn one(&self) -> u8 { 1 } fn two(&self) -> u8 { 2 } }
impl Drop for Made { fn drop(&mut self) { print!("{}", Bag.one()) } }
impl Drop for Alias { fn drop(&mut self) { print!("{}", Bag.two()) } }
pub fn end() { println!("{}", StandIn::one(&Bag) + StandIn::two(&Bag)) }
"#,
        &["", "--cfg ONLINE_JUDGE"],
    );
}

#[test]
fn a_comparison_that_looks_like_a_type_takes_nothing_along() {
    assert_faithful(&program(
        r#"fn main() { print!("{:?}", snippets::get(1)) }"#,
        "const N: u8 = 1;
        pub fn get(k: u8) -> bool { match k { #[cfg(test)] 0 => N<3, 1 => k > 0, _ => false } }",
    ));
}

#[test]
fn a_module_under_a_condition_may_lack_its_file() {
    assert_faithful(&program(
        r#"fn main() { print!("{}", snippets::ONE) }"#,
        "#[macro_use] extern crate std; #[cfg(LOCAL)] mod private; pub const ONE: u8 = 1;",
    ));
}
