//! The rules of each online judge, and of an unknown one.

use crate::sandbox::{Sandbox, PATIENT};

const SOLUTION: &str = "problems/p/src/main.rs";

fn on(site: &str) -> String {
    format!("{PATIENT}\nurl = 'https://{site}/1'")
}

#[test]
fn online_judge_is_set_as_the_judge_sets_it_or_else_both_ways_must_pass() {
    let sandbox = Sandbox::new();
    let solution = r#"fn main() {
        let sum = std::io::read_to_string(std::io::stdin()).unwrap().len() as u8 + 254 * u8::from(!cfg!(ONLINE_JUDGE));
        println!("{}", if sum == 0 { true } else { cfg!(ONLINE_JUDGE) });
    }"#;
    sandbox.problem("p", solution, "");
    sandbox.case("p", "lucky", "x", "true");
    sandbox.case("p", "set", "", "true");
    sandbox.case("p", "unset", "", "false");
    let test = |site| {
        sandbox.settings("p", &on(site));
        sandbox.run("test p")
    };
    test("codeforces.com").rules("AC lucky, AC set, WA unset");
    test("judge.yosupo.jp").rules("RE lucky, WA set, AC unset");
    let ran = test("example.com").rules("RE lucky, WA set, WA unset");
    ran.says("built with ONLINE_JUDGE").says("built without ONLINE_JUDGE");
}

#[test]
fn a_judge_with_one_edition_builds_with_that() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "fn main() { let gen = 1; dbg!(gen); }", &on("atcoder.jp"));
    let ran = sandbox.run("bundle p").rules("CE p").says("problems/p/src/main.rs:1:");
    ran.says("AtCoder has only edition 2024");
    sandbox.settings("p", &on("open.kattis.com"));
    sandbox.run("bundle p").exits(0);
}

#[test]
fn an_unknown_judge_has_a_small_stack() {
    let cases = [
        ["deep", "recurse 500000", ""],
        ["on-a-big-stack", "thread 256 recurse,500000", ""],
        ["on-a-small-stack", "thread 1 recurse,500000", ""],
    ];
    let ran = Sandbox::acting(&on("example.com"), &cases).run("test p");
    let ran = ran.rules("RE deep, AC on-a-big-stack, RE on-a-small-stack");
    let ran = ran.says("its stack of 8 MB").says("`url`").says("a thread overflowed its stack");
    assert_eq!(ran.text.matches("`with_big_stack`").count(), 1, "{}", ran.text);
}

#[test]
fn on_codeforces_the_stack_is_256_mb_unless_it_is_set() {
    let settings = format!("{PATIENT}\nmemory-limit-mb = 1024");
    let sandbox = Sandbox::acting(&settings, &[["deep", "recurse 2200000", ""]]);
    sandbox.run("test p").rules("RE deep").says("overflowed its stack of 256 MB");
    sandbox.settings("p", &format!("{settings}\nstack-limit-mb = 512"));
    sandbox.run("test p").rules("AC deep");
}

/// Wine does not tell what is allocated.
#[test]
#[cfg(unix)]
fn on_codeforces_memory_is_what_is_allocated_and_the_stack_that_is_reached() {
    let many_threads = "thread 2 nap,0 ".repeat(100);
    let cases = [
        ("AC", "in-turn", "reserve 55 reserve 55"),
        ("MLE", "at-once", "reserve 65"),
        ("MLE", "in-pieces", "keep 30 keep 30 keep 30"),
        ("MLE", "by-doubling", "grow 40"),
        ("AC", "big-stack", "thread 256 recurse,100000 thread 256 reserve,55"),
        ("MLE", "beside-a-big-stack", "thread 256 reserve,65"),
        ("MLE", "stack-reached", "thread 256 recurse,800000"),
        ("MLE", "after-threads", &format!("{many_threads} reserve 65")),
        ("AC", "stack-alone", "recurse 250000"),
        ("MLE", "stack-and-heap", "keep 40 recurse 250000"),
        ("AC", "freed-in-a-thread", "thread 1 crumbs,40,reserve,40"),
    ];
    let sandbox = Sandbox::acting(&format!("{PATIENT}\nmemory-limit-mb = 64"), &[]);
    for (verdict, name, script) in cases {
        sandbox.case("p", name, script, "");
        sandbox.run(&format!("test p --case {name}")).rules(&format!("{verdict} {name}"));
    }
    sandbox.run("test p --case at-once").says("Codeforces counts all that is allocated");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn statics_are_allocated_too_and_a_solution_may_bring_its_own_allocator() {
    let solution = "static mut TABLE: [u8; 70 << 20] = [0; 70 << 20];
        #[global_allocator] static OWN: std::alloc::System = std::alloc::System;
        fn main() { std::hint::black_box(std::ptr::addr_of_mut!(TABLE)); }";
    let sandbox = Sandbox::new();
    sandbox.problem("p", solution, &format!("{PATIENT}\nmemory-limit-mb = 64"));
    sandbox.case("p", "1", "", "");
    sandbox.run("test p").rules("MLE 1");
    sandbox.run("run p").exits(0);
    sandbox.settings("p", &format!("{PATIENT}\nmemory-limit-mb = 76"));
    sandbox.run("test p").rules("AC 1");
}

#[test]
#[cfg(unix)]
fn an_allocator_in_a_comment_is_none() {
    let solution =
        "// #[global_allocator]\nfn main() { std::hint::black_box(vec![0u8; 70 << 20]); }";
    let sandbox = Sandbox::new();
    sandbox.problem("p", solution, &format!("{PATIENT}\nmemory-limit-mb = 64"));
    sandbox.case("p", "1", "", "");
    sandbox.run("test p").rules("MLE 1");
}

#[test]
#[cfg(unix)]
fn dmoj_counts_allocated_memory_and_allows_no_thread() {
    let cases = [["1", "reserve 200", ""], ["2", "reserve 300", ""], ["3", "thread 1 nap,0", ""]];
    let ran = Sandbox::acting(&on("dmoj.ca"), &cases).run("test p");
    ran.rules("AC 1, MLE 2, RE 3").says("DMOJ counts all").says("start no thread");
}

#[test]
fn a_bundle_that_is_too_large_for_its_judge_is_not_handed_out() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "fn main() {}", &on("www.codechef.com"));
    sandbox.case("p", "1", "", "");
    sandbox.run("bundle p").exits(0);
    sandbox.write(SOLUTION, "fn main() {}\n".to_owned() + &"// Ten...\n".repeat(5000));
    for (line, code) in [("bundle p", 1), ("copy p", 2), ("test p", 1)] {
        sandbox.run(line).exits(code).says("its judge takes 50000");
        assert!(sandbox.list("target/submissions").is_empty(), "{line}");
    }
    for settings in [on("codeforces.com"), on("codechef.com") + "\nsource-limit-bytes = 51000"] {
        sandbox.settings("p", &settings);
        sandbox.run("bundle p").exits(0);
    }
}
