//! A bundle that compiles to another program than its source is refused, and no other.

use crate::project::{
    DIFFERS, Project, TRUST, assert_faithful, assert_faithful_with, assert_refused, manifest,
    program,
};

/// With these, `size(1)` infers `u8` in the library's crate and `i32` beside the solution's impl.
const INFERS: &str = "pub trait Tag<T> {} impl Tag<()> for u8 {}
    fn size<T, N: Tag<T>>(_: N) -> usize { size_of::<N>() }
    pub fn get() -> usize { size(1) }";
const TAGS: &str = r#"struct Mine; impl snippets::Tag<Mine> for i32 {}
    fn main() { print!("{}", snippets::get()) }"#;

/// A library that quotes a path which a bundle respells.
const QUOTES: &str = "macro_rules! quote { ($e:expr) => { stringify!($e) }; }
    pub fn get() -> &'static str { quote!(crate::get) }";
const PRINTS: &str = r#"fn main() { print!("{}", snippets::get()) }"#;

#[test]
fn the_refusal_names_the_function() {
    let roots = "#![no_std] trait Root { fn sqrt(self) -> f64; }
        impl Root for f64 { fn sqrt(self) -> f64 { 0.0 } } pub fn get() -> f64 { 4f64.sqrt() }";
    let errors = [(TAGS, INFERS), (PRINTS, QUOTES), (PRINTS, roots)]
        .map(|(main, library)| Project::new(&program(main, library)))
        .map(|project| project.error("cp-bundle main.rs --lib lib"));
    insta::assert_snapshot!("differences", errors.concat());
}

#[test]
fn what_no_word_shows_is_found() {
    for (main, library) in [
        // An impl of std's trait takes a call that went on through `Deref`.
        (
            "#[derive(Debug)] struct Mine; fn main() { snippets::run() }
            impl AsRef<Mine> for snippets::Wrap { fn as_ref(&self) -> &Mine { &Mine } }",
            r#"pub struct Wrap(Box<u8>);
            impl std::ops::Deref for Wrap { type Target = Box<u8>; fn deref(&self) -> &Box<u8> { &self.0 } }
            pub fn run() { print!("{:?}", Wrap(Box::new(1)).as_ref()) }"#,
        ),
        // A call is put together from tokens.
        (
            r#"macro_rules! one { () => { 9 }; } fn main() { print!("{}", snippets::call!(!)) }"#,
            "#[macro_export(local_inner_macros)] macro_rules! call { ($mark:tt) => { one $mark () }; }
            #[macro_export] macro_rules! one { () => { 1 }; }",
        ),
        // A glob brings a constructor that no other crate sees.
        (
            r#"const Top: u8 = 7; fn main() { use snippets::*; print!("{Top:?} {}", get()) }"#,
            "#[derive(Debug)] #[non_exhaustive] pub struct Top; pub fn get() -> u8 { 0 }",
        ),
        // An allocator is there although its library is not loaded.
        (
            "#[cfg(LOCAL)] use snippets as _; fn main() {}",
            "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;",
        ),
        // A place is asked for by a macro's variable.
        (
            PRINTS,
            "macro_rules! call { ($name:ident) => { $name!() }; }
            pub fn get() -> &'static str { call!(module_path) }",
        ),
        // Assembly outside any function differs.
        (
            "fn main() { snippets::run() }",
            r#"macro_rules! len { ($e:expr) => { stringify!($e).len() }; } pub fn run() {}
            std::arch::global_asm!(".byte {}", const len!(crate::run));"#,
        ),
        // Only the identity of a type differs.
        (
            r#"struct Own;
            fn main() { print!("{}", (&Own as &dyn std::any::Any).is::<snippets::own!()>()) }"#,
            "pub struct Own; pub type Same = own!();
            #[macro_export] macro_rules! own { () => { crate::Own }; }",
        ),
        // Two variables that start alike become one.
        (
            r#"fn main() { unsafe { snippets::N += 1; print!("{}", snippets::own!()) } }
            static mut N: u8 = 0;"#,
            "pub static mut N: u8 = 0; pub fn get() -> u8 { unsafe { own!() } }
            #[macro_export] macro_rules! own { () => { crate::N + 0 }; }",
        ),
    ] {
        assert_refused(&program(main, library), DIFFERS);
    }
}

#[test]
fn each_build_that_a_judge_may_make_is_compared() {
    for condition in
        ["ONLINE_JUDGE", "atcoder", "not(debug_assertions)", "all(ONLINE_JUDGE, debug_assertions)"]
    {
        let main =
            format!(r#"fn main() {{ #[cfg({condition})] print!("{{}}", snippets::get()) }}"#);
        assert_refused(&program(&main, QUOTES), DIFFERS);
    }
    let main = r#"fn main() { debug_assert!(false); print!("{}", snippets::get()) }"#;
    assert_refused(&program(main, QUOTES), DIFFERS);
}

#[test]
fn a_build_that_the_source_does_not_have_is_passed_over() {
    let main = r#"#[cfg(ONLINE_JUDGE)] const SITE: u8 = 1;
        #[cfg(atcoder)] const SITE: u8 = 2;
        #[cfg(not(any(ONLINE_JUDGE, atcoder)))] const SITE: u8 = 3;
        fn main() { print!("{}", SITE + snippets::ONE) }"#;
    for library in ["pub const ONE: u8 = 1;".to_owned(), format!("pub const ONE: u8 = 1;\n{TRUST}")]
    {
        assert_faithful_with(&program(main, &library), &["", "--cfg atcoder"]);
    }
}

#[test]
fn a_condition_counts_in_any_spelling_where_nothing_is_compared() {
    let library = format!("pub struct Own; impl Own {{ pub fn get(self) -> u8 {{ 1 }} }}\n{TRUST}");
    let raw = r#"fn main() { #[r#cfg(ONLINE_JUDGE)] snippets::Own.get(); print!("done") }"#;
    let negated = r#"use snippets::Own; struct Mine; impl Mine { fn get(self) -> u8 { 0 } }
        trait Pick { type Picked; fn pick(self) -> Self::Picked; }
        impl Pick for [u8; 0] { type Picked = Mine; fn pick(self) -> Mine { Mine } }
        impl Pick for [u8; 1] { type Picked = Own; fn pick(self) -> Own { Own } }
        fn main() { print!("{}", ![0; cfg!(ONLINE_JUDGE) as usize].pick().get()) }"#;
    for main in [raw, negated] {
        assert_faithful_with(&program(main, &library), &["", "--cfg ONLINE_JUDGE"]);
    }
}

#[test]
fn a_solution_s_feature_is_compared_with_no_library_too() {
    let main = r#"//- app/src/main.rs
macro_rules! ask { ($key:ident $value:literal) => { cfg!($key = $value) }; }
fn main() { print!("{}", ask!(feature "on")) }"#;
    let features = "[features]\ndefault = ['on']\non = []";
    let project = Project::new(&(manifest("app", "2021", features) + main));
    assert!(project.error("cp-bundle app").contains(DIFFERS));
}

#[test]
fn trust_covers_plain_solutions_and_the_modules_above_it() {
    let modules = format!("mod inner {{ {QUOTES} }} pub use inner::get;");
    let trusted = format!("{modules}\n{TRUST}\n");
    Project::new(&program(PRINTS, &trusted)).quiet("cp-bundle main.rs --lib lib");
    assert_refused(&program(PRINTS, &format!("{TRUST}\n{modules}")), DIFFERS);
    for unusual in [
        "macro_rules! own { () => {}; }",
        "extern crate core;",
        "struct Own; #[automatically_derived] impl Clone for Own { fn clone(&self) -> Own { Own } }",
        "struct Own; impl From<u8> for Own { fn from(_: u8) -> Own { Own } }",
        "const 합: u8 = 1;",
        "#[test] fn goes() {}",
        r#"fn show() { print!("{}", std::any::type_name::<u8>()) }"#,
    ] {
        assert_refused(&program(&format!("{unusual} {PRINTS}"), &trusted), DIFFERS);
    }
}

#[test]
fn a_large_library_is_compared_in_the_modules_that_are_needed() {
    let large = format!("pub mod large {{ pub const ALL: &[u8] = &[{}]; }}", "0,".repeat(30_000));
    let library =
        format!("pub mod prelude {{ pub use crate::{{get, large::ALL}}; }} {large} {INFERS}");
    assert_refused(&program(TAGS, &library), DIFFERS);
    // To rustc, the Kelvin sign is a `K`.
    let main = "const K: u8 = 1; fn main() { use snippets::prelude::*; print!(\"{}\", \u{212a}) }";
    let hidden = "pub mod prelude { pub use crate::own::K; } mod own { pub const K: u8 = 2; }";
    assert_refused(&program(main, &format!("{hidden} {large}")), DIFFERS);
    let main = r#"use snippets::prelude::*; fn main() { print!("{}", get()) }"#;
    assert!(!assert_faithful(&program(main, &library)).contains("ALL"));
}

#[test]
fn a_source_that_does_not_compile_is_refused_unless_it_only_has_an_orphan() {
    let library = "pub struct Unit; #[non_exhaustive] pub struct Closed { pub n: u8 }";
    let project = Project::new(&program("impl snippets::Unit {} fn main() {}", library));
    project.quiet("cp-bundle main.rs --lib lib");
    let main = format!("#[cfg(ONLINE_JUDGE)] impl snippets::Unit {{}} {PRINTS}");
    assert_refused(&program(&main, &format!("{library} {QUOTES}")), DIFFERS);
    project.write("main.rs", "fn main() { _ = snippets::Closed { n: 1 }; }");
    let error = project.error("cp-bundle main.rs --lib lib");
    assert!(error.contains("`main` does not compile as a crate") && error.contains("E0639"));
}

#[test]
fn a_place_that_a_library_prints_is_warned_of() {
    let project = Project::new(&program(PRINTS, "pub fn get() -> u8 { dbg!(1) }"));
    let said = project.run("cp-bundle main.rs --lib lib").1;
    assert!(said.contains("lib.rs:1:22: this prints other text"), "{said}");
}

#[test]
fn the_name_of_a_library_s_type_is_warned_of_if_it_may_reach_the_output() {
    for (statement, is_warned) in [
        (r#"print!("{}", any::type_name::<Own>())"#, true),
        (r#"print!("{}", any::type_name::<u8>())"#, false),
        (r#"eprint!("{}", any::type_name::<Own>())"#, false),
        (r#"use any::type_name as name; print!("{}", name::<Own>())"#, true),
        (r#"print!("{}", [&Own].map(any::type_name_of_val)[0])"#, true),
        (r#"assert!("{" == "" || any::type_name::<Own>().len() > 1)"#, true),
        (r#"let mut s = ""; eprint!("{:?}", s = any::type_name::<Own>())"#, true),
        (r#"eprint!("{}", match any::type_name::<Own>() { _ => 1 })"#, true),
        (r#"Some(1).expect(&format!("{}", any::type_name::<Own>()))"#, false),
        (r#"assert_eq!(PhantomData::<Own>, PhantomData); print!("? {:?}", 1)"#, false),
    ] {
        let main = format!(
            "use {{snippets::Own, std::any, std::marker::*}}; fn main() {{ {statement}; }}"
        );
        let said =
            Project::new(&program(&main, "pub struct Own;")).run("cp-bundle main.rs --lib lib").1;
        assert_eq!(said.contains("may print the path"), is_warned, "{statement}: {said}");
    }
}

#[test]
fn a_trait_object_keeps_its_methods_and_the_rest_is_pruned() {
    assert_faithful(&program(
        r#"use snippets::Graph as G; fn main() { print!("{}", (&1u8 as &(dyn Send + G)).nodes()) }"#,
        "pub trait Named { fn name(&self) -> u8 { 0 } } impl Named for u8 {}
        pub trait Graph: Named { fn edges(&self) -> u8; fn nodes(&self) -> u8; }
        impl Graph for u8 { fn edges(&self) -> u8 { 2 } fn nodes(&self) -> u8 { 3 } }
        pub fn unused_function() {}",
    ));
}

#[test]
fn a_name_in_a_format_string_may_be_spelt_with_escapes() {
    for name in [r"\x57", r"\u{57}", "\\\n    W"] {
        assert_faithful(&program(
            &format!(
                r#"const W: u8 = 1; fn main() {{ use snippets::prelude::*; print!("{{{name}}}") }}"#
            ),
            "pub mod prelude { pub use crate::own::W; } mod own { pub const W: u8 = 5; }",
        ));
    }
}

#[test]
fn what_compiles_otherwise_across_crates_is_no_difference() {
    assert_faithful(&program(
        r#"use snippets::*;
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shapes: Vec<Box<dyn Shape>> = vec![Box::new(Square(2.0))];
    println!("{} {} {}", shapes[0].area(), shapes[0].name(), deep(|| memo(3) + memo(true)));
    println!("{:?} {} {}", table(), parse("7")?, boxed().is::<Fault>());
    let code = match Fault::Long(NAMES[1].into()) { Fault::Empty => 0, Fault::Long(_) => 1, _ => 2 };
    LOG.lock().unwrap().push(code);
    DEPTH.set(2);
    show!(first(table()));
    Ok(())
}"#,
        r#"use std::{any::Any, cell::*, collections::HashMap, error::Error, fmt, sync::*};
thread_local! {
    static MEMO: RefCell<HashMap<u8, u64>> = RefCell::default();
    pub static DEPTH: Cell<u8> = const { Cell::new(1) };
}
pub static NAMES: [&str; 2] = ["a", "b"];
pub static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());
pub fn table() -> &'static [u8] {
    static TABLE: OnceLock<Vec<u8>> = OnceLock::new();
    TABLE.get_or_init(|| vec![1, 2])
}
pub fn memo(n: impl Into<u8>) -> u64 {
    assert!(crate::NAMES.len() == 2);
    MEMO.with(|memo| *memo.borrow_mut().entry(n.into()).or_insert(DEPTH.get().into()))
}
#[derive(Debug)] #[non_exhaustive] pub enum Fault { Empty, Long(String) }
impl fmt::Display for Fault { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{self:?}") } }
impl Error for Fault {}
pub fn parse(text: &str) -> Result<u8, Box<dyn Error>> { Ok(text.parse().or(Err(Fault::Empty))?) }
pub fn boxed() -> Box<dyn Any> { Box::new(Fault::Empty) }
pub trait Shape { fn area(&self) -> f64; fn name(&self) -> String { "shape".into() } }
pub struct Square(pub f64);
impl Shape for Square { fn area(&self) -> f64 { self.0.powi(2) } }
pub fn deep(run: impl FnOnce() -> u64 + Send + 'static) -> u64 { std::thread::spawn(run).join().unwrap() }
#[inline(always)] #[track_caller] pub fn first(all: &[u8]) -> u8 { all[0] }
#[macro_export] macro_rules! show { ($e:expr) => { eprintln!("{}:{} {}", file!(), line!(), $e) }; }"#,
    ));
}

#[test]
#[cfg(unix)]
fn a_file_that_is_saved_meanwhile_is_read_again() {
    use std::os::unix::fs::PermissionsExt;

    let rest = "\n//- saved.rs\npub fn get() -> u8 { 2 }\n//- saving\n\
        #!/bin/sh\ncase \"$*\" in *lib.rs*) cp saved.rs lib/lib.rs;; esac\nexec \"$RUSTC\" \"$@\"";
    let project = Project::new(&(program(PRINTS, "pub fn get() -> u8 { 1 }") + rest));
    std::fs::set_permissions(project.root.join("saving"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let bundle = project.quiet("cp-bundle main.rs --lib lib --rustc ./saving");
    assert_eq!(project.output_of(&bundle, "--edition 2021"), "2");
}
