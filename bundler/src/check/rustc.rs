//! Asks rustc whether a bundle compiles, and what it has no use for.

use crate::error::{Error, Result};
use crate::listing::{Code, Edits, Listing};
use crate::load::is_open_condition;
use crate::support::diagnostic::{Diagnostic, Mark};
use crate::support::{paths::shown, scratch::Scratch};
use crate::trim::{Names, Unused};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const MAX_ERRORS: usize = 10;
const MAX_QUOTED_LINE: usize = 300;

/// How a judge's build differs from Cargo's.
const AS_A_JUDGE: [&str; 2] = ["--cfg=ONLINE_JUDGE", "-Cdebug-assertions=no"];

pub struct Rustc<'a> {
    pub program: PathBuf,
    pub edition: &'a str,
    pub link_flags: &'a [String],
}

struct Answer {
    printed: String,
    warnings: Vec<Diagnostic>,
}

impl Rustc<'_> {
    /// Checks `code` as Cargo builds it, and as a judge does if that differs.
    pub fn check(&self, code: &Code) -> Result<()> {
        let has = |word| code.all().any(|at| code.name(at) == word);
        let differs = (has("ONLINE_JUDGE") || has("debug_assertions"))
            && code.all().any(|at| is_open_condition(code, at));
        self.run(code.listing, &[])?;
        if differs {
            self.run(code.listing, &AS_A_JUDGE)?;
        }
        Ok(())
    }

    /// What rustc prints for `code` with `flags`, or the errors in it.
    pub fn output(&self, code: &Code, flags: &[&str]) -> Result<String> {
        Ok(self.run(code.listing, flags)?.printed)
    }

    pub fn unused(&self, names: &Names) -> Result<Unused> {
        const NARROWER: &str = "(crate)";
        let (code, lints) = (names.code, ["--force-warn=dead_code", "--force-warn=unused_imports"]);
        // rustc calls nothing dead that is `pub` in a type which an impl for one of std's mentions.
        let is_whole = |&at: &_| code.text(at) == "pub" && code.text(at + 1) != "(";
        let public = Vec::from_iter(code.all().filter(is_whole).filter(|&at| !code.is_matched(at)));
        let mut edits = Edits::new(code);
        public.iter().for_each(|&at| edits.insert(code.tokens[at].end(), NARROWER));
        let (warnings, narrowed) = match self.run(&edits.apply(), &lints) {
            Ok(answer) => (answer.warnings, public),
            Err(_) => (self.run(code.listing, &lints)?.warnings, Vec::new()),
        };
        let start = |at: usize| {
            code.tokens[at].start + NARROWER.len() * narrowed.partition_point(|&it| it < at)
        };
        let starts = Vec::from_iter(code.all().map(start));
        let token_at = |offset| starts.partition_point(|&start| start < offset);
        let marked = |lint| {
            let marks = warnings.iter().filter(|it| it.code == lint).flat_map(|it| &it.marks);
            let primary = marks.filter(|mark| mark.is_primary).map(|mark| &mark.bytes);
            Vec::from_iter(primary.flat_map(|bytes| token_at(bytes.start)..token_at(bytes.end)))
        };
        Ok(Unused::new(names, &marked("dead_code"), &marked("unused_imports")))
    }

    fn run(&self, listing: &Listing, flags: &[&str]) -> Result<Answer> {
        let cannot_run = |error| Error::in_file(&self.program, format!("cannot run it: {error}"));
        let output = self.spawn(&listing.text, flags).map_err(cannot_run)?;
        let said = String::from_utf8_lossy(&output.stderr);
        let mut diagnostics = Diagnostic::read(&said, "<anon>", &|line| listing.origin(line));
        if output.status.success() {
            let printed = String::from_utf8_lossy(&output.stdout).into();
            return Ok(Answer { printed, warnings: diagnostics });
        }
        diagnostics.retain(|it| it.level == "error");
        if diagnostics.is_empty() {
            return Err(Error::in_file(&self.program, format!("{}\n{said}", output.status)));
        }
        let reports = Vec::from_iter(diagnostics.iter().take(MAX_ERRORS).map(describe));
        let files = BTreeSet::from_iter(listing.origins.iter().map(|origin| &*origin.file));
        let bundled_files = files.into_iter().map(PathBuf::from).collect();
        Err(Error { message: reports.join("\n\n"), diagnostics, bundled_files })
    }

    /// Makes the metadata of a crate called `name` in `folder`, once it is told the source.
    pub fn command(&self, name: &str, folder: &Path) -> Command {
        let mut rustc = Command::new(&self.program);
        rustc.args([&format!("--crate-name={name}"), "--emit=metadata", "--edition", self.edition]);
        // The rendered text is not used, and the short form is quicker to make.
        rustc.args(["--error-format=json", "--json=diagnostic-short"]);
        rustc.args(self.link_flags).arg("--out-dir").arg(folder);
        rustc
    }

    fn spawn(&self, source: &str, flags: &[&str]) -> io::Result<Output> {
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let mut rustc = self.command("main", scratch.path());
        rustc.arg("-").args(flags);
        rustc.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = rustc.spawn()?;
        // If rustc stops reading, its own complaint says why.
        _ = child.stdin.take().unwrap().write_all(source.as_bytes());
        child.wait_with_output()
    }
}

/// Whether rustc's migration lints see all of a `library` of edition 2018, and find nothing. Those
/// for edition 2024 miss some changes, so there is no such proof for it.
pub fn means_the_same_in_2021(library: &Listing, program: PathBuf) -> bool {
    let is_seen = |code: Code| {
        // Only a judge of 32 bits would compile another side of this one.
        let is_width = |at| code.reads(at, &["cfg", "(", "target_pointer_width"]);
        let hides = |at| is_open_condition(&code, at) && !is_width(at);
        // The lints miss a closure that captures less, which these words may show, and a wider `pat`.
        let words = [
            "Arc",
            "Drop",
            "Rc",
            "Weak",
            "macro_export",
            "needs_drop",
            "pat",
            "size_of",
            "size_of_val",
        ];
        let tells = |at| words.contains(&code.name(at));
        code.all().all(|at| !tells(at) && !hides(at))
    };
    let rustc = Rustc { program, edition: "2018", link_flags: &[] };
    let flags = ["--crate-type=lib", "--cap-lints=allow", "--force-warn=rust-2021-compatibility"];
    library.parse().is_ok_and(is_seen)
        && rustc.run(library, &flags).is_ok_and(|it| it.warnings.is_empty())
}

/// As rustc would put it, but at the user's own file and line.
fn describe(Diagnostic { code, message, marks, remarks, .. }: &Diagnostic) -> String {
    let Some(Mark { file, line, text, range, label, .. }) = marks.first() else {
        return format!("rustc: {message}");
    };
    let indent = text[..range.start].replace(|c| c != '\t', " ");
    let number = if code.is_empty() { String::new() } else { format!(" [{code}]") };
    let mut report = format!("{}:{line}:{}: {message}{number}", shown(file), indent.len() + 1);
    if text.len() <= MAX_QUOTED_LINE {
        report += format!("\n    {text}\n    {indent}^ {label}").trim_end();
    }
    for Diagnostic { level, message, marks, .. } in remarks {
        report += &match marks.first().and_then(|it| it.replacement.as_deref()).map(str::trim) {
            None | Some("") => format!("\n    {level}: {message}"),
            Some(fix) => format!("\n    {level}: {message}: `{fix}`"),
        };
    }
    report
}
