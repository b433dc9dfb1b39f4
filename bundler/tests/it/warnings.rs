//! Where a program can tell that it has been bundled, its author is told.

use crate::project::{Project, program};

fn warnings(main: &str, library: &str) -> String {
    Project::new(&program(main, library)).run("cp-bundle main.rs --lib lib --no-check").1
}

#[test]
fn warns_of_size_and_of_values_that_bundling_changes() {
    let project = Project::new("");
    project.write("own.rs", "\n");
    project.write("main.rs", "const A: u32 = line!();\nmod own;\nconst B: u32 = line!();");
    let moved = "warning: main.rs:3:16: `line` has another value in a bundle\n";
    assert_eq!(project.run("cp-bundle main.rs --no-check").1, moved);
    project.write("main.rs", format!("fn main() {{ file!(); }}\n//{}\n", "x".repeat(70_000)));
    let warnings = project.run("cp-bundle main.rs --no-check").1;
    assert!(warnings.contains("main.rs:1:13: `file` has another value"), "{warnings}");
    assert!(warnings.contains("only 64 KB"), "{warnings}");
}

#[test]
fn warns_of_a_path_that_a_library_prints() {
    let project = Project::new(
        r#"//- main.rs
fn main() { snippets::run() }
//- lib/lib.rs
macro_rules! show { ($e:expr) => { println!("{} {}", stringify!($e), $e) }; }
const SIZE: u8 = 1;
pub fn run() { show!(crate::SIZE) }"#,
    );
    let warnings = project.run("cp-bundle main.rs --lib lib --no-check").1;
    assert!(warnings.contains("lib.rs:3:22: a bundle spells this otherwise"), "{warnings}");
}

#[test]
fn a_value_that_bundling_changes_is_warned_of_under_another_name_too() {
    for name in ["any::type_name", "line"] {
        let project = Project::new(&program(&format!("use std::{name} as it; fn main() {{}}"), ""));
        let warnings = project.run("cp-bundle main.rs --lib lib").1;
        assert!(warnings.contains("has another value in a bundle"), "{name}");
    }
}

#[test]
fn a_library_s_place_or_type_is_warned_of_unless_it_is_a_complaint() {
    for value in ["std::any::type_name::<Own>()", "std::panic::Location::caller()", "line!()"] {
        for (print, is_warned) in [("println", true), ("eprintln", false), ("panic", false)] {
            let library = format!(r#"struct Own; pub fn run() {{ {print}!("{{}}", {value}) }}"#);
            let said = warnings("fn main() { snippets::run() }", &library);
            assert_eq!(said.contains("has another value"), is_warned, "{library}");
        }
    }
}

#[test]
fn a_path_is_warned_of_where_a_macro_may_take_it_apart() {
    for (pattern, is_warned) in [("$($part:ident)::+", true), ("$whole:path", false)] {
        let library = format!(
            "macro_rules! take {{ ({pattern}) => {{ 1 }}; }} pub const A: u8 = take!(crate::A);"
        );
        let said = warnings("fn main() { snippets::A; }", &library);
        assert_eq!(said.contains("spells this otherwise"), is_warned, "{library}");
    }
}

#[test]
fn what_only_looks_like_a_place_is_not_warned_of() {
    let library = "pub struct S; impl S { pub fn caller(type_name: u8) -> u8 { type_name } }
        pub fn is_inside(line: u8, column: u8) -> bool { line != 0 && column != (0) }";
    assert_eq!(warnings("fn main() { snippets::S::caller(1); }", library), "");
}

#[test]
fn a_place_is_warned_of_behind_a_macro() {
    for library in [
        "macro_rules! call { ($name:ident) => { $name!() }; } pub fn run() { call!(module_path); }",
        "pub fn run() { panic!(\"{:?}\", print!(\"{}\", file!())) }",
        "macro_rules! eprintln { ($($all:tt)*) => { println!($($all)*) }; }
        pub fn run() { eprintln!(\"{}\", file!()) }",
    ] {
        assert!(warnings("fn main() { snippets::run() }", library).contains("another value"));
    }
}

#[test]
fn a_name_with_two_spellings_and_an_allocator_beside_a_condition_are_warned_of() {
    let said = warnings("fn main() { let cafe\u{301} = 1; cafe\u{301}; }", "");
    assert_eq!(said.matches("two spellings").count(), 1);
    assert_eq!(warnings("fn main() { let (café, 합, λ) = (1, 2, 3); }", ""), "");
    let library = "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;";
    let main = "#[cfg(LOCAL)] use snippets as _; fn main() {}";
    assert!(warnings(main, library).contains("has this allocator"));
}

#[test]
fn a_trait_of_a_library_without_std_is_warned_of() {
    let library = "#![no_std] trait Root { fn sqrt(self) -> f64; }
        impl Root for f64 { fn sqrt(self) -> f64 { 0.0 } } pub fn get() -> f64 { 4f64.sqrt() }";
    let project = Project::new(&program("fn main() { snippets::get(); }", library));
    assert!(project.run("cp-bundle main.rs --lib lib").1.contains("a bundle has std"));
}

#[test]
fn an_impl_that_may_take_a_library_s_own_calls_is_warned_of() {
    for (of, is_warned) in [("i32", true), ("Vec<u8>", true), ("Same", true), ("&Own", false)] {
        let main = format!("struct Own; type Same = u8; impl snippets::Tag<Own> for {of} {{}}");
        assert_eq!(warnings(&main, "pub trait Tag<T> {}").contains("may take calls"), is_warned);
    }
}

#[test]
fn a_constructor_that_other_crates_do_not_see_is_warned_of() {
    for (item, is_warned) in [("struct Unit;", true), ("enum Kind {}", false)] {
        let said = warnings("use snippets::*;", &format!("#[non_exhaustive] pub {item}"));
        assert_eq!(said.contains("constructor"), is_warned);
    }
}
