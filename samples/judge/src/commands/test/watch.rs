//! `test NAME --watch`: judges again on each save.

use super::named::Request;
use crate::ui::terminal;
use crate::workspace::{Problem, Workspace};
use crate::{files, Result};
use bundler::support::paths::canonical;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(100);

/// When each file that exists was last saved.
type Stamps = BTreeMap<PathBuf, SystemTime>;

/// Returns only an error in the request itself.
pub fn forever(workspace: &Workspace, request: &Request) -> Result<bool> {
    let mut watched = Vec::from_iter(workspace.libraries()?.into_iter().map(|it| it.folder));
    for problem in Problem::select(workspace, &request.names)? {
        watched.extend([request.folder_for(&problem), problem.folder]);
    }
    loop {
        let mut judged = stamps(&watched);
        // A workspace remembers what Cargo said, so each round has its own.
        let tested =
            request.test(&Workspace::find()?).inspect_err(|it| terminal::error(&it.to_string()));
        // The files of other libraries are known only once a bundle has been made.
        for input in tested.into_iter().flat_map(|tested| tested.inputs) {
            let input = canonical(&input).unwrap_or(input);
            if !watched.iter().any(|path| input.starts_with(path)) {
                judged.extend(stamp(input.clone()));
                watched.push(input);
            }
        }
        say!("Watching for a save; Ctrl-C stops.\n");
        wait_for_change(&judged, &watched);
    }
}

/// Also waits for the files to settle, since an editor may save in several steps.
fn wait_for_change(judged: &Stamps, watched: &[PathBuf]) {
    let mut last = stamps(watched);
    loop {
        thread::sleep(INTERVAL);
        let now = stamps(watched);
        if now == last && now != *judged {
            return;
        }
        last = now;
    }
}

/// Of files, and of all that is in folders.
fn stamps(watched: &[PathBuf]) -> Stamps {
    let trees = watched.iter().flat_map(|path| files::tree(path, &|it| !it.ends_with("target")));
    trees.flatten().chain(watched.to_vec()).filter_map(stamp).collect()
}

fn stamp(path: PathBuf) -> Option<(PathBuf, SystemTime)> {
    files::modified(&path).filter(|_| path.is_file()).map(|saved| (path, saved))
}
