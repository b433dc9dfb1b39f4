//! A name that is not in scope, or a path that leads nowhere.

use super::{akin, among_own, any, named, see, Adviser, Helps};
use crate::build::errors::mistake::Mistake;
use crate::catalogue::{Item, Snippet, Sort};
use crate::text::letters;

impl Adviser<'_> {
    pub(super) fn on_unknown_name(&self, name: &str, error: &Mistake) -> Helps {
        if let Some(asked) = any(self.program.asked_of_crate(&error.main)) {
            let helps = asked.iter().flat_map(|name| self.instead_of(name)).flatten();
            return any(helps).or_else(|| self.instead_of(name));
        }
        let is_in_ours = self.catalogue.libraries.iter().any(|it| name.starts_with(&it.name));
        if let Some((_, last)) = name.rsplit_once("::").filter(|_| is_in_ours) {
            return self.instead_of(last);
        }
        let import = |snippet: &Snippet| format!("import it with `use {};`", snippet.path());
        let cure = self.catalogue.module(name).map(import);
        let cure = cure.or_else(|| self.catalogue.cure_if_unlisted(name));
        if cure.is_some() && error.message.contains("module") {
            return any(cure);
        }
        let is_a = |kind: &str| error.message.starts_with(&format!("cannot find {kind}"));
        if error.suggests_std() {
            return self.idiom(name).filter(|_| is_a("type"));
        }
        if let Some(helps) = among_own(name, self.program.declared()).filter(|_| !is_a("macro")) {
            return helps;
        }
        if is_a("value") {
            // Most are misspelt variables, and only happen to have a function's name.
            let mut found = self.items(|item| item.name == name && item.owner.is_none());
            found.retain(|(snippet, item)| item.sort == Sort::Constant || snippet.module == name);
            return any(found.into_iter().map(|found| self.pointer(name, found)));
        }
        let fits = |item: &Item| match item.sort {
            Sort::Macro => is_a("macro"),
            Sort::Type | Sort::Trait => name.starts_with(char::is_uppercase),
            Sort::Function | Sort::TraitMethod => is_a("function"),
            Sort::Constant | Sort::Method => false,
        };
        let is_ours = !self.items(|item| fits(item) && item.name == name).is_empty();
        (self.idiom(name).filter(|_| is_a("function") && !is_ours))
            .or_else(|| self.meanings(name, fits))
            // A near name that is in scope is likelier than one that is not.
            .or_else(|| self.guess_at_type(name).filter(|_| !error.suggests_code()))
    }

    /// Ours for `name`, which was asked of another library or of the wrong snippet.
    pub(super) fn instead_of(&self, name: &str) -> Helps {
        any(self.catalogue.cure_if_unlisted(name))
            .or_else(|| self.meanings(name, |item| item.owner.is_none()))
            .or_else(|| self.guess_at_type(name))
    }

    fn guess_at_type(&self, name: &str) -> Helps {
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
        Some(vec![format!("is `{name}` our `{}`? {import}\n{}", item.name, see(snippet))])
    }

    /// What `name` may stand for: items that `fit` or have it as an alias, or else a snippet that goes
    /// by it. A type's method has its aliases among that type's methods alone.
    fn meanings(&self, name: &str, fits: impl Fn(&Item) -> bool) -> Helps {
        let items = self.items(|it| fits(it) || it.sort != Sort::Method && it.has_alias(name));
        let (free, methods): (Vec<_>, Vec<_>) = items.iter().partition(|it| it.1.owner.is_none());
        if let Some(found) = named(name, &free).or_else(|| named(name, &methods)) {
            return any(found.into_iter().map(|found| self.pointer(name, found)));
        }
        let snippet = self.catalogue.exact(name)?;
        let own = free.iter().filter(|(it, _)| it.name == snippet.name);
        let like = |name| own.clone().find(|it| letters(&it.1.name) == letters(name));
        let help = like(name).or(like(&snippet.module)).map(|&item| self.pointer(name, item));
        Some(vec![help.unwrap_or_else(|| format!("for `{name}`, {}", see(snippet)))])
    }
}
