//! Runs rustc on a bundle, and maps what it says back to tokens and to the user's files.

use crate::error::{Error, Result};
use crate::support::{json::Json, scratch::Scratch};
use crate::syntax::code::Code;
use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};

const MAX_ERRORS: usize = 10;

/// Lints for code that means one thing before an edition and another from it on.
const EDITION_LINTS: [(&str, &[&str]); 2] = [
    ("2021", &["array_into_iter", "non_fmt_panics", "rust_2021_incompatible_closure_captures"]),
    ("2024", &["boxed_slice_into_iter", "if_let_rescope", "tail_expr_drop_order"]),
];

/// The positions of what rustc found no use for.
#[derive(Default)]
pub struct Unused {
    /// The names of items.
    pub dead: HashSet<usize>,
    pub imports: HashSet<usize>,
}

#[derive(Clone, Copy)]
pub struct Rustc<'a> {
    pub program: &'a Path,
    pub edition: &'a str,
}

struct Diagnostic {
    json: Json,
    /// The tokens that it is about, and what it says of each run.
    spans: Vec<(Range<usize>, String)>,
}

impl Rustc<'_> {
    /// What `code` does not use, or the errors in it.
    pub fn check(self, code: &Code, flags: &[&str]) -> Result<Unused> {
        let mut unused = Unused::default();
        for Diagnostic { json, spans } in self.run(code, &["dead_code", "unused_imports"], flags)? {
            let positions = spans.into_iter().flat_map(|(range, _)| range);
            match json["code"]["code"].as_str() {
                Some("dead_code") => unused.dead.extend(positions),
                Some("unused_imports") => unused.imports.extend(positions),
                _ => {}
            }
        }
        Ok(unused)
    }

    /// Warns of each place in `krate` whose meaning changes when it leaves its own `edition`.
    pub fn edition_warnings(self, code: &Code, krate: usize, edition: &str) -> Vec<String> {
        let (older, newer) = (edition.min(self.edition), edition.max(self.edition));
        let crossed = EDITION_LINTS.iter().filter(|(from, _)| older < *from && *from <= newer);
        let lints: Vec<_> = crossed.flat_map(|(_, lints)| lints.iter().copied()).collect();
        let found =
            (!lints.is_empty()).then(|| Rustc { edition: older, ..self }.run(code, &lints, &[]));
        let warning = |Diagnostic { json, spans }| {
            let token = &code.tokens[spans.first()?.0.start];
            let lint = json["code"]["code"]
                .as_str()
                .filter(|lint| lints.contains(lint) && token.krate == krate)?;
            let cause = format!(
                "this may behave differently in edition {} than in its own, {edition} ({lint})",
                self.edition
            );
            Some(token.place.error(cause).0)
        };
        found.into_iter().flatten().flatten().filter_map(warning).collect()
    }

    fn run(self, code: &Code, lints: &[&str], flags: &[&str]) -> Result<Vec<Diagnostic>> {
        let (text, offsets) = code.render();
        let cannot_run = |error| Error::in_file(self.program, format!("cannot run it: {error}"));
        let output = self.spawn(&text, lints, flags).map_err(cannot_run)?;
        let said = String::from_utf8_lossy(&output.stderr);
        let parsed = said.lines().filter_map(|line| Json::parse(line).ok());
        let diagnostics: Vec<_> =
            parsed.map(|json| Diagnostic { spans: spans(&json, &offsets), json }).collect();
        if output.status.success() {
            return Ok(diagnostics);
        }
        let errors =
            diagnostics.iter().filter(|found| found.json["level"].as_str() == Some("error"));
        let errors: Vec<_> =
            errors.filter_map(|error| describe(code, error)).take(MAX_ERRORS).collect();
        Err(if errors.is_empty() {
            Error::in_file(self.program, format!("{}\n{said}", output.status))
        } else {
            Error(errors.join("\n\n"))
        })
    }

    fn spawn(
        self,
        source: &str,
        lints: &[&str],
        flags: &[&str],
    ) -> std::io::Result<std::process::Output> {
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let mut rustc = Command::new(self.program);
        rustc.args([
            "-",
            "--crate-name=main",
            "--emit=metadata",
            "--error-format=json",
            "--edition",
            self.edition,
        ]);
        rustc
            .args(lints.iter().flat_map(|lint| ["--force-warn", lint]))
            .args(flags)
            .arg("--out-dir")
            .arg(scratch.path());
        rustc.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().and_then(
            |mut child| {
                // If rustc stops reading, its own complaint says why.
                _ = child.stdin.take().unwrap().write_all(source.as_bytes());
                child.wait_with_output()
            },
        )
    }
}

fn spans(diagnostic: &Json, offsets: &[usize]) -> Vec<(Range<usize>, String)> {
    let locate = |span: &Json| {
        let mut call_sites = std::iter::successors(Some(span), |span| {
            Some(&span["expansion"]["span"]).filter(|&site| *site != Json::Null)
        });
        let ours = call_sites.find(|span| span["file_name"].as_str() == Some("<anon>"))?;
        let (start, end) =
            (ours["byte_start"].as_f64()? as usize, ours["byte_end"].as_f64()? as usize);
        let first = offsets.partition_point(|&offset| offset <= start).saturating_sub(1);
        Some((
            first..offsets.partition_point(|&offset| offset < end),
            span["label"].as_str().unwrap_or_default().to_owned(),
        ))
    };
    diagnostic["spans"]
        .items()
        .iter()
        .filter(|span| span["is_primary"] == Json::Bool(true))
        .filter_map(locate)
        .collect()
}

/// An error as rustc would put it, but at the user's own file and line.
fn describe(code: &Code, Diagnostic { json, spans }: &Diagnostic) -> Option<String> {
    let message = json["message"].as_str().filter(|text| !text.starts_with("aborting due to"))?;
    let Some((range, label)) = spans.first() else { return Some(format!("rustc: {message}")) };
    let place = &code.tokens[range.start].place;
    let number = json["code"]["code"].as_str().map(|code| format!(" [{code}]")).unwrap_or_default();
    let mut text = place.error(format!("{message}{number}")).0;
    let source = std::fs::read_to_string(&place.file).unwrap_or_default();
    if let Some(line) = source.lines().nth(place.line - 1).filter(|line| line.len() <= 300) {
        let indent: String =
            line.chars().take(place.column - 1).map(|c| if c == '\t' { c } else { ' ' }).collect();
        text += format!("\n    {line}\n    {indent}^ {label}").trim_end();
    }
    for child in json["children"].items() {
        let fix =
            child["spans"].items().first().and_then(|span| span["suggested_replacement"].as_str());
        let fix = fix.map(str::trim).filter(|fix| !fix.is_empty()).map(|fix| format!(": `{fix}`"));
        text += &format!(
            "\n    {}: {}{}",
            child["level"].as_str()?,
            child["message"].as_str()?,
            fix.unwrap_or_default()
        );
    }
    Some(text)
}
