//! `snippets`, `snippet`, `export` and `copy`: get code out of the workspace and into a contest.

use super::Command;
use crate::build::submission;
use crate::files::At;
use crate::text::quoted;
use crate::ui::args::Args;
use crate::ui::{clipboard, report};
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::{parallel, text, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub const SNIPPETS: Command =
    Command { name: "snippets", arguments: "", summary: "List the snippets.", run: list };

fn list(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let headers = headers(workspace)?;
    let width = headers.keys().map(String::len).max().unwrap_or(0);
    for (name, header) in headers {
        say!("{}", format!("{name:width$}  {}", header.summary()).trim_end());
    }
    Ok(true)
}

pub const SNIPPET: Command = Command {
    name: "snippet",
    arguments: "NAME...",
    summary: "Print snippets and all that they need, to paste below `main`.",
    run: print,
};

fn print(workspace: &Workspace, args: Args) -> Result<bool> {
    let names = wanted(&args)?;
    say!("{}", block(workspace, &headers(workspace)?, &names)?.trim_end());
    Ok(true)
}

pub const EXPORT: Command = Command {
    name: "export",
    arguments: "",
    summary: "Print every snippet as a snippets file for VS Code or LuaSnip.",
    run: export,
};

fn export(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let headers = headers(workspace)?;
    let entries = parallel::map(&Vec::from_iter(&headers), |&(name, header)| {
        // In a snippet's body, an editor reads `$` as a placeholder and `\` as an escape.
        let body = block(workspace, &headers, std::slice::from_ref(name))?
            .replace('\\', r"\\")
            .replace('$', r"\$");
        let lines = Vec::from_iter(body.lines().map(quoted)).join(",\n      ");
        let (name, summary) = (quoted(name), quoted(&header.summary()));
        let fields = format!(r#""scope": "rust", "prefix": {name}, "description": {summary}"#);
        Ok(format!("  {name}: {{\n    {fields},\n    \"body\": [\n      {lines}\n    ]\n  }}"))
    });
    say!("{{\n{}\n}}", entries.into_iter().collect::<Result<Vec<_>>>()?.join(",\n"));
    Ok(true)
}

pub const COPY: Command = Command {
    name: "copy",
    arguments: "NAME...",
    summary: "Put a problem's bundle, or snippets, on the clipboard.",
    run: copy,
};

fn copy(workspace: &Workspace, args: Args) -> Result<bool> {
    let (names, headers) = (wanted(&args)?, headers(workspace)?);
    let is_problem = |name: &str| workspace.problem_folder(name).is_dir();
    let (text, instead) = match &names[..] {
        [name] if is_problem(name) || !headers.contains_key(&name.replace('-', "_")) => {
            let problem = Problem::open(workspace, name).map_err(|error| {
                let hint = text::suggestion(name, headers.keys());
                if is_problem(name) || hint.is_empty() {
                    error
                } else {
                    unknown(name, &hint).into()
                }
            })?;
            let submission = submission::publish(&problem)?;
            report::warn(&problem, &submission.warnings);
            (submission.text, format!("copy {}", crate::files::shown(&submission::path(&problem))))
        }
        _ if names.iter().any(|name| is_problem(name)) => {
            return Err(args.misuse("a problem is copied alone"))
        }
        _ => {
            (block(workspace, &headers, &names)?, format!("run `just snippet {}`", names.join(" ")))
        }
    };
    clipboard::put(&text).map_err(|error| format!("{error}\nor {instead} yourself"))?;
    say!("copied {} ({} bytes)", names.join(", "), text.len());
    Ok(true)
}

fn wanted(args: &Args) -> Result<Vec<String>> {
    let names = Some(args.names()?).filter(|names| !names.is_empty());
    names.ok_or_else(|| args.misuse("a name is missing"))
}

fn block(workspace: &Workspace, headers: &Headers, wanted: &[String]) -> Result<String> {
    let wanted = BTreeSet::from_iter(wanted.iter().map(|name| name.replace('-', "_")));
    let mut text = String::new();
    for name in &wanted {
        let hint = || match folder(workspace).join(format!("{name}.rs")).is_file() {
            true => format!("; add `pub mod {name};` to snippets/src/lib.rs"),
            false => text::suggestion(name, headers.keys()),
        };
        let Header(lines) = headers.get(name).ok_or_else(|| unknown(name, &hint()))?;
        let notes =
            lines.iter().filter(|line| !line.is_empty() && !line.starts_with("- Verified by"));
        text += &format!("// {name}: {}\n", Vec::from_iter(notes.cloned()).join("\n// "));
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

/// The lines of a snippet's `//!` header, up to its example.
struct Header(Vec<String>);

/// By the snippet's name.
type Headers = BTreeMap<String, Header>;

impl Header {
    fn summary(&self) -> String {
        self.0.split(String::is_empty).next().unwrap_or_default().join(" ")
    }
}

/// Each public module of the library, and its header.
fn headers(workspace: &Workspace) -> Result<Headers> {
    let (folder, read) = (folder(workspace), std::fs::read_to_string::<PathBuf>);
    let root = read(folder.join("lib.rs")).at(&folder.join("lib.rs"))?;
    let entry = |line: &str| {
        let name = line.trim().strip_prefix("pub mod ")?.split([';', '{']).next()?.trim();
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let source =
            files.into_iter().find_map(|file| read(folder.join(file)).ok()).unwrap_or_default();
        let lines = source.trim_start_matches('\u{feff}').trim_start().lines();
        let header = lines.map_while(|line| line.trim().strip_prefix("//!")).map(str::trim);
        let prose = header.take_while(|line| !line.starts_with("```"));
        Some((name.into(), Header(prose.map(String::from).collect())))
    };
    Ok(root.trim_start_matches('\u{feff}').lines().filter_map(entry).collect())
}
