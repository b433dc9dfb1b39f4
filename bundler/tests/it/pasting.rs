//! Blocks to paste: the names that they give, and the joins between their snippets.

use crate::project::{Project, manifest};

const LIBRARY: &str = r#"
//- lib/lib.rs
pub mod helper;
pub mod hull;
pub mod point;
pub mod scanner;
pub mod update;
//- lib/helper.rs
pub struct Helper;
//- lib/hull.rs
use super::{helper::Helper, point::Point};
pub fn first(points: &[Point]) -> Point { let _: Helper = private(); points[0] }
fn private() -> Helper { Helper }
//- lib/point.rs
#[derive(Clone, Copy)]
pub struct Point(pub u8);
mod scan {
    use super::{super::scanner::Scan, Point};
    impl Scan for Point { fn scan() -> Self { Point(u8::scan()) } }
}
//- lib/scanner.rs
pub trait Scan { fn scan() -> Self; }
impl Scan for u8 { fn scan() -> u8 { 7 } }
pub fn read<T: Scan>() -> T { T::scan() }
//- lib/update.rs
#[macro_export] macro_rules! update { ($a:ident) => { $a += 1 }; }
#[macro_export] macro_rules! twice { ($a:ident) => { $crate::update!($a); $crate::update!($a) }; }
#[macro_export] macro_rules! dbg { ($a:expr) => { print!("{}", $a) }; }
"#;

fn block(project: &Project, names: &str) -> String {
    bundler::paste(&project.root.join("lib"), &Vec::from_iter(names.split(' '))).unwrap()
}

/// What `main` prints with a block for each of `blocks` below it.
#[track_caller]
fn printed(main: &str, blocks: &[&str]) -> String {
    let project = Project::new(LIBRARY);
    let blocks = String::from_iter(blocks.iter().map(|names| block(&project, names)));
    project.output_of(&format!("fn main() {{ {main} }}\n{blocks}"), "--edition 2021")
}

#[test]
fn macros_keep_their_names() {
    let main = "let mut n = 0; update!(n); twice!(n); dbg!(n);";
    assert_eq!(printed(main, &["update"]), "3");
    assert_eq!(printed(main, &["hull update"]), "3");
}

#[test]
fn the_types_in_signatures_come_along_and_no_others() {
    let main = r#"let p: point::Point = hull::first(&[Point(4)]); print!("{}", p.0);"#;
    assert_eq!(printed(main, &["hull", "scanner"]), "4");
    insta::assert_snapshot!("pasted_block", block(&Project::new(LIBRARY), "hull"));
}

#[test]
fn a_join_comes_exactly_when_both_its_ends_do() {
    let main = r#"let p: Point = scanner::read(); print!("{}", hull::first(&[p]).0);"#;
    assert_eq!(printed(main, &["hull scanner"]), "7");

    let project = Project::new(LIBRARY);
    assert!(!block(&project, "point").contains("Scan"));
    assert!(!block(&project, "scanner").contains("Point"));
    for (main, is_joined) in [
        ("point::Point(1);", false),
        ("scanner::read::<u8>();", false),
        ("scanner::read::<point::Point>();", true),
    ] {
        project.write("main.rs", format!("use snippets::*;\nfn main() {{ {main} }}"));
        for effort in ["", "--no-check"] {
            let bundle = project.quiet(&format!("cp-bundle main.rs --lib lib {effort}"));
            assert_eq!(bundle.contains("mod scan {"), is_joined, "{bundle}");
        }
    }
}

#[test]
fn a_method_for_another_snippet_s_type_brings_its_snippet_only_when_it_is_called() {
    let project = Project::new(&format!(
        "{LIBRARY}//- main.rs\nfn main() {{ snippets::helper::Helper.grid(); }}"
    ));
    project.write("lib/lib.rs", project.read("lib/lib.rs") + "pub mod grid;");
    let grid = "pub struct Grid;\nmod join { impl super::super::helper::Helper { pub fn grid(self) -> super::Grid { super::Grid } } }";
    project.write("lib/grid.rs", grid);
    assert!(!block(&project, "helper").contains("grid"));
    assert!(block(&project, "helper grid").contains("fn grid"));
    assert!(project.quiet("cp-bundle main.rs --lib lib").contains("fn grid"));
}

#[test]
fn a_pasted_snippet_keeps_its_reexports() {
    let project = Project::new(LIBRARY);
    project.write("lib/helper.rs", "pub use super::point::Point as Corner;");
    let main = r#"fn main() { print!("{}", helper::Corner(3).0) }"#;
    assert_eq!(
        project.output_of(&format!("{main}\n{}", block(&project, "helper")), "--edition 2021"),
        "3"
    );
}

#[test]
fn a_library_s_block_holds_the_snippets_of_those_that_it_uses() {
    let mine = "//- mine/src/lib.rs
pub mod twice { use base::point::Point; pub fn of(p: Point) -> Point { Point(2 * p.0) } }";
    let project = Project::new(
        &[
            &manifest("mine", "2021", "[dependencies]\nbase = { path = '../base' }"),
            &manifest("base", "2021", ""),
            &LIBRARY.replace("//- lib/", "//- base/src/"),
            mine,
        ]
        .concat(),
    );
    for (names, value) in
        [(&["twice"][..], "twice::of(Point(2)).0"), (&["point"], "point::Point(4).0")]
    {
        let block = bundler::paste(&project.root.join("mine/src"), names).unwrap();
        let program = format!("fn main() {{ print!(\"{{}}\", {value}) }}\n{block}");
        assert_eq!(project.output_of(&program, "--edition 2021"), "4");
    }
}

#[test]
fn a_macro_above_a_block_changes_no_more_than_it_does_in_another_crate() {
    let solution = r#"#![allow(unused)]
macro_rules! println { ($($any:tt)*) => { std::print!("solution ") }; }
macro_rules! write { ($($any:tt)*) => { Ok::<(), ()>(()) }; }
macro_rules! vec { ($($any:tt)*) => { Vec::<u8>::new() }; }
macro_rules! assert { ($($any:tt)*) => {}; }
macro_rules! debug_assert { ($($any:tt)*) => {}; }
fn main() { helper::run(); yes!(); }
"#;
    let project = Project::new(LIBRARY);
    project.write(
        "lib/helper.rs",
        r#"use std::{fmt::Write, vec};
pub struct Helper;
#[macro_export] macro_rules! yes { () => { println!("yes") }; }
#[macro_export] macro_rules! no { () => { println!("no") }; }
macro_rules! format { () => { "own" }; }
pub fn run() {
    let mut text = String::new();
    assert!(write!(text, "{:?}", vec![1]).is_ok());
    debug_assert!(text.pop().is_some());
    println!("{text} {} {}", format!(), stringify!(vec![]));
    no!();
}"#,
    );
    project.write("main.rs", format!("{solution}use snippets::{{helper, yes}};"));
    project.run("rustc lib/lib.rs --crate-type rlib --crate-name snippets --edition 2021");
    project.run("rustc main.rs --extern snippets=libsnippets.rlib --edition 2021");
    let pasted = format!("{solution}{}", block(&project, "helper"));
    assert_eq!(project.output_of(&pasted, "--edition 2021"), project.run("./main").0);
}

#[test]
fn a_library_that_tests_a_default_feature_is_not_pasted_without_it() {
    let project = Project::new(&format!(
        "{}//- mine/src/lib.rs\npub mod mode {{ pub const IS_FAST: bool = cfg!(feature = \"fast\"); }}",
        manifest("mine", "2021", "[features]\ndefault = ['fast']\nfast = []"),
    ));
    let error = bundler::paste(&project.root.join("mine/src"), &["mode"]).unwrap_err();
    assert!(error.to_string().contains("depends on the feature \"fast\""), "{error}");
}
