//! Adds cases to a folder, under names that are free.

use super::cases::{self, Case};
use super::claim;
use super::problem::Problem;
use crate::files::{self, At};
use crate::{text, Result};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Adds a case under the first of `names` that is free, and returns the path of its input.
pub fn add(
    folder: &Path,
    names: impl Iterator<Item = String>,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<PathBuf> {
    write(folder, free(folder, names, &cases::find(folder)?)?, input, answer)
}

/// Like `add`, unless the folder has the case already. Also returns whether it is new.
pub fn save(
    folder: &Path,
    names: impl Iterator<Item = String>,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(PathBuf, bool)> {
    let wanted = (clean(input), answer.map(clean));
    let twin =
        cases::find(folder)?.into_iter().find(|case| contents(case).as_ref() == Some(&wanted));
    match twin.and_then(|case| case.input_path) {
        Some(path) => Ok((path, false)),
        None => Ok((add(folder, names, input, answer)?, true)),
    }
}

/// Adds, as `statement-N`, the samples that the folder lacks, and returns how many those were.
/// Half of one, as a killed import leaves it, is made whole.
pub fn save_samples(folder: &Path, samples: &[[String; 2]]) -> Result<usize> {
    let cases = cases::find(folder)?;
    let key = |[input, answer]: &[String; 2]| (clean(input.as_ref()), Some(clean(answer.as_ref())));
    let published: HashSet<_> = samples.iter().map(key).collect();
    let (mut present, mut halves) = (HashSet::new(), HashMap::<_, Vec<_>>::new());
    for case in &cases {
        match contents(case) {
            Some(whole) if published.contains(&whole) => _ = present.insert(whole),
            _ if case.name.starts_with(STATEMENT) => {
                halves.entry(Half::of(folder, &case.name)).or_default().push(&case.name);
            }
            _ => {}
        }
    }
    let mut names = free(folder, (1..).map(|number| format!("{STATEMENT}{number}")), &cases)?;
    let mut added = 0;
    for sample @ [input, answer] in samples {
        if !present.insert(key(sample)) {
            continue;
        }
        let mut own = [Half::new("", answer), Half::new(input, ""), Half::new("", "")].into_iter();
        match own.find_map(|half| halves.get_mut(&Some(half))?.pop()) {
            Some(name) => {
                files::replace(&folder.join(format!("{name}.out")), answer)?;
                files::replace(&folder.join(format!("{name}.in")), input)?;
            }
            None => _ = write(folder, &mut names, input.as_ref(), Some(answer.as_ref()))?,
        }
        added += 1;
    }
    Ok(added)
}

const STATEMENT: &str = "statement-";

/// The two files of a case, of which one at least is missing or empty.
#[derive(PartialEq, Eq, Hash)]
struct Half([Vec<u8>; 2]);

impl Half {
    fn new(input: &str, answer: &str) -> Self {
        Self([input.into(), answer.into()])
    }

    fn of(folder: &Path, name: &str) -> Option<Self> {
        let paths = ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")));
        // With an answer in another form, it is the user's own.
        if !paths.iter().any(|path| path.exists()) || paths[0].with_extension("ans").exists() {
            return None;
        }
        let [input, answer] =
            paths.map(|path| if path.exists() { fs::read(path).ok() } else { Some(Vec::new()) });
        Some(Self([input?, answer?])).filter(|half| half.0.iter().any(Vec::is_empty))
    }
}

/// The `names` that no case has, nor any file that could be taken for a part of the new case.
fn free(
    folder: &Path,
    names: impl Iterator<Item = String>,
    cases: &[Case],
) -> Result<impl Iterator<Item = String>> {
    let files = files::list(folder)?.into_iter().map(|path| files::name(&path));
    let stem = |name: String| name.split('.').next().unwrap_or_default().to_lowercase();
    let taken: HashSet<_> =
        files.chain(cases.iter().map(|case| case.name.clone())).map(stem).collect();
    Ok(names.filter(move |name| !taken.contains(name)))
}

/// Writes a case under the first of `names` that no other process has just taken.
fn write(
    folder: &Path,
    mut names: impl Iterator<Item = String>,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<PathBuf> {
    let written = names.find_map(|name| claim::write(folder, &name, input, answer).transpose());
    written.ok_or("no name is free").at(folder)?
}

fn contents(case: &Case) -> Option<(Vec<u8>, Option<Vec<u8>>)> {
    Some((case.input().ok()?, case.answer().ok()?))
}

/// Text as a case's file would be read.
fn clean(text: &[u8]) -> Vec<u8> {
    text::decode(text.into()).unwrap_or_default()
}

/// Keeps text that would be lost, in a new file of `target/unsaved`.
pub fn set_aside(problem: &Problem, extension: &str, text: &[u8]) -> Result<PathBuf> {
    let folder = problem.workspace.target.join("unsaved");
    let mut paths = (1u32..).map(|n| folder.join(format!("{}-{n}.{extension}", problem.name)));
    let path = paths.find(|path| !path.exists()).expect("numbers do not run out");
    files::create(&path, text).map(|()| path)
}
