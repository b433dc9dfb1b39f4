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
    let program = std::env::current_exe().unwrap_or_default();
    let starts = [&here, &program, Path::new(env!("CARGO_MANIFEST_DIR"))];
    let root = starts.into_iter().find_map(root_above).unwrap_or(&here);
    let tops = ["problems", "snippets/verify/problems"].map(|top| problems_in(&root.join(top)));
    let mut lists = tops.iter().map(|problems| {
        Vec::from_iter(problems.iter().map(PathBuf::as_path).filter(|it| it.ends_with(target)))
    });
    let called = lists.find(|called| !called.is_empty()).unwrap_or_default();
    let folder = match (nearest_to(&here, &called), &called[..]) {
        (None, [first, second, ..]) => {
            let cause = format!("both {} and {} have this name", shown(first), shown(second));
            return Err(Error::in_file(target, cause));
        }
        (nearest, _) => nearest.unwrap_or(target),
    };
    let files = [folder.join("src").join("main.rs"), folder.join("main.rs")];
    files.into_iter().find(|file| file.is_file()).ok_or_else(|| {
        let names = tops.iter().flatten().filter_map(|folder| folder.file_name()?.to_str());
        let hint = suggestion(&target.to_string_lossy(), names);
        Error::in_file(target, format!("no such problem, file or package{hint}"))
    })
}
