//! A call keeps its own macro where there is another of that name, such as one of std's.

use crate::fallbacks::BAG;
use crate::project::{
    DIFFERS, Project, assert_as_cargo_runs, assert_faithful, assert_faithful_with,
};
use crate::project::{assert_refused, program, two_libraries};

const LOUD_PRINT: &str =
    r#"#[macro_export] macro_rules! print { ($($any:tt)*) => { std::print!("library ") }; }"#;
const OWN_PRINT: &str = r#"macro_rules! print { ($($any:tt)*) => { std::print!("solution ") }; }"#;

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
fn macro_escape_passes_a_module_s_macros_on_too() {
    let library =
        format!(r#"#[macro_escape] mod own {{ {OWN_PRINT} }} pub fn run() {{ print!("") }}"#);
    let project = Project::new(&program("fn main() { snippets::run() }", &library));
    assert!(project.quiet("cp-bundle main.rs --lib lib").contains("mod own"));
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
fn what_would_fall_back_is_refused() {
    for (main, library) in [
        (
            r#"#[cfg_attr(not(ONLINE_JUDGE), macro_use)] extern crate snippets;
            fn main() { print!("std") }"#,
            LOUD_PRINT,
        ),
        (
            "#[cfg(ONLINE_JUDGE)] extern crate snippets as chosen;
            #[cfg(not(ONLINE_JUDGE))] extern crate self as chosen;
            const N: u8 = 1; mod inner { pub const N: u8 = chosen::N; }
            fn main() { std::process::exit(inner::N.into()) }",
            "pub const N: u8 = 2;",
        ),
        (
            &format!("{OWN_PRINT} fn main() {{ snippets::run() }}"),
            &format!(
                r#"macro_rules! say {{ () => {{ print!("std") }}; }}
                pub fn run() {{ say!() }} mod own {{ {LOUD_PRINT} }}"#
            ),
        ),
        (
            &format!("{OWN_PRINT} fn main() {{ snippets::run() }}"),
            &format!(r#"use std::print; {OWN_PRINT} pub fn run() {{ print!("std") }}"#),
        ),
        (
            r#"fn main() { print!("{}", snippets::kind!(pub(crate))) }"#,
            "#[macro_export] macro_rules! kind { (pub(crate)) => { 1 }; ($($any:tt)*) => { 2 }; }
            pub const KIND: u8 = kind!();",
        ),
        (
            r#"const N: u8 = 1; fn main() { print!("{}{}", snippets::get(), snippets::n!()) }"#,
            "#[macro_export] macro_rules! n { () => { crate::N }; }
            pub const N: u8 = 2; use n as renamed; pub fn get() -> u8 { renamed!() }",
        ),
        (
            r#"const N: u8 = 1; fn main() { print!("{}{}", snippets::get(), snippets::n!()) }"#,
            "#[macro_export] macro_rules! n { () => { crate::N }; }
            macro_rules! call { ($name:ident) => { $name!() }; }
            pub const N: u8 = 2; pub fn get() -> u8 { call!(n) }",
        ),
        (
            r#"#[macro_use] extern crate snippets; fn main() { eprint!("out") }"#,
            "pub use std::print as eprint;",
        ),
        (
            r#"#[macro_use] extern crate snippets;
            #[cfg(not(ONLINE_JUDGE))] use std::print;
            fn main() { print!("std") }"#,
            LOUD_PRINT,
        ),
        (
            r#"#[macro_use] extern crate snippets; wrap! { pub fn run() { print!("std") } }
            fn main() { made::run() }"#,
            &format!(
                "{LOUD_PRINT} #[macro_export] macro_rules! wrap {{ ($it:item) => {{ mod made {{ $it }} }}; }}"
            ),
        ),
    ] {
        assert_refused(&program(main, library), DIFFERS);
    }
}

#[test]
fn a_plain_crate_in_a_macro_that_another_library_calls_is_refused() {
    let project = two_libraries(
        r#"const N: u8 = 1; fn main() { print!("{}", mine::GOT) }"#,
        "const N: u8 = 2; base::declare!();",
        "pub const N: u8 = 3;
        #[macro_export] macro_rules! declare { () => { pub const GOT: u8 = crate::N; }; }",
        true,
    );
    assert!(project.error("cp-bundle app").contains(DIFFERS));
}

#[test]
fn a_library_s_macros_do_not_reach_the_next_library() {
    let project = two_libraries(
        "fn main() { mine::run() }",
        &format!(r#"#![macro_use] {OWN_PRINT} pub fn run() {{ print!(""); base::run() }}"#),
        r#"pub fn run() { print!("std") }"#,
        true,
    );
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_left_out_crate_s_macros_keep_the_methods_that_they_call() {
    let project = two_libraries(
        r#"#[macro_use] extern crate base;
        fn main() { print!(""); mine::run(); println!("{}", size!(mine::bag())) }"#,
        &format!(r#"{} pub fn run() {{ println!("std") }}"#, BAG.replace("fn len", "pub fn len")),
        &format!(
            "{LOUD_PRINT} #[macro_export] macro_rules! size {{ ($of:expr) => {{ $of.len() }}; }}"
        ),
        false,
    );
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml").0;
    let bundle = project.run("cp-bundle app --leave-out base").0;
    project.run("rustc base/src/lib.rs --crate-type rlib --crate-name base --edition 2021");
    assert_eq!(project.output_of(&bundle, "--edition 2021 --extern base=libbase.rlib"), expected);
    project.write("mine/src/lib.rs", project.read("mine/src/lib.rs").replace("println", "print"));
    assert!(project.error("cp-bundle app --leave-out base").contains(DIFFERS));
}

#[test]
fn a_macro_is_exported_and_imported_under_its_own_conditions() {
    for library in [
        format!("#[cfg(ONLINE_JUDGE)] {LOUD_PRINT}"),
        format!("mod own {{ #![cfg(ONLINE_JUDGE)] {LOUD_PRINT} }}"),
    ] {
        let main = r#"#[macro_use] extern crate snippets; fn main() { print!("std") }"#;
        assert_faithful_with(&program(main, &library), &["", "--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn macro_use_stands_beside_a_function_and_yields_in_inner_modules_too() {
    assert_faithful(&program(
        r#"#[macro_use] extern crate snippets;
        use snippets::maths::one;
        macro_rules! two { () => { "own" }; }
        mod inner { pub fn get() -> &'static str { two!() } }
        fn main() { print!("{} {} {}", one(), one!(), inner::get()) }"#,
        "pub mod maths { pub fn one() -> u8 { 1 } }
        #[macro_export] macro_rules! one { () => { 10 }; }
        #[macro_export] macro_rules! two { () => { 20 }; }",
    ));
    let main = r#"#[macro_use] extern crate mine; use base::print; fn main() { print!("std") }"#;
    assert_as_cargo_runs(&two_libraries(main, LOUD_PRINT, "pub fn print() {}", false), "2021");
}

#[test]
fn a_crate_s_name_that_a_macro_s_caller_has_for_another_is_refused() {
    let one = "pub const ID: u8 = 1; #[macro_export] macro_rules! id { () => { ::other::ID }; }";
    let project = two_libraries(
        r#"fn main() { print!("{}", other::id!()) }"#,
        one,
        "pub const ID: u8 = 2;",
        true,
    );
    for (user, used) in [("app", "mine"), ("mine", "base")] {
        let manifest = project.read(&format!("{user}/Cargo.toml"));
        let renamed = format!("other = {{ path = '../{used}', package = '{used}' }}");
        let (kept, _) = manifest.rsplit_once(&format!("{used} = ")).unwrap();
        project.write(&format!("{user}/Cargo.toml"), [kept, &renamed].concat());
    }
    assert!(project.error("cp-bundle app").contains(DIFFERS));
}

#[test]
fn a_macro_takes_no_function_of_std_s_along() {
    assert_faithful(&program(
        r#"use snippets::{drop, own::*}; fn main() { drop!(); drop(1) }"#,
        r#"pub mod own { pub fn drop(_: u8) { print!("own") } }
        #[macro_export] macro_rules! drop { () => {}; }"#,
    ));
}

#[test]
fn macro_use_reaches_a_call_that_a_repetition_spells() {
    assert_faithful(&program(
        r#"#[macro_use] extern crate snippets;
        macro_rules! call { ($($name:ident)*) => { $($name)* !("std") }; }
        fn main() { call!(print) }"#,
        LOUD_PRINT,
    ));
}

#[test]
fn a_macro_that_asks_about_its_caller_is_refused_wherever_it_is() {
    let feature = r#"cfg!(feature = "on")"#;
    for (value, flags) in
        [(feature, ""), (feature, "--leave-out base"), ("crate::ON", "--leave-out base")]
    {
        let project = two_libraries(
            "const ON: bool = false; fn main() { mine::get(); }",
            "const ON: bool = true; pub fn get() -> bool { base::is_on!() }",
            &format!("#[macro_export] macro_rules! is_on {{ () => {{ {value} }}; }}"),
            true,
        );
        let features = "[features]\ndefault = ['on']\non = []";
        project.write("mine/Cargo.toml", project.read("mine/Cargo.toml") + features);
        assert!(project.error(&format!("cp-bundle app {flags}")).contains(DIFFERS), "{value}");
    }
}

#[test]
fn the_solution_and_a_library_each_have_their_own_macro_of_one_name() {
    let own = "macro_rules! pick { () => { 1 }; }";
    let theirs = "mod macros { #[macro_export] macro_rules! pick { () => { 2 }; } }";
    for caller in [
        "use crate::*; pub fn get() -> u8 { pick!() }",
        "pub fn get() -> u8 { use crate::pick; pick!() }",
        "use crate::pick; macro_rules! call { () => { pick!() }; } pub fn get() -> u8 { call!() }",
    ] {
        let main =
            format!(r#"{own} fn main() {{ print!("{{}}{{}}", pick!(), snippets::a::get()) }}"#);
        assert_faithful(&program(&main, &format!("{theirs} pub mod a {{ {caller} }}")));
    }
    let main = format!(r#"{own} fn main() {{ print!("{{}}{{}}", pick!(), mine::get()) }}"#);
    let mine = "use base::*; pub fn get() -> u8 { pick!() }";
    assert_as_cargo_runs(&two_libraries(&main, mine, theirs, true), "2021");
}
