//! Libraries of another edition than the bundle's.

use crate::project::{Project, manifest};

/// A solution `app` and its library `old`, with these editions.
fn project([app, lib]: [&str; 2], main: &str, library: &str) -> Project {
    let sources = format!("//- app/src/main.rs\n{main}\n//- old/src/lib.rs\n{library}");
    let app = manifest("app", app, "[dependencies]\nold = { path = '../old' }");
    Project::new(&(app + &manifest("old", lib, "") + &sources))
}

#[test]
fn warns_where_an_edition_changes_a_librarys_meaning() {
    let library =
        "pub fn run() {\n    [1].into_iter().for_each(|x| println!(\"{}\", size_of_val(&x)));\n}";
    let project = project(["2021", "2018"], "fn main() { old::run(); }", library);
    insta::assert_snapshot!("edition_warning", project.run("cp-bundle app").1);
}

#[test]
fn an_error_in_such_a_library_names_both_editions_and_a_cure_that_works() {
    let main = "fn main() { old::run(); _ = u8::try_from(1u16); }";
    let project = project(["2024", "2018"], main, "pub fn run() { let gen = 1; }");
    let note = "`old` is written for edition 2018, and the bundle is edition 2024; it compiles with `--edition 2021`";
    assert!(project.error("cp-bundle app").contains(note));
    project.quiet("cp-bundle app --edition 2021");

    project.write("old/src/lib.rs", "pub fn run() {}");
    project.write("app/src/main.rs", "fn main() { old::run(1); }");
    assert!(!project.error("cp-bundle app").contains("edition"));
}

#[test]
fn warns_of_the_calls_that_take_another_rule() {
    let library = "#[macro_export] macro_rules! value { ($e:expr) => { 1 }; ($($t:tt)*) => { 2 }; }
#[macro_export] macro_rules! pattern { ($p:pat) => { 1 }; ($($t:tt)*) => { 2 }; }
#[macro_export] macro_rules! passed { ($($t:tt)*) => { $crate::value!($($t)*) }; }
#[macro_export] macro_rules! only { ($e:expr) => { 1 }; }";
    let main = "use old::{only, passed, pattern, value as renamed};
fn main() {
    renamed!(_);
    passed!(const { 0 });
    pattern!(0 | 1);
    renamed!(|_| Vec::<_>::new()); pattern!(_); only!(0 | 1);
}";
    let warnings = [["2024", "2018"], ["2021", "2024"], ["2021", "2021"]].map(|editions| {
        format!("{editions:?}\n{}", project(editions, main, library).run("cp-bundle app").1)
    });
    insta::assert_snapshot!("fragment_warnings", warnings.concat());
}

#[test]
fn warns_where_a_newer_prelude_takes_a_method() {
    let library = "pub trait Clamp { fn try_into(&self) -> Result<u8, ()> { Ok(255) } }
impl Clamp for i32 {}
pub fn get() -> u8 { 300i32.try_into().unwrap_or(0) }";
    let project = project(["2021", "2018"], "fn main() { old::get(); }", library);
    let warning = project.run("cp-bundle app").1;
    assert!(warning.contains("in edition 2021 than in its own, 2018"), "{warning}");
}
