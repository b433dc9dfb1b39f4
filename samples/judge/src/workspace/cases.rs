//! Cases on disk: `NAME.in` with `NAME.out` or `NAME.ans`.

use crate::files::{self, At};
use crate::{text, Result};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILE_MB: u64 = 512;

#[derive(Default)]
pub struct Case {
    pub name: String,
    input: Option<PathBuf>,
    answers: Vec<PathBuf>,
}

impl Case {
    pub fn input(&self) -> Result<Vec<u8>> {
        read(self.input.as_ref().ok_or_else(|| format!("{}.in is missing", self.name))?)
    }

    pub fn answer(&self) -> Result<Option<Vec<u8>>> {
        let mut answers = self.answers.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
        answers.dedup();
        if answers.len() > 1 {
            return Err(format!("{0}.out and {0}.ans differ; keep one", self.name).into());
        }
        Ok(answers.pop())
    }
}

/// The cases in a folder, in natural order. One may lack its input or its answer.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = BTreeMap::<OsString, Case>::new();
    for path in files::list(folder)? {
        let (Some(stem), Some(extension)) = (path.file_stem(), path.extension()) else { continue };
        let is = |kind: &str| extension.eq_ignore_ascii_case(kind);
        if is("in") || is("out") || is("ans") {
            let case = cases.entry(stem.into()).or_default();
            case.name = text::printable(stem.as_encoded_bytes());
            if !is("in") {
                case.answers.push(path);
            } else if let Some(twin) = case.input.replace(path) {
                return Err("two inputs have this name, in different letter case").at(&twin);
            }
        }
    }
    let mut cases: Vec<_> = cases.into_values().collect();
    cases.sort_by(|a, b| text::natural_order(&a.name, &b.name));
    Ok(cases)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let file = fs::metadata(path).at(path)?;
    if !file.is_file() || file.len() > MAX_FILE_MB << 20 {
        return Err(format!("a case must be a file of at most {MAX_FILE_MB} MB")).at(path);
    }
    text::decode(fs::read(path).at(path)?).at(path)
}

/// Adds a case under the first of `names` that is free, unless the folder has it already.
/// Returns the path of its input, and whether it is new.
pub fn save(
    folder: &Path,
    mut names: impl Iterator<Item = String>,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(PathBuf, bool)> {
    let cases = find(folder)?;
    let clean_input = text::decode(input.into());
    let clean_answer = answer.map(|answer| text::decode(answer.into())).transpose();
    let twin = cases.iter().find(|c| c.input() == clean_input && c.answer() == clean_answer);
    if let Some(path) = twin.and_then(|case| case.input.clone()) {
        return Ok((path, false));
    }
    let is_free = |name: &String| cases.iter().all(|case| !case.name.eq_ignore_ascii_case(name));
    let path = folder.join(names.find(is_free).ok_or("no name is free").at(folder)? + ".in");
    let answer_path = path.with_extension("out");
    fs::create_dir_all(folder).at(folder)?;
    answer.map_or(Ok(()), |answer| files::create(&answer_path, answer))?;
    files::create(&path, input)
        .inspect_err(|_| _ = answer.map(|_| fs::remove_file(answer_path)))?;
    Ok((path, true))
}
