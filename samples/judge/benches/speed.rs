//! Whole processes: submissions beside their baselines, and the bundler and the judge beside rustc.

#[path = "../../../snippets/benches/shapes/timing.rs"]
mod timing;

use bundler::support::json::quoted;
use bundler::support::workspace::problems_in;
use snippets::random::Random;
use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use timing::{heading, row};

const READ_ONLY: &str = "use std::io::Read;
fn main() {
    let (mut input, mut buffer) = (std::io::stdin().lock(), [0; 1 << 16]);
    while input.read(&mut buffer).unwrap() > 0 {}
}";

fn main() {
    submissions();
    bundling();
    editing();
}

fn submissions() {
    let floor = compile("read-only", READ_ONLY);
    heading("Whole process", &["submission", "baseline", "read only"]);
    for (problem, rounds, inputs) in [
        ("boj-15558", 101, vec![("open", lanes(1, 0)), ("walled", lanes(7, 7))]),
        ("boj-20304", 41, vec![("1 tried", passwords(1)), ("100,000 tried", passwords(100_000))]),
        ("lc-many-aplusb", 11, vec![("18 digits", pairs(18)), ("1-18 digits", pairs(1))]),
    ] {
        let build = |name, file| compile(name, &bundle(&[program(problem, file)]));
        let programs =
            [build("ours", "src/main.rs"), build("baseline", "baseline.rs"), floor.clone()];
        for (case, text) in inputs {
            let input = scratch("input");
            fs::write(&input, text).unwrap();
            let run = |program: &Path, output: fn() -> Stdio| {
                let mut command = Command::new(program);
                let ran =
                    command.stdin(File::open(&input).unwrap()).stdout(output()).output().unwrap();
                assert!(ran.status.success(), "{program:?} failed on {case}");
                ran.stdout
            };
            assert!(
                run(&programs[0], Stdio::piped) == run(&programs[1], Stdio::piped),
                "answers differ"
            );
            row(&format!("{problem}, {case}"), rounds, &programs, |program| {
                run(program, Stdio::null)
            });
        }
    }
    println!("The baselines are the textbook queue BFS, and std's split-and-parse.");
}

fn bundling() {
    heading("Bundling", &["pruned", "--no-check", "rustc -O"]);
    let with_library = |modules| {
        let folder = library(modules);
        vec![folder.join("main.rs"), "--lib".into(), folder]
    };
    for (label, arguments) in [
        ("boj-20304", vec![program("boj-20304", "src/main.rs")]),
        ("a library of 10 modules", with_library(10)),
        ("a library of 100 modules", with_library(100)),
    ] {
        let unchecked = [&arguments[..], &["--no-check".into()]].concat();
        let text = bundle(&arguments);
        row(label, 11, &[Some(arguments), Some(unchecked), None], |arguments| match arguments {
            Some(arguments) => drop(bundle(arguments)),
            None => drop(compile("bundled", &text)),
        });
    }
}

/// From a save to the verdict, with a new line of code each time.
fn editing() {
    heading("After an edit", &["cp-judge test", "rustc -O"]);
    let root = scratch("workspace");
    let write = |path: &str, text: &str| {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    };
    let snippets = quoted(&repository().join("snippets").display().to_string());
    write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/p']");
    write(
        "problems/p/Cargo.toml",
        &format!(
            "package = {{ name = 'p', edition = '2021' }}\ndependencies.snippets.path = {snippets}"
        ),
    );
    ["samples/p/1.in", "samples/p/1.out"].into_iter().for_each(|path| write(path, "7\n"));
    let template = include_str!("../templates/solutions/single.rs");
    let search = "out.line(Search::within(0..100, [0]).bfs(|at, moves| moves.push((at + 1) % 100)).distance(n).unwrap());";
    let edits = Cell::new(0);
    for (label, source) in [
        ("the template", template.into()),
        ("a `Search`", template.replace("out.line(n);", search)),
    ] {
        let judge = || {
            let line =
                format!("assert!(n != {});\n    out.line(", 100 + edits.replace(edits.get() + 1));
            write("problems/p/src/main.rs", &source.replace("out.line(", &line));
            let mut judge = Command::new(env!("CARGO_BIN_EXE_cp-judge"));
            judge
                .args(["test", "p"])
                .env("CP_JUDGE_ROOT", &root)
                .env("CARGO_TARGET_DIR", root.join("target"));
            let ran = judge.env_remove("CARGO").output().unwrap();
            assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
        };
        judge();
        let text = fs::read_to_string(root.join("target/submissions/p.rs")).unwrap();
        row(label, 11, &[true, false], |&judges| {
            if judges {
                judge()
            } else {
                drop(compile("edited", &text))
            }
        });
    }
}

/// Safe lanes that end in `wall` dangerous cells.
fn lanes(k: usize, wall: usize) -> String {
    let lane = "1".repeat(100_000 - wall) + &"0".repeat(wall);
    format!("100000 {k}\n{lane}\n{lane}\n")
}

fn passwords(count: usize) -> String {
    let mut random = Random::new(1);
    let tried = Vec::from_iter((0..count).map(|_| random.range(0..=1_000_000).to_string()));
    format!("1000000\n{count}\n{}\n", tried.join(" "))
}

fn pairs(fewest_digits: u32) -> String {
    let mut random = Random::new(1);
    let mut number = || {
        let digits = random.range(fewest_digits..=18);
        random.range(0..10u64.pow(digits))
    };
    (0..1_000_000)
        .fold("1000000\n".into(), |text, _| text + &format!("{} {}\n", number(), number()))
}

/// A folder with a library of copies of the bit set, and a solution that uses a tenth of them.
fn library(modules: usize) -> PathBuf {
    let folder = scratch(&format!("library-{modules}"));
    let module = fs::read_to_string(repository().join("snippets/src/search/bitset.rs")).unwrap();
    let module = |n| format!("pub mod set{n} {{\n{module}}}\n");
    let call = |n| format!("println!(\"{{}}\", snippets::set{n}::BitSet::new({n}).count());\n");
    let calls = String::from_iter((0..modules / 10).map(call));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("lib.rs"), String::from_iter((0..modules).map(module))).unwrap();
    fs::write(folder.join("main.rs"), format!("fn main() {{\n{calls}}}\n")).unwrap();
    folder
}

/// Runs the release build of `cp-bundle`, which finds Cargo as it would in a shell.
fn bundle(arguments: &[PathBuf]) -> String {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release/cp-bundle");
    let output = Command::new(program)
        .args(arguments)
        .env_remove("CARGO")
        .output()
        .expect("run `just bench`");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn compile(name: &str, source: &str) -> PathBuf {
    let (binary, file) = (scratch(name), scratch(&format!("{name}.rs")));
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new("rustc");
    assert!(rustc
        .args(["-O", "--edition=2021", "-o"])
        .args([&binary, &file])
        .status()
        .unwrap()
        .success());
    binary
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn program(problem: &str, file: &str) -> PathBuf {
    let tops = ["problems", "snippets/verify/problems"];
    let folders = tops.map(|top| problems_in(&repository().join(top))).concat();
    folders.iter().find(|folder| folder.ends_with(problem)).expect(problem).join(file)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{name}"))
}
