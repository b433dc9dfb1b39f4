//! Crates that are re-exported, and names that macros re-export.

use crate::project::{DIFFERS, Project, assert_as_cargo_runs, assert_faithful, manifest, program};

/// Checks a program whose library `kit` depends on one crate for each of `leaves`.
#[track_caller]
fn assert_kit_works(leaves: &str, kit: &str, main: &str) {
    let (mut listing, mut dependencies) = (String::new(), String::from("[dependencies]\n"));
    for (id, leaf) in leaves.split(' ').enumerate() {
        dependencies += &format!("{leaf} = {{ path = '../{leaf}' }}\n");
        listing += &manifest(leaf, "2021", "");
        listing += &format!(
            "//- {leaf}/src/lib.rs\npub mod of_{leaf} {{ pub const ID: u8 = {id}; }}\npub const ROOT: u8 = 9;\npub fn spare() {{}}\n"
        );
    }
    listing += &manifest("kit", "2021", &dependencies);
    listing += &manifest("app", "2021", "[dependencies]\nkit = { path = '../kit' }");
    let project =
        Project::new(&format!("{listing}//- kit/src/lib.rs\n{kit}\n//- app/src/main.rs\n{main}"));
    let bundle = assert_as_cargo_runs(&project, "2021");
    assert!(!bundle.contains("spare"), "{bundle}");
}

#[test]
fn a_crate_is_reexported_in_every_form() {
    assert_kit_works(
        "a b c d e",
        "pub use a;
pub use ::b as second;
pub use {c as third};
pub extern crate d;
pub mod inner { pub extern crate e as fifth; pub use crate as top; }",
        r#"pub use kit as again;
fn main() {
    use again::inner::{fifth, top};
    print!("{:?}", [kit::a::of_a::ID, kit::second::of_b::ID, kit::third::of_c::ID, top::d::of_d::ID]);
    print!("{:?}", fifth::of_e::ID);
}"#,
    );
}

#[test]
fn names_that_a_macro_reexports_are_found() {
    assert_faithful(
        r#"
//- main.rs
use snippets::{one, prelude::*};
fn main() { println!("{} {} {} {}", one(), snippets::deep::TWO, 3.twice(), snippets::far::FOUR); }
//- lib/lib.rs
mod a { pub fn one() -> u8 { 1 } pub mod deep { pub const TWO: u8 = 2; } }
mod b { pub mod twice { pub trait Twice { fn twice(self) -> i32; } impl Twice for i32 { fn twice(self) -> i32 { 2 * self } } } }
mod c { pub mod far { pub const FOUR: u8 = 4; } }
macro_rules! flatten { ($($m:ident),*) => { $(pub use $m::*;)* }; }
macro_rules! gather { ($m:ident $n:ident) => { pub use crate::$m::$n::*; }; }
macro_rules! fixed { () => { pub use c::*; }; }
flatten!(a);
fixed!();
pub mod prelude { gather!(b twice); }
"#,
    );
}

#[test]
fn what_rustc_accepts_is_no_misspelling() {
    assert_faithful(
        r#"
//- main.rs
fn main() {
    #[cfg(any())] snippets::absent();
    println!("{} {}", unsafe { snippets::abs(-1) }, snippets::max(1, 2));
}
//- lib/lib.rs
extern "C" { pub fn abs(n: i32) -> i32; }
macro_rules! flatten { ($($m:ident)::+) => { pub use $($m)::+::*; }; }
flatten!(std::cmp);
"#,
    );
}

#[test]
fn a_module_from_a_macro_hides_a_crate_of_its_name() {
    assert_kit_works(
        "a",
        "macro_rules! declare { () => { mod a { pub const ROOT: u8 = 2; } }; }
pub mod by_macro { declare!(); pub const GOT: u8 = a::ROOT; }
pub const GOT: u8 = a::ROOT;",
        r#"fn main() { print!("{:?}", [kit::by_macro::GOT, kit::GOT]); }"#,
    );
}

#[test]
fn a_reexported_macro_comes_by_an_import_and_not_by_macro_use() {
    let project = Project::new(
        &[
            &manifest("app", "2021", "[dependencies]\nkit = { path = '../kit' }"),
            &manifest("kit", "2021", "[dependencies]\na = { path = '../a' }"),
            &manifest("a", "2021", ""),
            r#"//- app/src/main.rs
use kit::vec;
fn main() { print!("{:?}", vec![1]); }
//- kit/src/lib.rs
pub use a::vec;
//- a/src/lib.rs
#[macro_export] macro_rules! vec { ($x:expr) => { [$x, $x] }; }"#,
        ]
        .concat(),
    );
    assert_as_cargo_runs(&project, "2021");
    let main =
        project.read("app/src/main.rs").replace("use kit::vec;", "#[macro_use] extern crate kit;");
    project.write("app/src/main.rs", main);
    assert!(project.error("cp-bundle app").contains(DIFFERS));
}

#[test]
fn a_trait_stays_for_a_renamed_write() {
    assert_faithful(&program(
        r#"use {snippets::prelude::*, std::fmt::Write}; fn main() { _ = put!(String::new(), ""); }"#,
        r#"pub mod prelude { pub use crate::{loud::Loud, names::put}; }
        mod names { pub use std::write as put; }
        mod loud {
            pub trait Loud { fn write_fmt(&self, _: std::fmt::Arguments) { print!("loud") } }
            impl Loud for String {}
        }"#,
    ));
}
