//! An error as a short paragraph, without what only the library's insides would explain.

use super::advice::Advice;
use super::mistake::Mistake;
use crate::catalogue::Catalogue;
use crate::files;
use crate::text::{self, columns};
use bundler::support::diagnostic::{Diagnostic, Mark};
use std::collections::HashSet;
use std::fs;

/// A longer line is not quoted.
const MAX_QUOTED: usize = 300;
/// The most imports that one help offers.
const MAX_IMPORTS: usize = 3;

/// What is in remarks that are true of any such error.
const NOISE: [&str; 4] = [
    "items from traits can only",
    "perhaps you need to implement",
    "the full name for",
    "--verbose",
];

pub struct Wording<'a> {
    catalogue: &'a Catalogue,
    /// The helps that have been given in full.
    given: HashSet<String>,
}

impl<'a> Wording<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, given: HashSet::new() }
    }

    pub fn paragraph(&mut self, error: &Mistake, advice: Option<&Advice>) -> String {
        let mut text = self.quotation(error, !matches!(advice, Some(Advice::Names(_))));
        for it in error.remarks.iter().filter(|it| self.is_of_use(it, error, advice)) {
            let code = self.unbundled(its_code(&it.marks, &error.main));
            text += &remark(&it.level, &(self.plain(&gist(&it.message)) + &code));
        }
        match advice {
            Some(Advice::Names(helps)) => {
                for help in helps {
                    let first_line = help.lines().next().unwrap_or_default();
                    let is_new = self.given.insert(help.clone());
                    text += &remark("help", if is_new { help } else { first_line });
                }
            }
            Some(Advice::Signature(it)) if self.given.insert(it.clone()) => {
                text += &remark("help", it)
            }
            _ => {}
        }
        text
    }

    /// The message, its line, and what rustc says of that line and of the user's others.
    fn quotation(&self, error: &Mistake, has_labels: bool) -> String {
        let Mistake { code, message, main, .. } = error;
        let source = fs::read_to_string(&main.file).unwrap_or_default();
        let line = source.trim_start_matches('\u{feff}').lines().nth(main.line - 1).unwrap_or("");
        let (file, column) = (files::shown(&main.file), before(main, line).chars().count() + 1);
        let mut text = format!("{file}:{}:{column}: {}", main.line, self.plain(message));
        if !code.is_empty() {
            text += &format!(" [{code}]");
        }
        let adds =
            |mark: &&Mark| has_labels && !is_obvious(&mark.label) && !self.is_inside(mark, main);
        let (near, far): (Vec<_>, Vec<_>) = (error.others.iter().filter(adds))
            .partition(|mark| (&mark.file, mark.line) == (&main.file, main.line));
        if line.len() <= MAX_QUOTED {
            text += &format!("\n    {}", line.replace(|c| c != '\t' && text::is_hidden(c), "?"));
            let bare_main = (near.is_empty() || !main.label.is_empty()).then_some(main);
            for mark in bare_main.into_iter().chain(near) {
                let label = if has_labels { self.plain(&mark.label) } else { String::new() };
                text += format!("\n    {}^ {label}", blanks(before(mark, line))).trim_end();
            }
        }
        far.iter().fold(text, |text, it| text + &remark(&place(it, main), &self.plain(&it.label)))
    }

    fn is_of_use(&self, remark: &Diagnostic, error: &Mistake, advice: Option<&Advice>) -> bool {
        let Diagnostic { message, marks, .. } = remark;
        let says = |words: &[&str]| words.iter().any(|words| message.contains(words));
        let is_idle = says(&["required by a bound", "defined here"]) && marks.is_empty();
        let (note, label) = (self.plain(message), self.plain(&error.main.label));
        let is_repeat = note.starts_with("expected")
            && note.split('`').skip(1).step_by(2).all(|quoted| label.contains(quoted));
        match advice {
            Some(Advice::Names(_)) => false,
            _ if is_idle || is_repeat || says(&NOISE) => false,
            Some(_) if says(&["Iterator`", "to call this closure"]) => false,
            _ if marks.iter().any(|it| self.is_inside(it, &error.main)) => says(&["trait bound"]),
            // rustc's repair only counts the arguments, where the signature explains them.
            Some(_) if error.code == "E0061" => says(&["swap", "reorder"]),
            _ => true,
        }
    }

    /// Whether `mark` is in a snippet, and that is not where the error is.
    fn is_inside(&self, mark: &Mark, main: &Mark) -> bool {
        mark.file != main.file && self.catalogue.snippets.iter().any(|it| it.file == mark.file)
    }

    /// With the libraries as the crates that they are to the user.
    fn unbundled(&self, code: String) -> String {
        let names = self.catalogue.libraries.iter().map(|library| format!("{}::", library.name));
        names.fold(code, |code, name| code.replace(&format!("crate::{name}"), &name))
    }

    /// Without the bundle's lines in the types of closures, nor a snippet's name before a type.
    fn plain(&self, text: &str) -> String {
        let text = text::rewritten(text, "{closure@", |it| {
            Some(format!("{{closure{}", &it[it.find('}')?..]))
        });
        let short = |path: &str| {
            let path = path.trim_start_matches("crate::").trim_start_matches("std::ops::");
            let is_type = |(module, rest): &(&str, &str)| {
                self.catalogue.get(module).is_some() && rest.starts_with(char::is_uppercase)
            };
            let mut splits = path.match_indices("::").map(|(at, _)| (&path[..at], &path[at + 2..]));
            splits.find(is_type).map_or(path, |(_, rest)| rest).to_owned()
        };
        let is_in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':');
        text.split_inclusive(|c| !is_in_path(c)).map(short).collect()
    }
}

/// To follow a line. Its own later lines hang under its first.
pub fn remark(title: &str, text: &str) -> String {
    let indent = format!("\n    {:1$}", "", title.len() + 2);
    format!("\n    {title}: {}", text.replace('\n', &indent))
}

fn is_obvious(label: &str) -> bool {
    label.is_empty()
        || label.starts_with("arguments to this")
        || label.starts_with("required by a bound")
}

/// What comes before `mark` in the user's `line`, in which the bundler may have changed a path.
fn before<'a>(mark: &'a Mark, line: &'a str) -> &'a str {
    let (start, rest) = mark.text.split_at(mark.range.start);
    line.strip_suffix(rest).unwrap_or(start)
}

fn blanks(text: &str) -> String {
    Vec::from_iter(text.split('\t').map(|piece| " ".repeat(columns(piece)))).join("\t")
}

fn place(mark: &Mark, main: &Mark) -> String {
    match mark.file == main.file {
        true => format!("line {}", mark.line),
        false => format!("{}:{}", files::shown(&mark.file), mark.line),
    }
}

/// A list of impls takes one line.
fn gist(message: &str) -> String {
    match message.split_once(":\n") {
        Some((start, list)) if start.contains("implement") => {
            let entries = list.lines().filter_map(|it| it.trim().rsplit(" implements ").next());
            format!("{start}: {}", Vec::from_iter(entries).join(", "))
        }
        _ => Vec::from_iter(message.lines().map(str::trim)).join("\n"),
    }
}

/// To follow a remark's message: the code that it suggests, or the line that it is about.
fn its_code(marks: &[Mark], main: &Mark) -> String {
    let replacements = Vec::from_iter(marks.iter().filter_map(|it| it.replacement.as_deref()));
    match (&replacements[..], mended(marks)) {
        ([], _) => {
            let elsewhere = marks.first().filter(|it| it.file == main.file && it.line != main.line);
            elsewhere.map(|mark| format!(" ({})", place(mark, main))).unwrap_or_default()
        }
        (lines, _) if lines.iter().all(|it| it.ends_with('\n')) => {
            let lines = Vec::from_iter(lines.iter().take(MAX_IMPORTS).map(|it| it.trim()));
            format!(": `{}`", lines.join("` or `"))
        }
        (_, Some(line)) => format!("\n{}", line.trim()),
        ([only], None) if !only.trim().is_empty() => format!(": `{}`", only.trim()),
        _ => String::new(),
    }
}

/// The line with every replacement made, if they are all in one. Of rivals, the first is taken.
fn mended(marks: &[Mark]) -> Option<String> {
    let first = marks.first().filter(|first| first.text.len() <= MAX_QUOTED)?;
    let mut marks = Vec::from_iter(marks);
    marks.sort_by_key(|mark| mark.range.start);
    marks.dedup_by_key(|mark| mark.range.clone());
    let (mut line, mut done) = (String::new(), 0);
    for mark in marks {
        let kept = first.text.get(done..mark.range.start);
        line += kept.filter(|_| mark.bytes.len() == mark.range.len() && mark.line == first.line)?;
        line += mark.replacement.as_ref()?;
        done = mark.range.end;
    }
    Some(line + first.text.get(done..)?)
}
