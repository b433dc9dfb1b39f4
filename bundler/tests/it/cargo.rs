//! Libraries and features that come from Cargo.

use crate::project::{Project, assert_as_cargo_runs, manifest};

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
fn features_are_those_that_cargo_builds_with() {
    let app = "[dependencies]\nlib = { path = '../lib', features = ['plain'] }
[target.'cfg(any())'.dependencies]\nlib = { path = '../lib', features = ['never'] }
[target.'cfg(all())'.dependencies]\nlib = { path = '../lib', features = ['always'] }
[target.'cfg(ONLINE_JUDGE)'.dependencies]\nfar = { path = '../far' }
[dev-dependencies]\nlib = { path = '../lib', features = ['tests'] }
[workspace]\nmembers = ['sibling']\ndefault-members = ['.', 'sibling']";
    let sibling = "[dependencies]\nlib = { path = '../../lib', features = ['sibling'] }";
    let lib = "[features]\nplain = ['leaf/big']\nleaf = []\nnever = []\nalways = []\ntests = []\nsibling = []
[dependencies]\nleaf = { path = '../leaf' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", app),
            &manifest("app/sibling", "2021", sibling),
            &manifest("lib", "2021", lib),
            &manifest("leaf", "2021", "[features]\nbig = []"),
            &manifest("far", "2021", "[features]\ndefault = ['on']\non = []"),
            r#"
//- app/src/main.rs
fn main() {
    print!("{:?}", lib::ON);
    #[cfg(ONLINE_JUDGE)] print!(" {}", far::ON);
}
//- app/sibling/src/lib.rs
//- lib/src/lib.rs
pub const ON: [bool; 7] = [
    cfg!(feature = "plain"), cfg!(feature = "always"), leaf::BIG,
    cfg!(feature = "never"), cfg!(feature = "tests"), cfg!(feature = "sibling"), cfg!(feature = "leaf"),
];
//- leaf/src/lib.rs
pub const BIG: bool = cfg!(feature = "big");
//- far/src/lib.rs
pub const ON: bool = cfg!(feature = "on");
"#,
        ]
        .concat(),
    );
    let bundle = project.quiet("cp-bundle app");
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml --package app").0;
    assert_eq!(expected, "[true, true, true, false, false, false, false]");
    assert_eq!(project.output_of(&bundle, "--edition 2021 --cfg ONLINE_JUDGE"), expected + " true");
}

#[test]
fn a_librarys_toolchain_and_workspace_are_its_own_affair() {
    let app = "[dependencies]\nkit = { path = '../theirs/kit' }\nsolo = { path = '../solo' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", app),
            &manifest("solo", "2021", ""),
            "//- solo/rust-toolchain.toml\n[toolchain]\npath = '/absent'
//- solo/.cargo/config.toml\nbroken [
//- solo/src/lib.rs\npub const ID: u8 = 1;
//- theirs/Cargo.toml\n[workspace]\nmembers = ['kit', 'absent']\npackage.edition = '2021'
//- theirs/kit/Cargo.toml\n[package]\nname = 'kit'\nedition.workspace = true
//- theirs/kit/src/lib.rs\npub const ID: u8 = 2;
//- app/src/main.rs\nfn main() { print!(\"{}\", kit::ID + solo::ID); }",
        ]
        .concat(),
    );
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_build_target_in_the_configuration_changes_nothing_else() {
    let project = Project::new(
        &[
            &manifest("app", "2021", "[features]\ndefault = ['on']\non = []"),
            "//- .cargo/config.toml\nbuild.target = 'wasm32-unknown-unknown'
//- app/src/main.rs\nfn main() { print!(\"{}\", cfg!(feature = \"on\")); }",
        ]
        .concat(),
    );
    assert_eq!(project.output_of(&project.quiet("cp-bundle app"), "--edition 2021"), "true");
}

#[test]
fn a_git_dependency_is_the_revision_in_the_lock_file() {
    let has_git = std::process::Command::new("git").arg("--version").output().is_ok();
    if !has_git && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: git is missing");
    }
    let project = Project::new(&manifest("far", "2021", ""));
    let publish = |value: u8| {
        project.write("far/src/lib.rs", format!("pub fn get() -> u8 {{ {value} }}"));
        project.run("git -C far add .");
        project.run("git -C far -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm next");
    };
    let printed = || project.output_of(&project.quiet("cp-bundle app"), "--edition 2021");
    project.run("git -C far init --quiet");
    publish(4);
    let path = project.root.join("far").display().to_string().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/').replace(' ', "%20"));
    let app = manifest("app", "2021", &format!("[dependencies]\nfar = {{ git = '{url}' }}"));
    project.write("app/Cargo.toml", app.split_once('\n').unwrap().1);
    project.write("app/src/main.rs", r#"fn main() { print!("{}", far::get()); }"#);
    assert_eq!(printed(), "4");
    publish(5);
    assert_eq!(printed(), "4");
    project.run("cargo update --manifest-path app/Cargo.toml");
    assert_eq!(printed(), "5");
}

#[test]
fn inputs_are_all_the_files_that_can_change_a_bundle() {
    let app = "[dependencies]\nfar = '1'\n[patch.crates-io]\nfar = { path = '../far' }";
    let sources = "//- app/.cargo/config.toml\nnet.offline = true
//- app/src/main.rs\nfn main() { far::inner::run() }
//- far/src/lib.rs\npub mod inner;\n//- far/src/inner.rs\npub fn run() {}";
    let project =
        Project::new(&(manifest("app", "2021", app) + &manifest("far", "2021", "") + sources));
    let solution = project.root.join("app/src/main.rs");
    let inputs = bundler::bundle(&solution, &bundler::Options::default()).unwrap().inputs;
    let expected = "Cargo.toml .cargo/config.toml app/Cargo.toml app/Cargo.lock app/src/main.rs \
        app/src/lib.rs far/Cargo.toml far/build.rs far/src/inner.rs far/src/inner/mod.rs";
    for file in expected.split(' ') {
        assert!(inputs.contains(&project.root.join(file)), "{file} is not in {inputs:?}");
    }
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
    // Under Wine, Cargo cannot link a proc macro.
    if !cfg!(windows) {
        assert_as_cargo_runs(&project, "2021");
    }
    assert_eq!(project.output_of(&project.quiet("cp-bundle app"), "--edition 2021"), "1");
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
fn a_feature_in_an_exported_macro_is_its_caller_s() {
    let app = "[features]\ndefault = ['local']\nlocal = []
[dependencies]\nlib = { path = '../lib', features = ['own'] }";
    let library = r#"#![allow(unexpected_cfgs)]
#[macro_export] macro_rules! flags { () => { (cfg!(feature = "local"), cfg!(feature = "own")) }; }
#[macro_export] macro_rules! through { () => { #[cfg(feature = "local")] print!("{:?}", $crate::flags!()); }; }
#[macro_export] macro_rules! inside { () => { cfg!(all(feature = "own", not(test))) }; }
pub fn get() -> bool { inside!() }"#;
    let main = r#"#![allow(unexpected_cfgs)]
fn main() { lib::through!(); print!("{}", lib::get()); }"#;
    let project = Project::new(&format!(
        "{}{}//- lib/src/lib.rs\n{library}\n//- app/src/main.rs\n{main}",
        manifest("app", "2021", app),
        manifest("lib", "2021", "[features]\nown = []"),
    ));
    assert_as_cargo_runs(&project, "2021");
    project.write("app/src/main.rs", main.replace("lib::get()", "lib::get() == lib::inside!()"));
    assert!(project.error("cp-bundle app").contains("on in only some of the crates"));
}
