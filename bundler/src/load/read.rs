//! Reads a crate's files into one run of tokens, with its modules inline.

use super::crates::Crates;
use super::module_files::ModuleFile;
use super::{cfg, dormant};
use crate::error::{Error, Place, Result};
use crate::syntax::{Code, CrateId, Edits, Kind, Pos, Tokens, fragment};
use std::collections::{HashMap, HashSet};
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
    /// The names that `extern crate` has given so far.
    crate_aliases: HashSet<String>,
    dormant: Vec<Dormant>,
}

/// A file that is read but not parsed. Its `mod name;` still stands.
struct Dormant {
    file: ModuleFile,
    text: String,
    krate: CrateId,
    semicolon: Place,
    keys: Vec<String>,
}

impl<'a> Reader<'a> {
    pub fn new(crates: &'a Crates) -> Self {
        Self {
            crates,
            files: Vec::new(),
            bytes: 0,
            crate_aliases: HashSet::new(),
            dormant: Vec::new(),
        }
    }

    /// Some of a library's module files may be left for `wake`.
    pub fn read_crate(&mut self, krate: CrateId) -> Result<Code> {
        self.bytes = 0;
        let root = ModuleFile::owning_its_folder(self.crates[krate].root.clone());
        let text = self.read_text(&root.path)?;
        self.parse_module(&text, &root, krate, 0)
    }

    /// Puts the dormant files that `code` may need into it, and empty modules for the rest.
    pub fn wake(&mut self, code: &Code) -> Result<Code> {
        let mut mentioned: HashSet<_> = dormant::mentions(code).map(String::from).collect();
        let mut bodies = HashMap::new();
        while let Some(index) =
            self.dormant.iter().position(|it| it.keys.iter().any(|key| mentioned.contains(key)))
        {
            let Dormant { file, text, krate, semicolon, .. } = self.dormant.swap_remove(index);
            let body = self.parse_module(&text, &file, krate, 0)?;
            mentioned.extend(dormant::mentions(&body).map(String::from));
            bodies.insert((krate, semicolon), braced(body)?);
        }
        let mut edits = Edits::new(code);
        for (_, semicolon) in file_modules(code) {
            let token = &code[semicolon];
            let body = bodies.get(&(token.krate, token.place.clone())).cloned();
            edits.splice(semicolon, body.map_or_else(|| fragment(" {}", token), Ok)?);
        }
        edits.apply()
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
        self.crate_aliases.extend(crate_aliases(&code));
        let mut edits = Edits::new(&code);
        for (keyword, semicolon) in file_modules(&code) {
            if depth == MAX_MODULE_DEPTH {
                let cause = format!("module files nest over {MAX_MODULE_DEPTH} deep");
                return Err(code[keyword].place.error(cause));
            }
            let child = file.child(&code, keyword, &mut edits)?;
            let text = self.read_text(&child.path)?;
            let may_wait = krate.is_library()
                && code.attributes_of(keyword).next().is_none()
                && !code.in_macro(keyword);
            let is_crate = |name: &str| {
                self.crates[krate].dependencies.contains_key(name)
                    || self.crate_aliases.contains(name)
            };
            if may_wait && let Some(mut keys) = dormant::keys(&text, is_crate) {
                keys.push(code.name(keyword + 1).into());
                let semicolon = code[semicolon].place.clone();
                self.dormant.push(Dormant { file: child, text, krate, semicolon, keys });
            } else {
                edits.splice(
                    semicolon,
                    braced(self.parse_module(&text, &child, krate, depth + 1)?)?,
                );
            }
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

/// The keyword and the semicolon of each `mod name;`.
fn file_modules(code: &Code) -> impl Iterator<Item = (Pos, Pos)> {
    code.positions().filter_map(|keyword| {
        let name = Some(keyword + 1)
            .filter(|&name| code.text(keyword) == "mod" && code.is(name, Kind::Word))?;
        Some((keyword, code.last_of(name + 1, &[";"])?))
    })
}

/// The `alias` of each `extern crate name as alias;`.
fn crate_aliases(code: &Code) -> impl Iterator<Item = String> {
    code.positions().filter_map(|at| {
        let name = code.last_of(at, &["extern", "crate"])? + 1;
        Some(code.name(code.last_of(name + 1, &["as"])? + 1).into())
    })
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
