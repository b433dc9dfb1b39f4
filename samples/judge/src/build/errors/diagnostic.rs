//! One of rustc's errors about a bundle, at the files and lines that it was made from.

use bundler::support::json::Json;
use bundler::Bundle;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// What the bundle is saved as.
pub const FILE_NAME: &str = "checked_bundle.rs";

pub struct Diagnostic {
    /// Like `E0599`; empty if it has none.
    pub code: String,
    pub message: String,
    pub main: Mark,
    pub others: Vec<Mark>,
    pub remarks: Vec<Remark>,
}

/// A note or a help.
pub struct Remark {
    pub level: String,
    pub message: String,
    pub marks: Vec<Mark>,
}

/// A stretch of source that rustc points at.
pub struct Mark {
    pub file: PathBuf,
    pub line: usize,
    /// All of its first line, as that is in the bundle.
    pub text: String,
    /// Its bytes in `text`.
    pub range: Range<usize>,
    pub is_one_line: bool,
    pub label: String,
    /// What rustc would put in its place.
    pub replacement: Option<String>,
}

impl Diagnostic {
    /// A line of rustc's JSON, if it is an error at some place.
    pub fn error(line: &str, bundle: &Bundle) -> Option<Self> {
        let json = Json::parse(line).ok().filter(|json| json["level"].text() == "error")?;
        let marks = |json: &Json| {
            let mut spans = Vec::from_iter(json["spans"].items());
            spans.sort_by_key(|span| span["is_primary"] != Json::Bool(true));
            Vec::from_iter(spans.iter().filter_map(|span| Mark::of(span, bundle)))
        };
        let remark = |child: &Json| Remark {
            level: child["level"].text().into(),
            message: child["message"].text().into(),
            marks: marks(child),
        };
        let mut marks = marks(&json).into_iter();
        Some(Self {
            code: json["code"]["code"].text().into(),
            message: json["message"].text().into(),
            main: marks.next()?,
            others: marks.collect(),
            remarks: json["children"].items().iter().map(remark).collect(),
        })
    }

    /// The name that is not in scope, if that is the error.
    pub fn unknown_name(&self) -> Option<&str> {
        let starts = ["cannot find ", "failed to resolve: use of un", "unresolved import `"];
        let is_unknown = starts.iter().any(|start| self.message.starts_with(start));
        self.message.split('`').nth(1).filter(|_| is_unknown)
    }

    /// Whether rustc knows the unknown name from std.
    pub fn suggests_std(&self) -> bool {
        self.replacements().any(|code| code.starts_with("use std::"))
    }

    pub fn suggests_code(&self) -> bool {
        self.replacements().next().is_some()
    }

    /// Whether rustc says that the receiver has the trait `name`, which is not in scope.
    pub fn names_unimported_trait(&self, name: &str) -> bool {
        self.replacements().any(|code| code.trim_end().ends_with(&format!("::{name};")))
    }

    fn replacements(&self) -> impl Iterator<Item = &str> {
        self.remarks.iter().flat_map(|it| &it.marks).filter_map(|it| it.replacement.as_deref())
    }
}

impl Mark {
    /// A span in a macro of std's or of a snippet's counts as the call of it.
    fn of(span: &Json, bundle: &Bundle) -> Option<Self> {
        let place = |span: &Json| {
            let line = span["line_start"].as_f64()? as usize;
            bundle.origin(line).filter(|_| span["file_name"].text().ends_with(FILE_NAME))
        };
        let sites = std::iter::successors(Some(span), |span| {
            Some(&span["expansion"]["span"]).filter(|&site| *site != Json::Null)
        });
        let sites = Vec::from_iter(sites.filter_map(|site| Some((site, place(site)?))));
        let callers_file: &Path = sites.last()?.1 .0;
        let &(site, (file, line)) = sites.iter().find(|(_, (file, _))| *file == callers_file)?;
        let first = site["text"].items().first();
        let text = first.map_or("", |first| first["text"].text());
        let offset = |key| {
            let column = first.and_then(|first| first[key].as_f64()).unwrap_or(1.0) as usize;
            text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at)
        };
        let start = offset("highlight_start");
        Some(Self {
            file: file.into(),
            line,
            text: text.into(),
            range: start..offset("highlight_end").max(start),
            is_one_line: site["line_start"] == site["line_end"],
            label: span["label"].text().into(),
            replacement: site["suggested_replacement"].as_str().map(String::from),
        })
    }

    pub fn before(&self) -> &str {
        &self.text[..self.range.start]
    }

    pub fn marked(&self) -> &str {
        &self.text[self.range.clone()]
    }
}
