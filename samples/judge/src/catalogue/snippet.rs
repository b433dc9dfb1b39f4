//! One snippet, as its header describes it.

use super::items::{self, Item};
use super::MIN_STEM;
use crate::text::{letters, words};
use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

pub struct Snippet {
    /// Its module's name, after its library's if an earlier library has such a module too.
    pub name: String,
    pub library: String,
    pub module: String,
    /// Its heading in `lib.rs`; empty if it has none.
    pub subject: String,
    pub file: PathBuf,
    pub(super) source: String,
    /// The lines of its `//!` header, up to its example.
    header: Vec<String>,
    items: OnceLock<Vec<Item>>,
}

const ALSO_CALLED: &str = "- Also called:";
const FENCE: &str = "```";

impl Snippet {
    pub(super) fn read(library: &str, module: &str, subject: &str, file: PathBuf) -> Self {
        let source = fs::read_to_string(&file).unwrap_or_default();
        let header = header(&source).map(str::trim).take_while(|line| !line.starts_with(FENCE));
        let header = header.map(String::from).collect();
        let [name, library, module, subject] = [module, library, module, subject].map(String::from);
        Self { name, library, module, subject, file, source, header, items: OnceLock::new() }
    }

    /// As in a `use`.
    pub fn path(&self) -> String {
        format!("{}::{}", self.library, self.module)
    }

    pub fn items(&self) -> &[Item] {
        self.items.get_or_init(|| items::public_items(&self.source))
    }

    /// The lines of its header after the summary, examples and all, as a reader needs them.
    pub fn manual(&self) -> Vec<String> {
        let mut is_code = false;
        let mut lines = Vec::new();
        for line in header(&self.source).skip_while(|line| !line.is_empty()) {
            if line.starts_with(FENCE) {
                is_code = !is_code;
            } else if is_code && !line.starts_with("# ") {
                lines.push(format!("    {line}"));
            } else if !is_code && !is_for_the_catalogue(line) {
                lines.push(items::without_links(line));
            }
        }
        lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
        lines
    }

    pub fn summary(&self) -> String {
        self.header.split(String::is_empty).next().unwrap_or_default().join(" ")
    }

    /// Its header as a comment, without the lines that are of use only here.
    pub(super) fn notes(&self) -> String {
        let lines = self.header.iter().filter(|it| !it.is_empty() && !is_for_the_catalogue(it));
        format!("// {}: {}\n", self.name, Vec::from_iter(lines.cloned()).join("\n// "))
    }

    pub(super) fn other_names(&self) -> impl Iterator<Item = &str> {
        let lists = self.header.iter().filter_map(|line| line.strip_prefix(ALSO_CALLED));
        lists.flat_map(|list| list.split(','))
    }

    /// Whether whole words of its names or its summary spell `phrase`, singular or plural.
    pub fn mentions(&self, phrase: &str) -> bool {
        let letters = letters(phrase);
        let spells =
            |run: &[String]| run.concat().trim_end_matches('s') == letters.trim_end_matches('s');
        self.texts().any(|text| (1..=text.len()).any(|len| text.windows(len).any(spells)))
    }

    /// Whether `typed` are words of one of its names, in order, though some may be cut short.
    pub(super) fn is_abbreviated_as(&self, typed: &[String]) -> bool {
        let starts = |(word, start): (&String, &String)| {
            word == start || start.len() >= MIN_STEM && word.starts_with(start)
        };
        let mut names = self.texts().skip(1);
        names.any(|name| name.windows(typed.len()).any(|run| run.iter().zip(typed).all(starts)))
    }

    /// The words of its summary, and then of each of its names.
    fn texts(&self) -> impl Iterator<Item = Vec<String>> + '_ {
        let names = self.other_names().map(words);
        [words(&self.summary()), words(&self.module)].into_iter().chain(names)
    }
}

fn is_for_the_catalogue(line: &str) -> bool {
    ["- Verified by", "- Trick", ALSO_CALLED].iter().any(|start| line.starts_with(start))
}

fn header(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.trim_start_matches('\u{feff}').trim_start().lines();
    let header = lines.map_while(|line| line.trim().strip_prefix("//!"));
    header.map(|line| line.strip_prefix(' ').unwrap_or(line))
}
