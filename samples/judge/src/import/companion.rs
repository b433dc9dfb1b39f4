//! A problem as Competitive Companion describes it.

use crate::workspace::{is_plain_file_name, Settings, MEMORY_LIMITS_MB, TIME_LIMITS_MS};
use crate::Result;
use bundler::support::json::Json;
use std::ops::RangeInclusive;

const MAX_SAMPLES: usize = 1000;

pub struct Page {
    pub title: String,
    pub settings: Settings,
    pub is_interactive: bool,
    /// Whether its judge passes input or output in a file that `settings` cannot name.
    pub has_unnamed_file: bool,
    /// Each an input and its answer.
    pub samples: Vec<[String; 2]>,
}

impl Page {
    pub fn parse(body: &str) -> Result<Self> {
        let page = Json::parse(body.trim_start_matches('\u{feff}'))?;
        let string = |object: &Json, key: &str| {
            object[key].as_str().map(str::to_owned).ok_or(format!("`{key}` is not a string"))
        };
        // A page that states no limit arrives with 0 or null.
        let limit = |key: &str, range: RangeInclusive<u64>, default| match page[key] {
            Json::Null | Json::Number(0.0) => Ok(default),
            Json::Number(limit @ 0.0..) => Ok((limit.ceil() as u64).min(*range.end())),
            _ => Err(format!("`{key}` is not a positive number")),
        };
        let (title, mut settings) = (string(&page, "name")?, Settings::default());
        settings.url = string(&page, "url")?;
        settings.time_limit_ms = limit("timeLimit", TIME_LIMITS_MS, settings.time_limit_ms)?;
        settings.memory_limit_mb =
            limit("memoryLimit", MEMORY_LIMITS_MB, settings.memory_limit_mb)?;
        let tests = match &page["tests"] {
            Json::Array(tests) if tests.len() <= MAX_SAMPLES => tests.iter(),
            _ => {
                return Err(format!("`tests` is not a list of at most {MAX_SAMPLES} samples").into())
            }
        };
        let samples = tests.map(|test| Ok([string(test, "input")?, string(test, "output")?]));
        let is_interactive = page["interactive"] == Json::Bool(true);
        let is_file = |stream| matches!(page[stream]["type"].as_str(), Some("file" | "regex"));
        let file = |stream| {
            let name = page[stream]["fileName"].as_str().filter(|name| is_plain_file_name(name));
            name.filter(|_| is_file(stream) && !is_interactive).map(String::from)
        };
        (settings.input_file, settings.output_file) = (file("input"), file("output"));
        let has_unnamed_file =
            ["input", "output"].iter().any(|&it| is_file(it) && file(it).is_none());
        let samples = samples.collect::<Result<_>>()?;
        Ok(Self { title, settings, is_interactive, has_unnamed_file, samples })
    }
}
