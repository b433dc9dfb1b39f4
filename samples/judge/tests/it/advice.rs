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

/// What is said of a solution on the real library's prelude.
fn compile_on_ours(items: &str, lines: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    let source =
        format!("use snippets::prelude::*; {items}\nfn main() {{\n{}\n}}\n", lines.join("\n"));
    sandbox.copy_in(&repository().join("snippets/src"), "snippets/src");
    sandbox.problem("p", &source, "");
    sandbox.run("bundle p").exits(1).rules("CE p")
}

/// Each line is refused, with those words in its help.
fn assert_helps(items: &str, cases: &[(&str, &str)]) -> Ran {
    let ran = compile_on_ours(items, &Vec::from_iter(cases.iter().map(|case| case.0)));
    for (line, words) in cases {
        let error = ran.text.split("main.rs:").find(|error| error.contains(&format!("  {line}\n")));
        let help = error.and_then(|error| error.split_once("help: ")).unwrap_or_default().1;
        assert!(help.contains(words), "no `{words}` for `{line}` in:\n{}", ran.text);
    }
    ran
}

#[test]
fn a_method_that_other_libraries_add_gets_the_call_to_write() {
    assert_helps(
        "",
        &[
            ("(0..3).join(\" \");", "out.row("),
            ("vec![1].join(\" \");", "`join` is written another way"),
            ("[1].iter().sorted();", "list.sort()"),
            ("(0..3).collect_vec();", "collect::<Vec<_>>()"),
            ("(0..3).tuple_windows();", ".windows(2)"),
            ("vec![1].lower_bound(&1);", "partition_point"),
            ("BTreeSet::from([1]).upper_bound(std::ops::Bound::Unbounded);", "set.range("),
            ("9usize.sqrt();", "isqrt(n)"),
            ("1i64.chmin(2);", "chmin!("),
            ("(0..3).permutations(3);", "snippets::permutations::permutations"),
        ],
    );
}

#[test]
fn a_call_that_nearly_fits_gets_its_siblings() {
    assert_helps(
        "",
        &[
            ("Hld::new(2, 0, vec![(0, 1, 5)]);", "or fn Hld::weighted"),
            ("Graph::directed(2, &[(0, 1, 5)]);", "or fn Graph::weighted_directed"),
            ("diameter_weighted(2, [(0, 1)]);", "or fn diameter<"),
            ("Fenwick::<i64>::new(5usize);", "or fn Fenwick::with_len"),
            ("Sieve::new(9).factorize(6);", "`factors` or `prime_powers`"),
            (
                "LazySegtree::new(vec![0], 0, i64::max, 0, |f, x, _| f + x, |f, g| f + g);",
                "{ earlier, later }",
            ),
        ],
    );
}

#[test]
fn a_mistake_in_one_s_own_code_gets_no_word_of_the_library() {
    let items = "fn solv() {} struct Segtre; fn first_true(_: i32, _: impl Fn(i32, i32) -> bool) {}
        trait Roots { fn sqrts(&self) {} } impl Roots for u8 {}";
    let lines = ["solve();", "SegTre::new();", "first_true(1, |x| x > 1);", "1u8.sqrt();"];
    let ran = compile_on_ours(items, &lines).says("your own `solv`").says("your own `Segtre`");
    assert!(
        !["snippets", "help: fn ", "isqrt"].iter().any(|it| ran.text.contains(it)),
        "{}",
        ran.text
    );

    let sandbox = library();
    sandbox.problem("p", "fn mian() { snippets::sets::Sets::new(1); }", "");
    let ran = sandbox.run("bundle p").rules("CE p");
    ran.says("     problems/p/src/main.rs: there is no `fn main`; is it `mian`?\n");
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

#[test]
fn proconio_s_markers_get_the_types_that_are_read_here() {
    let ran = assert_helps(
        "",
        &[
            ("let _: Chars = Scanner::stdin().read();", "Vec<char>"),
            ("let _: Bytes = Scanner::stdin().read();", "Vec<u8>"),
        ],
    );
    assert!(!ran.text.contains("`use std::"), "{}", ran.text);
    let ran = compile_on_ours("", &["5u8.chars();"]);
    assert!(!ran.text.contains("Vec<char>"), "{}", ran.text);
}

#[test]
fn a_file_that_its_library_does_not_list_gets_the_line_to_add() {
    let sandbox = library();
    sandbox.write("snippets/src/twice.rs", "pub fn read() {}");
    for path in ["snippets::twice", "twice"] {
        sandbox.problem("p", &format!("fn main() {{ {path}::read() }}"), "");
        // It has no cases either, which is the lesser news.
        let ran = sandbox.run("test p").exits(1).rules("CE p");
        ran.says("help: add `pub mod twice;` to snippets/src/lib.rs");
    }
}
