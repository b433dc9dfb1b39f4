//! Cases on disk.

use super::claim;
use super::pairing::{self, Pair};
use crate::files::{self, At};
use crate::{text, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub const MAX_FILE_MB: u64 = 512;

/// It may lack its input or its answer.
pub struct Case {
    pub name: String,
    pub input_path: Option<PathBuf>,
    answer_paths: Vec<PathBuf>,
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

    fn has_file(&self, named: &Path) -> bool {
        let is_it = |path: &PathBuf| {
            path.ends_with(named)
                || named.canonicalize().is_ok_and(|it| Some(it) == path.canonicalize().ok())
        };
        self.input_path.iter().chain(&self.answer_paths).any(is_it)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subfolders {
    Enter,
    /// A problem's own samples may have some, to set cases aside.
    PassOver,
}

/// What a folder holds.
pub struct Survey {
    /// In natural order.
    pub cases: Vec<Case>,
    /// The files and folders that look like cases, and are not among them.
    pub passed_over: Vec<PathBuf>,
}

impl Survey {
    pub fn of(folder: &Path, subfolders: Subfolders) -> Result<Self> {
        if subfolders == Subfolders::PassOver {
            claim::finish_interrupted(folder);
        }
        let paths = files::tree(folder, &|it| !pairing::has_case_extension(&files::name(it)))?;
        let names = Vec::from_iter(paths.iter().map(|path| name_below(folder, path)));
        let mut strays = BTreeSet::from_iter(0..paths.len());
        let (mut cases, mut passed_over) = (Vec::new(), BTreeSet::new());
        let pairs = pairing::pairs(&names);
        let has_answers = pairs.iter().any(|pair| pair.input.is_some() && !pair.answers.is_empty());
        for pair in pairs {
            let left_out = match subfolders {
                Subfolders::PassOver => pair.subfolder.clone(),
                Subfolders::Enter => pair.workshop(&names).filter(|_| has_answers),
            };
            let Pair { name, input, answers, .. } = pair;
            input.iter().chain(&answers).for_each(|file| _ = strays.remove(file));
            let input_path = input.map(|file| paths[file].clone());
            let answer_paths = answers.iter().map(|&file| paths[file].clone()).collect();
            match left_out {
                Some(subfolder) => _ = passed_over.insert(folder.join(subfolder)),
                None => cases.push(Case {
                    name: text::printable(name.as_bytes()),
                    input_path,
                    answer_paths,
                }),
            }
        }
        strays.retain(|&file| {
            pairing::looks_like_a_case(&names[file])
                && !passed_over.iter().any(|subfolder| paths[file].starts_with(subfolder))
        });
        passed_over.extend(strays.into_iter().map(|file| paths[file].clone()));
        cases.sort_by(|a, b| text::natural_order(&a.name, &b.name));
        Ok(Self { cases, passed_over: Vec::from_iter(passed_over) })
    }

    /// Only the case with this name, or else with this file.
    pub fn narrowed(mut self, wanted: &str) -> Result<Self> {
        let cases = &self.cases;
        let found = (cases.iter().position(|case| case.name == wanted))
            .or_else(|| cases.iter().position(|case| case.name.eq_ignore_ascii_case(wanted)))
            .or_else(|| {
                cases.iter().position(|case| !wanted.is_empty() && case.has_file(wanted.as_ref()))
            });
        let Some(found) = found else {
            let names = Vec::from_iter(cases.iter().map(|case| case.name.as_str()));
            let (hint, names) = (text::suggestion(wanted, &names), names.join(", "));
            let names = text::printable(names.as_bytes());
            return Err(format!("there is no case `{wanted}`{hint}\nThe cases are {names}").into());
        };
        Ok(Self { cases: vec![self.cases.swap_remove(found)], passed_over: Vec::new() })
    }
}

/// The cases of a problem's samples folder.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    Ok(Survey::of(folder, Subfolders::PassOver)?.cases)
}

/// A path from `folder` on, with `/` on every system.
fn name_below(folder: &Path, path: &Path) -> String {
    let names = path.strip_prefix(folder).unwrap_or(path).iter();
    Vec::from_iter(names.map(|name| name.to_string_lossy())).join("/")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let file = fs::metadata(path).at(path)?;
    if !file.is_file() || file.len() > MAX_FILE_MB << 20 {
        return Err(format!("a case must be a file of at most {MAX_FILE_MB} MB")).at(path);
    }
    text::decode(fs::read(path).at(path)?).at(path)
}
