//! Compile errors, with what the judge knows of the library. rustc's own wording changes, so it is
//! in no snapshot.

use crate::sandbox::{repository, Ran, Sandbox};
use insta::assert_snapshot;

/// A workspace with the library in `fixtures`.
pub fn library() -> Sandbox {
    let (sandbox, folder) =
        (Sandbox::new(), repository().join("samples/judge/tests/fixtures/library"));
    for file in ["lib", "prelude", "digits", "containers/sets", "containers/tree", "parts/inner"] {
        let source = std::fs::read(folder.join(format!("{file}.rs"))).unwrap();
        sandbox.write(&format!("snippets/src/{file}.rs"), source);
    }
    sandbox
}

/// What is said of a solution with these `imports`, and these lines in `main`.
fn compile(imports: &str, lines: &[&str]) -> Ran {
    let sandbox = library();
    sandbox.problem("p", &format!("{imports}\nfn main() {{\n{}\n}}\n", lines.join("\n")), "");
    sandbox.run("bundle p").exits(1).rules("CE p")
}

/// Each error's line of source, and the helps that are ours.
fn our_helps(ran: &Ran) -> String {
    let is_ours = |help: &&str| {
        let signs = ["snippets", "here it is", "fn ", "did you mean `"];
        signs.iter().any(|sign| help.contains(sign))
    };
    let errors = ran.text.split("problems/p/src/main.rs:").skip(1).map(|error| {
        let helps = error.split("\n         help: ").skip(1).filter(is_ours);
        let helps =
            helps.map(|help| format!("  {}\n", help.trim_end().replace("\n             ", "\n")));
        format!("{}\n{}", error.lines().nth(1).unwrap_or_default().trim(), String::from_iter(helps))
    });
    errors.collect()
}

#[test]
fn an_unknown_name_gets_its_import_or_our_name() {
    let lines = [
        "Sets::new(1); Sets::new(2);",
        "UnionFind::new(1);",
        "SegmentTree::new();",
        "Tre::new();",
        "tree::Tree::new();",
        "flip(&mut [1, 2]);",
        "last_digit!(5);",
        "let _ = BASE;",
        "Node::new();",
        "VecDeque::<u8>::new();",
    ];
    let ran = compile("", &lines).says("`use std::collections::VecDeque;`");
    assert_snapshot!("unknown_names", our_helps(&ran));
}

#[test]
fn an_import_from_elsewhere_gets_ours() {
    let ran = compile("use ac_library::{Sets, tree::SegmentTree as Seg, Max};", &[]);
    assert_snapshot!("other_library", our_helps(&ran));
    compile("use snippets::UnionFind;", &[])
        .says("main.rs:1:15: `snippets` has no public `UnionFind`\n")
        .says("help: `UnionFind` is `Sets` here: `use snippets::sets::Sets;`");
    compile("use snippets::digits::last_digit;", &[]).says("`use snippets::last_digit;`");
}

#[test]
fn an_unknown_method_gets_our_name_or_its_trait() {
    let lines = [
        "let mut sets = Sets::new(1);",
        "sets.merge(0, 1);",
        "(&mut sets).union(0, 1);",
        "sets.joins(0, 1);",
        "sets.link(0, 1);",
        "sets.count_groups();",
        "5u64.digit_count();",
        "5u64.digit_len();",
        "[1u8, 2].mirror();",
        "Tree.prod(0..1);",
        "vec![1].merge();",
    ];
    let ran = compile("use snippets::sets::Sets; struct Tree;", &lines);
    assert_snapshot!("unknown_methods", our_helps(&ran));
}

#[test]
fn a_wrong_call_gets_the_signature() {
    let lines = [
        "let tree = Tree::new(vec![1], 0, |a, b| a + b);",
        "tree.prod(0..1);",
        "tree.fold(0, 1);",
        "tree.first_refused(0, |a, b| true, [1, 1]);",
        "Tree::new(vec![1], 0, |a, b| a < b);",
        "Sets::new(1).join(0u8, 1);",
        "let _: Sets = Sets::from(1);",
        "5u64.digit_len();",
        "vec![1].push(1, 2);",
    ];
    let ran = compile("use snippets::prelude::*;", &lines).says("Sets::new(1).join(0usize, 1);");
    assert_snapshot!("wrong_calls", our_helps(&ran));
}

#[test]
fn rustc_s_other_lines_and_repairs_are_kept_with_any_line_ends() {
    let lines = [
        "let sets = snippets::sets::Sets::new(1);\r",
        "/* 한 */ let _ = (snippets::digits::BASE, sets.join(0, 0));\r",
        "let text = String::new();\r",
        "drop(text);\r",
        "drop(text);\r",
    ];
    let ran = compile("\u{feff}", &lines).says("main.rs:4:42: ").says("line 6: value moved here");
    ran.says(&format!("\n{}^ ", " ".repeat(9 + 42)))
        .says("let mut sets = snippets::sets::Sets::new(1);\n");
}
