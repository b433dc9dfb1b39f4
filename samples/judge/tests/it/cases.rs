//! Case files.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_work_however_they_were_saved() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    let forms: [fn(&str) -> Vec<u8>; 8] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| format!("{text}\x1a").into(),
        |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for (n, form) in forms.iter().enumerate() {
        sandbox.case("p", &format!("in{n}"), form("spell\né 1\n2\n"), r"\xc3\xa9 1\n2\n");
        sandbox.case("p", &format!("out{n}"), "echo\na 가😀\n2\n", form("a 가😀\n2\n"));
    }
    sandbox.run("test p").exits(0).says("16 of 16");
}

#[test]
fn no_encoding_is_guessed() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    sandbox.case("p", "latin-1", "say 1", b"caf\xe9");
    sandbox.case("p", "no-bom", utf16("say 1", u16::to_le_bytes), "1");
    let ran = sandbox.run("test p").rules("FAIL latin-1, FAIL no-bom");
    ran.says("latin-1.out: this is not UTF-8").says("no-bom.in: this is not UTF-8");
}

#[test]
#[cfg(unix)]
fn control_characters_reach_the_terminal_spelt_out() {
    let sandbox = Sandbox::acting(PATIENT, &[["a\x1b[7m\nAC b", "say 1", "1"]]);
    sandbox.case("p", "c\x07\n", "say 1", b"\xff");
    let mut shown = sandbox.run("test p").says(r"AC   a\u{1b}[7m\nAC b").says(r"c\u{7}\n.out").text;
    shown += &sandbox.run("test \x1b[7m").exits(2).text;
    sandbox.write("problems/p/src/main.rs", r#"compile_error!("\x1b[7m"); fn main() {}"#);
    shown += &sandbox.run("test p").rules("CE p").text;
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
}

#[test]
fn every_layout_is_read_and_what_is_left_over_is_named() {
    let sandbox = Sandbox::acting(PATIENT, &[["right", "say 1", "1"]]);
    for [input, answer] in [
        ["2.in.txt", "2.OUT.txt"],
        ["03", "03.a"],
        ["Input4.txt", "output4.txt"],
        ["in/5.txt", "out/5.txt"],
        ["in/6.in", "out/6.out"],
        ["secret/group 1/7.in", "secret/group 1/7.ans"],
    ] {
        sandbox.write(&format!("samples/p/{input}"), "say 1");
        sandbox.write(&format!("samples/p/{answer}"), "1");
    }
    for stray in ["8.in.bak", "output9.txt", "notes.md"] {
        sandbox.write(&format!("samples/p/{stray}"), "");
    }
    assert_snapshot!("layouts", sandbox.run("test p").exits(0).steady());
    sandbox.write("samples/p/secret/group 1/7.ans", "2");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.root.join("samples/p/secret/circle")).unwrap();
    let ran = sandbox.run("test p --cases samples/p").exits(1);
    ran.says("WA   secret/group 1/7").says("6 of 7 cases accepted, 2 skipped");
}

#[test]
fn a_package_s_folders_for_its_author_hold_no_cases() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    for file in ["in/a.in", "gen/a.in", "files/tests/validator-tests/01", "data/invalid_input/b.in"]
    {
        sandbox.write(&format!("target/package/{file}"), "say 1");
    }
    sandbox.write("target/package/out/a.out", "1");
    sandbox.run("test p --cases target/package").exits(0).rules(
        "AC a, SKIP target/package/data/invalid_input, \
         SKIP target/package/files/tests/validator-tests, SKIP target/package/gen",
    );
    sandbox.run("test p --cases target/package/gen").exits(1).rules("RAN a");
    sandbox.write("target/package/gen/a.out", "2");
    sandbox.write("target/package/secret/c.in", "say 1");
    sandbox.run("test p --cases target/package").exits(1).says("WA   gen/a").says("RAN  secret/c");
}

#[test]
fn an_input_without_an_answer_is_run_and_not_accepted() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "1"]]);
    sandbox.write("samples/p/2.in", "say 42");
    assert_snapshot!("no_answer", sandbox.run("test p").exits(1).steady());
    sandbox.write("samples/p/2.in", "exit 1");
    sandbox.run("test p").exits(1).rules("AC 1, RE 2");
}

#[test]
fn cases_run_in_natural_order_from_the_caller_s_folder() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    for name in ["10", "2", "a-10", "a-9", "a-09b", "b.1"] {
        sandbox.write(&format!("far away/my cases/{name}.in"), "say 1");
        sandbox.write(&format!("far away/my cases/{name}.ans"), "1");
    }
    sandbox.write("far away/my cases/._2.in", "what macOS leaves in archives");
    sandbox.write("far away/my cases/notes.txt", "");
    let mut command = sandbox.command("test p");
    command.arg("--cases=my cases").current_dir(sandbox.root.join("far away"));
    Ran::of(&mut command).exits(0).rules("AC 2, AC 10, AC a-9, AC a-09b, AC a-10, AC b.1");
    let inside = sandbox.root.join("problems/p/src");
    Ran::of(sandbox.command("bundle .").current_dir(inside)).exits(0).says("submissions/p.rs");
}

#[test]
fn a_broken_case_fails_and_the_others_still_run() {
    let sandbox =
        Sandbox::acting(PATIENT, &[["fine", "say 1", "1"], ["two-answers", "say 1", "1"]]);
    sandbox.write("samples/p/two-answers.ans", "2");
    sandbox.write("samples/p/no-input.out", "");
    sandbox.case("p", "cut-utf-16", b"\xff\xfe1\0\n", "");
    sandbox.case("p", "huge", "", "");
    let huge = std::fs::File::create(sandbox.root.join("samples/p/huge.in")).unwrap();
    huge.set_len(513 << 20).unwrap();
    assert_snapshot!("broken_cases", sandbox.run("test p").exits(1).steady());
}

#[test]
fn misuse_is_explained() {
    let sandbox = Sandbox::new();
    let lines = [
        "tset",
        "test emtpy",
        "test empty",
        "test empty --cases nowhere",
        "test empty --cases",
        "test --cases samples",
        "test empty --check",
        "test --case 1",
        "test --watch",
        "run",
        "run empty more",
        "add empty validator",
        "stress empty --count 0",
        "stress empty --seed 1 --seed 2",
        "import --port 65536",
    ];
    let report = lines.map(|line| format!("$ {line}\n{}", sandbox.run(line).exits(2).text));
    assert_snapshot!("misuse", report.join("\n"));
    assert_snapshot!("help", sandbox.run("--help").exits(0).text);
}
