//! Crates that a bundle leaves out: Cargo's build is linked, and the online judge must have them.

use crate::sandbox::{Sandbox, PATIENT};

const SUBMISSION: &str = "target/submissions/p.rs";
/// A folder stands in for the registry.
#[cfg(not(windows))]
const SOURCES: &str = "source.crates-io.replace-with = 'shelf'\nsource.shelf.directory = 'shelf'";

/// Gives `p` a `dependency` beside the snippets, and the judge `site`.
fn configure(sandbox: &Sandbox, dependency: &str, site: &str, more: &str) {
    sandbox.settings("p", &format!("{PATIENT}\nurl = 'https://{site}/1'\n{more}"));
    sandbox.edit(
        "problems/p/Cargo.toml",
        "[dependencies]",
        &format!("[dependencies]\n{dependency}"),
    );
}

/// Cargo optimises every dependency before it links one.
fn without_snippets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", "");
    sandbox
}

fn write_crate(sandbox: &Sandbox, folder: &str, manifest: &str, source: &str) {
    let name = folder.rsplit('/').next().unwrap();
    let package = format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'");
    sandbox.write(&format!("{folder}/Cargo.toml"), format!("{package}\n{manifest}"));
    sandbox.write(&format!("{folder}/src/lib.rs"), source);
}

// Under Wine, Cargo cannot link a proc macro.
#[test]
#[cfg(not(windows))]
fn atcoder_has_the_registry_s_crates_and_others_are_told_of_them() {
    let sandbox = Sandbox::new();
    sandbox.write(".cargo/config.toml", SOURCES);
    write_crate(&sandbox, "shelf/plain", "", "pub fn twice(n: u32) -> u32 { 2 * n }");
    let attribute = "use proc_macro::TokenStream;
        #[proc_macro_attribute] pub fn exact(_: TokenStream, item: TokenStream) -> TokenStream {
            item.to_string().replace(\"1000\", \"1\").parse().unwrap()
        }";
    write_crate(&sandbox, "shelf/magic", "[lib]\nproc-macro = true", attribute);
    for name in ["plain", "magic"] {
        sandbox.write(&format!("shelf/{name}/.cargo-checksum.json"), r#"{"files":{}}"#);
    }
    let solution = r#"#[magic::exact]
        fn main() { println!("{}", plain::twice(snippets::scanner::Scanner::stdin().read()) + 1000) }"#;
    sandbox.problem("p", solution, "");
    sandbox.case("p", "1", "3", "7");
    let on = |site| configure(&sandbox, "plain = '1'\nmagic = '1'", site, "");

    on("atcoder.jp");
    sandbox.run("test p").rules("AC 1");
    sandbox.run("bundle p").exits(0);
    let submission = sandbox.read(SUBMISSION);
    assert!(submission.contains("mod snippets") && !submission.contains("fn twice"));
    sandbox.edit("problems/p/src/main.rs", "+ 1000", "- 1000");
    sandbox.run("test p").rules("WA 1");
    sandbox.edit("problems/p/src/main.rs", "- 1000", "+ 1000");

    on("example.com");
    sandbox.run("bundle p").exits(0).says("the judge must have `magic`");
    assert!(sandbox.read(SUBMISSION).contains("fn twice"));

    on("codeforces.com");
    sandbox.run("test p").rules("AC 1");
    assert!(!sandbox.root.join(SUBMISSION).exists());
    sandbox.run("bundle p").exits(1).says("Codeforces has no crate `magic`");
}

#[test]
fn a_local_crate_that_is_left_out_is_built_again_when_it_changes() {
    let sandbox = without_snippets();
    write_crate(&sandbox, "near", "", "pub fn get() -> u8 { 1 }");
    sandbox.problem("p", r#"fn main() { println!("{}", near::get()) }"#, "");
    sandbox.case("p", "1", "", "1");
    configure(&sandbox, "near = { path = '../../near' }", "atcoder.jp", "leave-out = ['near']");
    sandbox.run("test p").rules("AC 1");
    assert!(!sandbox.read(SUBMISSION).contains("fn get"));
    sandbox.write("near/src/lib.rs", "pub fn get() -> u8 { 2 }");
    sandbox.run("test p").rules("WA 1");

    configure(&sandbox, "near = { path = '../../near' }", "atcoder.jp", "");
    sandbox.write("near/build.rs", "fn main() {}");
    sandbox.run("bundle p").exits(1).says("AtCoder has no crate `near`");
}

#[test]
#[cfg(unix)]
fn a_judge_that_is_changed_during_a_build_gets_its_own_bundle_the_next_time() {
    use crate::sandbox::Ran;
    use std::os::unix::fs::PermissionsExt;
    let sandbox = without_snippets();
    sandbox.write(".cargo/config.toml", SOURCES);
    write_crate(&sandbox, "shelf/plain", "", "pub fn nothing() {}");
    sandbox.write("shelf/plain/.cargo-checksum.json", r#"{"files":{}}"#);
    sandbox.problem("p", "fn main() { plain::nothing() }", "");
    configure(&sandbox, "plain = '1'", "codeforces.com", "");
    sandbox.run("bundle p").exits(0);
    std::fs::remove_dir_all(sandbox.root.join("target")).unwrap();
    sandbox.write("other", sandbox.read("problems/p/Cargo.toml"));
    configure(&sandbox, "plain = '1'", "atcoder.jp", "");
    let swap = "mv other problems/p/Cargo.toml 2>/dev/null";
    sandbox.write("tool", format!("#!/bin/sh\n'{}' \"$@\" || exit\n{swap}\ntrue", env!("CARGO")));
    let tool = sandbox.root.join("tool");
    std::fs::set_permissions(&tool, PermissionsExt::from_mode(0o755)).unwrap();
    for is_inlined in [false, true] {
        Ran::of(sandbox.command("bundle p").env("CARGO", &tool)).exits(0);
        assert_eq!(sandbox.read(SUBMISSION).contains("fn nothing"), is_inlined);
    }
}
