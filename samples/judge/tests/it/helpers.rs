//! Checkers and interactors, and helpers in other languages.

use crate::sandbox::{has_tool, Ran, Sandbox, ACTOR, PATIENT};
use insta::assert_snapshot;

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
            ["5-overflow", "say 1", "overflow"],
            ["6-unknown-code", "say 1", "exit 41"],
            ["7-never-asked", "exit 1", "exit 0"],
            ["8-kattis", "say 1", "exit 42"],
        ],
    );
    sandbox.write("problems/p/checker.rs", ACTOR);
    let ran = sandbox.run("test p").exits(1).rules(
        "AC 0-ok, WA 1-wrong, WA 2-presentation, FAIL 3-fail, FAIL 4-panic, FAIL 5-overflow, \
         FAIL 6-unknown-code, RE 7-never-asked, FAIL 8-kattis",
    );
    assert_snapshot!("checker", ran.steady());
}

#[test]
fn a_checker_s_words_are_shown_from_either_stream() {
    let cases = [["1", "say 1", "say looks-fine exit 0"], ["2", "say 1", "say too-small exit 1"]];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    sandbox.write("problems/p/checker.rs", ACTOR);
    sandbox.write("problems/p/checker.py", "exit(1)");
    let ran = sandbox.run("test p").rules("AC 1, WA 2").says("rejects the output: too-small");
    ran.says("checker.py is not used, as there is checker.rs");
    sandbox.run("test p --case 1").says("accepts the output: looks-fine");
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

/// The interactor's first line is the solution's script.
fn dialogues(settings: &str, scripts: &[[&str; 2]]) -> Sandbox {
    let sandbox = Sandbox::acting(settings, &[]);
    sandbox.write("problems/p/interactor.rs", ACTOR);
    scripts.iter().for_each(|[name, script]| sandbox.case("p", name, "", script));
    sandbox
}

#[test]
fn a_dialogue_s_failure_is_laid_at_the_right_door() {
    let sandbox = dialogues(
        PATIENT,
        &[
            ["1-fine", "say say;1;hear hear say bye"],
            ["2-last-words-unheard", "say say;1 hear hear flood 2"],
            ["3-rejected-while-waiting", "say say;1;hear;panic hear mutter no exit 1"],
            ["4-solution-crashes", "say panic hear exit 1"],
            ["5-solution-leaves", "say exit;0 hear exit 1"],
            ["6-interactor-crashes", "say hear;panic panic"],
            ["7-crash-after-success", "say hear;exit;9 exit 0"],
        ],
    );
    let ran = sandbox.run("test p").exits(1).rules(
        "AC 1-fine, AC 2-last-words-unheard, WA 3-rejected-while-waiting, RE 4-solution-crashes, \
         WA 5-solution-leaves, FAIL 6-interactor-crashes, RE 7-crash-after-success",
    );
    assert_snapshot!("interactor", ran.steady());
}

/// Elsewhere, only what comes after the interactor's exit is seen.
#[test]
#[cfg(target_os = "linux")]
fn output_after_the_end_of_a_dialogue_is_wrong() {
    let sandbox = dialogues(
        PATIENT,
        &[
            ["1-all-heard", "say lines;1,2,3 hear hear hear"],
            ["2-blanks", "say lines;1,, hear"],
            ["3-in-one-write", "say lines;1,2 hear"],
            ["4-later", "say say;1;nap;200;say;2 hear"],
            ["5-before-its-exit", "say say;1;say;2 hear nap 200"],
            ["6-flood", "say flood;2 exit 0"],
        ],
    );
    let ran = sandbox.run("test p").says("its output goes on after the end of the dialogue");
    ran.rules("AC 1-all-heard, AC 2-blanks, WA 3-in-one-write, WA 4-later, WA 5-before-its-exit, WA 6-flood");
}

#[test]
fn only_a_silent_solution_is_asked_about_a_flush() {
    let scripts =
        [["both-wait", "say hear hear"], ["flood", "say flood;100 echo"], ["mute", "hear"]];
    let sandbox = dialogues("time-limit-ms = 500", &scripts);
    let ran = sandbox.run("test p").rules("TLE both-wait, TLE flood, TLE mute");
    let [_, silent, flooding, mute] = Vec::from_iter(ran.text.split("TLE"))[..] else { panic!() };
    assert!(silent.contains("is a flush missing?") && !silent.contains("its flushes"), "{silent}");
    assert!(mute.contains("the interactor has said nothing either"), "{mute}");
    assert!(
        flooding.contains("more than the interactor reads") && !flooding.contains("flush"),
        "{flooding}"
    );
}

#[test]
fn an_interactor_s_reader_blames_the_solution_for_garbage() {
    let cases = [
        ["float", "say 0.5", ""],
        ["garbage", "garbage", ""],
        ["nan", "say NaN", ""],
        ["quits", "exit 0", ""],
        ["vast", "say 1e999", ""],
    ];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    let interactor = r#"fn main() {
        snippets::checker::interact(|input, solution| {
            println!("{}", input.line());
            solution.read::<f64>().map(drop)
        });
    }"#;
    sandbox.write("problems/p/interactor.rs", interactor);
    assert_snapshot!("garbage_in_a_dialogue", sandbox.run("test p").exits(1).steady());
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
fn helpers_may_be_in_python() {
    let cases = [["even", "say 4", ""], ["odd", "say 5", ""], ["word", "say x", ""]];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    sandbox.write("problems/p/checker.py", "\n");
    sandbox.run("test p").exits(1).rules("FAIL p").says("checker.py: it is empty");
    sandbox
        .write("problems/p/checker.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)");
    let ran = Ran::of(sandbox.command("test p").env("PYTHON", "no-such-python")).exits(1);
    ran.rules("FAIL p")
        .says("checker.py: it needs Python 3.8 or later, but there is no `no-such-python`");
    if !has_tool("python3") {
        return;
    }
    sandbox
        .run("test p")
        .rules("AC even, WA odd, FAIL word")
        .says("checker.py crashed")
        .says("ValueError");
    sandbox.write("problems/p/generator.py", "import sys\nprint('say', int(sys.argv[2]) + 1)");
    sandbox.run("stress p --seed 19").rules("WA seed").says("input:  say 3");
    sandbox.write("problems/p/checker.py", "def (");
    sandbox.run("test p").rules("CE p").says("SyntaxError");
}

#[test]
fn a_crash_in_a_helper_s_thread_is_no_ruling() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "thread 1 panic"]]);
    sandbox.write("problems/p/checker.rs", ACTOR);
    sandbox.run("test p").rules("FAIL 1").says("checker.rs crashed: a thread panicked");
    std::fs::remove_file(sandbox.root.join("problems/p/checker.rs")).unwrap();
    if !has_tool("python3") {
        return;
    }
    let in_thread = |helper: &str, then: &str| {
        let start = "import sys, threading\nthread = threading.Thread(target=lambda: 1 // 0)";
        let script = format!("{start}\nthread.start()\nthread.join()\n{then}");
        sandbox.write(&format!("problems/p/{helper}.py"), script);
    };
    sandbox.write("problems/p/generator.py", "print('say 1')");
    in_thread("brute", "");
    sandbox.run("stress p --count 3").exits(1).says("brute.py crashed: it raised an exception");
    assert_eq!(sandbox.list("samples/p"), ["1.in", "1.out"]);
    for then in ["", "sys.exit(2)"] {
        in_thread("checker", then);
        sandbox.run("test p").rules("FAIL 1").says("checker.py crashed").says("ZeroDivisionError");
    }
    // It is still waiting when the solution fails.
    in_thread("interactor", "print('panic')\ninput()");
    sandbox.run("test p").rules("FAIL 1").says("interactor.py crashed");
}

#[test]
fn a_python_checker_rules_from_any_thread_whatever_the_environment() {
    if !has_tool("python3") {
        return;
    }
    let sandbox = Sandbox::acting(PATIENT, &[]);
    let checker = "import sys, threading, beside
assert __name__ == '__main__' and __file__ == sys.argv[0] and len(sys.argv) == 4
threading.Thread(target=lambda: exec(open(sys.argv[3]).read())).start()";
    sandbox.write("problems/p/checker.py", checker);
    sandbox.write("problems/p/beside.py", "");
    let rulings = ["sys.exit()", "sys.exit(1)", "sys.exit('too small')", "sys.exit(3)", "assert 0"];
    for (n, ruling) in rulings.iter().enumerate() {
        sandbox.case("p", &n.to_string(), "", ruling);
    }
    let variables = [("PYTHONOPTIMIZE", "1"), ("PYTHONINSPECT", "1"), ("FORCE_COLOR", "1")];
    let ran = Ran::of(sandbox.command("test p").envs(variables));
    ran.rules("AC 0, WA 1, WA 2, FAIL 3, FAIL 4").says("rejects the output: too small");
}

#[test]
fn testlib_s_partial_points_are_a_wrong_answer_whatever_their_number() {
    if !has_tool("c++") {
        return;
    }
    let cases = [["0", "say 0", ""], ["3", "say 3", ""], ["50", "say 50", ""]];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    // What `quitf(_pc(points), "so-so")` does.
    let checker = r#"#include <stdio.h>
        int main(int, char** paths) {
            int points;
            fscanf(fopen(paths[2], "r"), "%d", &points);
            fprintf(stderr, "partially correct (%d) so-so\n", points);
            return points;
        }"#;
    sandbox.write("problems/p/checker.cpp", checker);
    sandbox.run("test p").rules("WA 0, WA 3, WA 50").says("partially correct (50) so-so");
}

#[test]
fn helpers_may_be_in_cpp_and_follow_their_headers() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "say 1", "1"]]);
    sandbox.write("problems/p/checker.cpp", "#include <the lib.h>\nint main() { return RULING; }");
    sandbox.write("problems/p/the lib.h", "#define RULING 0");
    let ran = Ran::of(sandbox.command("test p").env("CXX", "no-such-compiler")).exits(1);
    ran.rules("FAIL p")
        .says("checker.cpp: it needs a C++ compiler, but there is no `no-such-compiler`");
    if !has_tool("c++") {
        return;
    }
    sandbox.run("test p").rules("AC 1");
    // It takes 100 MB of stack to come to 1.
    let deep =
        "int deep(int n) { volatile char a[1000]; a[0] = 0; return n ? deep(n - 1) + a[0] : 1; }";
    sandbox.write("problems/p/the lib.h", format!("{deep}\n#define RULING deep(100000)"));
    sandbox.run("test p").rules("WA 1");
    sandbox.write("problems/p/the lib.h", "");
    sandbox.run("test p").rules("CE p").says("checker.cpp:2");
}
