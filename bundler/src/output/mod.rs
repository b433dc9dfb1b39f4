//! The finished bundle: its text, its way back to the sources, and saving it.

mod mark;

use crate::error::{Error, Place, Result};
use crate::load::{Crates, inputs};
use crate::support::files;
use crate::syntax::Code;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The smallest limit on source size among the big judges.
const JUDGE_LIMIT: usize = 64_000;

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
    origins: BTreeMap<usize, Place>,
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
        let (start, place) = self.origins.range(..=line).next_back()?;
        Some((&place.file, place.line + line - start))
    }

    /// Writes the bundle to `path`, where only an earlier bundle or an empty file may be.
    pub fn save(&self, path: &Path) -> Result<()> {
        if let Ok(existing) = path.canonicalize() {
            let is_source = |source: &PathBuf| source.canonicalize().is_ok_and(|it| it == existing);
            let is_ours = |old: String| mark::is_replaceable(&old, &self.text);
            if self.sources.iter().any(is_source)
                || !existing.is_file()
                || !std::fs::read_to_string(path).is_ok_and(is_ours)
            {
                let cause =
                    "it exists and is not an earlier bundle; remove it or choose another name";
                return Err(Error::in_file(path, cause));
            }
        }
        files::replace(path, &self.text).map_err(|error| Error::in_file(path, error))
    }
}

/// For each line of `program` that a token starts on, where the first such token came from.
fn origins(code: &Code, program: &str, offsets: &[usize]) -> BTreeMap<usize, Place> {
    let line_ends = Vec::from_iter(program.match_indices('\n').map(|(offset, _)| offset));
    let mut origins = BTreeMap::new();
    for (&offset, token) in offsets.iter().zip(code.tokens()) {
        let line = 1 + line_ends.partition_point(|&end| end < offset);
        origins.entry(line).or_insert_with(|| token.place.clone());
    }
    origins
}
