//! Every way to name a library, from outside it and from inside.

use crate::project::{assert_faithful, assert_refused};

const NUMBERS: &str = "
//- lib/lib.rs
pub mod one { pub fn get() -> u8 { 1 } }
pub mod two { pub fn get() -> u8 { 2 } pub mod deep { pub const TEN: u8 = 10; } }
pub mod three { pub enum Sign { Minus, Plus } pub trait Named { const NAME: u8 = 3; } }
pub mod spare { pub fn get() -> u8 { 0 } }
";

fn with_numbers(main: &str) -> String {
    assert_faithful(&format!("//- main.rs\n{main}{NUMBERS}"))
}

#[test]
fn groups_globs_and_aliases() {
    with_numbers(
        r#"
use {::snippets::{self as lib, two::{self, deep::*,},}, std::cmp::max};
use lib::three::Sign::*;
mod inner {
    use {snippets::{one::get as first}, super::*};
    pub fn sum() -> u8 { use ::snippets::*; first() + two::get() + one::get() + TEN }
}
fn main() { println!("{} {}", max(inner::sum(), two::get()), Plus as u8); }"#,
    );
}

#[test]
fn full_paths_in_expressions_types_and_macros() {
    with_numbers(
        r#"
macro_rules! ten { () => { snippets::two::deep::TEN }; }
mod inner {
    pub struct Own<T>(pub T);
    impl<T> ::snippets::three::Named for Own<T> {}
    pub fn sign() -> ::snippets::three::Sign { snippets::three::Sign::Minus }
    pub fn list() -> Vec<u8> { (0..snippets::two::get()).chain([ten!()]).collect() }
    pub fn text() -> &'static str { stringify!(snippets::one) }
}
fn main() {
    let name = <inner::Own<u8> as snippets::three::Named>::NAME + inner::Own(1).0;
    println!("{name} {} {:?} {}", inner::sign() as u8, inner::list(), inner::text());
    println!("{}", 5 > ::snippets::one::get());
}"#,
    );
}

#[test]
fn extern_crate_with_and_without_an_alias() {
    with_numbers(
        r#"
extern crate snippets;
extern crate snippets as lib;
mod inner {
    extern crate snippets as near;
    pub fn sum() -> u8 { lib::one::get() + near::two::get() + crate::snippets::one::get() }
}
fn main() { println!("{}", inner::sum() + snippets::one::get()); }"#,
    );
}

#[test]
fn the_crate_imported_under_its_own_name() {
    with_numbers(
        r#"
use snippets::{self, one};
mod inner { use snippets; pub fn get() -> u8 { snippets::two::get() } }
fn main() { println!("{}", one::get() + snippets::two::get() + inner::get()); }"#,
    );
}

#[test]
fn a_root_module_with_the_name_of_the_library() {
    with_numbers(
        r#"
mod snippets { pub mod one { pub fn get() -> u8 { 100 } } }
mod inner { pub fn get() -> u8 { snippets::one::get() } }
fn main() {
    println!("{} {} {}", snippets::one::get(), ::snippets::one::get(), inner::get());
}"#,
    );
}

#[test]
fn local_names_that_look_like_the_library() {
    with_numbers(
        r#"
mod inner {
    fn snippets<T: Default>() -> T { T::default() }
    pub fn shadowed() -> u8 {
        mod snippets { pub mod one { pub fn get() -> u8 { 50 } } }
        snippets::one::get()
    }
    pub fn real() -> u8 { snippets::one::get() + snippets::<u8>() }
}
fn main() { let snippets = 7; println!("{snippets} {} {}", inner::shadowed(), inner::real()); }"#,
    );
}

#[test]
fn cycles_reexports_and_preludes() {
    assert_faithful(
        r#"
//- main.rs
use snippets::prelude::*;
fn main() {
    let mut text = Vec::new();
    write!(text, "{} {}", is_even(7), 4.twice()).unwrap();
    println!("{text:?} {}", snippets::parity(3));
}
//- lib/lib.rs
mod even; mod odd; mod twice; mod io; mod spare;
pub use odd::is_odd as parity;
pub mod prelude {
    pub use crate::{even::*, io::*, spare::{spare_one, spare_two}, twice::Twice as _};
}
//- lib/even.rs
pub fn is_even(n: u8) -> bool { n == 0 || super::odd::is_odd(n - 1) }
//- lib/odd.rs
use crate::even::*;
pub fn is_odd(n: u8) -> bool { n != 0 && is_even(n - 1) }
//- lib/twice.rs
pub trait Twice { fn twice(self) -> Self; }
impl Twice for i32 { fn twice(self) -> i32 { self * 2 } }
//- lib/io.rs
pub use std::io::Write;
//- lib/spare.rs
pub fn spare_one() {}
pub fn spare_two() {}
"#,
    );
}

#[test]
fn module_files_in_every_layout() {
    assert_faithful(
        r#"
//- main.rs
mod own;
fn main() { println!("{} {}", own::all(), snippets::r#type::ID); }
//- own.rs
pub fn all() -> u8 { snippets::a::b::c::ID + snippets::a::inline::d::ID + snippets::a::moved::e::ID }
//- lib/lib.rs
pub mod a;
pub mod r#type;
//- lib/type.rs
pub const ID: u8 = 8;
//- lib/a.rs
pub mod b;
pub mod inline { pub mod d; }
#[path = "far/away.rs"]
pub mod moved;
//- lib/a/b/mod.rs
pub mod c;
//- lib/a/b/c.rs
pub const ID: u8 = 1;
//- lib/a/inline/d.rs
pub const ID: u8 = 2;
//- lib/far/away.rs
pub mod e;
//- lib/far/e.rs
pub const ID: u8 = 4;
"#,
    );
}

#[test]
fn modules_needed_only_for_their_impls() {
    assert_faithful(
        r#"
//- main.rs
fn main() { let guard = snippets::guard::Guard; println!("{guard} {guard:?} {}", guard.size() + snippets::sized::Width::width(&1u8)); }
//- lib/lib.rs
pub mod guard { pub struct Guard; }
mod by_alias {
    type It = crate::guard::Guard;
    impl Drop for It { fn drop(&mut self) { println!("dropped"); } }
}
mod by_macro {
    macro_rules! show { ($name:ident for $type:ty) => {
        impl std::fmt::$name for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str(stringify!($name)) }
        }
    }; }
    show!(Display for super::guard::Guard);
    show!(Debug for super::guard::Guard);
}
pub mod sized { pub trait Width { fn width(&self) -> u8; } }
mod by_nested_macro {
    pub struct Other;
    macro_rules! one { ($($t:ty),*) => { $(impl crate::sized::Width for $t { fn width(&self) -> u8 { 8 } })* }; }
    macro_rules! all { () => { one!(u8, Other); }; }
    all!();
}
mod inherent { impl crate::guard::Guard { pub fn size(&self) -> u8 { 3 } } }
pub mod spare {
    pub struct Spare;
    impl From<crate::guard::Guard> for Spare { fn from(_: crate::guard::Guard) -> Self { Spare } }
}
"#,
    );
}

#[test]
fn crate_private_items_stay_hidden() {
    assert_faithful(
        r#"
//- main.rs
use snippets::boxed::*;
use own::*;
mod own { pub fn which() -> u8 { 1 } }
fn main() { println!("{} {} {}", which(), make().len(), inside()); }
//- lib/lib.rs
pub mod boxed {
    pub struct Boxed(Vec<u8>);
    pub(crate) fn which() -> u8 { 2 }
    impl Boxed { pub(crate) fn len(&self) -> usize { 99 } }
    impl std::ops::Deref for Boxed { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
    pub fn make() -> Boxed { Boxed(vec![1]) }
    pub fn inside() -> usize { make().len() + usize::from(crate::boxed::which()) }
}
"#,
    );
}

#[test]
fn a_library_without_std() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{:?}", snippets::list::pair()); }
//- lib/lib.rs
#![no_std]
#![deny(warnings)]
#[macro_use]
extern crate alloc;
extern crate self as me;
pub const ITEM: u8 = 4;
pub mod list { pub fn pair() -> alloc::vec::Vec<u8> { vec![me::ITEM; 2] } }
"#,
    );
}

#[test]
fn files_that_no_path_names_are_needed_for_their_impls_alone() {
    assert_faithful(
        r#"
//- main.rs
fn main() { let guard = snippets::guard::Guard; println!("{guard} {}", guard.size()); }
//- lib/lib.rs
extern crate self as me;
pub mod guard; mod dropping; mod namesake; mod by_macro; mod spare;
//- lib/guard.rs
pub struct Guard;
macro_rules! sized { ($t:ty) => { impl $t { pub fn size(&self) -> u8 { 3 } } }; }
pub(crate) use sized;
//- lib/dropping.rs
impl Drop for me::guard::Guard { fn drop(&mut self) { println!("dropped"); } }
//- lib/namesake.rs
struct Guard;
mod inner {
    use crate::guard::*;
    impl std::fmt::Display for Guard {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("guard") }
    }
}
//- lib/by_macro.rs
super::guard::sized!(super::guard::Guard);
//- lib/spare.rs
pub struct Spare;
impl From<super::guard::Guard> for Spare { fn from(_: super::guard::Guard) -> Self { Spare } }
"#,
    );
}

#[test]
fn a_module_from_a_glob_is_not_taken_for_the_library_of_its_name() {
    let main = "//- main.rs
macro_rules! declare { ($name:ident) => { pub mod $name { pub mod one { pub fn get() {} } } }; }
mod own { declare!(snippets); }
use own::*;
fn main() { snippets::one::get(); }";
    assert_refused(&format!("{main}{NUMBERS}"), "main.rs:4:13: `snippets` is ambiguous");
}

#[test]
fn a_quoted_path_is_left_as_it_is() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{} {}", stringify!(pub use ::snippets::A;), snippets::A); }
//- lib/lib.rs
pub const A: &str = stringify!(pub(crate) crate::A);
"#,
    );
}
