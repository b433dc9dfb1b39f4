//! Programs that would still compile if the bundler lost something, since rustc falls back on
//! another meaning: a variable for a constant, a trait's method for a type's, a glob's item for an import.

use crate::project::{assert_faithful, assert_faithful_with, program, two_libraries};

const MATCH_LIMIT: &str = r#"match 3 { LIMIT => println!("limit"), _ => println!("other") }"#;
/// Without its own `len`, a bag has that of its vector.
pub const BAG: &str = "pub struct Bag(Vec<u8>);
impl std::ops::Deref for Bag { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
impl Bag { fn len(&self) -> usize { 7 } }
pub fn bag() -> Bag { Bag(Vec::new()) }";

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
    for call in ["write", "use std::write as emit; emit"] {
        assert_faithful(&program(
            &format!(
                r#"use {{snippets::prelude::*, std::fmt::Write}};
        fn main() {{ {call}!(Out, "{{N:?}}"); }}"#
            ),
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
}

#[test]
fn a_type_that_a_judge_s_constant_chooses_keeps_its_methods() {
    for (constant, argument) in [
        ("const IS_ON: bool = cfg!(ONLINE_JUDGE);", "IS_ON"),
        ("const fn is_on() -> bool { cfg!(ONLINE_JUDGE) }", "{ is_on() }"),
        ("", "{ cfg!(ONLINE_JUDGE) }"),
        ("macro_rules! same { ($it:expr) => { $it }; }", "{ same!(cfg!(ONLINE_JUDGE)) }"),
        ("const fn is_on() -> bool { #[cfg(ONLINE_JUDGE)] return true; false }", "{ is_on() }"),
        ("macro_rules! on { () => { cfg!(ONLINE_JUDGE) }; } const IS_ON: bool = on!();", "IS_ON"),
    ] {
        let main = format!(
            r#"{constant} fn main() {{ print!("{{}}", snippets::Log::<{argument}>.level()) }}"#
        );
        let library = "pub struct Log<const IS_ON: bool>;
        impl Log<true> { pub fn level(&self) -> u8 { 1 } }
        impl Log<false> { pub fn level(&self) -> u8 { 2 } }";
        assert_faithful_with(&program(&main, library), &["--cfg ONLINE_JUDGE"]);
    }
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
fn what_the_solution_forbids_itself_a_library_may_do() {
    assert_faithful(&program(
        "#![forbid(unsafe_code)]\nfn main() { print!(\"{}\", snippets::one()) }",
        "pub fn one() -> u8 { unsafe { *[1].as_ptr() } }",
    ));
}

#[test]
fn a_left_out_crate_s_macro_keeps_what_it_names_under_any_condition() {
    let project = two_libraries(
        r#"use mine::prelude::*; fn main() { print!("{:?}", base::facts!(bag())) }"#,
        &format!(
            "pub mod prelude {{ pub use crate::{{bag, limits::LIMIT}}; }}
            mod limits {{ pub const LIMIT: u8 = 5; }} {}",
            BAG.replace("fn len", "pub fn len")
        ),
        "#[macro_export] macro_rules! facts { ($of:expr) => {{
            let size = $of.capacity();
            #[cfg(elsewhere)] let size = $of.len();
            (size, match 3 { LIMIT => true, _ => false })
        }}; }",
        false,
    );
    let bundle = project.run("cp-bundle app --leave-out base").0;
    project.run("rustc base/src/lib.rs --crate-type rlib --crate-name base --edition 2021");
    let flags = "--edition 2021 --extern base=libbase.rlib --cfg elsewhere";
    assert_eq!(project.output_of(&bundle, flags), "(7, false)");
}

#[test]
fn a_constant_stays_wherever_a_macro_takes_its_name_from() {
    for (pattern, call) in [(". $name:ident", ". LIMIT"), ("fn $name:ident", "fn LIMIT")] {
        assert_faithful(&program(
            &format!(
                r#"use snippets::prelude::*;
                macro_rules! is_three {{ ({pattern}) => {{ matches!(3, $name) }}; }}
                fn main() {{ print!("{{}}", is_three!({call})) }}"#
            ),
            "pub mod prelude { pub use crate::limits::LIMIT; } mod limits { pub const LIMIT: u8 = 5; }",
        ));
    }
}

#[test]
fn a_trait_whose_members_a_macro_writes_stays_for_a_judge() {
    let main = r#"use snippets::*;
        fn main() { #[cfg(ONLINE_JUDGE)] print!("{}", Box::new([1]).len()); println!() }"#;
    let library = "macro_rules! member { () => { fn len(&self) -> usize { 9 } }; }
        pub trait Size { member!(); } impl<T> Size for Box<T> {}";
    assert_faithful_with(&program(main, library), &["--cfg ONLINE_JUDGE"]);
}

#[test]
fn what_an_unused_thread_local_calls_stays() {
    let library = format!(
        "{BAG} thread_local! {{ pub static SIZE: usize = bag().len(); }} pub fn one() -> u8 {{ 1 }}"
    );
    for statement in ["", r#"#[cfg(ONLINE_JUDGE)] snippets::SIZE.with(|it| print!("{it}"));"#] {
        let main = format!(r#"fn main() {{ {statement} print!("{{}}", snippets::one()) }}"#);
        assert_faithful_with(&program(&main, &library), &["--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn an_import_stays_however_it_is_written_and_named() {
    for (import, value) in [
        ("Side::{self, Left}", r#"format!("{}", size_of::<Side>() + Left as usize)"#),
        ("WIDTH", r#"format!("{:0WIDTH$}", 7)"#),
        ("WIDTH", r#"format!("{:}>WIDTH$}", 7)"#),
        ("first", r#"format!("{:?}", vec![1].first())"#),
    ] {
        assert_faithful(&program(
            r#"fn main() { print!("{}", snippets::user::get()) }"#,
            &format!(
                "mod own {{
                    pub enum Side {{ Left, Right }}
                    pub const WIDTH: usize = 9;
                    pub trait First {{ fn first(&self) -> u8 {{ 9 }} }}
                    impl<T> First for Vec<T> {{}}
                    pub use First as first;
                }}
                pub mod user {{ use crate::own::{import}; pub fn get() -> String {{ {value} }} }}"
            ),
        ));
    }
}
