//! Where a workspace's problems are.

use std::path::{Path, PathBuf};

/// The nearest folder, from `start` up, that holds a `Cargo.toml` and `problems/` or `samples/`.
pub fn root_above(start: &Path) -> Option<&Path> {
    start.ancestors().find(|folder| {
        folder.join("Cargo.toml").is_file()
            && ["problems", "samples"].iter().any(|name| folder.join(name).is_dir())
    })
}

/// The problems at any depth below `group`, in the order of their paths. A problem is a folder with
/// a `Cargo.toml` or a `src/`; any other is a group. Hidden folders are passed over.
pub fn problems_in(group: &Path) -> Vec<PathBuf> {
    let mut problems = Vec::new();
    for entry in group.read_dir().into_iter().flatten().flatten() {
        let folder = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if folder.join("Cargo.toml").is_file() || folder.join("src").is_dir() {
            problems.push(folder);
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            // A link is not followed, since it may lead in a circle.
            problems.extend(problems_in(&folder));
        }
    }
    problems.sort();
    problems
}

/// Of some problems that have one name, that which is alone in a folder round `here`.
pub fn nearest_to<'a>(here: &Path, problems: &[&'a Path]) -> Option<&'a Path> {
    let inside = |folder| Vec::from_iter(problems.iter().filter(|it| it.starts_with(folder)));
    let alone = here.ancestors().map(inside).find(|inside| inside.len() == 1);
    alone.map(|inside| *inside[0]).or(problems.first().copied().filter(|_| problems.len() == 1))
}
