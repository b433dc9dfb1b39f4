//! What rustc says of a bundle, at the files and lines that it was made from.

use super::json::Json;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// An error or a warning, or a note or a help that belongs to one.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub level: String,
    /// A lint's name, or a number like `E0599`; empty if it has neither.
    pub code: String,
    pub message: String,
    /// All of it as rustc would print it.
    pub rendered: String,
    /// The primary ones come first.
    pub marks: Vec<Mark>,
    pub remarks: Vec<Diagnostic>,
}

/// A stretch of source that rustc points at.
#[derive(Clone, Debug)]
pub struct Mark {
    pub file: PathBuf,
    pub line: usize,
    /// All of its first line, as that is in the bundle.
    pub text: String,
    /// Its bytes in `text`.
    pub range: Range<usize>,
    /// Its bytes in the bundle.
    pub bytes: Range<usize>,
    pub is_primary: bool,
    pub label: String,
    /// What rustc would put in its place.
    pub replacement: Option<String>,
}

/// From a line of the bundle to the user's file and line.
type Origin<'a> = &'a dyn Fn(usize) -> Option<(&'a Path, usize)>;

impl Diagnostic {
    /// Reads what rustc `said` as JSON of the bundle that it knows as `file_name`.
    pub fn read(said: &str, file_name: &str, origin: Origin) -> Vec<Self> {
        let all = said.lines().flat_map(Json::parse).map(|it| Self::new(&it, file_name, origin));
        all.filter(|it| !it.message.starts_with("aborting due to")).collect()
    }

    fn new(json: &Json, file_name: &str, origin: Origin) -> Self {
        let marks = json["spans"].items().iter().filter_map(|it| Mark::new(it, file_name, origin));
        let mut marks = Vec::from_iter(marks);
        marks.sort_by_key(|mark| !mark.is_primary);
        let remarks = json["children"].items().iter().map(|it| Self::new(it, file_name, origin));
        Self {
            level: json["level"].text().into(),
            code: json["code"]["code"].text().into(),
            message: json["message"].text().into(),
            rendered: json["rendered"].text().into(),
            marks,
            remarks: remarks.collect(),
        }
    }
}

impl Mark {
    /// A span in a macro of another file counts as the call of that macro.
    fn new(span: &Json, file_name: &str, origin: Origin) -> Option<Self> {
        let number = |json: &Json| json.as_f64().unwrap_or_default() as usize;
        let sites = std::iter::successors(Some(span), |span| {
            Some(&span["expansion"]["span"]).filter(|&site| *site != Json::Null)
        });
        let ours = sites.filter(|site| site["file_name"].text().ends_with(file_name));
        let sites =
            Vec::from_iter(ours.flat_map(|it| Some((it, origin(number(&it["line_start"]))?))));
        let &(_, (callers_file, _)) = sites.last()?;
        let &(site, (file, line)) = sites.iter().find(|(_, (file, _))| *file == callers_file)?;
        let first = site["text"].items().first().unwrap_or(&Json::Null);
        let text = first["text"].text();
        let offset = |key| {
            let before = text.chars().take(number(&first[key]).saturating_sub(1));
            before.map(char::len_utf8).sum::<usize>()
        };
        let (start, end) = (offset("highlight_start"), offset("highlight_end"));
        Some(Self {
            file: file.into(),
            line,
            text: text.into(),
            range: start..end.max(start),
            bytes: number(&site["byte_start"])..number(&site["byte_end"]),
            is_primary: span["is_primary"] == Json::Bool(true),
            label: span["label"].text().into(),
            replacement: site["suggested_replacement"].as_str().map(String::from),
        })
    }
}
