//! A problem as Competitive Companion describes it, and the name it gets here.

use crate::workspace::settings::{Settings, MEMORY_LIMITS_MB, TIME_LIMITS_MS};
use crate::Result;
use bundler::json::Json;
use std::ops::RangeInclusive;

const MAX_SAMPLES: usize = 1000;

pub struct Page {
    pub title: String,
    pub settings: Settings,
    pub is_interactive: bool,
    /// Whether its judge passes input or output in named files.
    pub uses_files: bool,
    /// Each an input and its answer.
    pub samples: Vec<[String; 2]>,
}

pub enum Name {
    /// The judge's own code for the problem, the same on each of its pages.
    Code(String),
    /// Words from the URL or the title, which another problem may share.
    Guess(String),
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
        let (title, url, usual) =
            (string(&page, "name")?, string(&page, "url")?, Settings::default());
        let time_limit_ms = limit("timeLimit", TIME_LIMITS_MS, usual.time_limit_ms)?;
        let memory_limit_mb = limit("memoryLimit", MEMORY_LIMITS_MB, usual.memory_limit_mb)?;
        let tests = match &page["tests"] {
            Json::Array(tests) if tests.len() <= MAX_SAMPLES => tests.iter(),
            _ => {
                return Err(format!("`tests` is not a list of at most {MAX_SAMPLES} samples").into())
            }
        };
        let samples = tests.map(|test| Ok([string(test, "input")?, string(test, "output")?]));
        let is_file = |stream| matches!(page[stream]["type"].as_str(), Some("file" | "regex"));
        Ok(Self {
            title,
            settings: Settings { url, time_limit_ms, memory_limit_mb, ..usual },
            is_interactive: page["interactive"] == Json::Bool(true),
            uses_files: is_file("input") || is_file("output"),
            samples: samples.collect::<Result<_>>()?,
        })
    }

    pub fn name(&self) -> Name {
        let url = self.settings.url.to_ascii_lowercase();
        let url = url.split_once("://").map_or(&*url, |(_, rest)| rest);
        let (address, query) = url.split_once(['?', '#']).unwrap_or((url, ""));
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let path: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
        let site = site(host);
        let code = match (site, &path[..]) {
            ("acmicpc", ["problem", id]) | ("boj", [id]) => vec!["boj", id],
            ("codeforces", ["problemset", "problem" | "gymproblem", contest, index])
            | ("codeforces", [.., "contest" | "gym", contest, "problem", index]) => {
                vec!["cf", contest, index]
            }
            ("atcoder", ["contests", _, "tasks", task])
                if task.starts_with(char::is_alphabetic) =>
            {
                vec![*task]
            }
            ("yosupo", ["problem", name]) => vec!["lc", name],
            ("cses", [.., "problemset", "task", id]) => vec!["cses", id],
            _ => Vec::new(),
        };
        if !code.is_empty() && code.concat().len() <= 48 && !code.concat().contains('%') {
            return Name::Code(slug(code));
        }
        const FILLER: &str = "contest contests en index index.php problem problems problemset \
            show task tasks view viewproblem2";
        let values = query.split('&').map(|pair| pair.rsplit('=').next().unwrap_or(pair));
        let is_telling =
            |part: &&str| !part.contains('%') && !FILLER.split(' ').any(|f| f == *part);
        let words = slug(path.iter().copied().chain(values).filter(is_telling));
        let words = if words.is_empty() { slug([&*self.title]) } else { words };
        let site =
            if site.starts_with(|c: char| c.is_ascii_alphabetic()) { site } else { "problem" };
        // The end of a URL tells the most.
        let tail = &words[words.len().saturating_sub(36)..];
        Name::Guess(slug([&*format!("{site:.20}"), if tail.is_empty() { "problem" } else { tail }]))
    }
}

/// `kattis` of `open.kattis.com`, and `luogu` of `www.luogu.com.cn`.
fn site(host: &str) -> &str {
    let labels: Vec<_> = host.split(':').next().unwrap_or(host).split('.').collect();
    let is_suffix = |label: &&&str| ["ac", "co", "com", "edu", "net", "org"].contains(label);
    labels.iter().rev().skip(1).find(|label| !is_suffix(label)).unwrap_or(&labels[0])
}

/// The ASCII words of `parts`, joined by hyphens.
fn slug<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let words = parts.into_iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_ascii_lowercase()
}
