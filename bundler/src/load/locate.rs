//! Finds the solution that a command line names.

use crate::error::{Error, Result};
use crate::support::paths::shown;
use crate::support::text::suggestion;
use crate::support::workspace::{nearest_to, problems_in, root_above};
use std::path::{Path, PathBuf};

/// The root file for `target`: a file, a package's folder, or a problem's `NAME` or `GROUP/NAME`.
///
/// Problems are those of the workspace round the working folder, or else of the one that this
/// program was built in.
pub fn find_solution(target: &Path) -> Result<PathBuf> {
    if target.is_file() {
        return Ok(target.into());
    }
    let here = std::env::current_dir().unwrap_or_default();
    let starts = [
        here.clone(),
        std::env::current_exe().unwrap_or_default(),
        env!("CARGO_MANIFEST_DIR").into(),
    ];
    let root = starts.iter().find_map(|start| root_above(start)).unwrap_or(&here);
    let tops = ["problems", "snippets/verify/problems"].map(|top| problems_in(&root.join(top)));
    let is_called = |folder: &&PathBuf| folder.ends_with(target);
    let mut called = tops
        .iter()
        .map(|problems| Vec::from_iter(problems.iter().filter(is_called).map(PathBuf::as_path)));
    let called = called.find(|called| !called.is_empty()).unwrap_or_default();
    let folder = match (nearest_to(&here, &called), &called[..]) {
        (None, [first, second, ..]) => {
            let cause = format!("both {} and {} have this name", shown(first), shown(second));
            return Err(Error::in_file(target, cause));
        }
        (nearest, _) => nearest.unwrap_or(target),
    };
    root_file(folder).ok_or_else(|| not_found(target, &tops.concat()))
}

fn root_file(folder: &Path) -> Option<PathBuf> {
    [folder.join("src").join("main.rs"), folder.join("main.rs")].into_iter().find(|f| f.is_file())
}

fn not_found(target: &Path, problems: &[PathBuf]) -> Error {
    let names = problems.iter().filter_map(|folder| folder.file_name()?.to_str());
    let hint = suggestion(&target.to_string_lossy(), names);
    Error::in_file(target, format!("no such problem, file or package{hint}"))
}
