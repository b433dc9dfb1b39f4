//! Libraries and features that come from Cargo.

use crate::project::Project;

/// Checks the bundle of `app/src/main.rs` against `cargo run`, and gives it.
#[track_caller]
fn assert_as_cargo_runs(project: &Project, edition: &str) -> String {
    let bundle = project.quiet("cp-bundle app");
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml").0;
    assert_eq!(project.output_of(&bundle, &format!("--edition {edition}")), expected);
    assert!(!bundle.contains(project.root.to_str().unwrap()));
    bundle
}

fn manifest(folder: &str, edition: &str, rest: &str) -> String {
    let name = folder.rsplit('/').next().unwrap();
    format!(
        "//- {folder}/Cargo.toml\n[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '{edition}'\n{rest}\n"
    )
}

#[test]
fn renamed_shared_and_own_libraries_with_their_features() {
    let app = "[features]\ndefault = ['own']\nown = ['middle/loud']\n[dependencies]
middle = { path = '../middle', default-features = false }
low = { path = '../base-lib', package = 'base-lib' }";
    let middle = "[features]\ndefault = ['quiet']\nquiet = []\nloud = ['dep:base-lib', 'base-lib?/big', 'off?/x']
[dependencies]\nbase-lib = { path = '../base-lib', optional = true }\noff = { path = '../off', optional = true }";
    let project = Project::new(
        &[
            &manifest("app", "2024", app),
            &manifest("middle", "2021", middle),
            &manifest("base-lib", "2018", "[lib]\nname = 'base'\n[features]\nbig = []\nspare = []"),
            &manifest("off", "2021", "[features]\nx = []"),
            r#"
//- app/src/main.rs
fn main() {
    let low::Size(size) = middle::size();
    println!("{size} {} {} {}", middle::MODES, app::twice(), cfg!(feature = "own"));
}
//- app/src/lib.rs
pub fn twice() -> u32 { 2 * low::SIZE }
//- middle/src/lib.rs
pub const MODES: u8 = cfg!(feature = "quiet") as u8 + 2 * cfg!(feature = "loud") as u8 + 4 * cfg!(feature = "off") as u8;
pub fn size() -> base::Size { base::Size(::base::SIZE) }
//- base-lib/src/lib.rs
#![cfg_attr(doc, doc = include_str!("absent.md"))]
macro_rules! when { ($condition:meta, $item:item) => { #[$condition] $item }; }
#[cfg_attr(feature = "big", cfg_attr(feature = "big", derive(Clone)))] pub struct Unit;
const _: fn(&Unit) -> Unit = Unit::clone;
when!(cfg(feature = "big"), pub struct Size(pub u32););
#[cfg(feature = "big")] pub const SIZE: u32 = 1000;
#[cfg(not(feature = "big"))] pub const SIZE: u32 = spare();
//- off/src/lib.rs
"#,
        ]
        .concat(),
    );
    assert!(!assert_as_cargo_runs(&project, "2024").contains("spare"));
}

#[test]
fn a_git_dependency() {
    let library = manifest("far", "2021", "") + "//- far/src/lib.rs\npub fn get() -> u8 { 4 }";
    let project = Project::new(&library);
    project.run("git -C far init --quiet");
    project.run("git -C far add .");
    project.run("git -C far -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm first");
    let url = format!("file://{}/far", project.root.display()).replace(' ', "%20");
    let app = manifest("app", "2021", &format!("[dependencies]\nfar = {{ git = '{url}' }}"));
    project.write("app/Cargo.toml", app.split_once('\n').unwrap().1);
    project.write("app/src/main.rs", r#"fn main() { println!("{}", far::get()); }"#);
    let output = project
        .command("cp-bundle app")
        .env("CARGO_HOME", project.root.join("home"))
        .output()
        .unwrap();
    assert_eq!(
        project.output_of(&String::from_utf8(output.stdout).unwrap(), "--edition 2021"),
        "4\n"
    );
}

#[test]
fn path_dependencies_need_no_registry() {
    let rest = "[dependencies]\nnear = { path = '../near' }\n[dev-dependencies]\nabsent = '99'";
    let sources = "//- app/src/main.rs\nfn main() { print!(\"{}\", near::ID); }\n//- near/src/lib.rs\npub const ID: u8 = 1;";
    let project =
        Project::new(&(manifest("app", "2021", rest) + &manifest("near", "2021", "") + sources));
    let output =
        project.command("cp-bundle app").env("CARGO_NET_OFFLINE", "true").output().unwrap();
    assert_eq!(
        project.output_of(&String::from_utf8(output.stdout).unwrap(), "--edition 2021"),
        "1"
    );
    assert!(!project.root.join("app/Cargo.lock").exists());
}

#[test]
fn proc_macros_and_build_scripts_are_refused_only_when_used() {
    let rest = "[dependencies]\nmagic = { path = '../magic' }\nbuilt = { path = '../built' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", rest),
            &manifest("magic", "2021", "[lib]\nproc-macro = true"),
            &manifest("built", "2021", ""),
            "//- magic/src/lib.rs\n//- built/src/lib.rs\n//- built/build.rs\nfn main() {}",
            "//- app/src/main.rs\nfn main() { let magic = 1; print!(\"{magic}\"); }",
            "//- app/derive.rs\n\n#[derive(magic::Trick)]\nstruct A;",
            "//- app/script.rs\nuse built::*;",
        ]
        .concat(),
    );
    assert_as_cargo_runs(&project, "2021");
    let errors =
        project.error("cp-bundle app/derive.rs") + &project.error("cp-bundle app/script.rs");
    insta::assert_snapshot!("unbundleable_crates", errors);
}

#[test]
fn a_broken_manifest_is_named() {
    let project = Project::new("//- app/Cargo.toml\n[package\n//- app/src/main.rs\nfn main() {}");
    assert!(project.error("cp-bundle app").starts_with("error: app/Cargo.toml: Cargo cannot load"));
}

#[test]
fn warns_where_an_edition_changes_a_librarys_meaning() {
    let sources = "//- app/src/main.rs\nfn main() { old::run(); }
//- old/src/lib.rs\npub fn run() {\n    [1].into_iter().for_each(|x| println!(\"{}\", std::mem::size_of_val(&x)));\n}";
    let app = manifest("app", "2021", "[dependencies]\nold = { path = '../old' }");
    let project = Project::new(&(app + &manifest("old", "2018", "") + sources));
    insta::assert_snapshot!("edition_warning", project.run("cp-bundle app").1);
}
