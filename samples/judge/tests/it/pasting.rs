//! Snippets on their way into a contest: listed, printed, exported and copied.

use crate::sandbox::{repository, Ran, Sandbox};
use crate::toolchain::rustc;
use bundler::support::json::Json;
use std::process::Command;

/// What `cp-judge` prints about the real library.
fn real(sandbox: &Sandbox, line: &str) -> String {
    let mut command = sandbox.command(line);
    // A large block comes with a warning.
    command.env("CP_JUDGE_ROOT", repository()).stderr(std::process::Stdio::null());
    Ran::of(&mut command).exits(0).text
}

/// A workspace with a small library that does not change.
fn frozen() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "snippets/src/lib.rs",
        "pub mod base;\r\n// pub mod gone;\npub mod on_top;\nmod private {}\n",
    );
    let base = r#"macro_rules! text { ($x:expr) => { concat!("\\${1}\"", $x) }; }"#;
    let base = format!("\u{feff}//! The \"base\",\r\n//! 기초.\r\n//!\r\n//! More.\r\n{base}\r\npub const TEXT: &str = text!(2);");
    sandbox.write("snippets/src/base.rs", base);
    sandbox.write(
        "snippets/src/on_top.rs",
        "//! On top.\npub fn get() -> &'static str { super::base::TEXT }\n",
    );
    sandbox
}

#[track_caller]
fn compile(sandbox: &Sandbox, source: &str, options: &[&str]) {
    sandbox.write("pasted.rs", source);
    let mut rustc = Command::new(rustc());
    let ran = Ran::of(rustc.arg("pasted.rs").args(options).current_dir(&sandbox.root)).exits(0);
    assert_eq!(ran.text, "");
}

/// The text that an editor inserts for an exported snippet.
fn inserted(snippet: &Json) -> String {
    let body = snippet["body"].items().iter().map(|line| format!("{}\n", line.as_str().unwrap()));
    let body: String = body.collect();
    let (mut text, mut characters) = (String::new(), body.chars());
    while let Some(character) = characters.next() {
        assert_ne!(character, '$', "a placeholder in {body}");
        text.extend(if character == '\\' { characters.next() } else { Some(character) });
    }
    text
}

#[test]
fn every_snippet_compiles_alone_and_beside_all_the_others() {
    let sandbox = Sandbox::new();
    let (list, export) =
        (real(&sandbox, "snippets"), Json::parse(&real(&sandbox, "export")).unwrap());
    let mut all = String::from("fn main() {}\n");
    let Json::Object(exported) = &export else { panic!("the export is no object") };
    let rows = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let listed = Vec::from_iter(rows.map(|row| row.split(' ').next().unwrap()));
    assert!(listed.contains(&"scanner") && listed.iter().all(|&it| exported.contains_key(it)));
    for name in exported.keys() {
        let block = inserted(&export[name]);
        // The two commands print one text, which only escaping can make differ.
        if export[name]["body"].items().iter().any(|line| line.text().contains('\\')) {
            let printed = real(&sandbox, &format!("snippet {name}"));
            assert!(printed == block, "{name} is exported differently");
        }
        compile(
            &sandbox,
            &format!("fn main() {{}}\n{block}"),
            &["--edition=2021", "--emit=metadata"],
        );
        all += &block;
    }
    assert!(all.contains("mod scanner {"));
    compile(&sandbox, &all, &["--edition=2024", "--emit=metadata"]);
}

#[test]
fn blocks_that_share_snippets_work_in_one_file() {
    let sandbox = frozen();
    let export = Json::parse(&sandbox.run("export").exits(0).text).unwrap();
    let both = sandbox.run("snippet on-top base on_top").exits(0).text;
    assert_eq!(both.matches("mod base {").count(), 1);
    let main = r#"fn main() { print!("{} {}", on_top::get(), base::TEXT); }"#;
    let blocks = [inserted(&export["on_top"]), both, sandbox.run("snippet base").text].concat();
    compile(&sandbox, &format!("{main}\n{blocks}"), &["--edition=2021"]);
    assert_eq!(Ran::of(&mut Command::new(sandbox.root.join("pasted"))).text, r#"\${1}"2 \${1}"2"#);
}

#[test]
fn a_block_that_is_too_large_for_a_judge_draws_a_warning() {
    let sandbox = frozen();
    let warning = "no more than 64,000";
    assert!(!sandbox.run("snippet base").exits(0).text.contains(warning));
    let large = format!("//! Large.\npub const TEXT: &str = \"{}\";\n", "x".repeat(64_000));
    sandbox.write("snippets/src/base.rs", large);
    sandbox.run("snippet base").exits(0).says(warning).says("`just copy PROBLEM`");
    let printed = sandbox.command("snippet base").output().unwrap().stdout;
    assert!(!String::from_utf8(printed).unwrap().contains(warning), "it would be pasted");
}

#[test]
fn listing_block_and_errors() {
    let sandbox = frozen();
    let lines = [
        "snippets",
        "snippet base on_top",
        "snippet bsae",
        "snippet queue",
        "copy empty base",
        "snippet",
        "copy basee",
        "copy empti",
    ];
    insta::assert_snapshot!(
        "pasting",
        lines.map(|line| format!("$ {line}\n{}", sandbox.run(line).text)).concat()
    );
}

#[test]
fn the_list_goes_by_subject_and_leaves_out_what_is_hidden() {
    let sandbox = crate::advice::library();
    let lines = ["snippets", "snippets inner", "snippet inner", "snippet prelude", "snippet iner"];
    let report = lines.map(|line| format!("$ {line}\n{}", sandbox.run(line).text));
    insta::assert_snapshot!("by_subject", report.concat());
}

#[test]
fn an_exact_match_comes_first_with_its_signatures_and_example() {
    let sandbox = crate::advice::library();
    let lines = ["snippets tree", "snippets digits", "snippets prod", "snippets tre"];
    let report = lines.map(|line| format!("$ {line}\n{}", sandbox.run(line).text));
    insta::assert_snapshot!("pages", report.concat());
    let page = sandbox.run("snippets sets").exits(0).text;
    for other_name in ["UnionFind", "disjoint sets", "count_groups"] {
        assert_eq!(sandbox.run(&format!("snippets {other_name}")).text, page);
    }
}

#[test]
fn a_snippet_is_found_by_any_of_its_names() {
    let sandbox = Sandbox::new();
    let headers = [
        ("aho_corasick", "Many patterns at once."),
        ("dsu", "Disjoint sets.\n//!\n//! Not a tree.\n//! - Also called: union–find, DSU"),
        ("heavy", "Paths in a tree, which hold a local cache.\n//!\n//! - Also called: HLD"),
    ];
    sandbox.write(
        "snippets/src/lib.rs",
        headers.map(|(name, _)| format!("pub mod {name};\n")).concat(),
    );
    for (name, header) in headers {
        sandbox.write(&format!("snippets/src/{name}.rs"), format!("//! {header}\n"));
    }
    for (words, name) in [
        ("union-find", "dsu"),
        ("UnionFind", "dsu"),
        ("sets disjoint", "dsu"),
        ("hld", "heavy"),
        ("tree", "heavy"),
        ("aho corasick", "aho_corasick"),
        ("Aho—Corasick", "aho_corasick"),
    ] {
        let listed = sandbox.run(&format!("snippets {words}")).exits(0).text;
        assert_eq!(Vec::from_iter(listed.lines().flat_map(|it| it.split(' ').next())), [name]);
    }
    sandbox.run("snippets lca").exits(2).says("no snippet goes by `lca`");
    sandbox.run("snippet union-find").exits(2).says("did you mean `dsu`?");
}

#[test]
fn a_need_gets_its_idiom_and_no_snippet_that_only_starts_alike() {
    let sandbox = Sandbox::new();
    for (need, answer, stranger) in [
        ("timer", "Instant::now()", "timeline"),
        ("top k", "select_nth_unstable", "toposort"),
        ("xorshift", "random  ", "xor_basis"),
        ("dijk", "dijkstra  ", "Write it"),
    ] {
        let said = real(&sandbox, &format!("snippets {need}"));
        assert!(said.contains(answer) && !said.contains(stranger), "{need}:\n{said}");
    }
    assert!(!real(&sandbox, "snippets tree").starts_with("random"));
}

#[test]
fn a_library_of_one_s_own_is_listed_pasted_and_advised_too() {
    let sandbox = frozen();
    sandbox.write("mine/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"\n");
    sandbox.write("mine/src/lib.rs", "pub mod base;\npub mod twice;\n");
    sandbox.write("mine/src/base.rs", "//! My base.\npub const MINE: u8 = 1;\n");
    sandbox.write("mine/src/twice.rs", "//! Doubles.\npub fn double(x: u8) -> u8 { 2 * x }\n");
    sandbox.run("snippets").says("# mine\nmine::base  My base.\ntwice       Doubles.\n");
    sandbox.run("export").says("\"mine::base\"");
    let block = sandbox.run("snippet on_top twice mine::base").exits(0).text;
    let main = "fn main() { println!(\"{} {}\", twice::double(base::MINE), on_top::get()) }";
    compile(&sandbox, &format!("{main}\n{block}"), &["--edition=2021", "--emit=metadata"]);
    sandbox.problem("p", "fn main() { double(1); }", "");
    sandbox.run("bundle p").says("import it with `use mine::twice::double;`");
}

#[test]
fn an_export_replaces_only_an_export_that_is_as_it_was_written() {
    let sandbox = frozen();
    sandbox.run("export all.json").exits(0);
    sandbox.edit("snippets/src/on_top.rs", "On top", "Above");
    sandbox.run("export all.json").exits(0);
    assert_eq!(sandbox.read("all.json"), sandbox.run("export").text);
    sandbox.edit("all.json", "Above", "Mine");
    sandbox.run("export all.json").exits(2).says("all.json: it may hold work of yours");
    assert!(sandbox.read("all.json").contains("Mine"));
}

#[test]
#[cfg(unix)]
fn copy_uses_the_first_clipboard_that_works() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = frozen();
    let install = |program: &str, script: &str| {
        sandbox.write(&format!("bin/{program}"), format!("#!/bin/sh\n{script}\n"));
        let path = sandbox.root.join("bin").join(program);
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    };
    let copy = |name: &str, path: &str| {
        Ran::of(sandbox.command(&format!("copy {name}")).env("PATH", path))
    };
    copy("base", "bin").exits(2).says("install wl-clipboard or xclip").says("`just snippet base`");

    install("wl-copy", "exit 1");
    copy("base", "bin").exits(2).says("wl-copy failed");

    install("clip.exe", "/bin/cat > clipboard");
    copy("base", "bin").exits(0);
    let wide = sandbox
        .run("snippet base")
        .text
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    assert_eq!(std::fs::read(sandbox.root.join("clipboard")).unwrap(), wide);

    // It leads a process group of its own, or the signal would find none.
    install("xsel", r#"kill -0 -$$ && echo "$@" > clipboard && /bin/cat > /dev/null"#);
    copy("base on_top", "bin").exits(0);
    assert_eq!(sandbox.read("clipboard"), "--clipboard --input\n");

    // With the real PATH behind ours, only the first choice is sure to be the mock.
    install("pbcopy", "/bin/cat > clipboard");
    copy("empty", &format!("bin:{}", std::env::var("PATH").unwrap())).exits(0).says("copied empty");
    assert!(sandbox.read("clipboard").starts_with("fn main() {}\n// Bundled"));
}
