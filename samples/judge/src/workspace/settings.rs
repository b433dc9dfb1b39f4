//! A problem's `[package.metadata.judge]` table.

use super::Site;
use crate::{text, Result};
use bundler::support::json::Json;
use std::ops::RangeInclusive;

pub const TIME_LIMITS_MS: RangeInclusive<u64> = 1..=3_600_000;
pub const MEMORY_LIMITS_MB: RangeInclusive<u64> = 1..=65_536;

const COMPARISONS: [(&str, Comparison); 4] = [
    ("lines", Comparison::Lines),
    ("tokens", Comparison::Tokens),
    ("tokens-any-case", Comparison::TokensAnyCase),
    ("none", Comparison::None),
];

#[derive(Clone, Debug)]
pub struct Settings {
    pub url: String,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    /// Without one, the stack is the online judge's.
    pub stack_limit_mb: Option<u64>,
    /// Without one, the limit is the online judge's.
    pub source_limit_bytes: Option<u64>,
    /// Whether each case is also run with overflow checks and debug assertions.
    pub checked: bool,
    pub compare: Comparison,
    pub tolerance: Option<Tolerance>,
    /// The file that the solution reads in place of stdin.
    pub input_file: Option<String>,
    /// The file that the solution writes in place of stdout.
    pub output_file: Option<String>,
    pub draft: bool,
}

/// What of an output has to be as in the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// All but the blanks at the ends of lines and of the text.
    Lines,
    Tokens,
    TokensAnyCase,
    /// Nothing: the output is only shown.
    None,
}

/// How far a number may be from the answer's. Being within either bound is enough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::parse(&Json::Null).expect("no setting is needed")
    }
}

impl Settings {
    /// Reads `[package.metadata]`, as Cargo reports it.
    pub fn parse(metadata: &Json) -> Result<Self> {
        let mut table = Table { json: &metadata["judge"], keys: Vec::new() };
        let settings = Self {
            url: table.read("url", "a string", Json::as_str)?.unwrap_or_default().into(),
            time_limit_ms: table.whole("time-limit-ms", TIME_LIMITS_MS)?.unwrap_or(2000),
            memory_limit_mb: table.whole("memory-limit-mb", MEMORY_LIMITS_MB)?.unwrap_or(256),
            stack_limit_mb: table.whole("stack-limit-mb", MEMORY_LIMITS_MB)?,
            source_limit_bytes: table.whole("source-limit-bytes", 1..=1 << 30)?,
            checked: table.truth("checked")?.unwrap_or(true),
            compare: table.comparison("compare")?.unwrap_or(Comparison::Lines),
            tolerance: table.tolerance("absolute-tolerance", "relative-tolerance")?,
            input_file: table.file_name("input-file")?,
            output_file: table.file_name("output-file")?,
            draft: table.truth("draft")?.unwrap_or(false),
        };
        // The bundler reads this one.
        table.keys.push("leave-out");
        refuse_strays(metadata, &table.keys).map(|()| settings)
    }

    pub fn site(&self) -> Site {
        Site::of(&self.url)
    }
}

/// Whether `name` is that of a file in the current folder, on every system, and not a hidden one.
pub fn is_plain_file_name(name: &str) -> bool {
    let is_plain = |c: char| !text::is_hidden(c) && !r#"/\:*?"<>|"#.contains(c);
    (1..=255).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain)
}

/// Refuses a setting that is not among `keys`, or is in the wrong table.
fn refuse_strays(metadata: &Json, keys: &[&str]) -> Result {
    // Other tools keep tables in `[package.metadata]` too, so only what looks meant for us counts.
    let is_only_ours =
        |key: &str| keys.contains(&key) && (key.contains("-limit-") || key.ends_with("-tolerance"));
    let is_misplaced = |&(key, value): &(&str, &Json)| {
        keys.contains(&key)
            || fields(value).any(|(key, _)| is_only_ours(key))
            || text::nearest(key, ["judge"]).is_some()
    };
    let misplaced = fields(metadata).filter(|&(key, _)| key != "judge").find(is_misplaced);
    let complaint = if let Some((key, _)) = misplaced {
        format!("found `package.metadata.{key}`, but settings go in [package.metadata.judge]")
    } else if let Some((key, _)) = fields(&metadata["judge"]).find(|(key, _)| !keys.contains(key)) {
        let (hint, known) = (text::suggestion(key, keys), keys.join(", "));
        format!("unknown setting `{key}`{hint}\nThe settings are {known}.")
    } else if !matches!(metadata["judge"], Json::Null | Json::Object(_)) {
        "`package.metadata.judge` must be a table".into()
    } else {
        return Ok(());
    };
    Err(complaint.into())
}

fn fields(table: &Json) -> impl Iterator<Item = (&str, &Json)> {
    let fields = if let Json::Object(fields) = table { Some(fields) } else { None };
    fields.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

struct Table<'a> {
    json: &'a Json,
    /// Those that were asked for.
    keys: Vec<&'a str>,
}

impl<'a> Table<'a> {
    /// The value at `key`, if there is one. It has to be of the `kind` that `parse` takes.
    fn read<T>(
        &mut self,
        key: &'a str,
        kind: &str,
        parse: impl Fn(&'a Json) -> Option<T>,
    ) -> Result<Option<T>> {
        self.keys.push(key);
        let given = fields(self.json).find(|field| field.0 == key);
        Ok(given.map(|(_, it)| parse(it).ok_or(format!("`{key}` must be {kind}"))).transpose()?)
    }

    fn whole(&mut self, key: &'a str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let kind = format!("a whole number from {} to {}", range.start(), range.end());
        let whole = |it: &Json| it.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as u64);
        self.read(key, &kind, |it| whole(it).filter(|it| range.contains(it)))
    }

    fn tolerance(&mut self, absolute: &'a str, relative: &'a str) -> Result<Option<Tolerance>> {
        let mut bound =
            |key| self.read(key, "a number such as 1e-6", |it| it.as_f64().filter(|&it| it >= 0.0));
        let bounds = [bound(absolute)?, bound(relative)?];
        let [absolute, relative] = bounds.map(Option::unwrap_or_default);
        Ok((bounds != [None, None]).then_some(Tolerance { absolute, relative }))
    }

    fn truth(&mut self, key: &'a str) -> Result<Option<bool>> {
        self.read(key, "true or false", |it| if let Json::Bool(it) = *it { Some(it) } else { None })
    }

    fn comparison(&mut self, key: &'a str) -> Result<Option<Comparison>> {
        let names = COMPARISONS.map(|(name, _)| format!("\"{name}\"")).join(", ");
        let named = |it: &Json| Some(COMPARISONS.iter().find(|(name, _)| it.text() == *name)?.1);
        self.read(key, &format!("one of {names}"), named)
    }

    fn file_name(&mut self, key: &'a str) -> Result<Option<String>> {
        let kind = "a file's name with no folder, such as \"input.txt\"";
        self.read(key, kind, |it| is_plain_file_name(it.text()).then(|| it.text().into()))
    }
}
