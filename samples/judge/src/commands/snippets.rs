//! `snippets`, `snippet`, `export` and `copy`: get code out of the workspace and into a contest.

use crate::args::Args;
use crate::files::At;
use crate::problem::{Problem, Role};
use crate::submission::Submission;
use crate::text::quoted;
use crate::workspace::Workspace;
use crate::{clipboard, names, parallel, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub fn list(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let summaries = summaries(workspace)?;
    let width = summaries.keys().map(String::len).max().unwrap_or(0);
    summaries
        .iter()
        .for_each(|(name, summary)| say!("{}", format!("{name:width$}  {summary}").trim_end()));
    Ok(true)
}

pub fn print(workspace: &Workspace, args: Args) -> Result<bool> {
    say!("{}", block(workspace, &wanted(&args)?)?.trim_end());
    Ok(true)
}

pub fn export(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let entries = parallel::map(&Vec::from_iter(summaries(workspace)?), |(name, summary)| {
        // In a snippet's body, an editor reads `$` as a placeholder and `\` as an escape.
        let body =
            block(workspace, std::slice::from_ref(name))?.replace('\\', r"\\").replace('$', r"\$");
        let lines = Vec::from_iter(body.lines().map(quoted)).join(",\n      ");
        let (name, summary) = (quoted(name), quoted(summary));
        let fields = format!(r#""scope": "rust", "prefix": {name}, "description": {summary}"#);
        Ok(format!("  {name}: {{\n    {fields},\n    \"body\": [\n      {lines}\n    ]\n  }}"))
    });
    say!("{{\n{}\n}}", entries.into_iter().collect::<Result<Vec<_>>>()?.join(",\n"));
    Ok(true)
}

pub fn copy(workspace: &Workspace, args: Args) -> Result<bool> {
    let (names, summaries) = (wanted(&args)?, summaries(workspace)?);
    let is_problem = |name: &str| workspace.problem_folder(name).is_dir();
    let (text, instead) = match &names[..] {
        [name] if is_problem(name) || !summaries.contains_key(&name.replace('-', "_")) => {
            let problem = Problem::open(workspace, name).map_err(|error| {
                let hint = names::suggestion(name, summaries.keys().map(String::as_str));
                if is_problem(name) || hint.is_empty() {
                    error
                } else {
                    unknown(name, &hint)
                }
            })?;
            let submission = Submission::of(&problem, Role::Solution)?;
            submission.warn(&problem);
            (submission.text, format!("copy {}", crate::files::shown(&Submission::path(&problem))))
        }
        _ => (block(workspace, &names)?, format!("run `just snippet {}`", names.join(" "))),
    };
    clipboard::put(&text).map_err(|error| format!("{error}\nor {instead} yourself"))?;
    say!("copied {} ({} bytes)", names.join(", "), text.len());
    Ok(true)
}

fn wanted(args: &Args) -> Result<Vec<String>> {
    let names = Some(args.names()?).filter(|names| !names.is_empty());
    names.ok_or_else(|| args.misuse("a name is missing"))
}

fn block(workspace: &Workspace, wanted: &[String]) -> Result<String> {
    let summaries = summaries(workspace)?;
    let wanted = BTreeSet::from_iter(wanted.iter().map(|name| name.replace('-', "_")));
    let mut text = String::new();
    for name in &wanted {
        let hint = || names::suggestion(name, summaries.keys().map(String::as_str));
        let summary = summaries.get(name).ok_or_else(|| unknown(name, &hint()))?;
        text += &format!("// {name}: {summary}\n");
    }
    let wanted = Vec::from_iter(wanted.iter().map(String::as_str));
    Ok(text + &bundler::paste(&folder(workspace), &wanted).map_err(|error| error.to_string())?)
}

fn unknown(name: &str, hint: &str) -> String {
    format!("there is no snippet `{name}`{hint}")
}

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("snippets/src")
}

/// Each public module of the library, and the first paragraph of its header.
fn summaries(workspace: &Workspace) -> Result<BTreeMap<String, String>> {
    let (folder, read) = (folder(workspace), std::fs::read_to_string::<PathBuf>);
    let root = read(folder.join("lib.rs")).at(&folder.join("lib.rs"))?;
    let entry = |line: &str| {
        let name = line.trim().strip_prefix("pub mod ")?.split([';', '{']).next()?.trim();
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let source =
            files.into_iter().find_map(|file| read(folder.join(file)).ok()).unwrap_or_default();
        let lines = source.trim_start_matches('\u{feff}').trim_start().lines();
        let header = lines.map_while(|line| line.trim().strip_prefix("//!")).map(str::trim);
        Some((name.into(), Vec::from_iter(header.take_while(|line| !line.is_empty())).join(" ")))
    };
    Ok(root.trim_start_matches('\u{feff}').lines().filter_map(entry).collect())
}
