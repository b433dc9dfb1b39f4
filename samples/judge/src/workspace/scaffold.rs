//! Makes problems and helper programs from templates, and never overwrites.

use super::{templates, Problem, Role, Settings};
use crate::{files, At, Result};
use bundler::support::json::quoted;
use bundler::support::text::is_hidden;
use std::fs;
use std::path::Path;

/// Makes a problem's folder and its samples folder. `solution` is a template's text.
pub fn problem(problem: &Problem, title: Option<&str>, solution: &str, helpers: &[Role]) -> Result {
    let Problem { workspace, name, settings, .. } = problem;
    // Cargo reads every folder in problems/, so this one is made outside and moved in whole.
    let scratch = files::scratch(&workspace.root)?;
    let staged = scratch.path().join(name);
    let mut manifest = manifest(problem, title)?;
    for &role in helpers {
        manifest += &declaration(name, role);
        files::replace(&staged.join(role.file()), templates::read(workspace, &role.file())?)?;
    }
    files::replace(&staged.join("Cargo.toml"), manifest)?;
    let (title, solution) = (comment(title.unwrap_or(name)), with_files(solution, settings));
    files::replace(&staged.join(Role::Solution.file()), format!("//! {title}\n\n{solution}"))?;

    let (folder, samples) = (&problem.folder, &problem.samples());
    for needed in [samples, folder.parent().unwrap_or(folder)] {
        fs::create_dir_all(needed).at(needed)?;
    }
    // Only an empty folder gives way.
    _ = fs::remove_dir(folder);
    files::rename(&staged, folder).at(folder)
}

/// Writes a helper's template and declares it in the manifest, where either is missing.
pub fn helper(problem: &Problem, role: Role) -> Result {
    let source = problem.source(role);
    let targets = problem.workspace.package(&problem.folder)?["targets"].items();
    if !problem.has(role) {
        files::create(&source, templates::read(problem.workspace, &role.file())?)?;
    }
    let is_declared = targets.iter().any(|target| source == Path::new(target["src_path"].text()));
    if is_declared || files::extension(&source) != "rs" {
        return Ok(());
    }
    let path = problem.folder.join("Cargo.toml");
    let manifest = fs::read_to_string(&path).at(&path)?;
    let line_end = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let addition = format!("\n{}", declaration(&problem.name, role)).replace('\n', line_end);
    files::replace(&path, manifest.trim_end().to_owned() + &addition)
}

fn manifest(problem: &Problem, title: Option<&str>) -> Result<String> {
    let Problem { workspace, name, settings, .. } = problem;
    let line = |key: &str, value: Option<&str>| {
        value.map_or(String::new(), |value| format!("{key} = {}\n", quoted(value)))
    };
    let files = line("input-file", settings.input_file.as_deref())
        + &line("output-file", settings.output_file.as_deref());
    let values = [
        ("name", &**name),
        ("description", &line("description", title)),
        ("url", &quoted(&settings.url)),
        ("time_limit_ms", &settings.time_limit_ms.to_string()),
        ("memory_limit_mb", &settings.memory_limit_mb.to_string()),
        ("files", &files),
    ];
    templates::manifest(workspace, &values)
}

/// A solution that opens the files that its judge names, in place of stdin and stdout.
fn with_files(solution: &str, settings: &Settings) -> String {
    let mut solution = solution.to_owned();
    if let Some(name) = &settings.input_file {
        let opened = format!("Scanner::new(std::fs::File::open({name:?}).unwrap())");
        solution = solution.replace("Scanner::stdin()", &opened);
    }
    if let Some(name) = &settings.output_file {
        let created = format!("Writer::new(std::fs::File::create({name:?}).unwrap())");
        solution = solution.replace("Writer::stdout()", &created);
    }
    solution
}

/// As an example, a helper is seen by clippy and editors, and `cargo run` still runs the solution.
fn declaration(problem: &str, role: Role) -> String {
    let name = quoted(&format!("{problem}-{}", role.name()));
    format!("\n[[example]]\nname = {name}\npath = \"{}\"\n", role.file())
}

/// A title on one line, without the characters that rustc refuses in a comment.
fn comment(title: &str) -> String {
    let words = title.split(|c| c == ' ' || is_hidden(c)).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}
