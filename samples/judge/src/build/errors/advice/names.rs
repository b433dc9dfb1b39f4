//! A name that is not in scope, or a path that leads nowhere.

use super::{akin, among_own, named, see, Adviser};
use crate::build::errors::mistake::Mistake;
use crate::catalogue::{Item, Sort};
use crate::text::words;

impl Adviser<'_> {
    pub(super) fn on_unknown_name(&self, name: &str, error: &Mistake) -> Vec<String> {
        let asked = self.program.asked_of_crate(&error.main);
        if !asked.is_empty() {
            let helps = Vec::from_iter(asked.iter().flat_map(|name| self.instead_of(name)));
            return if helps.is_empty() { self.instead_of(name) } else { helps };
        }
        if name.contains("::")
            && self.catalogue.libraries.iter().any(|it| name.starts_with(&it.name))
        {
            return self.instead_of(name.rsplit("::").next().unwrap_or(name));
        }
        let is_a = |kind: &str| error.message.starts_with(&format!("cannot find {kind}"));
        let is_module = error.message.contains("module");
        if let Some(snippet) = self.catalogue.listed().find(|it| is_module && it.module == name) {
            return vec![format!("import it with `use {};`", snippet.path())];
        }
        if let Some(cure) = self.catalogue.cure_if_unlisted(name).filter(|_| is_module) {
            return vec![cure];
        }
        if error.suggests_std() {
            return Vec::from_iter(self.idiom(name).filter(|_| is_a("type")));
        }
        if let Some(helps) = among_own(name, self.program.declared()).filter(|_| !is_a("macro")) {
            return helps;
        }
        if is_a("value") {
            // Most are misspelt variables, and only happen to have a function's name.
            let mut found = self.items(|item| item.name == name && item.owner.is_none());
            found.retain(|(snippet, item)| item.sort == Sort::Constant || snippet.module == name);
            return found.into_iter().map(|found| self.pointer(name, found)).collect();
        }
        let is_type = name.starts_with(char::is_uppercase);
        let fits = |item: &Item| match item.sort {
            Sort::Macro => is_a("macro"),
            Sort::Type | Sort::Trait => is_type,
            Sort::Function | Sort::TraitMethod => is_a("function"),
            Sort::Constant | Sort::Method => false,
        };
        let is_ours = !self.items(|item| fits(item) && item.name == name).is_empty();
        if let Some(idiom) = self.idiom(name).filter(|_| is_a("function") && !is_ours) {
            return vec![idiom];
        }
        let meanings = self.meanings(name, |item| fits(item) || is_called(item, name));
        // A near name that is in scope is likelier than one that is not.
        if meanings.is_empty() && !error.suggests_code() {
            return Vec::from_iter(self.guess_at_type(name));
        }
        meanings
    }

    /// Ours for `name`, which was asked of another library or of the wrong snippet.
    pub fn instead_of(&self, name: &str) -> Vec<String> {
        if let Some(cure) = self.catalogue.cure_if_unlisted(name) {
            return vec![cure];
        }
        let meanings = self.meanings(name, |item| item.owner.is_none() || is_called(item, name));
        if meanings.is_empty() {
            return Vec::from_iter(self.guess_at_type(name));
        }
        meanings
    }

    pub fn manual_of(&self, snippet: &str) -> Option<String> {
        self.catalogue.get(snippet).map(see)
    }

    fn guess_at_type(&self, name: &str) -> Option<String> {
        let mut types = self.items(|item| item.sort == Sort::Type);
        // `Max` is no `MaxFlow`.
        types.retain(|(_, it)| name.starts_with(char::is_uppercase) && !it.name.starts_with(name));
        let has_two_words = name.matches(char::is_uppercase).count() > 1;
        let described = || {
            let snippet = *self.catalogue.search(name).first().filter(|_| has_two_words)?;
            types.iter().copied().find(|(it, _)| it.name == snippet.name)
        };
        let (snippet, item) = described().or_else(|| akin(name, &types).first().copied())?;
        let import = format!("`use {}::{};`", snippet.path(), item.name);
        Some(format!("is `{name}` our `{}`? {import}\n{}", item.name, see(snippet)))
    }

    /// What `name` may stand for: items that `fit`, or else a snippet that goes by it.
    fn meanings(&self, name: &str, fits: impl Fn(&Item) -> bool) -> Vec<String> {
        let (free, methods): (Vec<_>, Vec<_>) =
            self.items(fits).into_iter().partition(|(_, item)| item.owner.is_none());
        let mut found = named(name, &free);
        if found.is_empty() {
            found = named(name, &methods);
        }
        if let Some(snippet) = self.catalogue.exact(name).filter(|_| found.is_empty()) {
            let own = free.iter().filter(|(it, _)| it.name == snippet.name);
            let like =
                |name| own.clone().find(|it| words(&it.1.name).concat() == words(name).concat());
            let Some(&item) = like(name).or(like(&snippet.module)) else {
                return vec![format!("for `{name}`, {}", see(snippet))];
            };
            found.push(item);
        }
        found.into_iter().map(|found| self.pointer(name, found)).collect()
    }
}

/// A type's method has its aliases among that type's methods alone.
fn is_called(item: &Item, alias: &str) -> bool {
    item.sort != Sort::Method && item.has_alias(alias)
}
