//! Writes a case's two files, though another process may want their name, or this one be killed.
//!
//! The input goes first into a hidden file, the claim, which only one process can create. Then come
//! the answer and the input proper. So an answer beside a claim lacks nothing that is not at hand.

use crate::files::{self, At};
use crate::Result;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const SUFFIX: &str = ".in.claim";

/// Writes `NAME.in` and any `NAME.out`, and returns the former; or nothing, if the name is taken.
pub fn write(
    folder: &Path,
    name: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Option<PathBuf>> {
    let [claim, input_path, answer_path] = paths(folder, name);
    match bundler::support::files::create(&claim, input) {
        // The same kind of error comes of a file in the folder's place.
        Err(error) if error.kind() == ErrorKind::AlreadyExists && folder.is_dir() => {
            return Ok(None)
        }
        created => created.at(folder)?,
    }
    let publish = || {
        if input_path.exists() || answer_path.exists() {
            return Ok(None);
        }
        answer.map_or(Ok(()), |answer| files::create(&answer_path, answer))?;
        match files::create(&input_path, input) {
            // Otherwise `finish_interrupted` has done it, in another process.
            Err(error) if !fs::read(&input_path).is_ok_and(|saved| saved == input) => {
                _ = answer.map(|_| fs::remove_file(&answer_path));
                Err(error)
            }
            _ => Ok(Some(input_path.clone())),
        }
    };
    let published = publish();
    _ = fs::remove_file(claim);
    published
}

/// Gives its input to each answer whose writer was killed.
pub fn finish_interrupted(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let file = files::name(&entry.path());
        let Some(name) = file.strip_prefix('.').and_then(|it| it.strip_suffix(SUFFIX)) else {
            continue;
        };
        let [claim, input_path, answer_path] = paths(folder, name);
        if answer_path.exists() {
            _ = fs::read(&claim).map(|input| files::create(&input_path, input));
        }
        if input_path.exists() {
            _ = fs::remove_file(claim);
        }
    }
}

fn paths(folder: &Path, name: &str) -> [PathBuf; 3] {
    [format!(".{name}{SUFFIX}"), format!("{name}.in"), format!("{name}.out")]
        .map(|file| folder.join(file))
}
