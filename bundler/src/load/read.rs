//! Reads a crate's files into one run of tokens, with its modules inline.

use crate::error::{Error, Place, Result};
use crate::load::crates::Crate;
use crate::support::text::suggestion;
use crate::syntax::code::{Code, SOLUTION, Tokens, tokenize};
use crate::syntax::edits::{Edits, fragment};
use crate::syntax::lexer::Kind;
use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CRATE_BYTES: usize = 16 << 20;
const MAX_MODULE_DEPTH: usize = 32;

/// Reads crate number `krate`, and adds each file that it reads to `files`.
pub fn read_crate(crates: &[Crate], krate: usize, files: &mut Vec<PathBuf>) -> Result<Code> {
    let Crate { root, features, .. } = &crates[krate];
    Reader { krate, features, files, bytes: 0 }.read_module(root, &root.with_file_name(""), 0)
}

struct Reader<'a> {
    krate: usize,
    features: &'a BTreeSet<String>,
    files: &'a mut Vec<PathBuf>,
    bytes: usize,
}

impl Reader<'_> {
    /// `folder` is where the module's children are.
    fn read_module(&mut self, file: &Path, folder: &Path, depth: usize) -> Result<Code> {
        let start = Place { file: file.into(), line: 1, column: 1 };
        let code = Code::new(tokenize(&self.read_text(file)?, start, self.krate)?)?;
        let code = crate::load::cfg::settle(&code, self.features)?;
        let mut edits = Edits::new(&code);
        for at in (0..code.end()).filter(|&at| code.text(at) == "mod" && code.text(at + 2) == ";") {
            if !code.is(at + 1, Kind::Word) {
                continue;
            } else if depth == MAX_MODULE_DEPTH {
                let cause = format!("module files nest over {MAX_MODULE_DEPTH} deep");
                return Err(code.tokens[at].place.error(cause));
            }
            let (child, children) = locate(&code, at, file, folder, &mut edits)?;
            let body = self.read_module(&child, &children, depth + 1)?;
            edits.splice(at + 2, braced(body)?);
            if self.krate != SOLUTION && code.tokens[code.item_start(at)].before == "\n" {
                edits.prepend(code.item_start(at), "\n");
            }
        }
        edits.apply()
    }

    /// The text as rustc sees it: with no BOM, and with each CRLF as LF, in literals too.
    fn read_text(&mut self, file: &Path) -> Result<String> {
        let mut bytes = Vec::new();
        let read =
            |opened: std::fs::File| opened.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        self.bytes += std::fs::File::open(file)
            .and_then(read)
            .map_err(|e| Error::in_file(file, e))?
            .max(1024);
        if bytes.len() > MAX_FILE_BYTES || self.bytes > MAX_CRATE_BYTES {
            return Err(Error::in_file(
                file,
                "too large: a file may have 1 MiB, and a crate 16 MiB",
            ));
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
    let mut tokens = body.tokens;
    let end = tokens.pop().unwrap();
    let mut braces = fragment(" {}", &end)?;
    if let Some(first) = tokens.first_mut().map(Rc::make_mut) {
        first.before = format!("\n{}", first.before.trim_start());
        Rc::make_mut(&mut braces[1]).before = format!("{}\n", end.before.trim_end());
    }
    braces.splice(1..1, tokens);
    Ok(braces)
}

/// The file of the `mod name;` at `at`, and the folder of its children.
fn locate(
    code: &Code,
    at: usize,
    file: &Path,
    folder: &Path,
    edits: &mut Edits,
) -> Result<(PathBuf, PathBuf)> {
    let place = &code.tokens[at].place;
    let mut path_attribute = |keyword: usize| {
        let mut attributes = code.attributes_before(code.qualifiers_start(keyword));
        let found = attributes.find(|attribute| code.reads(attribute.start, "# [ path ="))?;
        edits.lift(found.clone());
        Some(code.unquoted(found.start + 4).replace("\\\\", "/"))
    };
    let mut attributes = code.attributes_before(code.qualifiers_start(at));
    if attributes.any(|mut range| {
        code.text(range.start + 2) == "cfg_attr" && range.any(|at| code.reads(at, "path ="))
    }) {
        return Err(place.error("cannot bundle a conditional `path`; use two modules under `cfg`"));
    }
    let inline: Vec<_> =
        code.groups_round(at).filter(|&open| code.back(open, 2) == "mod").collect();
    let beside = file.parent().unwrap_or(file);
    let mut folder = folder.to_owned();
    for (depth, &open) in inline.iter().rev().enumerate() {
        folder = match path_attribute(open - 2) {
            Some(path) if depth == 0 => beside.join(path),
            path => folder.join(path.as_deref().unwrap_or(code.name(open - 1))),
        };
    }
    let name = code.name(at + 1);
    let (flat, nested) = (folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs"));
    let (child, children) = match path_attribute(at) {
        Some(path) => {
            let child = if inline.is_empty() { beside } else { &folder }.join(path);
            (child.clone(), child.with_file_name(""))
        }
        None if flat.is_file() && nested.is_file() => {
            return Err(
                place.error(format!("module `{name}` has both {name}.rs and {name}/mod.rs"))
            );
        }
        None => (if nested.is_file() { nested } else { flat }, folder.join(name)),
    };
    if child.is_file() {
        return Ok((child, children));
    }
    let entries = child.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let hint =
        suggestion(name, entries.map(|e| e.file_name().to_string_lossy().replace(".rs", "")));
    let wanted = child.strip_prefix(beside).unwrap_or(&child).display();
    Err(place.error(format!("module `{name}` has no file: {wanted} is missing{hint}")))
}
