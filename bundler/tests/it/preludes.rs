//! A glob of a module that re-exports a whole library brings only what the solution uses.

use crate::project::{Project, assert_faithful, assert_faithful_with};
use std::path::Path;

const LIBRARY: &str = r#"
//- lib/lib.rs
pub mod prelude {
    pub use super::{number::{self, Double, LIMIT}, sink::Sink, spare::{self, Spare}};
    pub use super::{fast::{self, area, Shape}, twice};
}
#[path = "folder/number.rs"]
pub mod number;
pub mod sink {
    pub trait Sink { fn write_fmt(&self, text: std::fmt::Arguments) { println!("sunk {text}") } }
    impl Sink for u8 {}
}
pub mod spare {
    pub trait Spare { fn spare_method(&self) {} }
    impl Spare for u8 {}
}
pub mod fast {
    pub struct Shape;
    pub fn area() -> &'static str { #[cfg(unix)] let _unix = (); "theirs" }
}
#[macro_export]
macro_rules! twice { ($value:expr) => { $value.double() }; }
//- lib/folder/number.rs
pub const LIMIT: u8 = 9;
pub trait Double { fn double(self) -> u8; }
impl Double for u8 { fn double(self) -> u8 { 2 * self } }
"#;

fn with_prelude(solution: &str) -> String {
    format!("//- main.rs\nuse snippets::prelude::*;\n{solution}{LIBRARY}")
}

#[test]
fn a_trait_comes_however_its_method_is_called() {
    for solution in [
        r#"fn main() { println!("{}", 4u8.double()) }"#,
        r#"fn main() { println!("{}", u8::double(4)) }"#,
        r#"fn main() { println!("{}", twice!(4u8)) }"#,
        r#"fn main() { write!(1u8, "it") }"#,
        r#"macro_rules! call { ($name:ident) => { 4u8.$name() }; }
        fn main() { println!("{}", call!(double)) }"#,
        r#"mod inner { use super::*; pub fn get() -> u8 { 4u8.double() } }
        fn main() { println!("{}", inner::get()) }"#,
    ] {
        assert_faithful(&with_prelude(solution));
    }
}

#[test]
fn a_trait_comes_when_a_macro_imports_it() {
    assert_faithful(&format!(
        "//- main.rs
        macro_rules! import {{ () => {{ use snippets::number::*; }}; }}
        fn main() {{ import!(); println!(\"{{}}\", 4u8.double()); }}{LIBRARY}"
    ));
}

#[test]
fn a_name_of_the_solution_s_own_brings_nothing() {
    let bundle = assert_faithful(&with_prelude(
        "struct Shape(u8);
        fn main() { let (area, number) = (Shape(2).0, LIMIT); println!(\"{}\", area + number); }",
    ));
    assert!(!bundle.contains("mod fast"), "{bundle}");
}

#[test]
fn an_unused_import_through_the_prelude_still_resolves() {
    assert_faithful(&format!(
        "//- main.rs
        #[allow(unused_imports)] use snippets::prelude::{{Shape, LIMIT}};
        fn main() {{ println!(\"{{LIMIT}}\"); }}{LIBRARY}"
    ));
}

#[test]
fn a_name_that_only_a_judge_takes_from_the_prelude_stays() {
    for solution in [
        "#[cfg(not(ONLINE_JUDGE))] fn area() -> &'static str { \"mine\" }
        fn main() { println!(\"{} {LIMIT}\", area()); }",
        "fn main() { #[cfg(ONLINE_JUDGE)] match 2 { LIMIT => print!(\"limit\"), _ => {} } println!(\"{}\", area()); }",
        "macro_rules! limit { () => { LIMIT }; }
        fn main() { #[cfg(ONLINE_JUDGE)] print!(\"{}\", limit!().double()); println!(\"{}\", area()); }",
    ] {
        let listing = with_prelude(solution).replace("\nuse snippets", "\n#![allow(unused)]\nuse snippets");
        assert_faithful_with(&listing, &["", "--cfg ONLINE_JUDGE"]);
    }
}

/// The real library: traits, macros, and variables and items with the names of snippets.
#[test]
fn the_snippets_prelude_costs_under_three_percent() {
    let lib = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("snippets").join("src");
    let named =
        "use snippets::{chmin, debug, dsu::Dsu, gcd::Gcd, pow_mod::PowMod, scanner::Scanner};
        use snippets::{semiring::{MinPlus, Semiring}, writer::Writer};";
    let body = "
        struct Point(u64);
        fn factors(n: u64) -> u64 { n }
        fn main() {
            let _input = Scanner::stdin;
            let (mut out, mut area, queue, graph) = (Writer::stdout(), 9, Point(12), Dsu::new(3));
            chmin!(area, factors(queue.0).gcd(18));
            debug!(area);
            out.line((area, 2u64.pow_mod(10, 1000), graph.count(), MinPlus(2).times(&MinPlus(3)).0));
        }";
    let project = Project::new("");
    let [named, globbed] = [named, "use snippets::prelude::*;"].map(|imports| {
        project.write("main.rs", [imports, body].concat());
        let made = project.command("cp-bundle main.rs --lib").arg(&lib).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&made.stderr), "");
        String::from_utf8(made.stdout).unwrap()
    });
    assert!(globbed.len() * 100 <= named.len() * 103, "{} and {}", globbed.len(), named.len());
    assert_eq!(project.output_of(&globbed, "--edition 2021"), "6 24 3 5\n");
}
