//! Adds cases to a folder, though another process may want their name, or this one be killed.
//!
//! The input goes first into a hidden file, the claim, which only one process can create. Then come
//! the answer and the input proper. So an answer beside a claim lacks nothing that is not at hand.

use super::{Case, Problem, Survey};
use crate::{files, text, At, Result};
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const CLAIM: &str = ".in.claim";

/// An input and its answer.
pub type Texts<'a> = (&'a [u8], Option<&'a [u8]>);

/// Where new cases go. Each takes the first free one of `name(1)`, `name(2)` and so on.
pub struct Series<'a> {
    pub folder: &'a Path,
    pub name: &'a dyn Fn(u32) -> String,
}

pub struct Saved {
    /// That of its input.
    pub path: PathBuf,
    pub is_new: bool,
}

impl Series<'_> {
    /// Returns the path of its input.
    pub fn add(&self, texts: Texts) -> Result<PathBuf> {
        write(self.folder, self.free_names()?, texts)
    }

    /// Adds the `samples` that the folder lacks, and returns how many those were.
    pub fn add_missing(&self, samples: &[Texts]) -> Result<usize> {
        let mut missing = HashSet::<_>::from_iter(samples.iter().map(|&it| as_read(it)));
        for present in Survey::of_samples(self.folder)?.cases.iter().filter_map(contents) {
            missing.remove(&present);
        }
        let (count, mut names) = (missing.len(), self.free_names()?);
        for &sample in samples.iter().filter(|&&sample| missing.remove(&as_read(sample))) {
            write(self.folder, &mut names, sample)?;
        }
        Ok(count)
    }

    /// Like `add`, unless the folder has the case already.
    pub fn save(&self, texts: Texts) -> Result<Saved> {
        let (wanted, cases) = (Some(as_read(texts)), Survey::of_samples(self.folder)?.cases);
        let twin = cases.into_iter().find(|it| contents(it) == wanted).and_then(|it| it.input_path);
        Ok(Saved { is_new: twin.is_none(), path: twin.map_or_else(|| self.add(texts), Ok)? })
    }

    /// Saves a case, in the place of `old` if that was new. It has a spare name meanwhile, so that
    /// whatever stops this leaves one of the two whole.
    pub fn replace(&self, old: Saved, texts: Texts) -> Result<Saved> {
        let remove = |input: &Path| _ = [&input.with_extension("out"), input].map(fs::remove_file);
        let mut saved = self.save(texts)?;
        if old.is_new && saved.path != old.path {
            remove(&old.path);
            if saved.is_new {
                remove(&std::mem::replace(&mut saved.path, self.add(texts)?));
            }
        }
        Ok(saved)
    }

    /// Those that no case has, nor any file that could be taken for a part of the new case.
    fn free_names(&self) -> Result<impl Iterator<Item = String> + '_> {
        let cases = Survey::of_samples(self.folder)?.cases.into_iter().map(|case| case.name);
        let files = files::list(self.folder)?.into_iter().map(|path| files::name(&path));
        let stem = |name: String| name.split('.').next().unwrap_or_default().to_lowercase();
        let taken: HashSet<_> = files.chain(cases).map(stem).collect();
        Ok((1..).map(self.name).filter(move |name| !taken.contains(name)))
    }
}

/// Keeps text that would be lost, in a new file of `target/unsaved`.
pub fn set_aside(problem: &Problem, extension: &str, text: &[u8]) -> Result<PathBuf> {
    let folder = problem.workspace.target.join("unsaved");
    let mut paths = (1u32..).map(|n| folder.join(format!("{}-{n}.{extension}", problem.name)));
    let path = paths.find(|path| !path.exists()).expect("numbers do not run out");
    files::create(&path, text).map(|()| path)
}

/// Gives its input to each answer whose writer was killed.
pub(super) fn finish_interrupted(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    for file in entries.map(|entry| files::name(&entry.path())) {
        if let Some(name) = file.strip_prefix('.').and_then(|it| it.strip_suffix(CLAIM)) {
            let [claim, input_path, answer_path] = paths(folder, name);
            if answer_path.exists() {
                _ = fs::read(&claim).map(|input| files::create(&input_path, input));
            }
            if input_path.exists() {
                _ = fs::remove_file(claim);
            }
        }
    }
}

/// Writes a case under the first of `names` that no other process has just taken.
fn write(folder: &Path, names: impl Iterator<Item = String>, texts: Texts) -> Result<PathBuf> {
    for [claim, input_path, answer_path] in names.map(|name| paths(folder, &name)) {
        match bundler::support::files::create(&claim, texts.0) {
            // The same kind of error comes of a file in the folder's place.
            Err(error) if error.kind() == ErrorKind::AlreadyExists && folder.is_dir() => continue,
            created => created.at(folder)?,
        }
        let is_free = !input_path.exists() && !answer_path.exists();
        let published = is_free.then(|| publish(&input_path, &answer_path, texts));
        _ = fs::remove_file(claim);
        if let Some(published) = published {
            return published.map(|()| input_path);
        }
    }
    Err("no name is free").at(folder)
}

fn publish(input_path: &Path, answer_path: &Path, (input, answer): Texts) -> Result {
    answer.map_or(Ok(()), |answer| files::create(answer_path, answer))?;
    match files::create(input_path, input) {
        // `finish_interrupted` has done it, in another process.
        Err(_) if fs::read(input_path).is_ok_and(|saved| saved == input) => Ok(()),
        created => created.inspect_err(|_| _ = answer.map(|_| fs::remove_file(answer_path))),
    }
}

/// Those of a case's claim, input and answer.
fn paths(folder: &Path, name: &str) -> [PathBuf; 3] {
    [format!(".{name}{CLAIM}"), format!("{name}.in"), format!("{name}.out")]
        .map(|file| folder.join(file))
}

fn contents(case: &Case) -> Option<(Vec<u8>, Option<Vec<u8>>)> {
    Some((case.input().ok()?, case.answer().ok()?))
}

/// The `contents` that a case with these texts would have.
fn as_read((input, answer): Texts) -> (Vec<u8>, Option<Vec<u8>>) {
    let decoded = |text: &[u8]| text::decode(text.into()).unwrap_or_default();
    (decoded(input), answer.map(decoded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_stays_if_the_one_for_its_place_cannot_be_written() {
        let scratch = files::scratch(&std::env::temp_dir()).unwrap();
        let series = Series { folder: scratch.path(), name: &|_| "a".into() };
        let first = series.save((b"1 2\n", Some(b"3\n"))).unwrap();
        let unwritable = Series { name: &|_| "too long".repeat(99), ..series };
        assert!(unwritable.replace(first, (b"1\n", None)).is_err());
        let read = |file| fs::read_to_string(scratch.path().join(file)).unwrap();
        assert_eq!(["a.in", "a.out"].map(read), ["1 2\n", "3\n"]);
    }
}
