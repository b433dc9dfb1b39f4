//! A workspace of one's own.

use crate::sandbox::{has_tool, repository, Ran, Sandbox};
use crate::toolchain::sharing_rustc;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// A folder of ours, and in it the workspace `own`, made from the repository `clone`.
struct Home {
    sandbox: Sandbox,
    clone: Sandbox,
}

impl Home {
    fn new() -> Option<Self> {
        if !(has_tool("git") && has_tool("just")) {
            return None;
        }
        let home = Self { sandbox: Sandbox::new(), clone: Sandbox::new() };
        home.commit();
        Some(home)
    }

    fn commit(&self) {
        let author = "-c user.name=test -c user.email=test -c commit.gpgsign=false";
        for line in ["init", "add snippets Cargo.toml", &format!("{author} commit -m more")] {
            let mut git = Command::new("git");
            git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
            Ran::of(git.args(line.split(' ')).current_dir(&self.clone.root)).exits(0);
        }
    }

    /// A command line, with the judge on the PATH and with a Cargo that has fetched nothing else.
    fn command(&self, folder: &str, line: &str) -> Command {
        let (program, words) = line.split_once(' ').unwrap_or((line, ""));
        let judge = Path::new(env!("CARGO_BIN_EXE_cp-judge"));
        let path = env::var_os("PATH").unwrap();
        let path = [judge.parent().unwrap().into()].into_iter().chain(env::split_paths(&path));
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).current_dir(self.sandbox.root.join(folder));
        command.env("PATH", env::join_paths(path).unwrap()).env("RUSTC", sharing_rustc());
        command.env_remove("CP_JUDGE_ROOT").env_remove("CARGO_TARGET_DIR");
        command.env_remove("CARGO_NET_OFFLINE").env("CARGO_HOME", self.sandbox.root.join("cargo"));
        command
    }

    fn init(&self) -> Ran {
        Ran::of(self.command("", "cp-judge init own --from").arg(&self.clone.root))
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command("own", line))
    }
}

#[test]
fn it_gets_new_snippets_and_outlives_its_clone() {
    let Some(home) = Home::new() else { return };
    home.init().exits(0);
    assert!(["own/problems", "own/samples"].iter().all(|it| home.sandbox.list(it).is_empty()));
    home.run("just").exits(0).says("    stress *args").says("    check *args");
    home.run("just test").exits(0).says("0 problems accepted");
    home.run("just snippets").exits(0).says("scanner");

    home.run("just new round/a").exits(0);
    home.sandbox.write("own/samples/a/1.in", "");
    home.sandbox.write("own/samples/a/1.out", "1");
    let solution = "fn main() {\n    println!(\"{}\", snippets::fresh::VALUE);\n}\n";
    home.sandbox.write("own/problems/round/a/src/main.rs", solution);
    home.clone.edit("snippets/src/lib.rs", "pub mod bfs;", "pub mod bfs;\npub mod fresh;");
    for (value, row) in [(2, "WA 1"), (1, "AC 1")] {
        let snippet = format!("//! Fresh.\n\npub const VALUE: u8 = {value};\n");
        home.clone.write("snippets/src/fresh.rs", snippet);
        home.commit();
        home.run("cargo update").exits(0);
        home.run("just snippet fresh").exits(0).says(&format!("= {value};"));
        Ran::of(&mut home.command("own/problems/round", "just test a")).rules(row);
    }

    fs::remove_dir_all(&home.clone.root).unwrap();
    fs::remove_dir_all(home.sandbox.root.join("own/target")).unwrap();
    home.run("just new next/a").exits(0);
    home.run("just check").exits(0).rules("SKIP next/a, AC round/a");
    home.run("just snippet queue").exits(0).says("mod queue");
    home.sandbox.write("own/problems/next/a/src/main.rs", "fn main() { Scanner::stdin(); }");
    home.run("just bundle next/a").exits(1).says("use snippets::");
}

#[test]
fn its_own_snippets_and_templates_are_used_as_ours_are() {
    let Some(home) = Home::new() else { return };
    home.init().exits(0);
    let write = |path: &str, text: &str| home.sandbox.write(&format!("own/{path}"), text);
    write("mine/src/lib.rs", "pub mod twice;\n");
    let twice = "pub fn read() -> u8 { 2 * snippets::scanner::Scanner::stdin().read::<u8>() }";
    write("mine/src/twice.rs", &format!("//! Doubles the input.\n\n{twice}\n"));
    write("templates/solutions/single.rs", "fn main() { println!(\"{}\", mine::twice::read()) }");
    home.run("just new a").exits(0);
    write("samples/a/1.in", "21");
    write("samples/a/1.out", "42");
    home.run("just test a").exits(0).rules("AC 1");
    home.run("just snippets").exits(0).says("Doubles the input").says("scanner");
    let block = home.run("just snippet twice scanner").exits(0).text;
    assert_eq!(block.matches("mod scanner {").count(), 1);
    write("pasted.rs", &format!("fn main() {{ twice::read(); }}\n{block}"));
    home.run("rustc --edition=2021 --emit=metadata pasted.rs").exits(0);
    home.run("just new mine").exits(2).says("a dependency has that name");
}

#[test]
fn nothing_is_written_over_a_file_or_for_a_wrong_source() {
    let Some(home) = Home::new() else { return };
    let init = |words: &str| Ran::of(&mut home.command("", &format!("cp-judge init own {words}")));
    init("").exits(2).says("--from must say");
    init("--from nowhere").exits(2).says("nowhere: ");
    init("--from samples").exits(2).says("no workspace was made");
    init("--from problems/empty").exits(2).says("no workspace was made");
    assert!(!home.sandbox.root.join("own").exists());
    Ran::of(&mut home.command("problems", "cp-judge init own --from ..")).exits(2).says("among");
    home.sandbox.write("own/justfile", "mine");
    home.init().exits(2).says("justfile: this is there already");
    assert_eq!(home.sandbox.list("own"), ["justfile"]);
    assert_eq!(home.sandbox.read("own/justfile"), "mine");
}

#[test]
fn a_folder_that_is_no_repository_is_used_where_it_lies() {
    let Some(home) = Home::new() else { return };
    Ran::of(&mut home.command("", "cp-judge init own --from .")).exits(0).says("path = ");
    home.sandbox.write("snippets/src/queue.rs", "//! Edited in place.\n");
    home.run("just snippets").exits(0).says("Edited in place");
}

#[test]
fn a_clone_installs_its_judge_and_is_the_source() {
    let Some(home) = Home::new() else { return };
    let package =
        "package = { name = 'judge', version = '1.0.0', edition = '2021' }\nworkspace = {}";
    home.clone.write("samples/judge/Cargo.toml", package);
    home.clone.write("samples/judge/src/bin/cp-judge.rs", "fn main() {}");
    let mut init = home.command("", "cp-judge init own");
    Ran::of(init.env("CP_JUDGE_ROOT", &home.clone.root)).exits(0).says("git = \"file:///");
    assert_eq!(home.sandbox.list("cargo/bin"), [format!("cp-judge{EXE_SUFFIX}")]);
    home.run("just snippets").exits(0).says("scanner");
}

/// In a package, a file that is left out would break only the user's `cargo install`.
#[test]
fn each_package_has_the_licence_and_the_readme() {
    let starter = ["starter/head.just", "starter/templates/solutions/single.rs"];
    for (package, more) in [("bundler", &[][..]), ("snippets", &[]), ("judge", &starter)] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["package", "--list", "--allow-dirty", "--offline", "--package", package]);
        let listed = Ran::of(cargo.current_dir(repository())).exits(0).text.replace('\\', "/");
        for file in ["LICENSE", "README.md"].iter().chain(more) {
            assert!(listed.lines().any(|line| line == *file), "{package} lacks {file}");
        }
    }
}
