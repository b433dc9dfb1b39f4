//! Programs that would still compile if the bundler lost something, since rustc falls back on
//! another meaning: a variable for a constant, a trait's method for a type's, std's macro for ours.

use crate::project::{
    Project, assert_faithful, assert_faithful_with, assert_refused, manifest, program,
};

const MATCH_LIMIT: &str = r#"match 3 { LIMIT => println!("limit"), _ => println!("other") }"#;
const LOUD_PRINT: &str =
    r#"#[macro_export] macro_rules! print { ($($any:tt)*) => { std::print!("library ") }; }"#;
const OWN_PRINT: &str = r#"macro_rules! print { ($($any:tt)*) => { std::print!("solution ") }; }"#;
/// Without its own `len`, a bag has that of its vector.
const BAG: &str = "pub struct Bag(Vec<u8>);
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
        r#"use print as say; pub fn run() { say!("std") }"#,
        r#"pub fn run() { r#print!("std") }"#,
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
            &format!("{OWN_PRINT} fn main() {{ snippets::run() }}"),
            &format!(r#"use std::print; {OWN_PRINT} pub fn run() {{ print!("std") }}"#),
            "the solution has a `print!` too",
        ),
        (
            "fn main() { snippets::kind!(pub(crate)); }",
            "#[macro_export] macro_rules! kind { (pub(crate)) => { 1 }; ($($any:tt)*) => { 2 }; }
            pub const KIND: u8 = kind!();",
            "may mean two crates",
        ),
        (
            "const N: u8 = 1; fn main() { snippets::get(); }",
            "#[macro_export] macro_rules! n { () => { crate::N }; }
            const N: u8 = 2; use n as renamed; pub fn get() -> u8 { renamed!() }",
            "may mean two crates",
        ),
        (
            r#"#[macro_use] extern crate snippets; fn main() { eprint!("out") }"#,
            "pub use std::print as eprint;",
            "cannot bundle this `macro_use`",
        ),
        (
            r#"#[macro_use] extern crate snippets;
            #[cfg(not(ONLINE_JUDGE))] use std::print;
            fn main() { print!("std") }"#,
            LOUD_PRINT,
            "cannot bundle this `macro_use`",
        ),
        (
            r#"#[macro_use] extern crate snippets; wrap! { fn run() { print!("std") } } fn main() {}"#,
            &format!(
                "{LOUD_PRINT} #[macro_export] macro_rules! wrap {{ ($it:item) => {{ mod made {{ $it }} }}; }}"
            ),
            "cannot bundle this `macro_use`",
        ),
    ] {
        assert_refused(&program(main, library), cause);
    }
}

/// A solution that uses `mine` and `base`, of which the first uses the second if `is_chained`.
fn two_libraries(main: &str, mine: &str, base: &str, is_chained: bool) -> Project {
    let on_base = "[dependencies]\nbase = { path = '../base' }\n";
    Project::new(
        &[
            manifest("app", "2021", &format!("{on_base}mine = {{ path = '../mine' }}")),
            manifest("mine", "2021", if is_chained { on_base } else { "" }),
            manifest("base", "2021", ""),
            format!("//- app/src/main.rs\n#![allow(warnings)]\n{main}\n"),
            format!("//- mine/src/lib.rs\n{mine}\n//- base/src/lib.rs\n{base}"),
        ]
        .concat(),
    )
}

#[test]
fn a_plain_crate_in_a_macro_that_another_library_calls_is_refused() {
    for body in ["pub const GOT: u8 = crate::N;", "pub(crate) fn hidden() {}"] {
        let project = two_libraries(
            "use mine::*; const N: u8 = 1; fn main() {}",
            "const N: u8 = 2; base::declare!();",
            &format!("#[macro_export] macro_rules! declare {{ () => {{ {body} }}; }}"),
            true,
        );
        assert!(project.error("cp-bundle app").contains("may mean two crates"));
    }
}

#[test]
fn a_library_s_macros_do_not_reach_the_next_library() {
    let project = two_libraries(
        "fn main() { mine::run() }",
        &format!(r#"#![macro_use] {OWN_PRINT} pub fn run() {{ print!(""); base::run() }}"#),
        r#"pub fn run() { print!("std") }"#,
        true,
    );
    crate::project::assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_left_out_crate_s_macros_reach_no_library_and_keep_the_methods_that_they_call() {
    let project = two_libraries(
        r#"#[macro_use] extern crate base;
        fn main() { print!(""); mine::run(); println!("{}", size!(mine::bag())) }"#,
        &format!(r#"{} pub fn run() {{ print!("std ") }}"#, BAG.replace("fn len", "pub fn len")),
        &format!(
            "{LOUD_PRINT} #[macro_export] macro_rules! size {{ ($of:expr) => {{ $of.len() }}; }}"
        ),
        false,
    );
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml").0;
    let bundle = project.run("cp-bundle app --leave-out base").0;
    project.run("rustc base/src/lib.rs --crate-type rlib --crate-name base --edition 2021");
    assert_eq!(project.output_of(&bundle, "--edition 2021 --extern base=libbase.rlib"), expected);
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
