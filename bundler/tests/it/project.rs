//! Scratch projects, and the check that a bundle does what its sources do.

use bundler::support::paths::canonical;
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

/// A temporary folder, outside any Cargo workspace.
pub struct Project {
    pub root: PathBuf,
}

impl Project {
    /// Writes the files of `listing`, each of which starts with a line `//- PATH`.
    pub fn new(listing: &str) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "bundler 시험 {}-{}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let project = Self { root: canonical(&std::env::temp_dir()).unwrap().join(name) };
        std::fs::create_dir(&project.root).unwrap();
        for file in listing.split("//- ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap();
            project.write(path.trim(), text);
        }
        project
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// `line` is a program and its arguments, split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = match words.next().unwrap() {
            "cp-bundle" => Command::new(env!("CARGO_BIN_EXE_cp-bundle")),
            "rustc" => Command::new(rustc()),
            local if local.starts_with("./") => Command::new(self.root.join(local)),
            program => Command::new(program),
        };
        command.args(words);
        // A program links sooner without a copy of std, and `cargo test` shows it the shared one.
        command.args(line.starts_with("rustc ").then_some("-Cprefer-dynamic"));
        command.current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        command.env("CARGO_HOME", self.root.join("home")).env("RUSTC", rustc());
        command
    }

    /// What a command that must succeed prints, and what it says on stderr.
    #[track_caller]
    pub fn run(&self, line: &str) -> (String, String) {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "`{line}` failed:\n{}", self.complaint(&output));
        (String::from_utf8(output.stdout.clone()).unwrap(), self.complaint(&output))
    }

    /// What a command that must succeed without a warning prints.
    #[track_caller]
    pub fn quiet(&self, line: &str) -> String {
        let (printed, warnings) = self.run(line);
        assert_eq!(warnings, "", "`{line}` warned");
        printed
    }

    /// The error of a command that must fail and print nothing.
    #[track_caller]
    pub fn error(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b""[..]), "{line}");
        self.complaint(&output)
    }

    /// What `bundle` prints when built alone with `flags`, which must give no warning.
    #[track_caller]
    pub fn output_of(&self, bundle: &str, flags: &str) -> String {
        self.write("alone/bundle.rs", bundle);
        let built = self
            .command(&format!("rustc alone/bundle.rs --out-dir alone {flags}"))
            .output()
            .unwrap();
        assert!(
            built.status.success() && built.stderr.is_empty(),
            "{}\n{bundle}",
            self.complaint(&built)
        );
        self.run("./alone/bundle").0
    }

    fn complaint(&self, output: &Output) -> String {
        let said = String::from_utf8_lossy(&output.stderr);
        said.replace(self.root.to_str().unwrap(), "[project]").replace(MAIN_SEPARATOR, "/")
    }
}

/// The compiler that stands beside Cargo, since rustup's proxy takes as long as a small check.
fn rustc() -> PathBuf {
    let beside = Path::new(env!("CARGO")).with_file_name(format!("rustc{EXE_SUFFIX}"));
    let usual = || if beside.is_file() { beside } else { "rustc".into() };
    std::env::var_os("RUSTC").map_or_else(usual, PathBuf::from)
}

impl Drop for Project {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.root);
    }
}

/// Checks that the bundles of `main.rs` and `lib/lib.rs` print what the two crates print when rustc
/// builds them apart, and gives the pruned one.
///
/// Words say what must go: `spare` (in any case) from every bundle, `unused` from a pruned one.
#[track_caller]
pub fn assert_faithful(listing: &str) -> String {
    assert_faithful_with(listing, &[""])
}

/// As [`assert_faithful`], once for each set of rustc flags.
#[track_caller]
pub fn assert_faithful_with(listing: &str, flag_sets: &[&str]) -> String {
    let project = Project::new(listing);
    let pruned = project.quiet("cp-bundle main.rs --lib lib");
    let whole = project.quiet("cp-bundle main.rs --lib lib --no-check");
    assert!(!whole.to_lowercase().contains("spare"), "a spare part was kept:\n{whole}");
    let kept = pruned.replace("allow(unused", "").to_lowercase();
    assert!(!kept.contains("unused"), "an unused item was kept:\n{pruned}");
    for flags in flag_sets {
        let flags = format!("--edition 2021 {flags}");
        project.run(&format!("rustc lib/lib.rs --crate-type rlib --crate-name snippets {flags}"));
        project.run(&format!("rustc main.rs --extern snippets=libsnippets.rlib {flags}"));
        let expected = project.run("./main").0;
        assert_ne!(expected, "");
        for bundle in BTreeSet::from([&pruned, &whole]) {
            assert_eq!(project.output_of(bundle, &flags), expected, "{bundle}");
        }
    }
    pruned
}

pub const TRUST: &str = "// cp-bundle: trusted up to here.";

/// In the refusal of a bundle that compiles to another program than its source.
pub const DIFFERS: &str = "help: a bundle is one crate";

/// Checks that the two crates build apart, and that their bundle is refused with `cause`.
#[track_caller]
pub fn assert_refused(listing: &str, cause: &str) {
    let project = Project::new(listing);
    project.run("rustc lib/lib.rs --crate-type rlib --crate-name snippets --edition 2021");
    project.run("rustc main.rs --extern snippets=libsnippets.rlib --edition 2021 --emit metadata");
    let error = project.error("cp-bundle main.rs --lib lib");
    assert!(error.contains(cause), "{error}");
}

/// Checks the bundle of `app/src/main.rs` against `cargo run`, and gives it.
#[track_caller]
pub fn assert_as_cargo_runs(project: &Project, edition: &str) -> String {
    let bundle = project.quiet("cp-bundle app");
    let expected = project.run("cargo run --quiet --manifest-path app/Cargo.toml").0;
    assert_eq!(project.output_of(&bundle, &format!("--edition {edition}")), expected);
    assert!(!bundle.contains(project.root.to_str().unwrap()));
    bundle
}

/// The part of a listing for the `Cargo.toml` in `folder`.
pub fn manifest(folder: &str, edition: &str, rest: &str) -> String {
    let name = folder.rsplit('/').next().unwrap();
    format!(
        "//- {folder}/Cargo.toml\n[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '{edition}'\n{rest}\n"
    )
}

/// The listing of a solution and a library.
pub fn program(main: &str, library: &str) -> String {
    format!("//- main.rs\n#![allow(warnings)]\n{main}\n//- lib/lib.rs\n{library}")
}

/// A solution that uses `mine` and `base`, of which the first uses the second if `is_chained`.
pub fn two_libraries(main: &str, mine: &str, base: &str, is_chained: bool) -> Project {
    let on_base = "[dependencies]\nbase = { path = '../base' }\n";
    Project::new(
        &[
            manifest("app", "2021", &format!("{on_base}mine = {{ path = '../mine' }}")),
            manifest("mine", "2021", if is_chained { on_base } else { "" }),
            manifest("base", "2021", ""),
            format!("//- app/src/main.rs\n#![allow(warnings)]\n{main}\n"),
            format!("//- mine/src/lib.rs\n{mine}\n//- base/src/lib.rs\n{base}"),
        ]
        .concat(),
    )
}
