//! One message from rustc, mapped back to tokens and to the user's files.

use crate::support::json::Json;
use crate::syntax::{Code, Place, Pos, Span};

const MAX_QUOTED_LINE: usize = 300;

pub struct Diagnostic {
    json: Json,
    /// The tokens that it is about, and what it says of each run.
    labels: Vec<(Span, String)>,
}

impl Diagnostic {
    /// `offsets` has the first byte of each token in what rustc was given.
    pub fn parse(line: &str, offsets: &[usize]) -> Option<Self> {
        let json = Json::parse(line).ok()?;
        let primary =
            json["spans"].items().iter().filter(|it| it["is_primary"] == Json::Bool(true));
        let label = |span: &Json| Some((tokens_of(span, offsets)?, span["label"].text().into()));
        Some(Self { labels: primary.filter_map(label).collect(), json })
    }

    /// The lint's name or the error's number; empty if it has neither.
    pub fn code(&self) -> &str {
        self.json["code"]["code"].text()
    }

    /// The closing count of errors is not one itself.
    pub fn is_error(&self) -> bool {
        self.json["level"].text() == "error"
            && !self.json["message"].text().starts_with("aborting due to")
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.labels.iter().flat_map(|(span, _)| span.iter())
    }

    /// As rustc would put it, but at the user's own file and line.
    pub fn describe(&self, code: &Code) -> String {
        let message = self.json["message"].text();
        let Some((span, label)) = self.labels.first() else { return format!("rustc: {message}") };
        let place = &code[span.start].place();
        let number =
            if self.code().is_empty() { String::new() } else { format!(" [{}]", self.code()) };
        let mut lines = vec![place.error(format!("{message}{number}")).0];
        lines.extend(quote(place, label).into_iter().flatten());
        lines.extend(self.json["children"].items().iter().map(advice));
        lines.join("\n    ")
    }
}

/// A span in one of std's macros counts as the call in our code.
fn tokens_of(span: &Json, offsets: &[usize]) -> Option<Span> {
    let mut call_sites = std::iter::successors(Some(span), |span| {
        Some(&span["expansion"]["span"]).filter(|&site| *site != Json::Null)
    });
    let ours = call_sites.find(|span| span["file_name"].text() == "<anon>")?;
    let (start, end) = (ours["byte_start"].as_f64()? as usize, ours["byte_end"].as_f64()? as usize);
    let first = offsets.partition_point(|&offset| offset <= start).saturating_sub(1);
    Some((Pos::FIRST + first).to(Pos::FIRST + offsets.partition_point(|&offset| offset < end)))
}

/// The line at `place`, and one that points into it.
fn quote(place: &Place, label: &str) -> Option<[String; 2]> {
    let source = std::fs::read_to_string(place.file()).ok()?;
    let line = source.lines().nth(place.line() - 1).filter(|line| line.len() <= MAX_QUOTED_LINE)?;
    let blank = |c| if c == '\t' { c } else { ' ' };
    let indent: String = line.chars().take(place.column() - 1).map(blank).collect();
    Some([line.into(), format!("{indent}^ {label}").trim_end().into()])
}

/// A note or a help line, with the code that it suggests.
fn advice(child: &Json) -> String {
    let line = format!("{}: {}", child["level"].text(), child["message"].text());
    match child["spans"].items().first().map(|span| span["suggested_replacement"].text().trim()) {
        None | Some("") => line,
        Some(fix) => format!("{line}: `{fix}`"),
    }
}
