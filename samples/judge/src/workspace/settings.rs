//! A problem's `[package.metadata.judge]` table.

use super::site::Site;
use crate::{text, Result};
use bundler::support::json::Json;
use std::ops::RangeInclusive;

pub const TIME_LIMITS_MS: RangeInclusive<u64> = 1..=3_600_000;
pub const MEMORY_LIMITS_MB: RangeInclusive<u64> = 1..=65_536;

const KEYS: [&str; 13] = [
    "url",
    "time-limit-ms",
    "memory-limit-mb",
    "stack-limit-mb",
    "source-limit-bytes",
    "checked",
    "compare",
    "absolute-tolerance",
    "relative-tolerance",
    "input-file",
    "output-file",
    "leave-out",
    "draft",
];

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
        Self {
            url: String::new(),
            time_limit_ms: 2000,
            memory_limit_mb: 256,
            stack_limit_mb: None,
            source_limit_bytes: None,
            checked: true,
            compare: Comparison::Lines,
            tolerance: None,
            input_file: None,
            output_file: None,
            draft: false,
        }
    }
}

impl Settings {
    /// Reads `[package.metadata]`, as Cargo reports it.
    pub fn parse(metadata: &Json) -> Result<Self> {
        if let Some((key, _)) = fields(metadata).find(|(key, value)| is_misplaced(key, value)) {
            let place = "settings go in [package.metadata.judge]";
            return Err(format!("found `package.metadata.{key}`, but {place}").into());
        }
        if !matches!(metadata["judge"], Json::Null | Json::Object(_)) {
            return Err("`package.metadata.judge` must be a table".into());
        }
        let mut settings = Self::default();
        for (key, value) in fields(&metadata["judge"]) {
            settings.set(Setting { key, value })?;
        }
        Ok(settings)
    }

    pub fn site(&self) -> Site {
        Site::of(&self.url)
    }

    /// Refuses the settings that a checker or an interactor would leave without effect.
    pub fn check_beside(&self, has_checker: bool, has_interactor: bool) -> Result {
        let helper_rules = has_checker || has_interactor;
        let complaint = if helper_rules && self.tolerance.is_some() {
            "a tolerance has no effect beside a checker or an interactor"
        } else if helper_rules && self.compare != Comparison::Lines {
            "`compare` has no effect beside a checker or an interactor"
        } else if has_interactor && (self.input_file.is_some() || self.output_file.is_some()) {
            "`input-file` and `output-file` have no effect beside an interactor"
        } else {
            return Ok(());
        };
        Err(complaint.into())
    }

    fn set(&mut self, setting: Setting) -> Result {
        match setting.key {
            "url" => self.url = setting.must_be("a string", setting.value.as_str())?.into(),
            "time-limit-ms" => self.time_limit_ms = setting.whole(TIME_LIMITS_MS)?,
            "memory-limit-mb" => self.memory_limit_mb = setting.whole(MEMORY_LIMITS_MB)?,
            "stack-limit-mb" => self.stack_limit_mb = Some(setting.whole(MEMORY_LIMITS_MB)?),
            "source-limit-bytes" => self.source_limit_bytes = Some(setting.whole(1..=1 << 30)?),
            "checked" => self.checked = setting.truth()?,
            "compare" => self.compare = setting.comparison()?,
            "absolute-tolerance" => {
                self.tolerance.get_or_insert_default().absolute = setting.bound()?
            }
            "relative-tolerance" => {
                self.tolerance.get_or_insert_default().relative = setting.bound()?
            }
            "input-file" => self.input_file = Some(setting.file_name()?),
            "output-file" => self.output_file = Some(setting.file_name()?),
            // The bundler reads it.
            "leave-out" => {}
            "draft" => self.draft = setting.truth()?,
            key => {
                let (hint, known) = (text::suggestion(key, KEYS), KEYS.join(", "));
                return Err(
                    format!("unknown setting `{key}`{hint}\nThe settings are {known}.").into()
                );
            }
        }
        Ok(())
    }
}

/// Whether `name` is that of a file in the current folder, on every system, and not a hidden one.
pub fn is_plain_file_name(name: &str) -> bool {
    let is_plain = |c: char| !text::is_hidden(c) && !r#"/\:*?"<>|"#.contains(c);
    (1..=255).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain)
}

/// Other tools keep tables in `[package.metadata]` too, so only what looks meant for us counts.
fn is_misplaced(key: &str, value: &Json) -> bool {
    let is_only_ours =
        |key: &str| KEYS.contains(&key) && (key.contains("-limit-") || key.ends_with("-tolerance"));
    key != "judge"
        && (KEYS.contains(&key)
            || fields(value).any(|(key, _)| is_only_ours(key))
            || !text::suggestion(key, ["judge"]).is_empty())
}

fn fields(table: &Json) -> impl Iterator<Item = (&str, &Json)> {
    let fields = if let Json::Object(fields) = table { Some(fields) } else { None };
    fields.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

struct Setting<'a> {
    key: &'a str,
    value: &'a Json,
}

impl Setting<'_> {
    fn must_be<T>(&self, kind: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| format!("`{}` must be {kind}", self.key).into())
    }

    fn whole(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let number = self.value.as_f64().filter(|number| number.fract() == 0.0);
        let kind = format!("a whole number from {} to {}", range.start(), range.end());
        self.must_be(&kind, number.map(|n| n as u64).filter(|n| range.contains(n)))
    }

    fn bound(&self) -> Result<f64> {
        self.must_be("a number such as 1e-6", self.value.as_f64().filter(|&bound| bound >= 0.0))
    }

    fn truth(&self) -> Result<bool> {
        let truth = if let Json::Bool(truth) = *self.value { Some(truth) } else { None };
        self.must_be("true or false", truth)
    }

    fn comparison(&self) -> Result<Comparison> {
        let found = COMPARISONS.into_iter().find(|&(name, _)| self.value.as_str() == Some(name));
        let names = COMPARISONS.map(|(name, _)| format!("\"{name}\"")).join(", ");
        self.must_be(&format!("one of {names}"), found.map(|(_, comparison)| comparison))
    }

    fn file_name(&self) -> Result<String> {
        let name = self.value.as_str().filter(|name| is_plain_file_name(name));
        self.must_be("a file's name with no folder, such as \"input.txt\"", name.map(String::from))
    }
}
