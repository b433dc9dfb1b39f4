//! Adds cases to a folder.

use super::cases::find;
use crate::files::{self, At};
use crate::{text, Result};
use std::fs;
use std::path::{Path, PathBuf};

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
    if let Some(path) = twin.and_then(|case| case.input_path.clone()) {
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
