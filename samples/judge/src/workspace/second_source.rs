//! A program in a problem's folder that is named to stand in for `src/main.rs`.

use super::role::{Role, LANGUAGES};
use crate::{files, At, Result};
use bundler::support::paths::canonical;
use std::fs;
use std::path::{Path, PathBuf};

pub struct SecondSource {
    pub path: PathBuf,
    /// The end of its path that tells it from the problem's other files: `slow.rs`, or `a/main.rs`.
    pub label: String,
}

impl SecondSource {
    /// Any other path into `folder`, such as a module's, stands for the problem itself.
    pub fn at(folder: &Path, named: &Path) -> Result<Option<Self>> {
        if !(named.is_file() && LANGUAGES.contains(&files::extension(named))) {
            return Ok(None);
        } else if files::extension(named) != "rs" {
            return Err("only a solution in Rust can be bundled and judged").at(named);
        }
        let path = canonical(named).at(named)?;
        let is_it = |file: &Path| canonical(file).is_ok_and(|it| it == path);
        let is_in_bin = path.parent().is_some_and(|parent| parent.ends_with("src/bin"));
        let has_main = String::from_utf8_lossy(&fs::read(&path).at(named)?).contains("fn main");
        if is_it(&folder.join(Role::Solution.file())) || !(is_in_bin || has_main) {
            return Ok(None);
        }
        // Cargo calls a file of src/bin/ by its name alone. Some file systems ignore case.
        let mut rivals = files::tree(folder, &|it| !it.ends_with("target"))?;
        rivals.retain(|file| !is_in_bin && !is_it(file));
        let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
        let is_own =
            |end: &String| !rivals.iter().any(|it| folded(it).ends_with(end.to_lowercase()));
        let label = path.ancestors().skip(1).map(|above| files::below(above, &path)).find(is_own);
        let label =
            label.ok_or("only letter case tells it from another file; rename it").at(named)?;
        Ok(Some(Self { path, label }))
    }
}
