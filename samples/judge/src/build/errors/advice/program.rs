//! What the user's file declares, imports and calls.

use crate::build::errors::diagnostic::Mark;
use crate::text::tokens::{self, Kind, Token};

pub struct Program<'a> {
    tokens: Vec<Token<'a>>,
}

pub struct Call<'a> {
    pub path: Vec<&'a str>,
    /// Whether a closure has begun among the arguments so far.
    pub is_in_closure: bool,
}

impl<'a> Program<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { tokens: tokens::of(source) }
    }

    /// The names of its items, at any depth.
    pub fn declared(&self) -> impl Iterator<Item = &'a str> + '_ {
        let keywords = ["fn", "struct", "enum", "trait", "type", "const", "static", "mod"];
        let pairs = self.tokens.windows(2).filter(move |pair| keywords.contains(&pair[0].text));
        pairs.map(|pair| pair[1].text).filter(|&name| name != "main")
    }

    /// The methods of its own traits, which any type may have.
    pub fn trait_methods(&self) -> impl Iterator<Item = &'a str> + '_ {
        let traits = tokens::places(&self.tokens, &["trait"]).map(|at| &self.tokens[at..]);
        let bodies = traits.map(|it| tokens::group(&it[tokens::find_outside(it, &["{"])..]).0);
        bodies.flat_map(|it| it.windows(2)).filter(|it| it[0].text == "fn").map(|it| it[1].text)
    }

    /// Whether `name` is one of its items or variables.
    pub fn declares(&self, name: &str) -> bool {
        self.declared().any(|own| own == name)
            || has(&self.tokens, &["let", name])
            || has(&self.tokens, &["let", "mut", name])
    }

    /// Whether it has `name` from `library`, whose prelude has this source.
    pub fn imports(&self, library: &str, prelude: &str, name: &str) -> bool {
        let is_in_prelude = has(&tokens::of(prelude), &[name]);
        let mut imports = self.uses().filter(|import| has(import, &[library]));
        imports.any(|it| has(it, &[name]) || is_in_prelude && has(it, &["prelude", "::", "*"]))
    }

    /// If `mark` is the crate of a `use`: the last name of each of its paths.
    pub fn asked_of_crate(&self, mark: &Mark) -> Vec<&'a str> {
        let is_marked = |token: &Token| token.line == mark.line && token.text == mark.marked();
        let import = self.uses().find(|it| it.first().is_some_and(is_marked)).unwrap_or_default();
        let paths = import.split(|token| matches!(token.text, "," | "}"));
        let ends = paths.filter_map(|path| path.split(|it| it.text == "as").next()?.last());
        ends.filter(|token| token.kind == Kind::Word).map(|token| token.text).collect()
    }

    /// The call that has `mark` in its arguments, and in no bracket of those.
    pub fn call_round(&self, mark: &Mark) -> Option<Call<'a>> {
        let line_start = self.tokens.iter().position(|token| token.line == mark.line)?;
        let before = self.tokens.get(..line_start + tokens::of(mark.before()).len())?;
        let (callee, arguments) = before.split_at(tokens::open_brackets(before).next()?);
        let is_in_path =
            |token: &Token| token.kind == Kind::Word || matches!(token.text, "::" | "<" | ">");
        let path = segments(callee.rsplit(|token| !is_in_path(token)).next()?);
        (arguments[0].text == "(").then(|| Call { path, is_in_closure: has(arguments, &["|"]) })
    }

    /// What stands between each `use` and its `;`.
    fn uses(&self) -> impl Iterator<Item = &[Token<'a>]> {
        let rests = self.tokens.split(|token| token.text == "use").skip(1);
        rests.filter_map(|rest| rest.split(|token| token.text == ";").next())
    }
}

/// The names in the path that `tokens` start with, without its type arguments.
pub fn segments<'a>(mut tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens = &tokens[..tokens::find_outside(tokens, &["("])];
    let mut names = Vec::new();
    while !tokens.is_empty() {
        let (segment, rest) = tokens.split_at(tokens::find_outside(tokens, &["::"]));
        names.extend(segment.last().filter(|last| last.kind == Kind::Word).map(|last| last.text));
        tokens = rest.get(1..).unwrap_or_default();
    }
    names
}

fn has(tokens: &[Token], texts: &[&str]) -> bool {
    tokens::places(tokens, texts).next().is_some()
}
