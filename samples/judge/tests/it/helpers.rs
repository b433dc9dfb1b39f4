//! Checkers and interactors.

use crate::sandbox::{Sandbox, ACTOR, PATIENT};
use insta::assert_snapshot;

/// The actor as a helper. It follows the answer file, which is testlib's third argument.
fn acting_helper() -> String {
    let from_args = r#"Vec::from_iter(std::env::args().skip(1)).join(" ")"#;
    assert!(ACTOR.contains(from_args));
    ACTOR.replace(from_args, "std::fs::read_to_string(std::env::args().nth(3).unwrap()).unwrap()")
}

#[test]
fn a_checker_s_exit_code_is_read_as_testlib_s() {
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["0-ok", "say 1", "exit 0"],
            ["1-wrong", "say 1", "mutter too-small exit 1"],
            ["2-presentation", "say 1", "exit 2"],
            ["3-fail", "say 1", "mutter better-than-the-jury exit 3"],
            ["4-panic", "say 1", "panic"],
            ["5-signal", "say 1", "segfault"],
            ["6-unknown-code", "say 1", "exit 42"],
            ["7-never-asked", "exit 1", "exit 0"],
        ],
    );
    sandbox.write("problems/p/checker.rs", acting_helper());
    let ran = sandbox.run("test p").exits(1).rules(
        "AC 0-ok, WA 1-wrong, WA 2-presentation, FAIL 3-fail, FAIL 4-panic, FAIL 5-signal, \
         FAIL 6-unknown-code, RE 7-never-asked",
    );
    assert_snapshot!("checker", ran.steady());
}

#[test]
fn a_checker_gets_input_output_and_answer_and_may_use_snippets() {
    let sandbox = Sandbox::acting(PATIENT, &[["even", "say 4", "2"], ["odd", "say 5", "2"]]);
    let checker = r#"fn main() {
        snippets::checker::run(|input, output, answer| {
            assert_eq!(input.word(), b"say");
            snippets::checker::require(output.read::<u8>()? % answer.read::<u8>() == 0, "it is odd")
        });
    }"#;
    sandbox.write("problems/p/checker.rs", checker);
    sandbox.run("test p").rules("AC even, WA odd").says("it is odd");
    sandbox.write("problems/p/checker.rs", "fn main() {\n    missing();\n}");
    sandbox.run("test p").exits(1).rules("CE p").says("problems/p/checker.rs:2:5");
}

/// The interactor's first line is the solution's script, with `,` for a space.
fn dialogues(settings: &str, scripts: &[[&str; 2]]) -> Sandbox {
    let sandbox = Sandbox::new();
    let solution =
        ACTOR.replace("let mut words", "script = script.replace(',', \" \"); let mut words");
    sandbox.problem("p", &solution, settings);
    sandbox.write("problems/p/interactor.rs", acting_helper());
    scripts.iter().for_each(|[name, script]| sandbox.case("p", name, "", script));
    sandbox
}

#[test]
fn a_dialogue_s_failure_is_laid_at_the_right_door() {
    let sandbox = dialogues(
        PATIENT,
        &[
            ["1-fine", "say say,1,hear hear say bye"],
            ["2-last-words-unheard", "say say,1 hear hear flood 2"],
            ["3-rejected-while-waiting", "say say,1,hear,panic hear mutter no exit 1"],
            ["4-solution-crashes", "say panic hear exit 1"],
            ["5-solution-leaves", "say exit,0 hear exit 1"],
            ["6-interactor-crashes", "say hear,panic panic"],
            ["7-crash-after-success", "say hear,abort exit 0"],
            ["8-flood-unheard", "say flood,2 exit 0"],
        ],
    );
    let ran = sandbox.run("test p").exits(1).rules(
        "AC 1-fine, AC 2-last-words-unheard, WA 3-rejected-while-waiting, RE 4-solution-crashes, \
         WA 5-solution-leaves, FAIL 6-interactor-crashes, RE 7-crash-after-success, AC 8-flood-unheard",
    );
    assert_snapshot!("interactor", ran.steady());
}

#[test]
fn when_both_wait_the_solution_runs_out_of_time() {
    let sandbox = dialogues("time-limit-ms = 300", &[["both-wait", "say hear hear"]]);
    sandbox.run("test p").exits(1).rules("TLE both-wait").says("is a flush missing?");
}

#[test]
fn a_checker_reads_what_the_interactor_wrote() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "fn main() {}", PATIENT);
    let path = |n| format!("std::env::args().nth({n}).unwrap()");
    let copy = format!("fn main() {{ std::fs::copy({}, {}).unwrap(); }}", path(1), path(2));
    sandbox.write("problems/p/interactor.rs", copy);
    let exit = format!(
        "fn main() {{ std::process::exit(std::fs::read({}).unwrap()[0] as i32 - 48) }}",
        path(2)
    );
    sandbox.write("problems/p/checker.rs", exit);
    sandbox.write("samples/p/0.in", "0");
    sandbox.write("samples/p/1.in", "1");
    sandbox.run("test p").rules("AC 0, WA 1");
}

#[test]
fn the_shipped_interactor_rejects_wrong_play() {
    let Some(sandbox) = Sandbox::with_shipped("guess-number") else { return };
    sandbox.write("samples/guess-number/1.in", "8 8");
    for (moves, complaint) in [
        ("! 7", "the number is 8, not 7"),
        ("? 1 ? 2 ? 3 ? 4 ! 8", "more than 3 questions"),
        ("? x", "found `? x`"),
        ("? 1", "ended without an answer"),
        ("! 8 8", "goes on after the answer"),
    ] {
        let source = format!("fn main() {{ println!(\"{moves}\") }}");
        sandbox.write("problems/guess-number/src/main.rs", source);
        sandbox.run("test guess-number").rules("WA 1").says(complaint);
    }
}
