//! The texts that tokens are cut from, and places in the user's files.

use crate::error::Error;
use crate::support::paths::shown;
use std::cell::OnceCell;
use std::fmt::Display;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

pub struct Source {
    pub text: String,
    path: Arc<Path>,
    /// If the bundler wrote the text, where all of it counts as standing.
    model: Option<Place>,
    /// Most files are read and never pointed at, so their lines are not counted.
    line_ends: OnceCell<Vec<usize>>,
}

impl Source {
    pub fn of_file(text: String, path: &Path) -> Rc<Self> {
        Rc::new(Self { text, path: path.into(), model: None, line_ends: OnceCell::new() })
    }

    /// A text that is in no file.
    pub fn written_at(text: String, model: Place) -> Rc<Self> {
        let path = model.file().clone();
        Rc::new(Self { text, path, model: Some(model), line_ends: OnceCell::new() })
    }

    pub fn place(self: &Rc<Self>, offset: usize) -> Place {
        self.model.clone().unwrap_or_else(|| Place { source: self.clone(), offset })
    }
}

/// A byte of one of the user's files.
#[derive(Clone)]
pub struct Place {
    source: Rc<Source>,
    offset: usize,
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.source, &other.source) && self.offset == other.offset
    }
}

impl Place {
    pub fn file(&self) -> &Arc<Path> {
        &self.source.path
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        let find = || self.source.text.match_indices('\n').map(|(offset, _)| offset).collect();
        1 + self.source.line_ends.get_or_init(find).partition_point(|&end| end < self.offset)
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        1 + self.source.text[..self.offset].chars().rev().take_while(|&c| c != '\n').count()
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error(format!("{}:{}:{}: {cause}", shown(self.file()), self.line(), self.column()))
    }
}
