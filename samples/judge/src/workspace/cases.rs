//! Cases on disk.

use super::{pairing, saving};
use crate::{files, text, At, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub const MAX_FILE_MB: u64 = 512;

/// The folders in which a problem's package keeps the makings of its cases.
const GENERATOR_FOLDERS: [&str; 3] = ["gen", "generator", "generators"];
/// Those in which Polygon and Kattis keep files, bad on purpose, to test validators and checkers.
const SELF_TEST_FOLDERS: [&str; 7] = [
    "validator-tests",
    "checker-tests",
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_output",
    "valid_output",
];

/// It may lack its input or its answer.
pub struct Case {
    pub name: String,
    /// The folder that it is in, if one other than an `in/` or `out/` lies on the way.
    pub(super) subfolder: Option<String>,
    pub(super) input_path: Option<PathBuf>,
    pub(super) answer_paths: Vec<PathBuf>,
}

impl Case {
    pub fn input(&self) -> Result<Vec<u8>> {
        read(self.input_path.as_ref().ok_or_else(|| format!("{}.in is missing", self.name))?)
    }

    pub fn answer(&self) -> Result<Option<Vec<u8>>> {
        let answers = self.answer_paths.iter().map(|path| read(path));
        let mut answers = answers.collect::<Result<Vec<_>>>()?;
        answers.dedup();
        if answers.len() > 1 {
            let names = Vec::from_iter(self.answer_paths.iter().map(|path| files::name(path)));
            return Err(format!("{} differ; keep one", names.join(" and ")).into());
        }
        Ok(answers.pop())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.input_path.iter().chain(&self.answer_paths)
    }

    fn is_whole(&self) -> bool {
        self.input_path.is_some() && !self.answer_paths.is_empty()
    }

    /// The folder below `top` that it is in, if that serves the problem's author and not a solution.
    fn workshop(&self, top: &Path) -> Option<PathBuf> {
        let is_workshop = |name: &str| {
            SELF_TEST_FOLDERS.contains(&name)
                || !self.is_whole() && GENERATOR_FOLDERS.contains(&name)
        };
        let folders = self.files().next()?.ancestors().skip(1).take_while(|&it| it != top);
        folders.filter(|folder| is_workshop(&files::name(folder))).last().map(PathBuf::from)
    }
}

/// What a folder holds.
pub struct Survey {
    /// In natural order.
    pub cases: Vec<Case>,
    /// The files and folders that look like cases, and are not among them.
    pub passed_over: Vec<PathBuf>,
}

impl Survey {
    /// A problem's own folder, whose subfolders are for setting cases aside.
    pub fn of_samples(folder: &Path) -> Result<Self> {
        saving::finish_interrupted(folder);
        Self::of(folder, |case, _| Some(folder.join(case.subfolder.as_ref()?)))
    }

    /// A tree of cases, such as a problem's package.
    pub fn of_tree(top: &Path) -> Result<Self> {
        Self::of(top, |case, has_answers| case.workshop(top).filter(|_| has_answers))
    }

    /// `left_out` gives the folder with which a case is passed over. It is told whether any is whole.
    fn of(top: &Path, left_out: impl Fn(&Case, bool) -> Option<PathBuf>) -> Result<Self> {
        let paths = files::tree(top, &|it| !pairing::has_case_extension(it))?;
        let mut cases = pairing::cases(top, &paths);
        let has_answers = cases.iter().any(Case::is_whole);
        let folders = BTreeSet::from_iter(cases.iter().flat_map(|it| left_out(it, has_answers)));
        let paired = BTreeSet::from_iter(cases.iter().flat_map(Case::files));
        let strays = paths.iter().filter(|&path| {
            !paired.contains(path)
                && pairing::looks_like_a_case(&files::below(top, path))
                && !folders.iter().any(|folder| path.starts_with(folder))
        });
        let mut passed_over = Vec::from_iter(strays.chain(&folders).cloned());
        passed_over.sort();
        cases.retain(|case| left_out(case, has_answers).is_none());
        cases.iter_mut().for_each(|case| case.name = text::printable(case.name.as_bytes()));
        cases.sort_by(|a, b| text::natural_order(&a.name, &b.name));
        Ok(Self { cases, passed_over })
    }

    /// Only the case with this name, or else with this file.
    pub fn narrowed(mut self, wanted: &str) -> Result<Self> {
        let (cases, real) = (&self.cases, fs::canonicalize(wanted).ok());
        let is_file = |path: &PathBuf| {
            !wanted.is_empty() && path.ends_with(wanted)
                || real.is_some() && real == path.canonicalize().ok()
        };
        let found = (cases.iter().position(|case| case.name == wanted))
            .or_else(|| cases.iter().position(|case| case.name.eq_ignore_ascii_case(wanted)))
            .or_else(|| cases.iter().position(|case| case.files().any(is_file)));
        let Some(found) = found else {
            let names = Vec::from_iter(cases.iter().map(|case| case.name.as_str()));
            let (hint, names) = (text::suggestion(wanted, &names), names.join(", "));
            let names = text::printable(names.as_bytes());
            return Err(format!("there is no case `{wanted}`{hint}\nThe cases are {names}").into());
        };
        Ok(Self { cases: vec![self.cases.swap_remove(found)], passed_over: Vec::new() })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let file = fs::metadata(path).at(path)?;
    if !file.is_file() || file.len() > MAX_FILE_MB << 20 {
        return Err(format!("a case must be a file of at most {MAX_FILE_MB} MB")).at(path);
    }
    text::decode(fs::read(path).at(path)?).at(path)
}
