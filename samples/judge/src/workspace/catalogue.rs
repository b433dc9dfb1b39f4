//! The snippets, as their headers describe them.

use super::Workspace;
use crate::files::At;
use crate::Result;
use bundler::support::text::suggestion;
use std::fs;
use std::path::PathBuf;

/// Each public module of the library, in the order of their names.
pub struct Catalogue {
    folder: PathBuf,
    pub snippets: Vec<Snippet>,
}

pub struct Snippet {
    pub name: String,
    /// The lines of its `//!` header, up to its example.
    header: Vec<String>,
}

impl Catalogue {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let folder = workspace.root.join("snippets/src");
        let root = fs::read_to_string(folder.join("lib.rs")).at(&folder.join("lib.rs"))?;
        let snippet = |line: &str| {
            let name = line.trim().strip_prefix("pub mod ")?.split([';', '{']).next()?.trim();
            let mut paths = root.split("#[path = \"").skip(1).filter_map(|it| it.split('"').next());
            let moved = paths.find(|path| path.ends_with(&format!("/{name}.rs")));
            let files =
                [moved.map_or(format!("{name}.rs"), String::from), format!("{name}/mod.rs")];
            let source = files.iter().find_map(|file| fs::read_to_string(folder.join(file)).ok());
            Some(Snippet { name: name.into(), header: header(&source.unwrap_or_default()) })
        };
        let mut snippets = Vec::from_iter(root.trim_start_matches(BOM).lines().filter_map(snippet));
        snippets.sort_by(|a, b| a.name.cmp(&b.name));
        snippets.dedup_by(|a, b| a.name == b.name);
        Ok(Self { folder, snippets })
    }

    pub fn get(&self, name: &str) -> Option<&Snippet> {
        self.snippets.iter().find(|snippet| snippet.name == name.replace('-', "_"))
    }

    /// The snippets that go by `phrase`, or if none does, those that have each of its words.
    pub fn search(&self, phrase: &str) -> Vec<&Snippet> {
        let having = |wanted: &[String]| -> Vec<_> {
            let has_all = |it: &&Snippet| wanted.iter().all(|letters| it.goes_by(letters));
            self.snippets.iter().filter(has_all).collect()
        };
        let words = words(phrase);
        Some(having(&[words.concat()]))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| having(&words))
    }

    /// What to add to "there is no snippet `name`".
    pub fn hint(&self, name: &str) -> String {
        let module = name.replace('-', "_");
        if self.folder.join(format!("{module}.rs")).is_file() {
            return format!("; add `pub mod {module};` to snippets/src/lib.rs");
        }
        match self.search(name)[..] {
            [only] => format!("; did you mean `{}`?", only.name),
            _ => suggestion(&module, self.snippets.iter().map(|snippet| &snippet.name)),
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

impl Snippet {
    pub fn summary(&self) -> String {
        self.header.split(String::is_empty).next().unwrap_or_default().join(" ")
    }

    /// Its header as a comment, without the lines that are of use only here.
    fn notes(&self) -> String {
        let is_for_here =
            |line: &str| line.starts_with("- Verified by") || line.starts_with(ALSO_CALLED);
        let lines = self.header.iter().filter(|line| !line.is_empty() && !is_for_here(line));
        format!("// {}: {}\n", self.name, Vec::from_iter(lines.cloned()).join("\n// "))
    }

    /// Whether `letters` start at a word of its name, its summary or one of its other names.
    fn goes_by(&self, letters: &str) -> bool {
        let others = self.header.iter().filter_map(|line| line.strip_prefix(ALSO_CALLED));
        let summary = self.summary();
        let mut names =
            [&*self.name, &summary].into_iter().chain(others.flat_map(|it| it.split(',')));
        names.any(|name| {
            let words = words(name);
            (0..words.len()).any(|first| words[first..].concat().starts_with(letters))
        })
    }
}

const BOM: char = '\u{feff}';

fn header(source: &str) -> Vec<String> {
    let lines = source.trim_start_matches(BOM).trim_start().lines();
    let header = lines.map_while(|line| line.trim().strip_prefix("//!")).map(str::trim);
    header.take_while(|line| !line.starts_with("```")).map(String::from).collect()
}

/// In lower case, and without blanks, hyphens, dashes or other marks.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
