use std::process::Command;

const PROGRAM: &str = r#"
fn main() {
    let (mut calls, word) = (0, String::from("{a}"));
    debug!(word, word[1..], { calls += 1; calls } + 1,);
    debug!();
    print!("{calls} {word}");
}
"#;

/// What the program prints on stdout and stderr.
fn run(debug_assertions: &str) -> [String; 2] {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (source, binary) = (folder.join("debug.rs"), folder.join("debug.exe"));
    std::fs::write(folder.join("snippet.rs"), include_str!("../../../src/io/debug.rs")).unwrap();
    std::fs::write(&source, format!("{PROGRAM}mod snippet;")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Dwarnings", "-C", debug_assertions]).current_dir(folder);
    assert!(rustc.args(["debug.rs", "-o", "debug.exe"]).status().unwrap().success());
    let output = Command::new(binary).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn speaks_and_evaluates_only_with_debug_assertions() {
    let shown = r#"debug.rs:4:5: word = "{a}", word[1..] = "a}", { calls += 1; calls } + 1 = 2"#;
    assert_eq!(run("debug-assertions=on"), ["1 {a}".into(), format!("{shown}\ndebug.rs:5:5: \n")]);
    assert_eq!(run("debug-assertions=off"), ["0 {a}", ""]);
}
