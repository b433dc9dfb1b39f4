//! A scratch workspace, with a space in its path and a copy of the snippets.

use crate::toolchain::{rustc, sharing_rustc};
use bundler::support::paths::canonical;
use bundler::support::workspace::problems_in;
use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub const ACTOR: &str = include_str!("../fixtures/actor.rs");
/// A time limit that only a hang exceeds, however busy the machine is.
pub const PATIENT: &str = "time-limit-ms = 60000";
/// As the real library has it.
pub const TRUST: &str = "\n// cp-bundle: trusted up to here.\n";

const MANIFEST: &str = r#"[workspace]
resolver = "2"
members = ["problems/**/src/..", "snippets"]
exclude = ["problems/**"]
package = { version = "0.1.0", edition = "2021", license = "MIT-0", rust-version = "1.73" }
dependencies = { snippets = { path = "snippets" } }
lints = {}
"#;

/// What only the snippets that were left out use is dead code here.
const SNIPPETS_MANIFEST: &str = r#"package = { name = "snippets", edition = "2021" }
lib = { doctest = false }
lints = { rust = { dead_code = "allow" } }
"#;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Lets a test go without something that a user may have deleted or never installed. CI has it all.
#[track_caller]
pub fn do_without(what: &str) {
    assert!(std::env::var_os("CI").is_none(), "{what} is missing, which CI does not allow");
    eprintln!("skipped: {what} is missing");
}

/// Whether `program --version` works, or else the test may go without.
pub fn has_tool(program: &str) -> bool {
    let works = Command::new(program).arg("--version").output().is_ok_and(|it| it.status.success());
    if !works {
        do_without(program);
    }
    works
}

/// The folder of one of the repository's problems, unless the user has deleted it or set it aside.
pub fn shipped_problem(name: &str) -> Option<PathBuf> {
    let is_draft = |folder: &PathBuf| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        manifest.lines().any(|line| line.replace([' ', '\t'], "").starts_with("draft=true"))
    };
    let samples = repository().join("samples").join(name).read_dir();
    let has_samples = samples.is_ok_and(|mut samples| samples.next().is_some());
    let folder =
        problems_in(&repository().join("problems")).into_iter().find(|it| it.ends_with(name));
    let folder = folder.filter(|folder| has_samples && !is_draft(folder));
    if folder.is_none() {
        do_without(&format!("the problem {name}"));
    }
    folder
}

pub struct Sandbox {
    pub root: PathBuf,
    is_kept: bool,
}

impl Sandbox {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("{} {}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let sandbox = Self::named(&name, false);
        // A fixed few, so that a user's work on the others cannot fail or slow us.
        sandbox
            .copy_snippets(&["bfs", "bitset", "checker", "queue", "random", "scanner", "writer"]);
        sandbox.problem("empty", "fn main() {}\n", "");
        sandbox
    }

    /// A workspace whose problem `p` is the actor, with cases of a name, an input and an answer.
    pub fn acting(settings: &str, cases: &[[&str; 3]]) -> Self {
        let sandbox = Self::new();
        sandbox.problem("p", ACTOR, settings);
        cases.iter().for_each(|[name, input, answer]| sandbox.case("p", name, input, answer));
        sandbox
    }

    /// A workspace with a copy of a shipped problem, but not of its samples. The next run of `test`
    /// gets the same one, with its cache.
    pub fn with_shipped(problem: &str, test: &str) -> Option<Self> {
        let folder = shipped_problem(problem)?;
        let sandbox = Self::named(&format!("{problem} {test}"), true);
        sandbox.copy_in(&repository().join("snippets/src"), "snippets/src");
        sandbox.copy_in(&folder, &format!("problems/{problem}"));
        Some(sandbox)
    }

    pub fn copy_in(&self, folder: &Path, place: &str) {
        mirror(folder, &self.root.join(place));
    }

    fn named(name: &str, is_kept: bool) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("judge {name}"));
        for folder in if is_kept { &["problems", "samples", "snippets"][..] } else { &[""] } {
            _ = fs::remove_dir_all(root.join(folder));
        }
        fs::create_dir_all(root.join("samples")).unwrap();
        let sandbox = Self { root: canonical(&root).unwrap(), is_kept };
        sandbox.write("Cargo.toml", MANIFEST);
        sandbox.write("rustfmt.toml", fs::read(repository().join("rustfmt.toml")).unwrap());
        sandbox.write("snippets/Cargo.toml", SNIPPETS_MANIFEST);
        sandbox
    }

    /// Copies snippets, all that they name, and their part of the prelude.
    fn copy_snippets(&self, names: &[&str]) {
        let mut wanted = Vec::from_iter(names.iter().map(|name| name.to_string()));
        let (files, mut copied) = (snippet_files(), BTreeSet::new());
        while let Some(name) = wanted.pop() {
            let Some(file) = files.get(&name) else { continue };
            let source = fs::read_to_string(file).unwrap();
            if copied.insert(format!("pub mod {name};\n")) {
                let imports = source.split("super::").skip(1).flat_map(|it| it.split(';').next());
                let words =
                    imports.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
                wanted.extend(words.filter(|word| *word == word.to_lowercase()).map(String::from));
                self.write(&format!("snippets/src/{name}.rs"), source);
            }
        }
        let prelude = fs::read_to_string(&files["prelude"]).unwrap();
        let imports = prelude.split("\npub use super::").skip(1).filter(|import| {
            let module = import.split([':', ';']).next().unwrap();
            copied.contains(&format!("pub mod {module};\n"))
        });
        let imports = imports
            .map(|import| format!("pub use super::{};\n", import.split(';').next().unwrap()));
        self.write("snippets/src/prelude.rs", String::from_iter(imports));
        copied.insert("pub mod prelude;\n".into());
        self.write("snippets/src/lib.rs", String::from_iter(copied) + TRUST);
    }

    /// Has new problems echo their input on std alone, which compiles in a tenth of the time.
    pub fn with_plain_template(self) -> Self {
        let echo = "fn main() { _ = std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()) }";
        self.write("templates/solutions/single.rs", echo);
        self
    }

    pub fn problem(&self, name: &str, source: &str, settings: &str) {
        self.write(&format!("problems/{name}/src/main.rs"), source);
        self.settings(name, settings);
    }

    pub fn settings(&self, name: &str, settings: &str) {
        let head = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
        let tables = "[dependencies]\nsnippets.workspace = true\n[package.metadata.judge]\n";
        // Without a known judge, the actor would draw a warning about ONLINE_JUDGE.
        let url = if settings.contains("url") { "" } else { "url = 'https://codeforces.com'\n" };
        self.write(&format!("problems/{name}/Cargo.toml"), head + tables + url + settings);
    }

    pub fn case(
        &self,
        problem: &str,
        name: &str,
        input: impl AsRef<[u8]>,
        answer: impl AsRef<[u8]>,
    ) {
        self.write(&format!("samples/{problem}/{name}.in"), input);
        self.write(&format!("samples/{problem}/{name}.out"), answer);
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Replaces text that must be there.
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} no longer holds `{old}`");
        self.write(path, text.replace(old, new));
    }

    /// The sorted names in a folder.
    pub fn list(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(path)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Builds a stand-in for rustc, which notes each call in `spy.log`, and gives its path from the root.
    pub fn spy(&self) -> String {
        let spy = format!("./spy{EXE_SUFFIX}");
        self.write("spy.rs", include_str!("../fixtures/spy.rs"));
        self.write("spy.log", "");
        Ran::of(Command::new(rustc()).args(["spy.rs", "-o", &spy]).current_dir(&self.root))
            .exits(0);
        spy
    }

    /// `cp-judge` with the words of `line`, in the workspace's root.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cp-judge"));
        command.args(line.split_whitespace()).current_dir(&self.root);
        command.env_remove("CP_JUDGE_ROOT").env_remove("CARGO_TARGET_DIR").env_remove("CI");
        command.env("RUSTC", sharing_rustc());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        if !self.is_kept {
            _ = fs::remove_dir_all(&self.root);
        }
    }
}

/// Gives `to` each file that is in `from`, at any depth.
fn mirror(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        mirror(&entry.path(), &to.join(entry.file_name()));
    }
}

pub struct Ran {
    pub code: Option<i32>,
    /// Stdout, then stderr.
    pub text: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let text = String::from_utf8([stdout, stderr].concat()).unwrap();
        Self { code: status.code(), text: with_forward_slashes(&text) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text.contains(words), "no `{words}` in:\n{}", self.text);
        self
    }

    /// Checks the rows' codes and names, as in `AC first, WA second`.
    #[track_caller]
    pub fn rules(self, expected: &str) -> Self {
        let codes = ["AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "RAN", "FAIL", "SKIP"];
        let rows = self.text.lines().filter(|row| codes.contains(&row.split(' ').next().unwrap()));
        let rows = rows.map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" "));
        assert_eq!(Vec::from_iter(rows).join(", "), expected, "{}", self.text);
        self
    }

    /// The text without what varies: times, memory, the thread numbers of newer compilers, and the
    /// actor's line numbers.
    pub fn steady(&self) -> String {
        let steady = |line: &str| {
            if let Some((start, _)) = line.split_once(" ms ").filter(|_| line.contains(" MB")) {
                let start = start.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
                return format!("{start} [time] [memory]{}\n", line.split_once(" MB").unwrap().1);
            }
            match line.split_once("thread 'main' (") {
                Some((start, rest)) => {
                    format!("{start}thread 'main'{}\n", rest.split_once(')').unwrap().1)
                }
                None => format!("{line}\n"),
            }
        };
        self.text.lines().map(steady).map(without_actor_line).collect()
    }
}

/// Gives the paths into a workspace the form that they have on Unix.
pub fn with_forward_slashes(text: &str) -> String {
    let is_path = |word: &str| {
        cfg!(windows)
            && ["problems\\", "samples\\", "snippets\\", "target\\"]
                .iter()
                .any(|it| word.contains(it))
    };
    let mend = |word: &str| if is_path(word) { word.replace('\\', "/") } else { word.into() };
    text.split_inclusive([' ', '\n']).map(mend).collect()
}

fn without_actor_line(line: String) -> String {
    let Some((start, rest)) = line.split_once(".rs:") else { return line };
    let number = rest.split(':').next().and_then(|number| number.parse::<usize>().ok());
    // Every other program of these tests is shorter.
    match number.filter(|&number| number > 15) {
        Some(_) => format!(
            "{start}.rs:[line]{}",
            rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':')
        ),
        None => line,
    }
}

/// The file of each snippet of the repository, by its name.
pub fn snippet_files() -> BTreeMap<String, PathBuf> {
    let entries = |folder: PathBuf| match folder.read_dir() {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![folder],
    };
    let files = entries(repository().join("snippets/src")).into_iter().flat_map(entries);
    files.map(|file| (file.file_stem().unwrap().display().to_string(), file)).collect()
}
