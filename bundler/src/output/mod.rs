//! The finished bundle: its text, its way back to the sources, and saving it.

mod mark;

pub use mark::forecast;

use crate::error::{Error, Result};
use crate::listing::{Code, Listing};
use crate::load::{LeftOut, Program, inputs::Inputs};
use crate::support::files;
use std::path::{Path, PathBuf};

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
    /// The crates that it names and does not hold.
    pub left_out: Vec<LeftOut>,
    /// What rustc needs to link Cargo's build of those.
    pub link_flags: Vec<String>,
    /// The source files and manifests that it was made from.
    pub sources: Vec<PathBuf>,
    /// Every file whose contents or mere existence can change it. Many of them do not exist.
    pub inputs: Vec<PathBuf>,
    read: Inputs,
    listing: Listing,
}

impl Bundle {
    pub(crate) fn new(
        code: &Code,
        program: &Program,
        mut warnings: Vec<String>,
        link_flags: &[String],
    ) -> Self {
        let (left_out, listing) = (program.left_out(code), code.listing.clone());
        let (edition, read) = (program.edition.clone(), program.inputs.clone());
        let text = mark::marked(&listing.text, &edition);
        let size = text.len();
        if size > JUDGE_LIMIT {
            warnings.push(format!("the bundle has {size} bytes; some judges take only 64 KB"));
        }
        let inputs = Vec::from_iter(read.0.keys().cloned());
        let sources = inputs.iter().filter(|&file| read.0[file].is_some()).cloned().collect();
        let link_flags = link_flags.into();
        Self { text, edition, warnings, left_out, link_flags, sources, inputs, read, listing }
    }

    /// The bytes that one of the `inputs` had when it was read, if it was there.
    pub fn contents(&self, input: &Path) -> Option<&[u8]> {
        self.read.contents(input)
    }

    /// The user's file and line that `line` of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        self.listing.origin(line)
    }

    /// Writes the bundle to `path`, where only an earlier bundle or an empty file may be.
    pub fn save(&self, path: &Path) -> Result<()> {
        let failed = |error| Error::in_file(path, error);
        // `new/../notes` leads nowhere now, and to a file once its folder is made.
        let Ok(existing) = path.canonicalize() else {
            return files::create(path, &self.text).map_err(failed);
        };
        let is_source = |source: &PathBuf| source.canonicalize().is_ok_and(|it| it == existing);
        let may_be_bundle = existing.is_file() && !self.sources.iter().any(is_source);
        if may_be_bundle && std::fs::read_to_string(path).is_ok_and(|it| mark::is_untouched(&it)) {
            return files::replace(path, &self.text).map_err(failed);
        }
        Err(Error::in_file(path, IN_THE_WAY))
    }
}
