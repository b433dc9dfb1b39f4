//! The compiler, and the builds that tests share.

use crate::sandbox::{repository, Ran};
use bundler::support::{cargo::output, json::Json};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// The compiler itself, since rustup's proxy takes as long as a small check.
pub fn rustc() -> &'static Path {
    static RUSTC: OnceLock<PathBuf> = OnceLock::new();
    RUSTC.get_or_init(|| {
        let mut usual = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = output(usual.arg("--print=sysroot")).unwrap();
        Path::new(sysroot.trim_end()).join("bin").join(format!("rustc{EXE_SUFFIX}"))
    })
}

/// The compiler that the judge is given: `fixtures/rustc.rs`, with nothing of an earlier run.
pub fn sharing_rustc() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge compiler");
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let mut build = Command::new(rustc());
        build.args(["tests/fixtures/rustc.rs", "--edition=2021", "-O", "--out-dir"]).arg(&folder);
        Ran::of(build.env("REAL_RUSTC", rustc()).current_dir(env!("CARGO_MANIFEST_DIR"))).exits(0);
        folder.join(format!("rustc{EXE_SUFFIX}"))
    })
}

/// The flag that links the snippets, as Cargo has built them for the tests.
pub fn extern_snippets() -> &'static str {
    static FLAG: OnceLock<String> = OnceLock::new();
    FLAG.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--package=snippets", "--profile=test", "--message-format=json"]);
        let built = output(cargo.current_dir(repository())).unwrap();
        let is_library = |message: &Json| message["reason"].text() == "compiler-artifact";
        let library = built.lines().flat_map(Json::parse).find(is_library).unwrap();
        format!("--extern=snippets={}", library["filenames"].items()[0].text())
    })
}
