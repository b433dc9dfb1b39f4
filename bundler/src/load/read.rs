//! Reads a crate's files into one run of tokens, with its modules inline.

use super::cfg;
use super::crates::Crates;
use super::module_files::ModuleFile;
use crate::error::{Error, Result};
use crate::syntax::{Code, CrateId, Edits, ItemKind, Kind, Tokens, fragment};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CRATE_BYTES: usize = 16 << 20;
/// What even an empty file counts for, so that their number is bounded too.
const MIN_FILE_BYTES: usize = 1024;
const MAX_MODULE_DEPTH: usize = 32;

pub struct Reader<'a> {
    pub crates: &'a Crates,
    /// Those read so far.
    pub files: Vec<PathBuf>,
    /// The size of the crate being read.
    bytes: usize,
}

impl<'a> Reader<'a> {
    pub fn new(crates: &'a Crates) -> Self {
        Self { crates, files: Vec::new(), bytes: 0 }
    }

    pub fn read_crate(&mut self, krate: CrateId) -> Result<Code> {
        self.bytes = 0;
        let root = ModuleFile::owning_its_folder(self.crates[krate].root.clone());
        let text = self.read_text(&root.path)?;
        self.parse_module(&text, &root, krate, 0)
    }

    /// The code of `file`, which holds `text`, and of the modules below it.
    fn parse_module(
        &mut self,
        text: &str,
        file: &ModuleFile,
        krate: CrateId,
        depth: usize,
    ) -> Result<Code> {
        let code =
            cfg::settle(&Code::parse(text, &file.path, krate)?, &self.crates[krate].features)?;
        let mut edits = Edits::new(&code);
        for keyword in code.positions() {
            let Some((ItemKind::Module, name)) = code.item_at(keyword) else { continue };
            let semicolon = name + 1;
            if !code.is(name, Kind::Word) || code.text(semicolon) != ";" {
                continue;
            } else if depth == MAX_MODULE_DEPTH {
                let cause = format!("module files nest over {MAX_MODULE_DEPTH} deep");
                return Err(code[keyword].place.error(cause));
            }
            let child = file.child(&code, keyword, &mut edits)?;
            let text = self.read_text(&child.path)?;
            edits.splice(semicolon, braced(self.parse_module(&text, &child, krate, depth + 1)?)?);
            if krate.is_library() && code[code.item_start(keyword)].before == "\n" {
                edits.prepend(code.item_start(keyword), "\n");
            }
        }
        edits.apply()
    }

    /// The text as rustc sees it: with no BOM, and with each CRLF as LF, in literals too.
    fn read_text(&mut self, file: &Path) -> Result<String> {
        let mut bytes = Vec::new();
        let read = |opened: File| opened.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        File::open(file).and_then(read).map_err(|error| Error::in_file(file, error))?;
        self.bytes += bytes.len().max(MIN_FILE_BYTES);
        if bytes.len() > MAX_FILE_BYTES || self.bytes > MAX_CRATE_BYTES {
            let cause = "too large: a file may have 1 MiB, and a crate 16 MiB";
            return Err(Error::in_file(file, cause));
        }
        self.files.push(file.into());
        let text = std::str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Error::in_file(file, format!("line {line} is not UTF-8; save the file as UTF-8"))
        })?;
        Ok(text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n"))
    }
}

/// `body` between braces, on lines of its own. It is not indented, which would cost a judge's bytes.
pub fn braced(body: Code) -> Result<Tokens> {
    let mut tokens = body.into_tokens();
    let end = tokens.pop().unwrap();
    let (open, mut close) = (fragment(" {", &end)?, fragment("}", &end)?);
    if let Some(first) = tokens.first_mut().map(Rc::make_mut) {
        first.before = format!("\n{}", first.before.trim_start());
        Rc::make_mut(&mut close[0]).before = format!("{}\n", end.before.trim_end());
    }
    Ok(open.into_iter().chain(tokens).chain(close).collect())
}
