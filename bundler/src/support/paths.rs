//! Paths in the form that people and Cargo write.

use std::io;
use std::path::{Path, PathBuf};

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let (path, here) = (plain(path), plain(&std::env::current_dir().unwrap_or_default()));
    let below = path.strip_prefix(here).ok().filter(|below| *below != Path::new(""));
    // Taken apart and joined again, it has only the system's own separator.
    PathBuf::from_iter(below.unwrap_or(&path).components()).display().to_string()
}

/// An absolute path with no links, which equals Cargo's for the same file.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    Ok(plain(&path.canonicalize()?))
}

/// `path` without the `\\?\` that `canonicalize` adds on Windows.
fn plain(path: &Path) -> PathBuf {
    let Some(rest) = path.to_str().and_then(|text| text.strip_prefix(r"\\?\")) else {
        return path.into();
    };
    match rest.strip_prefix(r"UNC\") {
        Some(share) => format!(r"\\{share}").into(),
        None if rest.get(1..2) == Some(":") => rest.into(),
        None => path.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_no_verbatim_prefix_where_a_path_has_another_form() {
        assert_eq!(shown(Path::new(r"\\?\Q:\내 문서\a.rs")), r"Q:\내 문서\a.rs");
        assert_eq!(shown(Path::new(r"\\?\UNC\host\share\a.rs")), r"\\host\share\a.rs");
        assert_eq!(shown(Path::new(r"\\?\Volume{1}\a.rs")), r"\\?\Volume{1}\a.rs");
    }

    #[test]
    fn shows_a_path_from_the_current_folder() {
        let here = std::env::current_dir().unwrap();
        assert_eq!(shown(&here.join("a.rs")), "a.rs");
        assert_eq!(shown(&here), here.display().to_string());
    }
}
