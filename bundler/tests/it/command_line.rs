//! Flags, names and output files.

use crate::project::Project;
use std::process::Stdio;

const PROGRAM: &str = "//- main.rs\nfn main() { snippets::f(); }\n//- lib/lib.rs\npub fn f() {}\n";

#[test]
fn help_version_and_misuse() {
    let project = Project::new(PROGRAM);
    insta::assert_snapshot!("help", project.quiet("cp-bundle --help"));
    assert_eq!(project.quiet("cp-bundle -V"), format!("cp-bundle {}\n", env!("CARGO_PKG_VERSION")));
    let misuses = [
        "",
        "--fast",
        "main.rs -o",
        "main.rs main.rs",
        "absent.rs",
        "main.rs --lib .",
        "main.rs --edition 2020",
    ];
    insta::assert_snapshot!(
        "misuse",
        misuses.map(|line| project.error(&format!("cp-bundle {line}"))).concat()
    );
}

#[test]
fn finds_a_problem_by_name_from_any_folder() {
    let project = Project::new(
        "//- Cargo.toml\n[workspace]\nmembers = ['problems/round/*']
//- problems/round/sum/Cargo.toml\n[package]\nname = 'sum'\nedition = '2021'
//- problems/round/sum/src/main.rs\nfn main() {}\n",
    );
    let inside = project
        .command("cp-bundle sum")
        .current_dir(project.root.join("problems/round/sum/src"))
        .output();
    assert!(inside.unwrap().stdout.starts_with(b"fn main() {}\n// Bundled"));
    assert!(project.error("cp-bundle sun").contains("did you mean `sum`?"));
}

#[test]
fn finds_a_problem_in_its_group_or_among_the_regression_tests() {
    let project = Project::new("//- Cargo.toml\n[workspace]\nmembers = ['problems/*/*']\n");
    project.write("snippets/verify/Cargo.toml", "[workspace]\nmembers = ['problems/*']\n");
    for (name, folder) in
        [("x", "problems/x/a"), ("y", "problems/y/a"), ("z", "snippets/verify/problems/b")]
    {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n");
        project.write(&format!("{folder}/Cargo.toml"), &manifest);
        project.write(&format!("{folder}/src/main.rs"), format!("// {name}\nfn main() {{}}\n"));
    }
    for (folder, word, name) in
        [("", "x/a", "x"), ("problems/y", "a", "y"), ("", "b", "z"), ("snippets/verify", "b", "z")]
    {
        let mut command = project.command(&format!("cp-bundle {word}"));
        let output = command.current_dir(project.root.join(folder)).output().unwrap();
        assert!(output.stdout.starts_with(format!("// {name}\n").as_bytes()), "{word} in {folder}");
    }
    assert!(project.error("cp-bundle a").contains("have this name"));
}

#[test]
fn replaces_an_earlier_bundle_and_no_other_file() {
    let project = Project::new(&format!("{PROGRAM}//- notes.rs\nmine"));
    project.quiet("cp-bundle main.rs --lib lib -o out.rs");
    project.write("main.rs", "fn main() { snippets::f() }\n");
    project.quiet("cp-bundle main.rs --lib=lib -o out.rs");
    assert_eq!(project.read("out.rs"), project.quiet("cp-bundle main.rs --lib lib"));
    for path in ["notes.rs", "main.rs", "lib/../lib/lib.rs"] {
        let before = project.read(path);
        assert!(
            project.error(&format!("cp-bundle main.rs --lib lib -o {path}")).contains("it exists")
        );
        assert_eq!(project.read(path), before);
    }
    for path in ["new/../notes.rs", "notes.rs/."] {
        project.error(&format!("cp-bundle main.rs --lib lib -o {path}"));
        assert_eq!(project.read("notes.rs"), "mine");
    }
    // A bundle that is being edited as a solution is the user's file.
    assert!(project.error("cp-bundle out.rs -o out.rs").contains("it exists"));
}

#[test]
fn replaces_a_bundle_that_needed_no_library() {
    let project = Project::new("//- main.rs\nfn main() {}");
    project.quiet("cp-bundle main.rs -o out.rs");
    project.write("main.rs", "fn main() { println!() }");
    project.quiet("cp-bundle main.rs -o out.rs --edition 2024");
    assert!(
        project
            .read("out.rs")
            .contains("println!() }\n// Bundled by cp-bundle for Rust edition 2024")
    );
}

#[test]
fn keeps_a_file_that_holds_a_pasted_snippet() {
    let project = Project::new(&format!("{PROGRAM}pub mod dsu {{}}"));
    let block = bundler::paste(&project.root.join("lib"), &["dsu"]).unwrap();
    let mine = format!("fn main() {{}}\n{block}");
    project.write("mine.rs", &mine);
    assert!(project.error("cp-bundle main.rs --lib lib -o mine.rs").contains("it exists"));
    assert_eq!(project.read("mine.rs"), mine);
}

#[test]
fn checks_with_the_edition_and_compiler_asked_for() {
    let project = Project::new("//- main.rs\nfn main() { let gen = 1; print!(\"{}\", gen); }");
    project.quiet("cp-bundle main.rs");
    assert!(project.error("cp-bundle main.rs --edition 2024").contains("main.rs:1:17"));
    assert!(
        project.error("cp-bundle main.rs --rustc absent").starts_with("error: absent: cannot run")
    );
    project.quiet("cp-bundle main.rs --rustc absent --no-check");
}

#[test]
fn is_quiet_on_a_closed_pipe() {
    let project = Project::new(PROGRAM);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = project
        .command("cp-bundle main.rs --lib lib")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_bundle_without_its_mark_is_the_user_s_file() {
    let project = Project::new(PROGRAM);
    let bundle = project.quiet("cp-bundle main.rs --lib lib");
    let (program, _mark) = bundle.trim_end().rsplit_once('\n').unwrap();
    project.write("out.rs", program);
    assert!(project.error("cp-bundle main.rs --lib lib -o out.rs").contains("it exists"));
    assert_eq!(project.read("out.rs"), program);
}
