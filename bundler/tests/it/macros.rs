//! Macros keep their scope, their `$crate` and their meaning.

use crate::project::{Project, assert_faithful, assert_faithful_with, assert_refused, program};

#[test]
fn exported_macros_by_import_path_and_reexport() {
    assert_faithful(
        r#"
//- main.rs
use snippets::{outer, prelude::again};
mod inner { pub fn get() -> u8 { snippets::outer!(1) } }
fn main() { println!("{} {} {}", outer!(2), again!(3), inner::get()); }
//- lib/lib.rs
mod deep { mod deeper {
    #[macro_export] macro_rules! outer { ($n:expr) => { $crate::inner!($n) + $crate::base::BASE }; }
    #[macro_export] macro_rules! unused_macro { () => { $crate::base::UNUSED }; }
} }
mod other { #[macro_export] macro_rules! inner { ($n:expr) => { $n * 2 }; } }
pub mod base { pub const BASE: u8 = 100; pub const UNUSED: u8 = 0; }
pub mod prelude { pub use crate::outer as again; }
mod spare { #[macro_export] macro_rules! spare { () => {}; } }
"#,
    );
}

#[test]
fn macro_use_reaches_everywhere_and_yields_to_local_macros() {
    assert_faithful(
        r#"
//- main.rs
#[macro_use]
extern crate snippets;
mod early { pub fn get() -> u8 { sum!(1, 2) + value!() } }
macro_rules! value { () => { 50 }; }
fn main() { println!("{} {} {}", early::get(), value!(), dbg!(1)); }
//- lib/lib.rs
#[macro_export] macro_rules! sum { () => { 0 }; ($a:expr $(, $b:expr)*) => { $a + sum!($($b),*) }; }
#[macro_export] macro_rules! value { () => { 7 }; }
#[macro_export] macro_rules! dbg { ($n:expr) => { $n + 1 }; }
"#,
    );
}

#[test]
fn neither_side_catches_the_others_macros() {
    assert_faithful(
        r#"
//- main.rs
macro_rules! format { ($($any:tt)*) => { String::from("solution") }; }
macro_rules! number { () => { 1 }; }
fn main() { println!("{} {} {:?} {}", format!(""), number!(), vec![1], snippets::text::get()); }
//- lib/lib.rs
pub mod text {
    use crate::number;
    pub fn get() -> String { format!("library {}", number!()) }
}
#[macro_export] macro_rules! number { () => { 2 }; }
#[macro_export] macro_rules! vec { ($($any:tt)*) => { "not imported" }; }
"#,
    );
}

#[test]
fn an_exported_macro_finds_the_macros_of_whoever_calls_it() {
    assert_faithful(
        r#"
//- main.rs
macro_rules! println { ($($any:tt)*) => { std::println!("Case: {}", format!($($any)*)) }; }
fn main() { snippets::answer(); snippets::yes!(); println!("{}", snippets::far::get()); }
//- lib/lib.rs
#[macro_export] macro_rules! yes { () => { println!("Yes") }; }
pub fn answer() { yes!() }
pub mod far { use crate::{step, twice}; pub fn get() -> u8 { twice!() + step!() } }
#[macro_export] macro_rules! step { () => { 20 }; }
#[macro_export] macro_rules! twice { () => { 2 * step!() }; }
"#,
    );
}

#[test]
fn a_macro_may_share_its_name_and_be_reached_by_several_ways() {
    assert_faithful(
        r#"
//- main.rs
pub use snippets::prelude::{Unit, renamed};
use snippets::{gcd, input, note};
fn main() { println!("{} {} {} {} {} {:?}", gcd(), gcd!(), input!(), note!(), renamed!(), Unit); }
//- lib/lib.rs
#[macro_use]
pub mod input {
    #[macro_export] macro_rules! input { () => { $crate::input::get() }; }
    #[macro_export] macro_rules! gcd { () => { 1 }; }
    #[macro_export] macro_rules! note { () => { 2 }; }
    pub use gcd as renamed;
    pub fn get() -> u8 { 3 }
}
mod math { use crate::*; #[derive(Debug)] pub struct Unit; pub fn gcd() -> u8 { 4 + gcd!() } }
pub use math::*;
pub mod prelude { pub use crate::{input::renamed, math::Unit}; }
"#,
    );
}

#[test]
fn impls_from_a_macro_that_is_imported_or_passed_by_name() {
    assert_faithful(
        r#"
//- main.rs
use snippets::base::*;
fn main() { println!("{} {} {}", Tree(0u8).size(), Tree(0i8).size(), Tree::summing().size()); }
//- lib/lib.rs
pub mod base {
    pub struct Tree<T>(pub T);
    pub trait Size { fn size(&self) -> u8 { 0 } }
    impl<T> Size for T {}
    #[macro_export] macro_rules! sized { ($t:ty) => { impl $crate::base::Tree<$t> { pub fn size(&self) -> u8 { 1 } } }; }
}
mod imported { use crate::sized; sized!(u8); }
mod passed {
    macro_rules! each { ($m:ident) => { $m!(i8); }; }
    macro_rules! one { ($t:ty) => { impl crate::base::Tree<$t> { pub fn size(&self) -> u8 { 2 } } }; }
    each!(one);
}
mod marked {
    pub struct Sum;
    impl crate::base::Tree<Sum> { pub fn summing() -> Self { Self(Sum) } pub fn size(&self) -> u8 { 3 } }
}
"#,
    );
}

#[test]
fn arguments_that_a_macro_prints_are_not_rewritten() {
    assert_faithful(
        r#"
//- main.rs
#![deny(unsafe_code)]
mod inner { pub fn run() { snippets::show!(snippets::one()); } }
fn main() { inner::run() }
//- lib/lib.rs
pub fn one() -> u8 { unsafe { *[1].as_ptr() } }
#[macro_export] macro_rules! show { ($e:expr) => { println!("{} = {}", stringify!($e), $e) }; }
"#,
    );
}

#[test]
fn a_macro_is_exported_although_the_librarys_last_item_is_rewritten() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{}", snippets::one!()); }
//- lib/lib.rs
#[macro_export] macro_rules! one { () => { 1 }; }
extern crate alloc;
"#,
    );
}

#[test]
fn textual_scope_and_local_inner_macros() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{} {}", snippets::user::get(), snippets::outer!()); }
//- lib/lib.rs
mod spare { macro_rules! step { () => { 0 }; } pub fn spare() -> u8 { step!() } }
#[macro_use] mod steps { macro_rules! step { () => { stride() }; } }
mod strides { pub fn stride() -> u8 { 5 } }
pub mod user { use crate::strides::*; pub fn get() -> u8 { step!() } }
#[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!() }; }
#[macro_export] macro_rules! inner { () => { 9 }; }
"#,
    );
}

#[test]
fn a_plain_crate_in_an_exported_macro_is_the_callers() {
    assert_faithful(
        r#"
//- main.rs
snippets::entry!();
fn solve() -> &'static str { "solution" }
//- lib/lib.rs
pub fn solve() -> &'static str { "library" }
#[macro_export] macro_rules! entry { () => { pub(crate) fn main() { println!("{}", crate::solve()); } }; }
"#,
    );
}

#[test]
fn items_and_paths_that_macros_make() {
    assert_faithful(
        r#"
//- main.rs
use snippets::all::*;
fn main() { println!("{} {} {}", Made::ID, fixed(), snippets::pick!(second)); }
//- lib/lib.rs
pub mod all { pub use crate::made::*; }
mod made {
    macro_rules! make { ($name:ident) => {
        pub struct $name;
        impl $name { pub const ID: u8 = 4; }
        pub fn fixed() -> u8 { 6 }
    }; }
    make!(Made);
}
pub mod choices { pub mod first { pub const ID: u8 = 1; } pub mod second { pub const ID: u8 = 2; } }
#[macro_export] macro_rules! pick { ($name:ident) => { $crate::choices::$name::ID }; }
"#,
    );
}

#[test]
fn a_pair_of_macros_under_opposite_conditions() {
    assert_faithful_with(
        r#"
//- main.rs
use snippets::{trace, Grid};
fn main() { let grid = Grid; trace!(grid.picture()); println!("{}", grid.size()); }
//- lib/lib.rs
mod tracing {
    #[cfg(ONLINE_JUDGE)] #[macro_export] macro_rules! trace { ($e:expr) => { println!("{}", $e) }; }
    #[cfg(not(ONLINE_JUDGE))] #[macro_export] macro_rules! trace { ($e:expr) => {}; }
}
pub struct Grid;
impl Grid {
    pub fn size(&self) -> u8 { 1 }
    pub fn picture(&self) -> char { '#' }
    pub fn unused(&self) {}
}
"#,
        &["", "--cfg ONLINE_JUDGE"],
    );
}

#[test]
fn what_cannot_be_followed_is_an_error_and_no_other_program() {
    for (main, library, cause) in [
        (
            "macro_rules! path { ($($part:ident)+) => { $($part)::+ }; }\nfn main() { path!(snippets ID); }",
            "pub const ID: u8 = 3;",
            "main.rs:2:19: cannot find",
        ),
        (
            "fn main() { snippets::warn!(); }",
            "#[macro_export] macro_rules! warn { () => {}; }",
            "`warn` is ambiguous",
        ),
        (
            "fn main() { snippets::f(); vec![1]; }",
            "pub fn f() { #[macro_export] macro_rules! vec { ($n:expr) => {}; } }",
            "lib.rs:1:16: cannot bundle a macro that is exported from a function",
        ),
    ] {
        assert_refused(&format!("//- main.rs\n{main}\n//- lib/lib.rs\n{library}"), cause);
    }
}

#[test]
fn a_library_s_macro_is_spared_the_lints_that_it_was_in_another_crate() {
    for body in ["print!(\"1\");", "print!(\"{}\", 257u8)", "unsafe { print!(\"1\") }"] {
        let project = Project::new(&program(
            "#![forbid(unsafe_code)]\nfn main() { match 1 { _ => snippets::say!() } }",
            &format!("#[macro_export] macro_rules! say {{ () => {{ {body} }}; }}"),
        ));
        let bundle = project.quiet("cp-bundle main.rs --lib lib");
        assert_eq!(project.output_of(&bundle, "--edition 2021"), "1");
    }
}

#[test]
fn a_macro_may_name_its_library_as_its_callers_do() {
    assert_faithful(&program(
        r#"fn main() { print!("{}", snippets::one!()) }"#,
        "extern crate self as snippets;
        pub const ONE: u8 = 1; #[macro_export] macro_rules! one { () => { ::snippets::ONE }; }",
    ));
}

#[test]
fn a_macro_that_is_given_its_dollar_still_names_its_own_crate() {
    assert_faithful(&program(
        r#"const ID: u8 = 1; snippets::define!($); fn main() { print!("{}", id!()) }"#,
        "pub const ID: u8 = 2;
        #[macro_export] macro_rules! define { ($d:tt) => { macro_rules! id { () => { $d crate::ID }; } }; }",
    ));
}

#[test]
fn a_type_in_a_macro_s_braces_is_no_body() {
    assert_faithful(&program(
        r#"fn main() { print!("{}", snippets::ONE) }"#,
        "macro_rules! byte { () => { u8 }; } pub fn unused_two() -> byte!{} { 2 } pub const ONE: u8 = 1;",
    ));
}
