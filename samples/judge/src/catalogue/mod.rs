//! The snippets of a workspace's libraries, as their sources describe them: `index` reads a `lib.rs`,
//! `snippet` a header, and `items` the code below it.

mod idioms;
mod index;
mod items;
mod signature;
mod snippet;
mod spans;

pub use items::{Item, Sort};
pub use snippet::Snippet;

use crate::text::{letters, suggestion, words};
use crate::workspace::{Library, Workspace};
use crate::{files, Result};
use std::fs;

/// The module that only gathers the others' names.
const PRELUDE: &str = "prelude";
/// The fewest letters that make one name the start of another, and not by chance.
pub const MIN_STEM: usize = 3;

/// Each public module: by library, by subject and then by name.
#[derive(Default)]
pub struct Catalogue {
    pub libraries: Vec<Library>,
    pub snippets: Vec<Snippet>,
    preludes: Vec<Snippet>,
}

impl Catalogue {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let mut catalogue = Self::default();
        for library in workspace.libraries()? {
            catalogue.add(library)?;
        }
        Ok(catalogue)
    }

    fn add(&mut self, library: Library) -> Result {
        let mut snippets = index::snippets(&library)?;
        self.preludes.extend(snippets.extract_if(.., |it| it.name == PRELUDE));
        for subject in snippets.chunk_by_mut(|a, b| a.subject == b.subject) {
            subject.sort_by(|a, b| a.name.cmp(&b.name));
        }
        snippets.dedup_by(|a, b| a.name == b.name);
        for snippet in &mut snippets {
            if self.get(&snippet.name).is_some() {
                snippet.name = snippet.path();
            }
            if snippet.subject.is_empty() && !self.libraries.is_empty() {
                snippet.subject = library.name.clone();
            }
        }
        self.snippets.extend(snippets);
        self.libraries.push(library);
        Ok(())
    }

    /// The source of a library's prelude; empty if it has none.
    pub fn prelude(&self, library: &str) -> &str {
        self.preludes.iter().find(|it| it.library == library).map_or("", |it| &it.source)
    }

    /// The code to write for `name`, which is some other library's call, or a need that std meets.
    pub fn idiom(&self, name: &str) -> Option<String> {
        let page = |library: &Library| fs::read_to_string(library.folder.join("idioms.md"));
        self.libraries.iter().flat_map(page).find_map(|page| idioms::find(&page, name))
    }

    /// Every item of every snippet.
    pub fn items(&self) -> impl Iterator<Item = (&Snippet, &Item)> + Clone {
        self.snippets
            .iter()
            .flat_map(|snippet| snippet.items().iter().map(move |item| (snippet, item)))
    }

    /// The snippet called `phrase`; or else the only one that has it as another name, or as that of
    /// a type or a function.
    pub fn exact(&self, phrase: &str) -> Option<&Snippet> {
        let is_it = |name: &str| letters(name) == letters(phrase);
        let only = |is_wanted: &dyn Fn(&Snippet) -> bool| {
            let mut found = self.snippets.iter().filter(|it| is_wanted(it));
            found.next().filter(|_| found.next().is_none())
        };
        let is_item = |item: &Item| {
            item.owner.is_none() && (is_it(&item.name) || item.aliases.iter().any(|it| is_it(it)))
        };
        only(&|snippet| is_it(&snippet.name) || snippet.path() == phrase)
            .or_else(|| only(&|snippet| snippet.other_names().any(is_it)))
            .or_else(|| only(&|snippet| snippet.items().iter().any(is_item)))
    }

    /// The first that has this name in its library.
    pub fn module(&self, name: &str) -> Option<&Snippet> {
        self.snippets.iter().find(|snippet| snippet.module == name)
    }

    pub fn get(&self, name: &str) -> Option<&Snippet> {
        let name = name.replace('-', "_");
        self.snippets.iter().find(|snippet| snippet.name == name || snippet.path() == name)
    }

    /// The snippets that go by `phrase`, or if none does, those that have each of its words. Those
    /// that have it in their own names come first.
    pub fn search(&self, phrase: &str) -> Vec<&Snippet> {
        let typed = words(phrase);
        let listed = self.snippets.iter().filter(|_| !typed.is_empty());
        let goes_by = |it: &&Snippet| it.mentions(phrase) || it.is_abbreviated_as(&typed);
        let mut found = Vec::from_iter(listed.clone().filter(goes_by));
        if found.is_empty() {
            found.extend(listed.filter(|it| typed.iter().all(|word| it.mentions(word))));
        }
        found.sort_by_key(|it| !typed.iter().all(|word| it.module.contains(word)));
        found
    }

    /// What to add to "there is no snippet `name`".
    pub fn hint(&self, name: &str) -> String {
        let module = name.replace('-', "_");
        if module == PRELUDE && !self.preludes.is_empty() {
            return "; that is an import, so name the snippets themselves".into();
        }
        if let Some(cure) = self.cure_if_unlisted(&module) {
            return format!("; {cure}");
        }
        match self.search(name)[..] {
            [only] => format!("; did you mean `{}`?", only.name),
            _ => suggestion(&module, self.snippets.iter().map(|snippet| &snippet.name)),
        }
    }

    /// What to do if `module` is a file of a library whose `lib.rs` does not offer it.
    pub fn cure_if_unlisted(&self, module: &str) -> Option<String> {
        let is_unlisted = self.get(module).is_none() && ![PRELUDE, "lib"].contains(&module);
        let mut folders = self.libraries.iter().map(|library| &library.folder);
        let folder = folders.find(|it| is_unlisted && it.join(format!("{module}.rs")).is_file())?;
        Some(format!("add `pub mod {module};` to {}", files::shown(&folder.join("lib.rs"))))
    }

    /// Snippets and all that they need, to paste below `main`, under their notes.
    pub fn block(&self, names: &[String]) -> Result<String> {
        let unknown = |name| format!("there is no snippet `{name}`{}", self.hint(name));
        let wanted = names.iter().map(|name| self.get(name).ok_or_else(|| unknown(name).into()));
        let mut wanted = wanted.collect::<Result<Vec<_>>>()?;
        wanted.sort_by_key(|snippet| &snippet.name);
        wanted.dedup_by_key(|snippet| &snippet.name);
        let mut block = String::from_iter(wanted.iter().map(|snippet| snippet.notes()));
        for Library { name, folder, .. } in &self.libraries {
            let own = wanted.iter().filter(|snippet| self.block_for(snippet, &wanted) == name);
            let modules = Vec::from_iter(own.map(|snippet| &*snippet.module));
            if !modules.is_empty() {
                block += &bundler::paste(folder, &modules).map_err(|error| error.to_string())?;
            }
        }
        Ok(block)
    }

    /// The block of each snippet alone, in their order.
    pub fn single_blocks(&self) -> Result<Vec<String>> {
        let mut blocks = Vec::from_iter(self.snippets.iter().map(Snippet::notes));
        for Library { name, folder, .. } in &self.libraries {
            let own = self.snippets.iter().zip(&mut blocks).filter(|(it, _)| it.library == *name);
            let (modules, blocks): (Vec<_>, Vec<_>) = own.map(|it| (&*it.0.module, it.1)).unzip();
            let pasted =
                bundler::paste_each(folder, &modules).map_err(|error| error.to_string())?;
            blocks.into_iter().zip(pasted).for_each(|(block, text)| *block += &text);
        }
        Ok(blocks)
    }

    /// The library whose block is to hold `snippet`. That of another which names its library shares
    /// one copy with it, so that their types agree.
    fn block_for<'a>(&self, snippet: &'a Snippet, wanted: &[&'a Snippet]) -> &'a str {
        let builds_on_it = |other: &&&Snippet| {
            other.source.contains(&format!("{}::", snippet.library))
                && self.get(&format!("{}::{}", other.library, snippet.module)).is_none()
        };
        &wanted.iter().find(builds_on_it).unwrap_or(&snippet).library
    }
}
