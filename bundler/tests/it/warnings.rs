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
    let moved = "warning: main.rs:3:16: `line` tells of another place in a bundle\n";
    assert_eq!(project.run("cp-bundle main.rs --no-check").1, moved);
    project.write("main.rs", format!("fn main() {{ file!(); }}\n//{}\n", "x".repeat(70_000)));
    let warnings = project.run("cp-bundle main.rs --no-check").1;
    assert!(warnings.contains("main.rs:1:13: `file` tells of another place"), "{warnings}");
    assert!(warnings.contains("only 64 KB"), "{warnings}");
}

#[test]
fn a_value_that_bundling_changes_is_warned_of_under_another_name_too() {
    for name in ["backtrace::Backtrace", "line"] {
        let project = Project::new(&program(&format!("use std::{name} as it; fn main() {{}}"), ""));
        let warnings = project.run("cp-bundle main.rs --lib lib").1;
        assert!(warnings.contains("tells of another place in a bundle"), "{name}");
    }
}

#[test]
fn a_library_s_place_is_warned_of_unless_it_is_a_complaint() {
    for value in ["std::panic::Location::caller()", "line!()"] {
        for (print, is_warned) in [("println", true), ("eprintln", false), ("panic", false)] {
            let library = format!(r#"pub fn run() {{ {print}!("{{}}", {value}) }}"#);
            let said = warnings("fn main() { snippets::run() }", &library);
            assert_eq!(said.contains("tells of another place"), is_warned, "{library}");
        }
    }
}

#[test]
fn what_only_looks_like_a_place_is_not_warned_of() {
    let library = "pub struct S; impl S { pub fn caller(type_name: u8) -> u8 { type_name } }
        macro_rules! line { () => { 1 }; } pub const ONE: u8 = line!();
        macro_rules! input { ($name:ident) => { use std::io; let $name = 1; }; }
        pub fn run() { input!(column); _ = writeln!(std::io::stderr(), \"{}\", file!()) }
        pub fn is_inside(line: u8, column: u8) -> bool { line != 0 && column != (0) }";
    assert_eq!(warnings("fn main() { snippets::S::caller(1); }", library), "");
}

#[test]
fn a_place_is_warned_of_behind_a_macro() {
    for library in [
        "pub fn run() { panic!(\"{:?}\", print!(\"{}\", file!())) }",
        "macro_rules! eprintln { ($($all:tt)*) => { println!($($all)*) }; }
        pub fn run() { eprintln!(\"{}\", file!()) }",
    ] {
        assert!(warnings("fn main() { snippets::run() }", library).contains("another place"));
    }
}
