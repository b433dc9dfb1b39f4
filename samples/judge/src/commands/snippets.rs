//! `snippets`, `snippet` and `export`: get snippets out of the workspace and into a contest.

use crate::catalogue::Catalogue;
use crate::ui::{library, terminal, Args};
use crate::workspace::Workspace;
use crate::{files, At, Result};
use bundler::support::json::quoted;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

pub fn list(workspace: &Workspace, args: Args) -> Result<bool> {
    let (phrase, catalogue) = (args.names()?.join(" "), Catalogue::read(workspace)?);
    let text = match phrase.is_empty() {
        true => library::by_subject(&catalogue),
        false => library::matches(&catalogue, &phrase)
            .ok_or_else(|| format!("no snippet goes by `{phrase}`{}", catalogue.hint(&phrase)))?,
    };
    text.lines().for_each(|line| say!("{}", line.trim_end()));
    Ok(true)
}

pub fn print(workspace: &Workspace, args: Args) -> Result<bool> {
    let names = args.names()?;
    if names.is_empty() {
        return Err(args.misuse("a name is missing"));
    }
    let block = Catalogue::read(workspace)?.block(&names)?;
    terminal::print_verbatim(block.trim_end());
    super::submit::warn_if_large(&block);
    Ok(true)
}

pub fn export(workspace: &Workspace, args: Args) -> Result<bool> {
    let file = match &args.names()?[..] {
        [] => None,
        [file] => Some(PathBuf::from(file)),
        _ => return Err(args.misuse("there is one file to write")),
    };
    let catalogue = Catalogue::read(workspace)?;
    let blocks = catalogue.snippets.iter().zip(catalogue.single_blocks()?);
    let entries = blocks.map(|(snippet, block)| {
        // In a snippet's body, an editor reads `$` as a placeholder and `\` as an escape.
        let body = block.replace('\\', r"\\").replace('$', r"\$");
        let lines = Vec::from_iter(body.lines().map(quoted)).join(",\n      ");
        let (name, summary) = (quoted(&snippet.name), quoted(&snippet.summary()));
        let fields = format!(r#""scope": "rust", "prefix": {name}, "description": {summary}"#);
        format!("  {name}: {{\n    {fields},\n    \"body\": [\n      {lines}\n    ]\n  }}")
    });
    let text = format!("{{\n{}\n}}\n", Vec::from_iter(entries).join(",\n"));
    match file {
        Some(file) => write_export(&file, &text, &workspace.cache().join("exports"))?,
        None => say!("{}", text.trim_end()),
    }
    Ok(true)
}

/// An earlier export is replaced only as it was written, which its digest in `record` shows.
fn write_export(file: &Path, text: &str, record: &Path) -> Result {
    let receipt = |text: &[u8]| {
        record.join(format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(text)))
    };
    let is_ours = |old: Vec<u8>| old == text.as_bytes() || receipt(&old).exists();
    if file.exists() && !is_ours(fs::read(file).at(file)?) {
        return Err("it may hold work of yours; move it away, or name another file").at(file);
    }
    files::replace(&receipt(text.as_bytes()), "")?;
    files::replace(file, text)?;
    say!("wrote {}", files::shown(file));
    Ok(())
}
