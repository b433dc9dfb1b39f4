//! Finds the solution that a command line names.

use crate::error::{Error, Result, suggestion};
use std::path::{Path, PathBuf};

/// The root file for `target`: a file, a package's folder, or the name of a problem.
///
/// Problems are those of the workspace round the working folder, or else of the one that this
/// program was built in.
pub fn find_solution(target: &Path) -> Result<PathBuf> {
    if target.is_file() {
        return Ok(target.into());
    }
    let starts =
        [std::env::current_dir(), std::env::current_exe(), Ok(env!("CARGO_MANIFEST_DIR").into())];
    let starts: Vec<_> = starts.into_iter().flatten().collect();
    let roots = starts
        .iter()
        .flat_map(|start| start.ancestors())
        .filter(|root| root.join("Cargo.toml").is_file());
    let is_name = target.components().count() == 1 && target.extension().is_none();
    let problems =
        roots.map(|root| root.join("problems")).find(|folder| is_name && folder.is_dir());
    let folders = problems.iter().map(|problems| problems.join(target)).chain([target.into()]);
    let mut files = folders.flat_map(|folder| [folder.join("src/main.rs"), folder.join("main.rs")]);
    files.find(|file| file.is_file()).ok_or_else(|| {
        let entries = problems.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let hint = suggestion(&target.to_string_lossy(), names);
        Error::in_file(target, format!("no such problem, file or package{hint}"))
    })
}
