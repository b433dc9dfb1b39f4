//! The finished bundle: its text, its way back to the sources, and saving it.

mod mark;

pub use mark::{forecast, program_of};

use crate::error::{Error, Result};
use crate::load::{Crates, as_rustc_reads, inputs};
use crate::support::files;
use crate::syntax::Code;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The smallest limit on source size among the big judges.
const JUDGE_LIMIT: usize = 64_000;

const IN_THE_WAY: &str = "it exists and is not an earlier bundle; remove it or choose another name";

/// A submission.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// The file to submit.
    pub text: String,
    /// The edition that it is meant for.
    pub edition: String,
    /// What its author should know before submitting it.
    pub warnings: Vec<String>,
    /// The source files and manifests that it was made from.
    pub sources: Vec<PathBuf>,
    /// Every file whose contents or mere existence can change it. Many of them do not exist.
    pub inputs: Vec<PathBuf>,
    origins: BTreeMap<usize, (Arc<Path>, usize)>,
}

impl Bundle {
    /// `read` has the source files that were read for `code`.
    pub(crate) fn new(
        code: &Code,
        edition: &str,
        mut warnings: Vec<String>,
        crates: &Crates,
        read: Vec<PathBuf>,
    ) -> Self {
        let (program, offsets) = code.render();
        let text = mark::marked(&program, edition);
        if text.len() > JUDGE_LIMIT {
            warnings
                .push(format!("the bundle has {} bytes; some judges take only 64 KB", text.len()));
        }
        Self {
            text,
            edition: edition.into(),
            warnings,
            inputs: inputs::files(crates, &read),
            sources: inputs::manifests(crates).into_iter().chain(read).collect(),
            origins: origins(code, &program, &offsets),
        }
    }

    /// The user's file and line that `line` of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (start, (file, first)) = self.origins.range(..=line).next_back()?;
        Some((file, first + line - start))
    }

    /// As [`Self::save_with_backup`], for a caller who need not know of the copy.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.save_with_backup(path).map(drop)
    }

    /// Writes the bundle to `path`, where only an earlier bundle or an empty file may be. A bundle
    /// with no mark may have been edited, so it is first copied to a new file, whose path is given.
    pub fn save_with_backup(&self, path: &Path) -> Result<Option<PathBuf>> {
        let mut copy = None;
        if let Ok(existing) = path.canonicalize() {
            let is_source = |source: &PathBuf| source.canonicalize().is_ok_and(|it| it == existing);
            let may_be_bundle = existing.is_file() && !self.sources.iter().any(is_source);
            let old = may_be_bundle.then(|| std::fs::read_to_string(path).ok()).flatten();
            match old {
                Some(old) if mark::is_untouched(&old, &self.text) => {}
                Some(old) if mark::is_unmarked_bundle(&as_rustc_reads(&old)) => {
                    copy = Some(back_up(path, &old)?)
                }
                _ => return Err(Error::in_file(path, IN_THE_WAY)),
            }
        }
        files::replace(path, &self.text).map_err(|error| Error::in_file(path, error))?;
        Ok(copy)
    }
}

/// Writes `text` to the first of `PATH.1.bak`, `PATH.2.bak` and so on that is free.
fn back_up(path: &Path, text: &str) -> Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let mut copy = path.to_owned();
        copy.as_mut_os_string().push(format!(".{number}.bak"));
        match files::create(&copy, text) {
            Ok(()) => return Ok(copy),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Error::in_file(&copy, error)),
        }
    }
}

/// For each line of `program` that a token starts on, where the first such token came from.
fn origins(code: &Code, program: &str, offsets: &[usize]) -> BTreeMap<usize, (Arc<Path>, usize)> {
    let line_ends = Vec::from_iter(program.match_indices('\n').map(|(offset, _)| offset));
    let mut origins = BTreeMap::new();
    for (&offset, token) in offsets.iter().zip(code.tokens()) {
        let line = 1 + line_ends.partition_point(|&end| end < offset);
        origins.entry(line).or_insert_with(|| (token.place().file().clone(), token.place().line()));
    }
    origins
}
