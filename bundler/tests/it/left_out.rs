//! Crates that are not plain, or not wanted: the bundle names them, and Cargo's build is linked.

use crate::project::{Project, manifest};
use bundler::Options;

/// Checks that the bundle of `app`, once linked, prints what `cargo run` does. Gives a line for
/// each crate that it leaves out.
#[track_caller]
fn left_out_with(project: &Project, mut options: Options) -> Vec<String> {
    options.rustc = Some(project.command("rustc").get_program().into());
    let bundle = bundler::bundle(&project.root.join("app/src/main.rs"), &options).unwrap();
    project.write("bundle.rs", &bundle.text);
    let mut rustc = project.command(&format!("rustc bundle.rs --edition {}", bundle.edition));
    let built = rustc.args(&bundle.link_flags).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml --package app").0;
    assert_ne!(expected, "");
    assert_eq!(project.run("./bundle").0, expected);
    bundle.left_out.iter().map(|it| format!("{}: {}", it.name, it.reason)).collect()
}

#[track_caller]
fn left_out(project: &Project) -> Vec<String> {
    left_out_with(project, Options::default())
}

// Under Wine, Cargo cannot link a proc macro.
#[test]
#[cfg(not(windows))]
fn a_proc_macro_and_a_build_script_beside_a_plain_library() {
    let app = "[dependencies]\nmagic = { path = '../magic' }\nplain = { path = '../plain' }
num = { path = '../built', package = 'built' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", app),
            &manifest("magic", "2021", "[lib]\nproc-macro = true"),
            &manifest("built", "2021", ""),
            &manifest("plain", "2021", "[dependencies]\nbuilt = { path = '../built' }"),
            r#"//- magic/src/lib.rs
use proc_macro::TokenStream;
#[proc_macro_attribute]
pub fn loud(_: TokenStream, item: TokenStream) -> TokenStream { item.to_string().replace("quiet", "LOUD").parse().unwrap() }
//- built/build.rs
fn main() { println!("cargo:rustc-env=MADE=7") }
//- built/src/lib.rs
pub const MADE: &str = env!("MADE");
//- plain/src/lib.rs
pub fn made() -> &'static str { built::MADE }
//- app/src/main.rs
#[magic::loud]
fn main() { #[allow(unused)] use std::{num::Wrapping}; let num = plain::made(); print!("quiet {}", num); }"#,
        ]
        .concat(),
    );
    assert_eq!(left_out(&project), ["built: it has a build script", "magic: it is a proc macro"]);
    insta::assert_snapshot!("left_out_notes", project.run("cp-bundle app").1);
}

#[test]
fn features_are_those_that_cargo_builds_with() {
    let app = "[dependencies]\nlib = { path = '../lib', features = ['plain'] }
[target.'cfg(any())'.dependencies]\nlib = { path = '../lib', features = ['never'] }
[dev-dependencies]\nlib = { path = '../lib', features = ['tests'] }
[workspace]\nmembers = ['sibling']\ndefault-members = ['.', 'sibling']";
    let sibling = "[dependencies]\nlib = { path = '../../lib', features = ['sibling'] }";
    let project = Project::new(
        &[
            &manifest("app", "2021", app),
            &manifest("app/sibling", "2021", sibling),
            &manifest("lib", "2021", "[features]\nplain = []\nnever = []\ntests = []\nsibling = []"),
            r#"//- app/src/main.rs
fn main() { print!("{:?}", lib::ON); }
//- app/sibling/src/lib.rs
//- lib/src/lib.rs
pub const ON: [bool; 4] =
    [cfg!(feature = "plain"), cfg!(feature = "never"), cfg!(feature = "tests"), cfg!(feature = "sibling")];"#,
        ]
        .concat(),
    );
    assert_eq!(left_out(&project), ["lib: its code depends on the feature \"plain\""]);
    assert_eq!(project.run("./bundle").0, "[true, false, false, false]");
}

#[test]
fn a_library_of_another_edition_keeps_its_meaning_and_shares_its_dependencies() {
    let counter = "[dependencies]\ncounter = { path = '../counter' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", &format!("{counter}\nold = {{ path = '../old' }}")),
            &manifest("old", "2018", counter),
            &manifest("counter", "2021", ""),
            r#"//- counter/src/lib.rs
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
pub fn next() -> u8 { static COUNT: AtomicU8 = AtomicU8::new(0); COUNT.fetch_add(1, Relaxed) }
//- old/src/lib.rs
#![allow(array_into_iter)]
pub fn run() { [1u8].into_iter().for_each(|x| print!("{} {} ", std::any::type_name_of_val(&x) != "u8", counter::next())); }
//- app/src/main.rs
fn main() { old::run(); print!("{}", counter::next()); }"#,
        ]
        .concat(),
    );
    let expected = [
        "counter: `old` uses it and is left out",
        "old: it is for edition 2018, and may mean something else in 2021",
    ];
    assert_eq!(left_out(&project), expected);
    assert_eq!(project.run("./bundle").0, "true 0 1");
}

#[test]
fn a_library_of_edition_2018_is_inlined_only_where_rustc_shows_that_it_means_the_same() {
    let sizes = "[1u8].into_iter().map(|x| std::any::type_name_of_val(&x).len()).sum::<usize>()";
    for (edition, library, is_inlined) in [
        ("2021", "pub fn get() -> usize { 1 }".to_owned(), true),
        ("2024", "pub fn get() -> usize { 1 }".to_owned(), false),
        (
            "2021",
            "use std::rc::Rc; pub fn get() -> usize { let shared = Rc::new(0);
            let pair = (shared.clone(), 1); (move || pair.1)(); Rc::strong_count(&shared) }"
                .to_owned(),
            false,
        ),
        (
            "2021",
            r#"struct Guard(u8); impl Drop for Guard { fn drop(&mut self) { print!("gone ") } }
            pub fn get() -> usize { let guard = Guard(1); (move || guard.0)(); print!("end "); 1 }"#
                .to_owned(),
            false,
        ),
        ("2021", format!("#![allow(warnings)] pub fn get() -> usize {{ {sizes} }}"), false),
        (
            "2021",
            format!("pub fn get() -> usize {{ #[cfg(ONLINE_JUDGE)] return {sizes}; 1 }}"),
            false,
        ),
        (
            "2021",
            format!(
                "pub fn get() -> usize {{ 1 }} #[macro_export] macro_rules! m {{ () => {{ {sizes} }} }}"
            ),
            false,
        ),
    ] {
        let app = manifest("app", edition, "[dependencies]\nold = { path = '../old' }");
        let main = "//- app/src/main.rs\nfn main() { print!(\"{}\", old::get()) }";
        let old = manifest("old", "2018", "") + "//- old/src/lib.rs\n" + &library;
        assert_eq!(
            left_out(&Project::new(&(app + main + &old))).is_empty(),
            is_inlined,
            "{library}"
        );
    }
}

#[test]
fn a_linked_crate_may_hold_what_cannot_be_bundled_whoever_names_it_first() {
    let base = "[dependencies]\nbase = { path = '../base' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", &format!("{base}\nnew = {{ path = '../new' }}")),
            &manifest("new", "2024", base),
            &manifest("base", "2021", ""),
            r#"//- base/src/lib.rs
#[cfg_attr(all(), path = "chosen.rs")] pub mod id;
//- base/src/chosen.rs
pub const ID: u8 = 3;
//- new/src/lib.rs
pub use base::id::ID;
//- app/src/main.rs
fn main() { print!("{}", base::id::ID + new::ID); }"#,
        ]
        .concat(),
    );
    assert_eq!(left_out(&project)[0], "base: `new` uses it and is left out");
}

#[test]
fn a_plain_crate_is_left_out_on_request() {
    let app = "[dependencies]\nfar-off = '1'\n[patch.crates-io]\nfar-off = { path = '../far-off' }";
    let sources = "//- app/.cargo/config.toml\nnet.offline = true\n//- .cargo/config.toml\nnet.offline = true
//- app/src/main.rs\nfn main() { print!(\"{}\", far_off::ID) }\n//- far-off/src/lib.rs\npub const ID: u8 = 4;";
    let project =
        Project::new(&(manifest("app", "2021", app) + &manifest("far-off", "2021", "") + sources));
    assert!(left_out(&project).is_empty());

    let mut options = Options::default();
    options.leave_out_registry = true;
    assert_eq!(left_out_with(&project, options), ["far_off: it is from a registry"]);

    let (bundle, note) = project.run("cp-bundle app --leave-out far-off");
    assert!(!bundle.contains("mod ") && note.contains("must have `far_off`"), "{bundle}{note}");
    assert!(project.error("cp-bundle app --leave-out far_of").contains("did you mean `far_off`?"));

    let setting = "[package.metadata.judge]\nleave-out = ['far_off']\n";
    project.write("app/Cargo.toml", project.read("app/Cargo.toml") + setting);
    assert_eq!(left_out(&project), ["far_off: you asked for that"]);
}

#[test]
fn a_solution_with_a_build_script_is_refused() {
    let sources = "//- app/build.rs\nfn main() {}\n//- app/src/main.rs\nfn main() {}";
    let project = Project::new(&(manifest("app", "2021", "") + sources));
    assert!(project.error("cp-bundle app").contains("a judge runs no build script"));
}
