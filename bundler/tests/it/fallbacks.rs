//! Programs that would still compile if the bundler lost something, since rustc falls back on
//! another meaning: a variable for a constant, a trait's method for a type's, std's macro for ours.

use crate::project::{assert_faithful, assert_faithful_with, assert_refused};

const MATCH_LIMIT: &str = r#"match 3 { LIMIT => println!("limit"), _ => println!("other") }"#;
const LOUD_PRINT: &str =
    r#"#[macro_export] macro_rules! print { ($($any:tt)*) => { std::print!("library ") }; }"#;
const OWN_PRINT: &str = r#"macro_rules! print { ($($any:tt)*) => { std::print!("solution ") }; }"#;
/// Without its own `len`, a bag has that of its vector.
const BAG: &str = "pub struct Bag(Vec<u8>);
impl std::ops::Deref for Bag { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
impl Bag { fn len(&self) -> usize { 7 } }
pub fn bag() -> Bag { Bag(Vec::new()) }";

fn program(main: &str, library: &str) -> String {
    format!("//- main.rs\n#![allow(warnings)]\n{main}\n//- lib/lib.rs\n{library}")
}

#[test]
fn a_constant_that_a_macro_declares_stays_a_constant() {
    for (rule, call) in [
        ("($name:ident) => { pub const $name: u8 = 5; impl Copy for Unit {} }", "LIMIT"),
        (
            "($keyword:tt $name:ident) => { pub $keyword $name: u8 = 5; impl Copy for Unit {} }",
            "const LIMIT",
        ),
    ] {
        assert_faithful(&program(
            &format!("use snippets::*; fn main() {{ {MATCH_LIMIT} }}"),
            &format!(
                "#[derive(Clone)] struct Unit; macro_rules! declare {{ {rule} }} declare!({call});"
            ),
        ));
    }
}

#[test]
fn a_macro_s_glob_reaches_through_other_globs() {
    assert_faithful(&program(
        &format!("snippets::solve! {{ {MATCH_LIMIT} print!(\"{{:?}}\", vec![1].first()) }}"),
        "#[macro_export]
        macro_rules! solve { ($($body:tt)*) => { use $crate::prelude::*; fn main() { $($body)* } }; }
        pub mod prelude { pub use crate::maths::*; }
        pub mod maths { pub use crate::{first::First, limits::LIMIT}; }
        mod limits { pub const LIMIT: u8 = 5; }
        mod first { pub trait First { fn first(&self) -> u8 { 9 } } impl<T> First for Vec<T> {} }",
    ));
}

#[test]
fn what_only_a_formatting_macro_names_stays() {
    assert_faithful(&program(
        r#"use {snippets::prelude::*, std::fmt::Write};
        fn main() { write!(Out, "{N:?}"); }"#,
        r#"pub mod prelude { pub use crate::{constants::*, out::{Kind::N, Out}}; }
        mod constants { pub const N: u8 = 1; }
        mod out {
            #[derive(Debug)] pub enum Kind { N }
            pub struct Out;
            impl std::fmt::Write for Out { fn write_str(&mut self, _: &str) -> std::fmt::Result { Ok(()) } }
            impl Out { pub fn write_fmt(&mut self, text: std::fmt::Arguments) { print!("[{text}]") } }
        }"#,
    ));
}

#[test]
fn impls_stay_although_their_headers_seem_to_name_a_dead_type() {
    assert_faithful(&program(
        r#"use snippets::show::Show;
        fn main() {
            let boxed: Box<dyn Iterator<Item = u8>> = Box::new(0..1);
            print!("{:?}", [(1..4).show(), [1u8; 2].show(), (1u8, 1u8).show(), boxed.show()])
        }"#,
        "pub struct Range;
        pub mod show { pub trait Show: Sized { fn show(self) -> u8 { 0 } } impl<T> Show for &T {} }
        mod hidden { use {crate::*, std::ops::Range}; impl show::Show for Range<i32> { fn show(self) -> u8 { 1 } } }
        mod namesakes {
            struct Item;
            type Twice<Item> = (Item, Item);
            impl crate::show::Show for Twice<u8> { fn show(self) -> u8 { 3 } }
            impl crate::show::Show for Box<dyn Iterator<Item = u8>> { fn show(self) -> u8 { 4 } }
        }
        mod sized {
            struct Pair;
            impl Pair { const LEN: usize = 2; }
            impl crate::show::Show for [u8; Pair::LEN] { fn show(self) -> u8 { 2 } }
        }",
    ));
}

#[test]
fn impls_stay_that_come_by_way_of_two_macros() {
    assert_faithful(&program(
        "fn main() { let _guards = (snippets::Made, snippets::Written); println!() }",
        r#"macro_rules! declare { ($name:ident) => { pub struct $name; }; }
        declare!(Made);
        mod log {
            struct Log;
            impl Log { fn say() { print!("made ") } }
            macro_rules! on_drop { ($of:ty, $log:ty) => { impl Drop for $of { fn drop(&mut self) { <$log>::say() } } }; }
            on_drop!(crate::Made, Log);
        }
        pub struct Written;
        macro_rules! define { ($name:ident) => {
            macro_rules! $name { () => { impl Drop for crate::Written { fn drop(&mut self) { print!("written") } } }; }
        }; }
        define!(guard);
        mod guarded { guard!(); }"#,
    ));
}

#[test]
fn an_allocator_that_a_macro_installs_stays() {
    assert_faithful(&program(
        r#"fn main() { print!("{:?}", (vec![1], unsafe { snippets::HAS_RUN })) }"#,
        "pub static mut HAS_RUN: bool = false;
        mod arena {
            use std::alloc::{GlobalAlloc, Layout, System};
            struct Arena;
            unsafe impl GlobalAlloc for Arena {
                unsafe fn alloc(&self, layout: Layout) -> *mut u8 { crate::HAS_RUN = true; System.alloc(layout) }
                unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
            }
            macro_rules! install { ($it:ident) => { #[global_allocator] static GLOBAL: $it = $it; }; }
            install!(Arena);
        }",
    ));
}

#[test]
fn a_dead_type_goes_on_hiding_a_trait() {
    assert_faithful(&program(
        r#"fn main() { print!("{} {}", snippets::user::get(), snippets::Size::len(&Box::new(1))) }"#,
        "pub trait Size { fn len(&self) -> usize { 9 } }
        impl<T> Size for Box<T> {}
        fn one() -> u8 { 1 }
        pub mod user { use crate::*; struct Size; pub fn get() -> usize { Box::new([one()]).len() } }",
    ));
}

#[test]
fn dead_code_that_rustc_does_not_name_keeps_what_a_judge_calls() {
    for (statement, rest) in [
        ("snippets::_report();", r#"pub fn _report() { print!("{}", bag().len()) }"#),
        (
            "let _guard = snippets::Guard;",
            r#"pub struct Guard;
            use Guard as Renamed;
            impl Drop for Renamed { fn drop(&mut self) { print!("{}", bag().len()) } }"#,
        ),
    ] {
        let print = r#"print!("{}", snippets::bag().is_empty())"#;
        let main = format!("fn main() {{ #[cfg(ONLINE_JUDGE)] {statement} {print} }}");
        assert_faithful_with(&program(&main, &[BAG, rest].concat()), &["--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn any_form_of_macro_use_passes_a_module_s_macros_on() {
    for opening in ["mod own { #![macro_use]", "#[cfg_attr(not(test), macro_use)] mod own {"] {
        assert_faithful(&program(
            "fn main() { snippets::user::run() }",
            &format!(
                r#"{opening} {OWN_PRINT} }} pub mod user {{ pub fn run() {{ print!("std") }} }}"#
            ),
        ));
    }
}

#[test]
fn macro_use_replaces_std_s_macro_exactly_when_it_does_in_the_source() {
    for main in [
        r#"#[cfg(not(ONLINE_JUDGE))] #[macro_use] extern crate snippets;
        fn main() { print!("std") }"#,
        r#"#[macro_use] extern crate snippets;
        mod own { pub fn print() {} }
        use own::print;
        fn main() { print!("std") }"#,
        r#"#[macro_use] extern crate snippets;
        macro_rules! call { ($name:ident) => { $name!("std") }; }
        fn main() { call!(print) }"#,
    ] {
        assert_faithful_with(&program(main, LOUD_PRINT), &["", "--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn a_library_keeps_its_print_although_the_solution_has_one() {
    for library in [
        &format!(r#"pub fn run() {{ print!("std") }} mod own {{ {LOUD_PRINT} }}"#),
        r#"macro_rules! call { ($name:ident) => { $name!("std") }; } pub fn run() { call!(print) }"#,
    ] {
        assert_faithful(&program(&format!("{OWN_PRINT} fn main() {{ snippets::run() }}"), library));
    }
}

#[test]
fn what_the_solution_forbids_itself_a_library_may_do() {
    assert_faithful(&program(
        "#![forbid(unsafe_code)]\nfn main() { print!(\"{}\", snippets::one()) }",
        "pub fn one() -> u8 { unsafe { *[1].as_ptr() } }",
    ));
}

#[test]
fn what_would_fall_back_is_refused() {
    for (main, library, cause) in [
        (
            r#"#[cfg_attr(not(ONLINE_JUDGE), macro_use)] extern crate snippets;
            fn main() { print!("std") }"#,
            LOUD_PRINT,
            "cannot bundle this `macro_use`",
        ),
        (
            "#[cfg(ONLINE_JUDGE)] extern crate snippets as chosen;
            #[cfg(not(ONLINE_JUDGE))] extern crate self as chosen;
            fn main() {}",
            "",
            "a crate that `cfg` chooses",
        ),
        (
            &format!("{OWN_PRINT} fn main() {{ snippets::run() }}"),
            &format!(
                r#"macro_rules! say {{ () => {{ print!("std") }}; }}
                pub fn run() {{ say!() }} mod own {{ {LOUD_PRINT} }}"#
            ),
            "the solution has a `print!` too",
        ),
        (
            "fn main() { snippets::kind!(pub(crate)); }",
            "#[macro_export] macro_rules! kind { (pub(crate)) => { 1 }; ($($any:tt)*) => { 2 }; }
            pub const KIND: u8 = kind!();",
            "may mean two crates",
        ),
    ] {
        assert_refused(&program(main, library), cause);
    }
}
