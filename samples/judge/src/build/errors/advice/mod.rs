//! What the catalogue has to say about an error: for unknown `names` a `use` line, for unknown
//! `methods` our name, and for wrong `calls` the signature.

mod calls;
mod methods;
mod names;
mod program;

use super::{mistake::Mistake, wording::remark};
use crate::catalogue::{Catalogue, Item, Snippet, Sort, MIN_STEM};
use crate::text;
use program::Program;
use std::path::PathBuf;

/// More meanings of one name would be a list to read, and no help.
const MAX_MEANINGS: usize = 3;

pub enum Advice {
    /// What a name should be, which settles the error.
    Names(Vec<String>),
    /// What was used wrongly.
    Signature(String),
}

pub struct Adviser<'a> {
    catalogue: &'a Catalogue,
    program: Program<'a>,
    /// The files that are in the program's bundle.
    bundled: &'a [PathBuf],
}

type Found<'a> = (&'a Snippet, &'a Item);
/// One or more, if there is anything to say.
pub type Helps = Option<Vec<String>>;

impl<'a> Adviser<'a> {
    pub fn new(catalogue: &'a Catalogue, source: &'a str, bundled: &'a [PathBuf]) -> Self {
        Self { catalogue, program: Program::new(source), bundled }
    }

    pub fn on(&self, error: &Mistake) -> Option<Advice> {
        let names = match (error.unknown_name(), &*error.code) {
            (Some(name), _) => self.on_unknown_name(name, error),
            (None, "E0599" | "E0608" | "E0609" | "E0616" | "E0624" | "E0658" | "E0689") => {
                self.on_unknown_method(error)
            }
            _ => None,
        };
        let usage = || Some(Advice::Signature(self.usage(self.callee(error)?, error)));
        names.map(Advice::Names).or_else(usage)
    }

    pub fn on_missing_main(&self) -> String {
        let guess = text::nearest("main", self.program.declared());
        "there is no `fn main`".to_owned()
            + &guess.map_or(String::new(), |it| format!("; is it `{it}`?"))
    }

    /// The bundler's "`MODULE` has no public `NAME`", with our help in place of its guess.
    pub fn on_refusal(&self, message: &str) -> Option<String> {
        let (start, rest) = message.split_once("` has no public `")?;
        let (module, name) = (start.rsplit('`').next()?, rest.split('`').next()?);
        let (complaint, helps) = match self.instead_of(name) {
            Some(meanings) => (format!("{start}` has no public `{name}`"), meanings),
            None => (message.into(), vec![see(self.catalogue.get(module)?)]),
        };
        Some(helps.iter().fold(complaint, |text, help| text + &remark("help", help)))
    }

    fn idiom(&self, name: &str) -> Helps {
        Some(vec![format!("`{name}` is written another way\n{}", self.catalogue.idiom(name)?)])
    }

    fn is_imported(&self, (snippet, item): Found) -> bool {
        let prelude = self.catalogue.prelude(&snippet.library);
        self.program.imports(&snippet.library, prelude, item.owner.as_ref().unwrap_or(&item.name))
    }

    fn items(&self, is_wanted: impl Fn(&Item) -> bool) -> Vec<Found<'a>> {
        let mut found = Vec::from_iter(self.catalogue.items().filter(|(_, item)| is_wanted(item)));
        found.sort_by_key(|(snippet, _)| !self.is_bundled(snippet));
        found
    }

    fn is_bundled(&self, snippet: &Snippet) -> bool {
        self.bundled.contains(&snippet.file)
    }

    /// What to do about an item for which the user typed `typed`.
    fn pointer(&self, typed: &str, (snippet, item): Found) -> String {
        let (name, head) = (&item.name, item.owner.as_ref().unwrap_or(&item.name));
        let import = match item.sort {
            Sort::Macro => format!("`use {}::{name};`", snippet.library),
            _ => format!("`use {}::{head};`", snippet.path()),
        };
        let cure = match (name == typed, self.is_imported((snippet, item))) {
            (true, true) if item.sort == Sort::TraitMethod => format!("`{name}` is a method"),
            (true, _) => format!("import it with {import}"),
            (false, true) => format!("here it is `{name}`"),
            (false, false) => format!("`{typed}` is `{name}` here: {import}"),
        };
        match item.sort {
            Sort::Function | Sort::Method | Sort::TraitMethod => {
                format!("{cure}\n{}", item.description())
            }
            _ if name == typed => cure,
            _ => format!("{cure}\n{}\n{}", item.summary(), see(snippet)),
        }
    }
}

/// If `name` is, or is nearly, one of the user's `own`: then the library has no say.
fn among_own<'a>(name: &str, own: impl Iterator<Item = &'a str>) -> Option<Helps> {
    let is_type = |name: &str| name.starts_with(char::is_uppercase);
    let own = text::nearest(name, own.filter(|own| is_type(own) == is_type(name)))?;
    Some(any((own != name).then(|| format!("did you mean your own `{own}`?"))))
}

/// The first few of `items` that have `name`; or if none has, of those that have it as an alias.
fn named<'a>(name: &str, items: &[Found<'a>]) -> Option<Vec<Found<'a>>> {
    let having = |has_it: &dyn Fn(&Item) -> bool| {
        any(items.iter().copied().filter(|(_, item)| has_it(item)).take(MAX_MEANINGS))
    };
    having(&|item| item.name == name).or_else(|| having(&|item| item.has_alias(name)))
}

/// Nothing, in place of an empty list.
fn any<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

/// Those of `items` that `name` is a misspelling, a shortening or a lengthening of, the likeliest first.
fn akin<'a>(name: &str, items: &[Found<'a>]) -> Vec<Found<'a>> {
    let guess = text::nearest(name, items.iter().map(|(_, item)| &item.name));
    let is_misspelt = |item: &Item| guess.as_ref() == Some(&item.name);
    let starts = |whole: &str, stem: &str| stem.len() >= MIN_STEM && whole.starts_with(stem);
    let mut akin = items.to_vec();
    akin.retain(|(_, it)| is_misspelt(it) || starts(name, &it.name) || starts(&it.name, name));
    akin.sort_by_key(|(_, it)| (!is_misspelt(it), it.name.len().abs_diff(name.len())));
    akin.truncate(MAX_MEANINGS);
    akin
}

fn see(snippet: &Snippet) -> String {
    format!("see `just snippets {}`", snippet.name)
}
