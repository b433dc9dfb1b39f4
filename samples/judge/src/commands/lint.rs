//! `lint`: clippy and rustfmt, on problems or on everything.

use super::packages::{self, passes, selection};
use super::skips;
use crate::text::{self, NewSyntax};
use crate::ui::{terminal, Args};
use crate::workspace::{Problem, Workspace};
use crate::{files, At, Result};
use bundler::support::json::Json;
use std::path::Path;
use std::process::Stdio;

pub fn lint(workspace: &Workspace, args: Args) -> Result<bool> {
    let words = args.names()?;
    // What stops Cargo is best named before any problem is.
    workspace.packages()?;
    let mut chosen = Problem::select(workspace, &words)?;
    let skipped = Vec::from_iter(chosen.extract_if(.., |it| skips(it, 0)).map(|it| it.folder));
    if words.is_empty() {
        return check(workspace, &packages::all_but(workspace, &skipped)?);
    }
    if chosen.is_empty() {
        return Err("every problem there is skipped; name the ones to check".into());
    }
    let mut is_clean = true;
    for problems in chosen.chunk_by(|a, b| a.workspace.root == b.workspace.root) {
        let packages = problems.iter().map(|problem| problem.workspace.package(&problem.folder));
        is_clean &= check(problems[0].workspace, &packages.collect::<Result<Vec<_>>>()?)?;
    }
    Ok(is_clean)
}

fn check(workspace: &Workspace, packages: &[&Json]) -> Result<bool> {
    let is_clean = clippy(workspace, packages)?;
    Ok(passes(workspace.cargo("fmt").args(selection(packages)).arg("--check"))? && is_clean)
}

/// Shows what clippy finds, and first what would be a compile error on the oldest judge.
fn clippy(workspace: &Workspace, packages: &[&Json]) -> Result<bool> {
    let format = if terminal::has_colour() { "json-diagnostic-rendered-ansi" } else { "json" };
    let mut cargo = workspace.cargo("clippy");
    cargo.args(selection(packages));
    cargo.args(["--all-targets", "--keep-going", "--message-format", format]);
    let output = cargo.stderr(Stdio::inherit()).output().at(Path::new("cargo"))?;
    let mut findings = Vec::new();
    for package in packages {
        findings.extend(syntax_too_new(package)?.into_iter().map(|finding| (true, finding)));
    }
    for record in String::from_utf8_lossy(&output.stdout).lines().flat_map(Json::parse) {
        let message = &record["message"];
        let is_too_new = message["code"]["code"].as_str() == Some("clippy::incompatible_msrv");
        let finding = message["rendered"].as_str().map(|text| (is_too_new, text.to_owned()));
        // A program and its tests are checked apart, and have the same faults.
        findings.extend(finding.filter(|finding| !findings.contains(finding)));
    }
    findings.sort_by_key(|&(is_too_new, _)| !is_too_new);
    if let [(true, _), ..] = findings[..] {
        say!("The oldest judge's compiler would refuse this:\n");
    }
    findings
        .iter()
        .for_each(|(_, text)| terminal::print_verbatim(&format!("{}\n", text.trim_end())));
    Ok(output.status.success() && findings.is_empty())
}

/// A finding for each use, in a package's `src/`, of syntax that its `rust-version` lacks.
fn syntax_too_new(package: &Json) -> Result<Vec<String>> {
    let minor = package["rust_version"].text().split('.').nth(1);
    let Some(oldest) = minor.and_then(|it| it.parse::<u32>().ok()) else { return Ok(Vec::new()) };
    let folder = packages::folder(package).join("src");
    let mut findings = Vec::new();
    for path in files::tree(&folder, &|_| true)?.iter().filter(|it| files::extension(it) == "rs") {
        let source = std::fs::read(path).at(path)?;
        let found = text::new_syntax(&String::from_utf8_lossy(&source));
        for NewSyntax { line, since, advice } in found.into_iter().filter(|it| it.since > oldest) {
            let place = format!("{}:{line}", files::shown(path));
            findings.push(format!(
                "error: Rust 1.{oldest} lacks {advice}\n --> {place} (stable since 1.{since})"
            ));
        }
    }
    Ok(findings)
}
