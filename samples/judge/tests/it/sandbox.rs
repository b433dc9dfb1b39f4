//! A scratch workspace, with a space in its path and a copy of the snippets.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub const ACTOR: &str = include_str!("../fixtures/actor.rs");
/// A time limit that only a hang exceeds, however busy the machine is.
pub const PATIENT: &str = "time-limit-ms = 60000";

const MANIFEST: &str = r#"[workspace]
resolver = "2"
members = ["problems/*", "snippets"]
package = { version = "0.1.0", edition = "2021", license = "MIT-0", rust-version = "1.73" }
dependencies = { snippets = { path = "snippets" } }
lints = {}
"#;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("judge {} {}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&root);
        fs::create_dir_all(root.join("samples")).unwrap();
        let sandbox = Self { root: root.canonicalize().unwrap() };
        sandbox.write("Cargo.toml", MANIFEST);
        sandbox.write("rustfmt.toml", fs::read(repository().join("rustfmt.toml")).unwrap());
        // A fixed few, without doctests, so that a user's work on the others cannot fail or slow us.
        let manifest = "[package]\nname = \"snippets\"\nedition = \"2021\"\n[lib]\ndoctest = false";
        sandbox.write("snippets/Cargo.toml", manifest);
        let names = ["bfs", "bitset", "checker", "queue", "random", "scanner", "writer"];
        names.iter().for_each(|name| sandbox.copy(&format!("snippets/src/{name}.rs")));
        sandbox
            .write("snippets/src/lib.rs", names.map(|name| format!("pub mod {name};\n")).concat());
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

    /// A workspace with a copy of a shipped problem, unless the user has deleted it or set it aside.
    pub fn with_shipped(name: &str) -> Option<Self> {
        let problem = format!("problems/{name}");
        let is_here = repository().join(&problem).exists() && !crate::shipped::is_skipped(name);
        is_here.then(Self::new).inspect(|it| it.copy(&problem))
    }

    pub fn problem(&self, name: &str, source: &str, settings: &str) {
        self.write(&format!("problems/{name}/src/main.rs"), source);
        self.settings(name, settings);
    }

    pub fn settings(&self, name: &str, settings: &str) {
        let head = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
        let tables = "[dependencies]\nsnippets.workspace = true\n[package.metadata.judge]\n";
        self.write(&format!("problems/{name}/Cargo.toml"), head + tables + settings);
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

    fn copy(&self, path: &str) {
        match fs::read_dir(repository().join(path)) {
            Ok(entries) => entries.for_each(|entry| {
                self.copy(&format!("{path}/{}", entry.unwrap().file_name().to_str().unwrap()));
            }),
            Err(_) => self.write(path, fs::read(repository().join(path)).unwrap()),
        }
    }

    /// `cp-judge` with the words of `line`, in the workspace's root.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cp-judge"));
        command.args(line.split_whitespace()).current_dir(&self.root);
        command.env_remove("CP_JUDGE_ROOT").env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.root);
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
        Self { code: status.code(), text: String::from_utf8([stdout, stderr].concat()).unwrap() }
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
        let codes = ["AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "FAIL", "SKIP"];
        let rows = self.text.lines().filter(|row| codes.contains(&row.split(' ').next().unwrap()));
        let rows = rows.map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" "));
        assert_eq!(Vec::from_iter(rows).join(", "), expected, "{}", self.text);
        self
    }

    /// The text without what varies: times, memory, and the thread numbers of newer compilers.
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
        self.text.lines().map(steady).collect()
    }
}
