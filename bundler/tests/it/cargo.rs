//! Libraries and features that come from Cargo.

use crate::project::{DIFFERS, Project, assert_as_cargo_runs, manifest, two_libraries};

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
    let bundle = bundler::bundle(&solution, &bundler::Options::default()).unwrap();
    for file in ["app/Cargo.toml", "far/Cargo.toml", "far/src/inner.rs"] {
        let read = project.read(file);
        project.write(file, "changed");
        assert_eq!(bundle.contents(&project.root.join(file)), Some(read.as_bytes()), "{file}");
    }
    assert_eq!(bundle.contents(&project.root.join("far/build.rs")), None);
    let inputs = bundle.inputs;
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
fn a_broken_manifest_is_named() {
    let project = Project::new("//- app/Cargo.toml\n[package\n//- app/src/main.rs\nfn main() {}");
    assert!(project.error("cp-bundle app").starts_with("error: app/Cargo.toml: Cargo cannot load"));
}

#[test]
fn renamed_shared_and_own_libraries_with_the_solution_s_features() {
    let app = "[features]\ndefault = ['own']\nown = []\nspare = []\n[dependencies]
middle = { path = '../middle' }\nlow = { path = '../base-lib', package = 'base-lib' }";
    let middle = "[features]\nloud = ['dep:off']\n[dependencies]
base-lib = { path = '../base-lib' }\noff = { path = '../off', optional = true }";
    let suits_both =
        "[lib]\nname = 'base'\n[package.metadata.bundler]\neditions = ['2021', '2024']";
    let project = Project::new(
        &[
            &manifest("app", "2024", app),
            &manifest("middle", "2024", middle),
            &manifest("base-lib", "2021", suits_both),
            &manifest("off", "2021", ""),
            r#"
//- app/src/main.rs
#[cfg(feature = "spare")] fn spare() {}
fn main() {
    let low::Size(size) = middle::size();
    #[cfg(any(feature = "own", windows))] print!("own ");
    println!("{size} {} {} {}", middle::IS_LOUD, app::twice(), cfg!(feature = "own"));
}
//- app/src/lib.rs
pub fn twice() -> u32 { 2 * low::SIZE }
//- middle/src/lib.rs
pub const IS_LOUD: bool = cfg!(feature = "loud");
#[cfg(feature = "loud")] pub use off::spare;
pub fn size() -> base::Size { base::Size(::base::SIZE) }
//- base-lib/src/lib.rs
#![cfg_attr(doc, doc = include_str!("absent.md"))]
pub struct Size(pub u32);
pub const SIZE: u32 = 1000;
//- off/src/lib.rs
"#,
        ]
        .concat(),
    );
    assert!(!assert_as_cargo_runs(&project, "2024").contains("spare"));
}

#[test]
fn a_macro_that_asks_for_the_solution_s_features_is_refused() {
    let app =
        "[features]\ndefault = ['local']\nlocal = []\n[dependencies]\nlib = { path = '../lib' }";
    let sources = r#"//- app/src/main.rs
fn main() { print!("{}", lib::is_local!()); }
//- lib/src/lib.rs
#[macro_export] macro_rules! is_local { () => { cfg!(feature = "local") }; }"#;
    let project =
        Project::new(&(manifest("app", "2021", app) + &manifest("lib", "2021", "") + sources));
    assert!(project.error("cp-bundle app").contains(DIFFERS));
    let off = project.read("app/Cargo.toml").replace("default = ['local']", "");
    project.write("app/Cargo.toml", off);
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_half_written_library_stops_only_those_who_name_it() {
    let app = "[dependencies]\nmine = { path = '../mine' }";
    let sources = "//- mine/src/lib.rs\npub fn f() {\n//- app/src/main.rs\nfn main() { let mine = 1; print!(\"{}\", mine); }";
    let project =
        Project::new(&(manifest("app", "2021", app) + &manifest("mine", "2021", "") + sources));
    assert_eq!(project.output_of(&project.quiet("cp-bundle app"), "--edition 2021"), "1");
    project.write("app/src/main.rs", "fn main() { mine::f() }");
    assert!(project.error("cp-bundle app").contains("lib.rs:1:12: this bracket never closes"));
}

#[test]
fn a_raw_feature_a_crate_named_like_std_s_module_and_a_dependency_s_print() {
    let app = "[features]\ndefault = ['big']\nbig = []\n[dependencies]\ncmp = { path = '../cmp' }";
    let project = Project::new(
        &[
            &manifest("app", "2021", app),
            &manifest("cmp", "2021", "[dependencies]\nloud = { path = '../loud' }"),
            &manifest("loud", "2021", ""),
            r#"//- app/src/main.rs
use std::*;
macro_rules! dbg { ($e:expr) => { println!("{}", $e) }; }
fn main() { dbg!(cfg!(feature = r"big")); dbg!(cmp::max(1, 2)); dbg!(::cmp::max(1, 2)); }
//- cmp/src/lib.rs
#[macro_use] extern crate loud;
pub fn max(a: u8, _: u8) -> u8 { dbg!(a) }
//- loud/src/lib.rs
#[macro_export] macro_rules! dbg { ($e:expr) => { $e + 10 }; }"#,
        ]
        .concat(),
    );
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn a_library_s_feature_is_off_although_the_solution_has_one_of_that_name() {
    let project = two_libraries(
        r#"fn main() { print!("{} {}", cfg!(feature = "on"), base::is_on()) }"#,
        "",
        r#"pub fn is_on() -> bool { cfg!(feature = "on") }"#,
        false,
    );
    let features = "[features]\ndefault = ['on']\non = []";
    project.write("app/Cargo.toml", project.read("app/Cargo.toml") + features);
    assert_as_cargo_runs(&project, "2021");
}

#[test]
fn two_crates_that_the_target_chooses_between_are_refused() {
    let app = "[target.'cfg(unix)'.dependencies]\na = { path = '../a' }\n\
        [target.'cfg(windows)'.dependencies]\nb = { path = '../b' }";
    let [a, b] = ["a", "b"].map(|name| manifest(name, "2021", "[lib]\nname = 'system'"));
    let sources = "//- app/src/main.rs\nuse system as _;\n//- a/src/lib.rs\n//- b/src/lib.rs\n";
    let project = Project::new(&(manifest("app", "2021", app) + &a + &b + sources));
    assert!(project.error("cp-bundle app").contains("both called `system`"));
}
