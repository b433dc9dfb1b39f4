//! `snippets`, `snippet` and `export`: get snippets out of the workspace and into a contest.

use super::Command;
use crate::catalogue::Catalogue;
use crate::ui::args::Args;
use crate::ui::{library, terminal};
use crate::workspace::Workspace;
use crate::{parallel, Result};
use bundler::support::json::quoted;

pub const SNIPPETS: Command = Command {
    name: "snippets",
    arguments: "[WORD...]",
    summary: "List the snippets, or find one by any of its names.",
    run: list,
};

fn list(workspace: &Workspace, args: Args) -> Result<bool> {
    let (phrase, catalogue) = (args.names()?.join(" "), Catalogue::read(workspace)?);
    let text = match phrase.is_empty() {
        true => library::by_subject(&catalogue),
        false => library::matches(&catalogue, &phrase)
            .ok_or_else(|| format!("no snippet goes by `{phrase}`{}", catalogue.hint(&phrase)))?,
    };
    text.lines().for_each(|line| say!("{}", line.trim_end()));
    Ok(true)
}

pub const SNIPPET: Command = Command {
    name: "snippet",
    arguments: "NAME...",
    summary: "Print snippets and all that they need, to paste below `main`.",
    run: print,
};

fn print(workspace: &Workspace, args: Args) -> Result<bool> {
    let names = args.names()?;
    if names.is_empty() {
        return Err(args.misuse("a name is missing"));
    }
    let block = Catalogue::read(workspace)?.block(&names)?;
    terminal::print_verbatim(block.trim_end());
    super::copy::warn_if_large(&block);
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
    let catalogue = Catalogue::read(workspace)?;
    let entries = parallel::map(&catalogue.snippets, |snippet| {
        let block = catalogue.block(std::slice::from_ref(&snippet.name))?;
        // In a snippet's body, an editor reads `$` as a placeholder and `\` as an escape.
        let body = block.replace('\\', r"\\").replace('$', r"\$");
        let lines = Vec::from_iter(body.lines().map(quoted)).join(",\n      ");
        let (name, summary) = (quoted(&snippet.name), quoted(&snippet.summary()));
        let fields = format!(r#""scope": "rust", "prefix": {name}, "description": {summary}"#);
        Ok(format!("  {name}: {{\n    {fields},\n    \"body\": [\n      {lines}\n    ]\n  }}"))
    });
    say!("{{\n{}\n}}", entries.into_iter().collect::<Result<Vec<_>>>()?.join(",\n"));
    Ok(true)
}
