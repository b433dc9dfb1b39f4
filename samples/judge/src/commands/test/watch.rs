//! `test NAME --watch`: judges again on each save.

use super::named::Request;
use crate::ui::terminal;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::{files, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(100);

/// When each file that exists was last saved.
type Stamps = BTreeMap<PathBuf, SystemTime>;

/// Returns only an error in the request itself.
pub fn forever(workspace: &Workspace, request: &Request) -> Result<bool> {
    let mut folders = Vec::from_iter(workspace.libraries()?.into_iter().map(|it| it.folder));
    for problem in Problem::select(workspace, &request.names)? {
        folders.extend([problem.folder(), request.folder_for(&problem)]);
    }
    // The files of other libraries are known only once a bundle has been made.
    let mut inputs = Vec::new();
    loop {
        let mut judged = stamps(&folders, &inputs);
        // A workspace remembers what Cargo said, so each round has its own.
        match request.test(&Workspace::find()?) {
            Ok(tested) => inputs.extend(tested.inputs),
            Err(error) => terminal::error(&error.to_string()),
        }
        inputs.sort();
        inputs.dedup();
        for (input, saved) in stamps(&[], &inputs) {
            if !folders.iter().any(|folder| input.starts_with(folder)) {
                judged.entry(input).or_insert(saved);
            }
        }
        say!("Watching for a save; Ctrl-C stops.\n");
        wait_for_change(&judged, || stamps(&folders, &inputs));
    }
}

/// Also waits for the files to settle, since an editor may save in several steps.
fn wait_for_change(judged: &Stamps, look: impl Fn() -> Stamps) {
    let mut last = look();
    loop {
        thread::sleep(INTERVAL);
        let now = look();
        if now == last && now != *judged {
            return;
        }
        last = now;
    }
}

fn stamps(folders: &[PathBuf], inputs: &[PathBuf]) -> Stamps {
    let trees =
        folders.iter().flat_map(|folder| files::tree(folder, &|it| !it.ends_with("target")));
    let paths = trees.flatten().chain(inputs.iter().cloned()).filter(|path| path.is_file());
    paths.filter_map(|path| Some((path.clone(), files::modified(&path)?))).collect()
}
