//! A problem's `[package.metadata.judge]` table.

use crate::{text, Result};
use bundler::json::Json;
use std::ops::RangeInclusive;

pub const TIME_LIMITS_MS: RangeInclusive<u64> = 1..=3_600_000;
pub const MEMORY_LIMITS_MB: RangeInclusive<u64> = 1..=65_536;

const KEYS: [&str; 6] = [
    "url",
    "time-limit-ms",
    "memory-limit-mb",
    "absolute-tolerance",
    "relative-tolerance",
    "draft",
];

#[derive(Clone, Debug)]
pub struct Settings {
    pub url: String,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub tolerance: Option<Tolerance>,
    pub draft: bool,
}

/// How far a number may be from the answer's. Being within either bound is enough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Default for Settings {
    fn default() -> Self {
        let url = String::new();
        Self { url, time_limit_ms: 2000, memory_limit_mb: 256, tolerance: None, draft: false }
    }
}

impl Settings {
    /// Reads `[package.metadata]`, as Cargo reports it.
    pub fn parse(metadata: &Json) -> Result<Self> {
        // Other tools keep tables here too, so only what looks meant for us is refused.
        for (key, value) in fields(metadata).filter(|(key, _)| *key != "judge") {
            let is_ours = |key: &str| KEYS[1..5].contains(&key);
            if KEYS.contains(&key)
                || fields(value).any(|(key, _)| is_ours(key))
                || !text::suggestion(key, ["judge"]).is_empty()
            {
                let place = "settings go in [package.metadata.judge]";
                return Err(format!("found `package.metadata.{key}`, but {place}").into());
            }
        }
        if !matches!(metadata["judge"], Json::Null | Json::Object(_)) {
            return Err("`package.metadata.judge` must be a table".into());
        }
        let mut settings = Self::default();
        for (key, value) in fields(&metadata["judge"]) {
            let wrong = |kind: &str| format!("`{key}` must be {kind}");
            let whole = |range: RangeInclusive<u64>| {
                let number = value.as_f64().filter(|number| number.fract() == 0.0);
                let kind = format!("a whole number from {} to {}", range.start(), range.end());
                number.map(|n| n as u64).filter(|n| range.contains(n)).ok_or(wrong(&kind))
            };
            let error = value.as_f64().filter(|&n| n >= 0.0).ok_or(wrong("a number such as 1e-6"));
            match (key, value) {
                ("url", _) => settings.url = value.as_str().ok_or(wrong("a string"))?.into(),
                ("time-limit-ms", _) => settings.time_limit_ms = whole(TIME_LIMITS_MS)?,
                ("memory-limit-mb", _) => settings.memory_limit_mb = whole(MEMORY_LIMITS_MB)?,
                ("absolute-tolerance", _) => {
                    settings.tolerance.get_or_insert_default().absolute = error?;
                }
                ("relative-tolerance", _) => {
                    settings.tolerance.get_or_insert_default().relative = error?;
                }
                ("draft", &Json::Bool(draft)) => settings.draft = draft,
                ("draft", _) => return Err(wrong("true or false").into()),
                _ => {
                    let (hint, known) = (text::suggestion(key, KEYS), KEYS.join(", "));
                    return Err(format!(
                        "unknown setting `{key}`{hint}\nThe settings are {known}."
                    )
                    .into());
                }
            }
        }
        Ok(settings)
    }
}

fn fields(table: &Json) -> impl Iterator<Item = (&str, &Json)> {
    let fields = if let Json::Object(fields) = table { Some(fields) } else { None };
    fields.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}
