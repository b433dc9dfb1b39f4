//! Reads a crate's files into one run of tokens, with its modules inline.

use super::cfg;
use super::crates::Crates;
use super::module_files::ModuleFile;
use crate::error::{Error, Result};
use crate::syntax::{Code, CrateId, Edits, Kind, Pos, Tokens, fragment};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CRATE_BYTES: usize = 16 << 20;
/// What even an empty file counts for, so that their number is bounded too.
const MIN_FILE_BYTES: usize = 1024;
const MAX_MODULE_DEPTH: usize = 32;

pub struct Reader<'a> {
    crates: &'a Crates,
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
        self.read_module(&ModuleFile::owning_its_folder(self.crates[krate].root.clone()), krate, 0)
    }

    /// The code of `file` and of the modules below it.
    fn read_module(&mut self, file: &ModuleFile, krate: CrateId, depth: usize) -> Result<Code> {
        let code = Code::parse(self.read_text(&file.path)?, &file.path, krate)?;
        let code = cfg::settle(&code, &self.crates[krate].features)?;
        if file_modules(&code).next().is_none() {
            return Ok(code);
        }
        let mut edits = Edits::new(&code);
        for (keyword, semicolon) in file_modules(&code) {
            if depth == MAX_MODULE_DEPTH {
                let cause = format!("module files nest over {MAX_MODULE_DEPTH} deep");
                return Err(code[keyword].place().error(cause));
            }
            let child = file.child(&code, keyword, &mut edits)?;
            edits.splice(semicolon, braced(self.read_module(&child, krate, depth + 1)?)?);
            if krate.is_library() && code[code.item_start(keyword)].before() == "\n" {
                edits.prepend(code.item_start(keyword), "\n");
            }
        }
        edits.apply()
    }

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
        Ok(as_rustc_reads(text))
    }
}

/// With no BOM, and with each CRLF as LF, in literals too.
pub fn as_rustc_reads(text: &str) -> String {
    text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n")
}

/// The keyword and the semicolon of each `mod name;`.
fn file_modules(code: &Code) -> impl Iterator<Item = (Pos, Pos)> {
    let keywords =
        code.words().filter(|&at| code.reads(at, &["mod"]) && code.is(at + 1, Kind::Word));
    keywords.filter_map(|keyword| Some((keyword, code.last_of(keyword + 2, &[";"])?)))
}

/// `body` between braces, on lines of its own. It is not indented, which would cost a judge's bytes.
pub fn braced(body: Code) -> Result<Tokens> {
    let mut tokens = body.into_tokens();
    let end = tokens.pop().unwrap();
    let (open, mut close) = (fragment(" {", &end)?, fragment("}", &end)?);
    if let Some(first) = tokens.first_mut() {
        *first = first.with_before(&format!("\n{}", first.before().trim_start()));
        close[0] = close[0].with_before(&format!("{}\n", end.before().trim_end()));
    }
    tokens.splice(..0, open);
    tokens.extend(close);
    Ok(tokens)
}
