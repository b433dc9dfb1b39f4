//! What a second run of a case, with overflow checks and debug assertions, adds to the first.

use crate::files;
use std::fmt;

/// All that is the same in both runs is left out.
#[derive(Default)]
pub struct Audit {
    /// What it wrote to stderr before any panic, such as the lines of `debug!`.
    pub trace: String,
    pub panic: Option<Panic>,
    /// Whether its output is right, where the submitted build's is not.
    pub is_accepted: bool,
}

#[derive(Clone, PartialEq)]
pub struct Panic {
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    /// Its first line.
    pub message: String,
}

const PANICKED: &str = " panicked at ";

impl Audit {
    /// From what each of the two builds wrote to stderr.
    pub fn new(submitted: &str, checked: &str) -> Self {
        let trace = Some(before_panic(checked)).filter(|&it| it != before_panic(submitted));
        let known = Vec::from_iter(panics(submitted));
        let panic = panics(checked).find(|panic| !known.contains(panic));
        Self { trace: trace.unwrap_or_default().into(), panic, is_accepted: false }
    }
}

pub fn panics(stderr: &str) -> impl Iterator<Item = Panic> + '_ {
    stderr.split(PANICKED).skip(1).filter_map(|report| {
        let mut lines = report.lines();
        let place = lines.next()?.strip_suffix(':').filter(|it| it.contains(':'))?.into();
        Some(Panic { place, message: lines.next().unwrap_or_default().into() })
    })
}

fn before_panic(stderr: &str) -> &str {
    let before = stderr.split_once(PANICKED).and_then(|(before, _)| before.rsplit_once("thread '"));
    before.map_or(stderr, |(before, _thread)| before).trim_end()
}

impl Panic {
    pub fn is_overflow(&self) -> bool {
        self.message.ends_with("with overflow")
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.is_overflow() { "overflow" } else { "panic" };
        let message = crate::text::printable(self.message.as_bytes());
        let (line, _column) = self.place.rsplit_once(':').unwrap_or_default();
        write!(f, "{kind} at {}: {message}", files::name(line.as_ref()))
    }
}
