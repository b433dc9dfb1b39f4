//! Crates that are re-exported, and names that macros re-export.

use crate::project::{Project, assert_as_cargo_runs, assert_faithful, manifest};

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
        "a b c d e f",
        "pub use a;
pub use ::b as second;
pub use {c::{self as third}};
pub extern crate d;
pub mod inner { pub extern crate e as fifth; pub use crate as top; }
macro_rules! with { ($v:vis) => { $v use f; }; }
with!(pub);",
        r#"pub use kit as again;
fn main() {
    use again::inner::{fifth, top};
    print!("{:?}", [kit::a::of_a::ID, kit::second::of_b::ID, kit::third::of_c::ID, top::d::of_d::ID]);
    print!("{:?}", [fifth::of_e::ID, kit::f::of_f::ID]);
}"#,
    );
}

#[test]
fn a_crates_name_is_handed_to_a_macro() {
    assert_kit_works(
        "a b c d",
        "macro_rules! flatten { ($($m:ident),*) => { $(pub use $m::*;)* }; }
macro_rules! both { ($m:ident) => { pub use $m::{self, *}; }; }
macro_rules! alias { ($m:path, $name:ident) => { pub use $m as $name; }; }
macro_rules! id { ($m:ident) => { $m::ROOT }; }
flatten!(a);
pub mod inner { both!(b); alias!(c, third); pub fn last() -> u8 { id!(d) } }",
        r#"use kit::inner::*;
fn main() { print!("{:?}", [kit::of_a::ID, of_b::ID, b::of_b::ID, third::of_c::ID, last()]); }"#,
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
mod a { pub fn one() -> u8 { 1 } pub mod deep { pub const TWO: u8 = 2; } pub mod spare {} }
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
fn macro_use_takes_the_macros_that_a_crate_reexports() {
    let project = Project::new(
        &[
            &manifest("app", "2021", "[dependencies]\nkit = { path = '../kit' }"),
            &manifest(
                "kit",
                "2021",
                "[dependencies]\na = { path = '../a' }\nb = { path = '../b' }",
            ),
            &manifest("a", "2021", ""),
            &manifest("b", "2021", ""),
            r#"
//- app/src/main.rs
#[macro_use] extern crate kit;
mod inner { pub fn get() -> u8 { renamed!() + by_glob!() } }
fn main() { print!("{:?} {}", vec![1], inner::get()); }
//- kit/src/lib.rs
pub use a::{one as renamed, vec};
pub use b::*;
//- a/src/lib.rs
#[macro_export] macro_rules! one { () => { 1 }; }
#[macro_export] macro_rules! vec { ($x:expr) => { [$x, $x] }; }
//- b/src/lib.rs
#[macro_export] macro_rules! by_glob { () => { 20 }; }
"#,
        ]
        .concat(),
    );
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_module_from_a_glob_or_a_macro_hides_a_crate_of_its_name() {
    assert_kit_works(
        "a",
        "pub mod own { pub mod a { pub const ROOT: u8 = 1; } }
macro_rules! declare { () => { mod a { pub const ROOT: u8 = 2; } }; }
pub mod by_glob { use crate::own::*; pub const GOT: u8 = a::ROOT; }
pub mod by_macro { declare!(); pub const GOT: u8 = a::ROOT; }
pub const GOT: u8 = a::ROOT;",
        r#"fn main() { print!("{:?}", [kit::by_glob::GOT, kit::by_macro::GOT, kit::GOT]); }"#,
    );
}
