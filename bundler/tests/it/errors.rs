//! What cannot be bundled is refused, at the user's own file and line.

use crate::project::{Project, assert_refused, program};

#[test]
fn refusals() {
    let uses = "use snippets::a::*; fn main() {}";
    let cases = [
        ("use snippets::dijkstar;", "pub mod dijkstra {}"),
        ("fn main() {\n    snippets::a::Frist::new();\n}", "pub mod a { pub struct First; }"),
        (uses, "pub mod a {}\npub mod otehr;"),
        (uses, "pub mod a {\n    const A: &str = include_str!(\"a.txt\");\n}"),
        ("fn main() { std::env!(\"HOME\"); }", ""),
        (uses, "pub mod a { macro_rules! m { ($m:ident) => { mod $m; } } }"),
        (uses, "#[cfg_attr(unix, path = \"other.rs\")]\npub mod a;"),
        (uses, "#[path = \"lib.rs\"]\npub mod a;"),
        (uses, "pub mod a {\n    const A: &str = \"open;\n}"),
        ("fn main() { /* open", ""),
        ("fn main() { (] }", ""),
        ("fn main() {", ""),
        ("fn main() { \\ }", ""),
    ];
    let report = cases.map(|(main, library)| {
        let project = Project::new(&format!(
            "//- main.rs\n{main}//- lib/lib.rs\n{library}//- lib/other.rs\n"
        ));
        let error = project.error("cp-bundle main.rs --lib lib --no-check -o out.rs");
        assert!(!project.root.join("out.rs").exists());
        error
    });
    insta::assert_snapshot!("refusals", report.concat());
}

#[test]
fn an_unneeded_module_may_hold_what_cannot_be_bundled() {
    let project = Project::new(
        r#"
//- main.rs
fn main() { print!("{}", snippets::a::A); }
//- lib/lib.rs
#![doc = include_str!("README.md")]
pub mod a { pub const A: u8 = 1; }
pub mod b { pub const B: &str = env!("HOME"); }
"#,
    );
    assert_eq!(
        project.output_of(&project.quiet("cp-bundle main.rs --lib lib"), "--edition 2021"),
        "1"
    );
}

#[test]
fn a_file_that_is_not_read_is_refused_in_any_module_since_it_may_hold_an_impl() {
    let hidden = "\n//- lib/b/hidden.rs\nimpl Drop for crate::a::Guard { fn drop(&mut self) {} }";
    for (items, cause) in [
        ("macro_rules! m { ($name:ident) => { mod $name; } } m!(hidden);", "a macro or `cfg_attr`"),
        ("std::include!(\"b/hidden.rs\");", "`include!` cannot be bundled"),
    ] {
        let library = format!("pub mod a {{ pub struct Guard; }} pub mod b {{ {items} }}{hidden}");
        assert_refused(&program("fn main() { snippets::a::Guard; }", &library), cause);
    }
}

#[test]
fn items_that_a_file_may_hold_are_refused_even_in_an_unneeded_module() {
    for (place, is_refused) in [
        ("fn f() { mod inner { CALL; } }", true),
        ("macro_rules! m { () => { CALL; } } m!();", true),
        ("const TABLE: [u8; 1] = CALL;", false),
    ] {
        let library =
            format!("pub fn get() {{}} mod far {{ {} }}", place.replace("CALL", "include!(\"a\")"));
        let project = Project::new(&program("fn main() { snippets::get() }", &library));
        let bundled = project.command("cp-bundle main.rs --lib lib --no-check").output().unwrap();
        assert_eq!(String::from_utf8_lossy(&bundled.stderr).contains("`include!`"), is_refused);
    }
}

#[test]
fn compiler_errors_point_into_the_sources() {
    let project = Project::new(
        r#"
//- main.rs
mod inner {
    pub fn get() -> u8 { snippets::a::get(true) }
}
fn main() { println!("{}", vec![inner::get()]); }
//- lib/lib.rs
pub mod a;
//- lib/a.rs
/// Docs
/// that go.
pub fn get(n: u8) -> u8 { "text" }
"#,
    );
    let error = project.error("cp-bundle main.rs --lib lib");
    for place in ["main.rs:2:43: mismatched types", "main.rs:4:", "lib/a.rs:3:27: mismatched types"]
    {
        assert!(error.contains(place), "{place} is not in {error}");
    }
}

#[test]
fn code_that_only_a_judge_compiles_is_checked_too() {
    let project = Project::new("//- main.rs\nfn main() {\n#[cfg(ONLINE_JUDGE)] missing();\n}");
    assert!(project.error("cp-bundle main.rs").contains("main.rs:2:22: cannot find function"));
}

#[test]
fn a_library_s_imports_are_not_left_to_start_from_the_solution_s_root() {
    let project = Project::new("//- main.rs\nfn main() {}\n//- lib/lib.rs\n");
    assert!(project.error("cp-bundle main.rs --lib lib --edition 2015").contains("edition 2015"));
}

#[test]
fn limits_are_stated() {
    let project = Project::new("");
    let report = [
        "(".repeat(100_000).into_bytes(),
        vec![b' '; (1 << 20) + 1],
        b"\n// caf\xe9".into(),
        b"mod m {}\n".repeat(2001),
    ]
    .map(|source| {
        project.write("main.rs", source);
        project.error("cp-bundle main.rs")
    });
    insta::assert_snapshot!("limits", report.concat());
}

#[test]
fn what_chooses_a_file_or_reads_the_environment_is_refused_in_any_form() {
    for (library, cause) in [
        (r#"#[cfg_attr(unix, path = "other")] pub mod a { pub mod b; }"#, "`cfg_attr` chooses"),
        (r#"pub mod a { #![path = "other"] pub mod b; }"#, "`cfg_attr` chooses"),
        ("pub mod a { use std::include_str as get; }", "`include_str!` cannot be bundled"),
        ("pub mod a { use std::option_env as get; }", "`option_env!` cannot be bundled"),
    ] {
        let files = "\n//- lib/a/b.rs\n//- lib/other/b.rs\n";
        assert_refused(&(program("use snippets::a::*; fn main() {}", library) + files), cause);
    }
}
