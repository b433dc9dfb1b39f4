//! Case files, comparison and settings.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_work_however_they_were_saved() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    let forms: [fn(&str) -> Vec<u8>; 9] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| format!("{text}\x1a").into(),
        |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text| utf16(text, u16::to_le_bytes),
    ];
    for (n, form) in forms.iter().enumerate() {
        sandbox.case("p", &format!("in{n}"), form("spell\né 1\n2\n"), r"\xc3\xa9 1\n2\n");
        sandbox.case("p", &format!("out{n}"), "echo\na 가😀\n2\n", form("a 가😀\n2\n"));
    }
    sandbox.run("test p").exits(0).says("18 of 18");
}

#[test]
fn only_blanks_at_the_ends_are_ignored() {
    let sandbox = Sandbox::new();
    let source = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        print!("{}", text.trim_end_matches('\n').replace('R', "\r").replace('N', "\n"));
    }"#;
    sandbox.problem("p", source, PATIENT);
    let same = ["a 1N2", "a 1RN2RN", "a 1 \tN2 N N\tNN", "a 1 RN2"];
    let different = [
        "a 1 2", "aN1N2", " a 1N2", "a\t1N2", "a 1NN2", "A 1N2", "a 01N2", "a 1.0N2", "a 1N2\0", "",
    ];
    for (outputs, folder, verdict) in [(&same[..], "same", "AC"), (&different, "different", "WA")] {
        for (n, output) in outputs.iter().enumerate() {
            sandbox.case(folder, &n.to_string(), output, "a 1 \n2\n\n");
        }
        let rows = Vec::from_iter((0..outputs.len()).map(|n| format!("{verdict} {n}")));
        sandbox.run(&format!("test p --cases samples/{folder}")).rules(&rows.join(", "));
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_never_passes_nan() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    // An output, its answer, and whether it passes an absolute and a relative tolerance of 1e-6.
    let cases = [
        ("0.100001", "0.1", true, false),
        ("0.1000011", "0.1", false, false),
        ("1000000.5", "1000000", false, true),
        ("-0.0", "0", true, true),
        ("x 1e3", "x 1000.0000001", true, true),
        ("y 1", "x 1", false, false),
        ("1  2", "1 2", false, false),
        ("NaN", "1", false, false),
        ("NaN", "NaN", false, false),
        ("inf", "1e308", false, false),
        ("1", "inf", false, false),
    ];
    for (n, (output, answer, ..)) in cases.iter().enumerate() {
        sandbox.case("p", &n.to_string(), format!("echo\n{output}"), answer);
    }
    for (absolute, relative) in [(true, false), (false, true), (true, true)] {
        let setting = |kind, on| if on { format!("\n{kind}-tolerance = 1e-6") } else { "".into() };
        let (a, r) = (setting("absolute", absolute), setting("relative", relative));
        sandbox.settings("p", &format!("{PATIENT}{a}{r}"));
        let passes = cases.map(|case| absolute && case.2 || relative && case.3);
        let row =
            |(n, passes): (usize, &bool)| format!("{} {n}", if *passes { "AC" } else { "WA" });
        sandbox.run("test p").rules(&Vec::from_iter(passes.iter().enumerate().map(row)).join(", "));
    }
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
    sandbox.write("samples/p/no-answer.in", "");
    sandbox.write("samples/p/no-input.out", "");
    sandbox.case("p", "cut-utf-16", b"\xff\xfe1\0\n", "");
    sandbox.case("p", "huge", "", "");
    let huge = std::fs::File::create(sandbox.root.join("samples/p/huge.in")).unwrap();
    huge.set_len(513 << 20).unwrap();
    assert_snapshot!("broken_cases", sandbox.run("test p").exits(1).steady());
}

#[test]
fn wrong_settings_are_errors() {
    let sandbox = Sandbox::acting("", &[["1", "", ""]]);
    let settings = [
        "time-limit = 2",
        "colour = true",
        "time-limit-ms = 1.5",
        "time-limit-ms = \"2000\"",
        "memory-limit-mb = 0",
        "memory-limit-mb = -1",
        "absolute-tolerance = nan",
        "relative-tolerance = -1e-6",
        "draft = \"yes\"",
        "url = 1",
        "[package.metadata.jugde]\ndraft = true",
        "[package.metadata]\ntime-limit-ms = 1",
        "[package.metadata.limits]\ntime-limit-ms = 1",
    ];
    let report = settings.map(|setting| {
        sandbox.settings("p", setting);
        format!("{setting}\n{}", sandbox.run("test p").exits(2).text)
    });
    assert_snapshot!("wrong_settings", report.join("\n"));

    sandbox.settings("p", "time-limit-ms = ");
    sandbox.run("test p").exits(2).says("problems/p/Cargo.toml:7");
    sandbox.settings("p", "absolute-tolerance = 0.1");
    sandbox.write("problems/p/checker.rs", "");
    sandbox.run("test p").exits(2).says("a tolerance has no effect beside a checker");
}

#[test]
fn settings_may_take_any_form_that_toml_has() {
    let sandbox = Sandbox::acting("", &[["1", "sleep", ""]]);
    let manifest = "\u{feff}[package]\r\nname = 'p'\r\nedition = '2021'\r\n\
        metadata = { docs.rs.all-features = true, 'judge' = { \"time-limit-ms\" = 1_0 } } # ms";
    sandbox.write("problems/p/Cargo.toml", manifest);
    for _fresh_then_cached in 0..2 {
        sandbox.run("test p").says("ran for more than 10 ms");
    }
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
