//! What the user's file declares, imports and calls.

use crate::text;
use bundler::support::diagnostic::Mark;
use bundler::support::syntax::ItemKind::{Call, Crate, Impl, Import, Trait, Use};
use bundler::support::syntax::{tokens, At, Item, Kind, Tree};

pub struct Program<'a>(Tree<'a>);

impl<'a> Program<'a> {
    pub fn new(source: &'a str) -> Self {
        Self(text::parse(source))
    }

    /// The names of its items, at any depth.
    pub fn declared(&self) -> impl Iterator<Item = &'a str> + '_ {
        let items = self.0.items[1..]
            .iter()
            .filter(|it| !matches!(it.kind, Call | Crate | Impl | Import | Use));
        items.map(|item| item.name).filter(|&name| name != "main")
    }

    /// The methods of its own traits, which any type may have.
    pub fn trait_methods(&self) -> impl Iterator<Item = &'a str> + '_ {
        self.0.of_kind(Trait).flat_map(|id| &self.0[id].children).map(|&id| self.0[id].name)
    }

    /// Whether `name` is one of its items or variables.
    pub fn declares(&self, name: &str) -> bool {
        let binds =
            |at| self.0.reads(at, &["let", name]) || self.0.reads(at, &["let", "mut", name]);
        self.declared().any(|own| own == name) || self.0.all().any(binds)
    }

    /// Whether it has `name` from `library`, whose prelude has this source.
    pub fn imports(&self, library: &str, prelude: &str, name: &str) -> bool {
        let is_in_prelude = text::parse(prelude).items.iter().any(|item| item.name == name);
        self.imports_from(|at| self.0.text(at) == library).any(|import| {
            let has = |segment| import.path.iter().any(|&at| self.0.text(at) == segment);
            has(name) || is_in_prelude && import.name == "*" && has("prelude")
        })
    }

    /// If `mark` is the crate of a `use`: the last name of each of its paths.
    pub fn asked_of_crate(&self, mark: &Mark) -> Vec<&'a str> {
        let imports = self.imports_from(|at| Some(at) == self.place(mark));
        let lasts = imports.filter(|it| it.name != "*").flat_map(|it| it.path.last());
        lasts.map(|&at| self.0.text(at)).collect()
    }

    fn imports_from(&self, is_crate: impl Fn(At) -> bool) -> impl Iterator<Item = &Item<'a>> {
        let imports = self.0.of_kind(Import).map(|id| &self.0[id]);
        imports.filter(move |import| import.path.first().is_some_and(|&at| is_crate(at)))
    }

    /// The path of the call that has `mark` in its arguments, and in no bracket of those; and whether
    /// a closure has begun among them by then.
    pub fn call_round(&self, mark: &Mark) -> Option<(Vec<&'a str>, bool)> {
        let at = self.place(mark)?;
        let open = self.0.groups_round(at).next().filter(|&open| self.0.text(open) == "(")?;
        Some((self.callee(open), (open..=at).any(|at| self.0.text(at) == "|")))
    }

    /// The path of the call that starts at `mark`.
    pub fn call_at(&self, mark: &Mark) -> Option<Vec<&'a str>> {
        let open = (self.place(mark)?..self.0.tokens.len()).find(|&at| self.0.text(at) == "(")?;
        Some(self.callee(open))
    }

    /// The names in the path before the bracket at `open`, without its type arguments.
    fn callee(&self, open: At) -> Vec<&'a str> {
        let (mut names, mut depth) = (Vec::new(), 0);
        for at in (0..open).rev() {
            match self.0.text(at) {
                ">" => depth += 1,
                "<" if depth > 0 => depth -= 1,
                text if depth > 0 || text == "::" => {}
                name if self.0.is(at, Kind::Word)
                    && (names.is_empty() || self.0.text(at + 1) == "::") =>
                {
                    names.insert(0, name)
                }
                _ => break,
            }
        }
        names
    }

    /// The token that `mark` starts at.
    fn place(&self, mark: &Mark) -> Option<At> {
        let line_start = self.0.all().find(|&at| self.0.line(at) == mark.line)?;
        let before = tokens(&mark.text[..mark.range.start]).ok()?.len();
        Some(line_start + before).filter(|&at| at < self.0.tokens.len())
    }
}
