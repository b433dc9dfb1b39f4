//! Text that knows where each of its lines came from, and the edits that each stage makes to it.

use crate::error::{Error, Result};
use crate::load::{CrateId, SOLUTION};
use crate::support::paths::shown;
use crate::support::syntax::{At, ItemId, ItemKind, ROOT, Span, Tree, line_ends};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub file: Arc<Path>,
    pub line: usize,
    pub krate: CrateId,
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub text: String,
    /// One for each line.
    pub origins: Vec<Origin>,
}

impl Listing {
    pub fn new(text: String, file: &Path, krate: CrateId) -> Self {
        let (file, lines) = (Arc::<Path>::from(file), 1..=line_ends(&text) + 1);
        Self {
            origins: lines.map(|line| Origin { file: file.clone(), line, krate }).collect(),
            text,
        }
    }

    pub fn parse(&self) -> Result<Code<'_>> {
        let tree = Tree::parse(&self.text).map_err(|(offset, cause)| self.error(offset, cause))?;
        Ok(Code { tree, listing: self })
    }

    /// The user's file and line for a `line` of this, from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        self.origins.get(line.checked_sub(1)?).map(|origin| (&*origin.file, origin.line))
    }

    fn error(&self, offset: usize, cause: &str) -> Error {
        let before = &self.text[..offset];
        let Origin { file, line, .. } = &self.origins[line_ends(before)];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Error { message: format!("{}:{line}:{column}: {cause}", shown(file)), ..Error::default() }
    }

    /// Appends `text`, whose lines have `origins`; the last of those serves for any more. A line's
    /// origin is that of the first thing on it.
    pub fn push(&mut self, text: &str, origins: &[Origin]) {
        let origin = |line: usize| origins[line.min(origins.len() - 1)].clone();
        if self.text.trim_end_matches([' ', '\t']).ends_with('\n') || self.text.is_empty() {
            self.origins.pop();
            self.origins.push(origin(0));
        }
        self.origins.extend((1..=line_ends(text)).map(origin));
        self.text += text;
    }

    /// Appends `opening` and then `body` between braces. An indent would cost a judge's bytes.
    pub fn push_module(&mut self, opening: &str, body: &Listing) {
        self.push(&format!("{opening} {{\n"), &body.origins[..1]);
        self.push(body.text.trim_end(), &body.origins);
        self.push("\n}", &body.origins[..1]);
    }
}

/// A listing with its tokens and items.
pub struct Code<'a> {
    tree: Tree<'a>,
    pub listing: &'a Listing,
}

impl<'a> std::ops::Deref for Code<'a> {
    type Target = Tree<'a>;

    fn deref(&self) -> &Tree<'a> {
        &self.tree
    }
}

impl Code<'_> {
    pub fn origin(&self, at: At) -> &Origin {
        &self.listing.origins[self.line(at) - 1]
    }

    pub fn in_library(&self, at: At) -> bool {
        at < self.tokens.len() && self.origin(at).krate != SOLUTION
    }

    /// Each library and its module.
    pub fn libraries(&self) -> impl Iterator<Item = (CrateId, ItemId)> {
        let items = self[ROOT].children.iter().map(|&id| (self.origin(self[id].keyword).krate, id));
        items.filter(|&(krate, id)| krate != SOLUTION && self[id].kind == ItemKind::Module)
    }

    pub fn at_library_root(&self, id: ItemId) -> bool {
        self.in_library(self[id].keyword) && self.holders(id).count() == 2
    }

    pub fn error(&self, at: At, cause: impl AsRef<str>) -> Error {
        self.listing.error(self.tokens[at].start, cause.as_ref())
    }

    /// The bytes between token `at` and the one before it.
    pub fn gap_before(&self, at: At) -> Range<usize> {
        let start = at.checked_sub(1).map_or(0, |last| self.tokens[last].end());
        start..self.tokens.get(at).map_or(self.source.len(), |token| token.start)
    }

    /// Where the line ends that the token before `at` is the last on, if it is.
    fn line_end_before(&self, at: At) -> Option<usize> {
        let gap = self.gap_before(at);
        let (rest, _) = self.source[gap.clone()].split_once('\n')?;
        (rest.trim().is_empty() || rest.trim().starts_with("//")).then_some(gap.start + rest.len())
    }
}

/// Changes to one `Code`. Of two that overlap, the outer one is made.
pub struct Edits<'a> {
    code: &'a Code<'a>,
    changes: Vec<(Range<usize>, Listing)>,
}

impl<'a> Edits<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        Self { code, changes: Vec::new() }
    }

    pub fn splice(&mut self, bytes: Range<usize>, listing: Listing) {
        self.changes.push((bytes, listing));
    }

    pub fn rewrite(&mut self, bytes: Range<usize>, text: &str) {
        self.splice(bytes, Listing { text: text.into(), origins: Vec::new() });
    }

    pub fn insert(&mut self, offset: usize, text: &str) {
        self.rewrite(offset..offset, text);
    }

    /// The solution keeps its line numbers.
    pub fn replace(&mut self, span: Span, text: &str) {
        let lines = line_ends(self.code.spelling(span.clone()));
        let kept = if self.code.in_library(span.start) { 0 } else { lines };
        self.rewrite(self.code.bytes(span), &(text.to_owned() + &"\n".repeat(kept)));
    }

    /// Removes `span`, and in a library the blanks after it.
    pub fn lift(&mut self, span: Span) {
        let gap = self.code.gap_before(span.end);
        let blanks = self.code.source[gap.clone()].trim_start().len();
        if self.code.in_library(span.start) {
            self.rewrite(gap.start..gap.end - blanks, "");
        }
        self.replace(span, "");
    }

    /// Removes `span`, and in a library the lines that it has to itself, with their comments.
    pub fn remove(&mut self, span: Span) {
        match (self.code.line_end_before(span.start), self.code.line_end_before(span.end)) {
            (Some(start), Some(end)) if self.code.in_library(span.start) => {
                self.rewrite(start..end, "")
            }
            _ => self.lift(span),
        }
    }

    pub fn apply(mut self) -> Listing {
        let Listing { text, origins } = self.code.listing;
        self.insert(text.len(), "");
        self.changes.sort_by_key(|(it, _)| (it.start, !it.is_empty(), std::cmp::Reverse(it.end)));
        let line_ends = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        let origins_from = |offset| &origins[line_ends.partition_point(|&end| end < offset)..];
        let (mut edited, mut done) = (Listing::default(), 0);
        for (bytes, new) in self.changes {
            if bytes.start >= done {
                edited.push(&text[done..bytes.start], origins_from(done));
                let here = &origins_from(bytes.start)[..1];
                edited.push(&new.text, if new.origins.is_empty() { here } else { &new.origins });
            }
            done = done.max(bytes.end);
        }
        edited
    }
}
