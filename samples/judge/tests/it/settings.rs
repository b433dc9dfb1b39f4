//! What each setting does.

use crate::sandbox::{Sandbox, PATIENT};
use insta::assert_snapshot;

#[test]
fn compare_says_what_has_to_match() {
    let answer = "Yes 1\n2";
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["1", "echo\nYes 1 \t\n2\n\n", answer],
            ["2", "echo\nYes  1 2", answer],
            ["3", "echo\nYES 1 2", answer],
            ["4", "echo\nYes 12", answer],
        ],
    );
    for (compare, rows) in [
        ("lines", "AC 1, WA 2, WA 3, WA 4"),
        ("tokens", "AC 1, AC 2, WA 3, WA 4"),
        ("tokens-any-case", "AC 1, AC 2, AC 3, WA 4"),
        ("none", "RAN 1, RAN 2, RAN 3, RAN 4"),
    ] {
        sandbox.settings("p", &format!("{PATIENT}\ncompare = '{compare}'"));
        sandbox.run("test p").exits(1).rules(rows);
    }
    assert_snapshot!("not_compared", sandbox.run("test p --case 4").steady());
}

#[test]
fn a_tolerance_passes_only_what_is_truly_within_it() {
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["1", "say 0.100001", "0.1"],
            ["2", "say 1000000000000000100", "1000000000000000000.0"],
            ["3", "say NaN", "NaN"],
            ["4", "say 998244000", "998244352"],
        ],
    );
    for (kind, rows) in
        [("absolute", "AC 1, WA 2, WA 3, WA 4"), ("relative", "WA 1, AC 2, WA 3, WA 4")]
    {
        sandbox.settings("p", &format!("{PATIENT}\n{kind}-tolerance = 1e-6"));
        sandbox.run("test p").rules(rows);
    }
}

#[test]
fn the_stack_may_be_smaller_than_the_memory() {
    let cases = [["deep", "recurse 500000", ""], ["shallow", "recurse 5000", ""]];
    let sandbox = Sandbox::acting(&format!("{PATIENT}\nstack-limit-mb = 8"), &cases);
    sandbox.run("test p").rules("RE deep, AC shallow").says("overflowed its stack of 8 MB");
}

#[test]
fn named_files_take_the_place_of_stdin_and_stdout() {
    let sandbox = Sandbox::new();
    let source = r#"fn main() {
        let piped = std::io::read_to_string(std::io::stdin()).unwrap();
        let text = std::fs::read_to_string("cows.in").unwrap_or_default() + &piped.to_uppercase();
        match text.to_lowercase().starts_with("print") {
            true => print!("{text}"),
            false => std::fs::write("cows.out", text).unwrap(),
        }
    }"#;
    sandbox.problem("p", source, "");
    sandbox.case("p", "1", "write", "write");
    sandbox.case("p", "2", "print", "write");
    sandbox.case("p", "3", "print", "print");
    sandbox.case("p", "4", "write", "WRITE");
    let (input, output) = ("input-file = 'cows.in'", "output-file = 'cows.out'");
    let test = |settings: &[&str]| {
        sandbox.settings("p", &format!("{PATIENT}\n{}", settings.join("\n")));
        sandbox.run("test p --checked")
    };
    test(&[input]).rules("WA 1, WA 2, AC 3, WA 4");
    test(&[output]).rules("WA 1, WA 2, WA 3, AC 4");
    assert_snapshot!(
        "named_files",
        test(&[input, output]).rules("AC 1, WA 2, WA 3, WA 4").steady()
    );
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
        "compare = \"words\"",
        "stack-limit-mb = 0",
        "input-file = \"../input.txt\"",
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
    sandbox.run("test p").exits(2).says("problems/p/Cargo.toml:8");
    sandbox.settings("p", "absolute-tolerance = 0.1");
    sandbox.write("problems/p/checker.rs", "");
    sandbox.run("test p").exits(2).says("a tolerance has no effect beside a checker");
    sandbox.settings("p", "compare = 'none'");
    sandbox.run("test p").exits(2).says("`compare` has no effect beside a checker");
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
