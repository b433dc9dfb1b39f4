//! Makes problems and helper programs from templates, and never overwrites.

use crate::files::{self, At};
use crate::text::{is_hidden, quoted};
use crate::workspace::names;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::Result;
use std::fs;

fn template(role: Role) -> &'static str {
    match role {
        Role::Solution => include_str!("../../templates/solution.rs"),
        Role::Generator => include_str!("../../templates/generator.rs"),
        Role::Brute => include_str!("../../templates/brute.rs"),
        Role::Checker => include_str!("../../templates/checker.rs"),
        Role::Interactor => include_str!("../../templates/interactor.rs"),
    }
}

/// Makes a problem's folder and its samples folder.
pub fn problem(problem: &Problem, title: Option<&str>, helpers: &[Role]) -> Result {
    let Problem { workspace, name, .. } = problem;
    names::check_free(workspace, name)?;
    // Cargo reads every folder in problems/, so this one is made outside and moved in whole.
    let scratch = files::scratch(&workspace.root)?;
    let staged = scratch.path().join(name);
    let mut manifest = manifest(problem, title);
    for &role in helpers {
        manifest += &declaration(name, role);
        files::replace(&staged.join(role.file()), template(role))?;
    }
    files::replace(&staged.join("Cargo.toml"), manifest)?;
    let solution =
        format!("//! {}\n\n{}", comment(title.unwrap_or(name)), template(Role::Solution));
    files::replace(&staged.join(Role::Solution.file()), solution)?;
    for folder in [workspace.root.join("problems"), problem.samples()] {
        fs::create_dir_all(&folder).at(&folder)?;
    }
    fs::rename(staged, problem.folder()).at(&problem.folder())
}

/// Writes a helper's template and declares it in the manifest, where either is missing.
pub fn helper(problem: &Problem, role: Role) -> Result {
    let source = problem.source(role);
    let targets = problem.workspace.package(&problem.folder())?["targets"].items();
    if !problem.has(role) {
        files::create(&source, template(role))?;
    }
    if targets.iter().any(|target| target["src_path"].as_str() == source.to_str()) {
        return Ok(());
    }
    let path = problem.folder().join("Cargo.toml");
    let manifest = fs::read_to_string(&path).at(&path)?;
    let line_end = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let addition = format!("\n{}", declaration(&problem.name, role)).replace('\n', line_end);
    files::replace(&path, manifest.trim_end().to_owned() + &addition)
}

fn manifest(Problem { name, settings, .. }: &Problem, title: Option<&str>) -> String {
    let description =
        title.map_or(String::new(), |title| format!("description = {}\n", quoted(title)));
    format!(
        include_str!("../../templates/manifest.toml"),
        name = name,
        description = description,
        url = quoted(&settings.url),
        time_limit_ms = settings.time_limit_ms,
        memory_limit_mb = settings.memory_limit_mb,
    )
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
