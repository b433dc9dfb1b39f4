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
    pub input_path: Option<PathBuf>,
    answers: Vec<PathBuf>,
}

impl Case {
    pub fn input(&self) -> Result<Vec<u8>> {
        read(self.input_path.as_ref().ok_or_else(|| format!("{}.in is missing", self.name))?)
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
            } else if let Some(twin) = case.input_path.replace(path) {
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
