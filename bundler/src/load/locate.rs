//! Finds the solution that a command line names.

use crate::error::{Error, Result};
use crate::support::paths::shown;
use crate::support::text::suggestion;
use crate::support::workspace::{problems_in, root_above};
use std::path::{Path, PathBuf};

/// The root file for `target`: a file, a package's folder, or the name of a problem.
///
/// Problems are those of the workspace round the working folder, or else of the one that this
/// program was built in.
pub fn find_solution(target: &Path) -> Result<PathBuf> {
    if target.is_file() {
        return Ok(target.into());
    }
    let is_name = target.components().count() == 1 && target.extension().is_none();
    let Some(top) = problems_folder().filter(|_| is_name) else {
        return root_file(target).ok_or_else(|| not_found(target, &[]));
    };
    let problems = problems_in(&top);
    let folder = match Vec::from_iter(problems.iter().filter(|path| path.ends_with(target)))[..] {
        [] => top.join(target),
        [only] => only.clone(),
        [first, second, ..] => {
            let cause = format!("both {} and {} have this name", shown(first), shown(second));
            return Err(Error::in_file(target, cause));
        }
    };
    root_file(&folder).or_else(|| root_file(target)).ok_or_else(|| not_found(target, &problems))
}

fn problems_folder() -> Option<PathBuf> {
    let starts =
        [std::env::current_dir(), std::env::current_exe(), Ok(env!("CARGO_MANIFEST_DIR").into())];
    starts.into_iter().flatten().find_map(|start| Some(root_above(&start)?.join("problems")))
}

fn root_file(folder: &Path) -> Option<PathBuf> {
    [folder.join("src").join("main.rs"), folder.join("main.rs")].into_iter().find(|f| f.is_file())
}

fn not_found(target: &Path, problems: &[PathBuf]) -> Error {
    let names = problems.iter().filter_map(|folder| folder.file_name()?.to_str());
    let hint = suggestion(&target.to_string_lossy(), names);
    Error::in_file(target, format!("no such problem, file or package{hint}"))
}
