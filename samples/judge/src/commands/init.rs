//! `init`: makes a workspace that has the snippets as a dependency.

use super::packages::passes;
use super::COMMANDS;
use crate::files::{self, shown};
use crate::ui::Args;
use crate::workspace::{templates, Workspace};
use crate::{At, Result};
use bundler::support::{cargo, json::quoted, paths::canonical};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where a clone has the judge's package.
const JUDGE: &str = "samples/judge";

pub fn init(around: Option<&Workspace>, mut args: Args) -> Result<bool> {
    let from: Option<String> = args.parsed("--from", "a URL or a path")?;
    let [folder] = args.exactly()?.map(PathBuf::from);
    // A clone's recipes run a judge that is in the clone, which the new workspace must not need.
    let means_clone = from.is_none() || env::var_os("CP_JUDGE_ROOT").is_some();
    let clone = around.filter(|it| means_clone && it.root.join(JUDGE).join("Cargo.toml").exists());
    let source = match (from, clone) {
        (Some(url), _) if url.contains("://") => format!("git = {}", quoted(&url)),
        (Some(path), _) => source_at(path.as_ref())?,
        (None, Some(clone)) => source_at(&clone.root)?,
        (None, None) => return Err(args.misuse("outside a clone, --from must say where one is")),
    };
    let place = std::path::absolute(&folder).at(&folder)?;
    let parent = place.ancestors().find_map(|above| canonical(above).ok()).unwrap_or_default();
    if around.is_some_and(|it| parent.starts_with(it.root.join("problems"))) {
        return Err("Cargo allows no workspace among problems; name another folder").at(&folder);
    }
    let mut contents = contents(&source);
    let paths =
        contents.iter().map(|(path, _)| folder.join(path)).chain([folder.join("Cargo.lock")]);
    if let Some(taken) = paths.into_iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err("this is there already; move it, or name another folder").at(&taken);
    }
    contents.push(("Cargo.lock".into(), lock(&contents)?));
    if let Some(clone) = clone {
        if !passes(clone.cargo("install").args(["--path", JUDGE]))? {
            return Err("the judge was not installed, so no workspace was made".into());
        }
    }
    for empty in ["problems", "samples"].map(|name| folder.join(name)) {
        fs::create_dir_all(&empty).at(&empty)?;
    }
    contents.iter().try_for_each(|(path, text)| files::create(&folder.join(path), text))?;
    say!("Made {}, whose Cargo.toml has snippets = {{ {source} }}", shown(&folder));
    say!("In it, `just new NAME` starts a problem, and `cargo update` brings newer snippets.");
    Ok(true)
}

/// The dependency on a folder's snippets. Cargo keeps a copy of a repository, so that may go.
fn source_at(path: &Path) -> Result<String> {
    let path = canonical(path).at(path)?;
    let text = |path: &Path| path.to_str().map(String::from).ok_or("Cargo needs Unicode").at(path);
    let packages = [path.join("snippets"), path.clone()];
    match packages.iter().find(|it| it.join("Cargo.toml").is_file()) {
        Some(package) if !path.join(".git").exists() => {
            Ok(format!("path = {}", quoted(&text(package)?)))
        }
        _ => Ok(format!("git = \"{}\"", file_url(&text(&path)?))),
    }
}

fn file_url(path: &str) -> String {
    let escaped = path.bytes().map(|byte| match char::from(byte) {
        c if std::path::is_separator(c) => "/".into(),
        c if c.is_ascii_alphanumeric() || "-._:".contains(c) => c.to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!("file://{}{}", if cfg!(windows) { "/" } else { "" }, String::from_iter(escaped))
}

/// Each file of a new workspace, and its text.
fn contents(source: &str) -> Vec<(PathBuf, String)> {
    let mut justfile = include_str!("../../starter/head.just").to_owned();
    for command in COMMANDS {
        let (name, arguments) = command.usage.split_at(command.name().len());
        justfile += &format!("\n# {}{arguments}\n[no-exit-message]\n", command.summary);
        justfile += &format!("{name} *args:\n    @{{{{ judge }}}}\n");
    }
    let files = [
        ("Cargo.toml", include_str!("../../starter/workspace.toml").replace("{source}", source)),
        ("justfile", justfile),
        ("mine/Cargo.toml", include_str!("../../starter/mine.toml").into()),
        ("mine/src/lib.rs", include_str!("../../starter/mine.rs").into()),
        ("rustfmt.toml", "use_small_heuristics = \"Max\"\n".into()),
        (".gitignore", "/target/\n".into()),
    ];
    let templates = templates::DEFAULTS.map(|(file, text)| {
        let text = text.replace("[dependencies]\n", "[dependencies]\nmine.workspace = true\n");
        (Path::new(templates::FOLDER).join(file), text)
    });
    files.into_iter().map(|(path, text)| (path.into(), text)).chain(templates).collect()
}

/// Has Cargo fetch the snippets for a trial copy, so that a wrong source leaves nothing behind.
fn lock(contents: &[(PathBuf, String)]) -> Result<String> {
    let scratch = files::scratch(&env::temp_dir())?;
    let trial = scratch.path();
    contents.iter().try_for_each(|(path, text)| files::create(&trial.join(path), text))?;
    let mut fetch = cargo::command("fetch", Path::new("."));
    if !passes(fetch.arg("--manifest-path").arg(trial.join("Cargo.toml")))? {
        return Err("Cargo found no snippets there, so no workspace was made".into());
    }
    fs::read_to_string(trial.join("Cargo.lock")).at(trial)
}
