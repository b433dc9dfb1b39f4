//! The snippets, as their sources describe them: `index` reads `lib.rs`, and `items` a snippet.

mod index;
mod items;
mod signature;

pub use items::{Item, Sort};

use crate::files::At;
use crate::text::{suggestion, words};
use crate::workspace::Workspace;
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The module that only gathers the others' names.
const PRELUDE: &str = "prelude";

/// Each public module of the library, by subject and then by name.
pub struct Catalogue {
    folder: PathBuf,
    pub snippets: Vec<Snippet>,
    /// The source of the prelude; empty if there is none.
    pub prelude: String,
}

pub struct Snippet {
    pub name: String,
    /// Its heading in `lib.rs`; empty if it has none.
    pub subject: String,
    pub file: PathBuf,
    /// It is pasted when asked for, but never listed or suggested.
    is_hidden: bool,
    source: String,
    /// The lines of its `//!` header, up to its example.
    header: Vec<String>,
    items: OnceLock<Vec<Item>>,
}

impl Catalogue {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let folder = workspace.root.join("snippets/src");
        let root = fs::read_to_string(folder.join("lib.rs")).at(&folder.join("lib.rs"))?;
        let modules = index::public_modules(&root).into_iter();
        let mut snippets = Vec::from_iter(modules.map(|module| Snippet::read(&folder, module)));
        let prelude =
            snippets.extract_if(.., |it| it.name == PRELUDE).map(|it| it.source).collect();
        for subject in snippets.chunk_by_mut(|a, b| a.subject == b.subject) {
            subject.sort_by(|a, b| a.name.cmp(&b.name));
        }
        snippets.dedup_by(|a, b| a.name == b.name);
        Ok(Self { folder, snippets, prelude })
    }

    pub fn listed(&self) -> impl Iterator<Item = &Snippet> + Clone {
        self.snippets.iter().filter(|snippet| !snippet.is_hidden)
    }

    /// Every item of the listed snippets.
    pub fn items(&self) -> impl Iterator<Item = (&Snippet, &Item)> + Clone {
        self.listed().flat_map(|snippet| snippet.items().iter().map(move |item| (snippet, item)))
    }

    /// The snippet called `phrase`; or else the only one that has it as another name, or as that of
    /// a type or a function.
    pub fn exact(&self, phrase: &str) -> Option<&Snippet> {
        let is_it = |name: &str| words(name).concat() == words(phrase).concat();
        let only = |is_wanted: &dyn Fn(&Snippet) -> bool| match Vec::from_iter(
            self.listed().filter(|it| is_wanted(it)),
        )[..]
        {
            [only] => Some(only),
            _ => None,
        };
        let is_item = |item: &Item| {
            item.owner.is_none() && (is_it(&item.name) || item.aliases.iter().any(|it| is_it(it)))
        };
        only(&|snippet| is_it(&snippet.name))
            .or_else(|| only(&|snippet| snippet.other_names().any(is_it)))
            .or_else(|| only(&|snippet| snippet.items().iter().any(is_item)))
    }

    pub fn get(&self, name: &str) -> Option<&Snippet> {
        self.snippets.iter().find(|snippet| snippet.name == name.replace('-', "_"))
    }

    /// The snippets that go by `phrase`, or if none does, those that have each of its words. Those
    /// that have it in their own names come first.
    pub fn search(&self, phrase: &str) -> Vec<&Snippet> {
        let having = |wanted: &[String]| -> Vec<_> {
            let has_all = |it: &&Snippet| wanted.iter().all(|letters| it.goes_by(letters));
            let mut found = Vec::from_iter(self.listed().filter(has_all));
            found.sort_by_key(|it| !wanted.iter().all(|letters| it.name.contains(letters)));
            found
        };
        let words = words(phrase);
        Some(having(&[words.concat()]))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| having(&words))
    }

    /// What to add to "there is no snippet `name`".
    pub fn hint(&self, name: &str) -> String {
        let module = name.replace('-', "_");
        if module == PRELUDE && !self.prelude.is_empty() {
            return "; that is an import, so name the snippets themselves".into();
        }
        if self.folder.join(format!("{module}.rs")).is_file() {
            return format!("; add `pub mod {module};` to snippets/src/lib.rs");
        }
        match self.search(name)[..] {
            [only] => format!("; did you mean `{}`?", only.name),
            _ => suggestion(&module, self.listed().map(|snippet| &snippet.name)),
        }
    }

    /// Snippets and all that they need, to paste below `main`, under their notes.
    pub fn block(&self, names: &[String]) -> Result<String> {
        let unknown = |name| format!("there is no snippet `{name}`{}", self.hint(name));
        let wanted = names.iter().map(|name| self.get(name).ok_or_else(|| unknown(name).into()));
        let mut wanted = wanted.collect::<Result<Vec<_>>>()?;
        wanted.sort_by_key(|snippet| &snippet.name);
        wanted.dedup_by_key(|snippet| &snippet.name);
        let notes: String = wanted.iter().map(|snippet| snippet.notes()).collect();
        let names = Vec::from_iter(wanted.iter().map(|snippet| &*snippet.name));
        Ok(notes + &bundler::paste(&self.folder, &names).map_err(|error| error.to_string())?)
    }
}

const ALSO_CALLED: &str = "- Also called:";
const FENCE: &str = "```";

impl Snippet {
    fn read(folder: &Path, module: index::Module) -> Self {
        let index::Module { name, path, is_hidden, subject } = module;
        let usual = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let mut files = path.into_iter().chain(usual).map(|file| folder.join(file));
        let file = files.find(|file| file.is_file()).unwrap_or_default();
        let source = fs::read_to_string(&file).unwrap_or_default();
        let header = header(&source).map(str::trim).take_while(|line| !line.starts_with(FENCE));
        let header = header.map(String::from).collect();
        Self { name, subject, file, is_hidden, source, header, items: OnceLock::new() }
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
    fn notes(&self) -> String {
        let lines = self.header.iter().filter(|it| !it.is_empty() && !is_for_the_catalogue(it));
        format!("// {}: {}\n", self.name, Vec::from_iter(lines.cloned()).join("\n// "))
    }

    fn other_names(&self) -> impl Iterator<Item = &str> {
        let lists = self.header.iter().filter_map(|line| line.strip_prefix(ALSO_CALLED));
        lists.flat_map(|list| list.split(','))
    }

    /// Whether `letters` start at a word of its name, its summary or one of its other names.
    fn goes_by(&self, letters: &str) -> bool {
        self.phrases().iter().any(|phrase| phrase.starts_with(letters))
    }

    /// Whether `phrase` is among those words, and cuts none of them short.
    pub fn mentions(&self, phrase: &str) -> bool {
        self.phrases().contains(&words(phrase).concat())
    }

    /// Each run of words in its names and its summary, joined.
    fn phrases(&self) -> Vec<String> {
        let summary = self.summary();
        let mut phrases = Vec::new();
        for words in [&*self.name, &summary].into_iter().chain(self.other_names()).map(words) {
            for first in 0..words.len() {
                phrases.extend((first..words.len()).map(|last| words[first..=last].concat()));
            }
        }
        phrases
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
