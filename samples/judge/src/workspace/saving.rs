//! Adds cases to a folder. The answer is written first, so that an input never lacks the answer
//! that it came with.

use super::cases::{self, Case};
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
    let name = free(names, &cases::find(folder)?).next().ok_or("no name is free").at(folder)?;
    write(folder, &name, input, answer)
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
    let mut names = free((1..).map(|number| format!("{STATEMENT}{number}")), &cases);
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
            None => {
                let name = names.next().expect("numbers do not run out");
                write(folder, &name, input.as_ref(), Some(answer.as_ref()))?;
            }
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

fn free(names: impl Iterator<Item = String>, cases: &[Case]) -> impl Iterator<Item = String> {
    let taken: HashSet<_> = cases.iter().map(|case| case.name.to_lowercase()).collect();
    names.filter(move |name| !taken.contains(name))
}

fn contents(case: &Case) -> Option<(Vec<u8>, Option<Vec<u8>>)> {
    Some((case.input().ok()?, case.answer().ok()?))
}

/// Text as a case's file would be read.
fn clean(text: &[u8]) -> Vec<u8> {
    text::decode(text.into()).unwrap_or_default()
}

fn write(folder: &Path, name: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let [path, answer_path] = ["in", "out"].map(|it| folder.join(format!("{name}.{it}")));
    answer.map_or(Ok(()), |answer| files::create(&answer_path, answer))?;
    files::create(&path, input)
        .inspect_err(|_| _ = answer.map(|_| fs::remove_file(answer_path)))?;
    Ok(path)
}
