//! Bundling, compiling and their caches.

use crate::sandbox::{has_tool, Ran, Sandbox, PATIENT, TRUST};
use insta::assert_snapshot;
use std::fs;
use std::process::Command;

const SOLUTION: &str = "problems/p/src/main.rs";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", format!("pub mod own;\npub mod other;\n{TRUST}"));
    sandbox.write("snippets/src/own.rs", "pub fn one() -> u8 {\n    1\n}\n");
    sandbox.write("snippets/src/other.rs", "pub fn two() {}\n");
    let source = "// Prints 1.\nfn main() {\n    println!(\"{}\", snippets::own::one());\n}\n";
    sandbox.problem("p", source, PATIENT);
    sandbox.case("p", "1", "", "1");
    sandbox
}

#[test]
fn only_a_change_of_source_compiler_or_flags_compiles() {
    let sandbox = sandbox();
    let spy = sandbox.spy();
    // How often rustc made the submitted binary, and how often it did anything but say its version.
    let compiles = |line: &str, release: &str, row: &str| {
        sandbox.write("spy.log", "");
        let mut command = sandbox.command(line);
        command.env("RUSTC", &spy).env("RELEASE", release);
        Ran::of(&mut command).rules(row);
        let log = sandbox.read("spy.log");
        let count = |wanted: fn(&&str) -> bool| log.lines().filter(wanted).count();
        (
            count(|call| call.starts_with("-O") && !call.contains("-Coverflow")),
            count(|call| *call != "-vV"),
        )
    };
    assert_eq!(compiles("test p", "", "AC 1").0, 1);
    assert_eq!(compiles("test p", "", "AC 1"), (0, 0));
    assert_eq!(compiles("bundle p", "", ""), (0, 0));
    assert_eq!(compiles("test p --checked", "", "AC 1"), (0, 1));
    sandbox.write(SOLUTION, sandbox.read(SOLUTION));
    assert_eq!(compiles("test p", "", "AC 1"), (0, 0));
    assert_eq!(compiles("test p", "newer", "AC 1").0, 1);
    sandbox.edit("snippets/src/other.rs", "two", "three");
    assert_eq!(compiles("test p", "newer", "AC 1").0, 0);
    sandbox.edit("snippets/src/own.rs", "1", "2");
    assert_eq!(compiles("test p", "newer", "WA 1").0, 1);
    sandbox.edit(SOLUTION, "one()", "one() - 1");
    assert_eq!(compiles("test p", "newer", "AC 1").0, 1);
}

#[test]
fn the_compile_of_a_forecast_counts_only_if_the_bundle_turns_out_the_same() {
    let sandbox = sandbox();
    let library = "pub struct Own;\nimpl Own {\n    pub fn get(&self) -> u8 { 1 }\n}\n";
    sandbox.write("snippets/src/own.rs", library);
    let spy = sandbox.spy();
    // How often rustc checked and compiled, for a solution that prints `value`.
    let judge = |value: &str, row: &str| {
        let source = format!(
            "use snippets::own::Own;
            trait Fallback {{ fn get(&self) -> u8 {{ 2 }} }}
            impl Fallback for Own {{}}
            fn main() {{ println!(\"{{}}\", {value}) }}
            // The end."
        );
        sandbox.write(SOLUTION, &source);
        sandbox.write("spy.log", "");
        Ran::of(sandbox.command("test p --checked").env("RUSTC", &spy)).rules(row);
        let is_handed_out = sandbox.list("target/submissions") == ["p.rs"];
        assert!(!is_handed_out || sandbox.read("target/submissions/p.rs").starts_with(&source));
        let log = sandbox.read("spy.log");
        (log.matches("--emit=metadata").count(), log.matches("-Cstrip").count())
    };
    assert_eq!(judge("Fallback::get(&Own) - 1", "AC 1"), (1, 1));
    assert_eq!(judge("Fallback::get(&Own) / 2", "AC 1"), (1, 1));
    // The forecast lacks the inherent method, so it compiles and prints 2.
    assert_eq!(judge("Own.get()", "AC 1"), (2, 2));
    judge("Own.get() + 256", "CE p");
}

#[test]
fn a_failed_build_leaves_nothing_stale_to_run_or_submit() {
    let sandbox = sandbox();
    sandbox.run("test p").exits(0);
    let submission = sandbox.read("target/submissions/p.rs");
    let size = format!("target/submissions/p.rs ({} bytes)\n", submission.len());
    assert_eq!(sandbox.run("bundle p").exits(0).text, size);

    sandbox.edit(SOLUTION, "one()", "one(5)");
    sandbox.run("test p").exits(1).rules("CE p").says("problems/p/src/main.rs:3:");
    sandbox.run("run p").exits(2).says("problems/p/src/main.rs:3:");
    sandbox.run("bundle").exits(1).rules("CE p").says("target/submissions/empty.rs");
    assert_eq!(sandbox.list("target/submissions"), ["empty.rs"]);
}

#[test]
fn a_bundle_that_only_a_whole_build_refuses_is_not_handed_out() {
    let sandbox = sandbox();
    let overflow = "println!(\"{}\", 1 << 40);";
    sandbox.write(SOLUTION, format!("fn main() {{ {overflow} }}"));
    for (line, code) in [("bundle p", 1), ("copy p", 2)] {
        sandbox.run(line).exits(code).says("will overflow").says("problems/p/src/main.rs:1:");
        assert!(!sandbox.root.join("target/submissions/p.rs").exists(), "{line}");
    }
    sandbox.write(SOLUTION, format!("fn main() {{ #[cfg(not(ONLINE_JUDGE))] {overflow} }}"));
    sandbox.settings("p", "url = ''");
    sandbox.run("bundle p").exits(1).says("will overflow");
    assert!(!sandbox.root.join("target/submissions/p.rs").exists());
}

#[test]
fn an_error_that_only_the_last_compile_meets_is_at_the_user_s_line() {
    let sandbox = sandbox();
    sandbox
        .write(SOLUTION, "fn main() {\n    #[cfg(ONLINE_JUDGE)]\n    compile_error!(\"no\");\n}\n");
    let ran = sandbox.run("test p").exits(1).rules("CE p").says("problems/p/src/main.rs:3:5");
    // The rest is rustc's wording, which changes.
    let start = Vec::from_iter(ran.text.lines().take(3)).join("\n");
    assert_snapshot!("compile_error", start);
}

#[test]
fn everything_built_goes_to_cargo_s_target_folder() {
    let sandbox = sandbox();
    Ran::of(sandbox.command("test p").env("CARGO_TARGET_DIR", "built = here")).exits(0);
    assert_eq!(sandbox.list("built = here"), ["judge", "submissions"]);
    assert!(!sandbox.root.join("target").exists());
}

#[test]
fn a_damaged_cache_is_made_again_and_a_blocked_one_is_no_compile_error() {
    let sandbox = sandbox();
    sandbox.run("test p").exits(0);
    for shelf in sandbox.list("target/judge/p").into_iter().filter(|it| it != "p.rs") {
        let entry = format!(
            "target/judge/p/{shelf}/{}",
            sandbox.list(&format!("target/judge/p/{shelf}"))[0]
        );
        for file in sandbox.list(&entry).into_iter().filter(|file| file != "inputs") {
            sandbox.write(&format!("{entry}/{file}"), "damaged");
        }
    }
    sandbox.run("test p").exits(0);
    fs::remove_dir_all(sandbox.root.join("target/judge/p/solution")).unwrap();
    sandbox.write("target/judge/p/solution", "in the way");
    sandbox.run("test p").exits(1).rules("FAIL p").says("target/judge/p/solution");
}

#[test]
fn an_updated_git_dependency_reaches_the_submission() {
    if !has_tool("git") {
        return;
    }
    let sandbox = sandbox();
    let commit = |number: u8| {
        sandbox.write("remote/src/lib.rs", format!("pub const NUMBER: u8 = {number};"));
        for line in ["init", "add .", "commit --no-gpg-sign --no-verify -m change"] {
            let mut git = Command::new("git");
            git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
            git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
            Ran::of(git.args(line.split(' ')).current_dir(sandbox.root.join("remote"))).exits(0);
        }
    };
    let run = |command: &mut Command| {
        Ran::of(
            command.env("CARGO_HOME", sandbox.root.join("home")).env_remove("CARGO_NET_OFFLINE"),
        )
    };
    sandbox.write("remote/Cargo.toml", "[package]\nname = 'remote'\nedition = '2021'\n[workspace]");
    commit(1);
    let path = sandbox.root.join("remote").display().to_string().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    sandbox.settings("p", &format!("{PATIENT}\n[dependencies.remote]\ngit = '{url}'"));
    sandbox.write(SOLUTION, "fn main() { println!(\"{}\", remote::NUMBER) }");
    for _writes_the_lock_file_then_is_cached in 0..2 {
        run(&mut sandbox.command("test p")).exits(0);
    }
    commit(2);
    run(&mut sandbox.command("test p")).exits(0);
    run(Command::new(env!("CARGO")).arg("update").current_dir(&sandbox.root)).exits(0);
    run(&mut sandbox.command("test p --checked")).rules("WA 1").says("found `2`");
}

#[test]
fn a_second_source_that_is_named_is_the_one_taken() {
    let sandbox = sandbox();
    sandbox.write("problems/p/src/bin/other.rs", "fn main() { println!(\"other\") }");
    sandbox.write("problems/p/src/module.rs", "pub fn help() {}");
    sandbox.write("problems/p/other.py", "print(1)");
    let ran = sandbox.run("test problems/p/src/bin/other.rs --checked").exits(1).rules("WA 1");
    ran.says("found `other`").says("p (other.rs): 0 of 1");
    sandbox.run("test problems/p/src/module.rs").exits(0);
    sandbox.run("bundle problems/p/src/main.rs").says("target/submissions/p.rs");
    sandbox.run("bundle problems/p/src/bin/other.rs").says("target/submissions/p--other.rs");
    assert!(sandbox.read("target/submissions/p--other.rs").contains("\"other\""));
    assert!(sandbox.read("target/submissions/p.rs").contains("one()"));
    sandbox.run("test problems/p/other.py").exits(2).says("other.py: only a solution in Rust");
}

#[test]
fn second_sources_of_one_name_each_have_their_own_submission() {
    let sandbox = sandbox();
    let sources = [
        ("src/bin/a/main.rs", "p--a--main.rs"),
        ("src/bin/b/main.rs", "p--b--main.rs"),
        ("src/bin/slow.rs", "p--slow.rs"),
        ("Slow.rs", "p--p--Slow.rs"),
        ("brute.rs", "p--brute.rs"),
    ];
    for (source, _) in sources {
        sandbox.write(&format!("problems/p/{source}"), format!("// {source}\nfn main() {{}}"));
    }
    let words = sources.map(|(source, _)| format!("problems/p/{source}")).join(" ");
    sandbox.run(&format!("bundle {words}")).exits(0);
    for (source, submission) in sources {
        let text = sandbox.read(&format!("target/submissions/{submission}"));
        assert!(text.starts_with(&format!("// {source}\n")), "{submission}: {text}");
    }
}

/// Puts another version of `file` in place, just after the first `call` of `tool` has read it.
#[cfg(unix)]
fn assert_a_swap_is_seen(
    sandbox: &Sandbox,
    [variable, tool, call]: [&str; 3],
    [file, old, new]: [&str; 3],
) {
    use std::os::unix::fs::PermissionsExt;
    let (before, root) = (sandbox.read(file), sandbox.root.display());
    _ = fs::remove_dir_all(sandbox.root.join("target"));
    sandbox.write("other", before.replace(old, new));
    let swap = format!("case \"$*\" in *{call}*) mv '{root}/other' '{root}/{file}';; esac");
    sandbox.write("tool", format!("#!/bin/sh\n'{tool}' \"$@\" || exit\n{swap} 2>/dev/null\ntrue"));
    fs::set_permissions(sandbox.root.join("tool"), fs::Permissions::from_mode(0o755)).unwrap();
    let test = || Ran::of(sandbox.command("test p").env(variable, sandbox.root.join("tool")));
    test().exits(0);
    test().exits(1).says("0 of 1 case accepted");
    sandbox.write(file, before);
    test().exits(0);
}

#[test]
#[cfg(unix)]
fn a_file_that_is_moved_in_during_a_build_is_built_the_next_time() {
    let (sandbox, rustc) = (sandbox(), crate::toolchain::sharing_rustc().display().to_string());
    let setting = ["problems/p/Cargo.toml", "url", "compare = 'none'\nurl"];
    assert_a_swap_is_seen(&sandbox, ["CARGO", env!("CARGO"), "metadata"], setting);
    for edit in [[SOLUTION, "one()", "one() + 1"], ["snippets/src/own.rs", "1", "2"]] {
        assert_a_swap_is_seen(&sandbox, ["RUSTC", &rustc, "--emit"], edit);
    }
    if has_tool("c++") {
        sandbox.write("problems/p/checker.cpp", "#include \"ruling.h\"");
        sandbox.write("problems/p/ruling.h", "int main() { return 0; }");
        assert_a_swap_is_seen(&sandbox, ["CXX", "c++", "-O2"], ["problems/p/ruling.h", "0", "1"]);
    }
}

#[test]
fn a_python_helper_is_not_read_again_during_a_run() {
    if has_tool("python3") {
        let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", ""], ["2", "say 1", ""]]);
        sandbox.write("problems/p/checker.py", "open(__file__, 'w').close()\nexit(1)");
        sandbox.run("test p").rules("WA 1, WA 2");
    }
}

#[test]
fn a_program_in_use_outlives_its_entry_in_the_cache() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let first = format!("call {} wait-for-hang-up", listener.local_addr().unwrap());
    let settings = format!("{PATIENT}\nurl = 'https://atcoder.jp'\nchecked = false");
    let sandbox = Sandbox::acting(&settings, &[["1", &first, ""], ["2", "say 1", "1"]]);
    std::thread::scope(|scope| {
        let judging = scope.spawn(|| sandbox.run("test p"));
        let call = listener.accept().unwrap();
        _ = fs::remove_dir_all(sandbox.root.join("target/judge/p"));
        drop(call);
        judging.join().unwrap().rules("AC 1, AC 2");
    });
}

#[test]
fn an_edit_of_the_file_to_submit_is_kept() {
    let sandbox = sandbox();
    let (file, fix) = ("target/submissions/p.rs", "// A late fix.");
    sandbox.run("bundle p").exits(0);
    sandbox.edit(SOLUTION, "Prints", "Says");
    sandbox.run("bundle p").exits(0);
    assert!(!sandbox.root.join("target/unsaved").exists());
    for (nth, line, solution) in
        [(1, "test p", sandbox.read(SOLUTION)), (2, "bundle p", "fn".into())]
    {
        sandbox.write(file, fix);
        sandbox.write(SOLUTION, solution);
        let kept = format!("target/unsaved/p-{nth}.rs");
        sandbox.run(line).says(&kept);
        assert_eq!(sandbox.read(&kept), fix);
    }
    assert!(sandbox.list("target/submissions").is_empty());

    sandbox.write(file, fix);
    sandbox.write(SOLUTION, "fn main() {}");
    sandbox.write("problems/p/checker.rs", "fn");
    sandbox.run("test p").rules("CE p").says("target/unsaved/p-3.rs");
}

#[test]
fn warnings_are_brief_and_about_the_user_s_own_lines() {
    let sandbox = sandbox();
    sandbox.edit("snippets/src/own.rs", "    1", "    let theirs = 0; 1");
    sandbox.edit(
        SOLUTION,
        "    println",
        "    let (a, b, c, d, e, f, g) = (0, 0, 0, 0, 0, 0, 0);\n    println",
    );
    for _fresh_then_cached in 0..2 {
        insta::allow_duplicates!(assert_snapshot!(
            "warnings",
            sandbox.run("test p").exits(0).steady()
        ));
    }
}
