//! Reads a crate's files into one listing, with its modules inline.

use super::{Crate, CrateId, Inputs, SOLUTION, cfg};
use crate::Options;
use crate::error::{Error, Result};
use crate::listing::{Code, Edits, Listing};
use crate::support::syntax::{At, ItemId, ItemKind, Kind, ROOT};
use crate::support::text::suggestion;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CRATE_BYTES: usize = 16 << 20;
/// What even an empty file counts for, so that their number is bounded too.
const MIN_FILE_BYTES: usize = 1024;
const MAX_MODULE_DEPTH: usize = 32;

pub struct Reader<'a> {
    crates: &'a [Crate],
    id: CrateId,
    options: &'a Options,
    inputs: &'a mut Inputs,
    bytes: usize,
    /// Those that the code names.
    pub dependencies: BTreeSet<CrateId>,
    /// One that is on, and that a library's code asks about.
    pub feature: Option<String>,
}

/// A module's file, and the folder of the modules that it declares.
struct ModuleFile(PathBuf, PathBuf);

impl ModuleFile {
    /// A crate's root, or a file that `#[path]` names: its children stand beside it.
    fn owning_its_folder(path: PathBuf) -> Self {
        Self(path.clone(), path.with_file_name(""))
    }
}

impl<'a> Reader<'a> {
    pub fn new(
        crates: &'a [Crate],
        id: CrateId,
        options: &'a Options,
        inputs: &'a mut Inputs,
    ) -> Self {
        Self { crates, id, options, inputs, bytes: 0, dependencies: BTreeSet::new(), feature: None }
    }

    pub fn read_crate(&mut self, text: Option<String>) -> Result<Listing> {
        let root = ModuleFile::owning_its_folder(self.crates[self.id].root.clone());
        let text = text.map_or_else(|| self.read_text(&root.0), Ok)?;
        self.read_module(text, &root, 0)
    }

    fn read_text(&mut self, file: &Path) -> Result<String> {
        let read = self.inputs.read(file, MAX_FILE_BYTES + 1);
        let bytes = read.map_err(|error| Error::in_file(file, error))?;
        self.bytes += bytes.len().max(MIN_FILE_BYTES);
        if bytes.len() > MAX_FILE_BYTES || self.bytes > MAX_CRATE_BYTES {
            let cause = "too large: a file may have 1 MiB, and a crate 16 MiB";
            return Err(Error::in_file(file, cause));
        }
        str::from_utf8(bytes).map(as_rustc_reads).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Error::in_file(file, format!("line {line} is not UTF-8; save the file as UTF-8"))
        })
    }

    fn read_module(&mut self, text: String, file: &ModuleFile, depth: usize) -> Result<Listing> {
        let listing = Listing::new(text, &file.0, self.id);
        let code = &listing.parse()?;
        let mut edits = Edits::new(code);
        if code.source.starts_with("#!") && code.gap_before(0).end > 0 {
            edits.rewrite(0..code.source.lines().next().map_or(0, str::len), "");
        }
        for at in code.all().filter(|&at| code.reads(at, &["feature", "="])) {
            self.note_feature(code, at, &mut edits)?;
        }
        let mut at = 0;
        while at < code.tokens.len() {
            let dependency = self.crates[self.id].dependencies.get(code.name(at));
            self.dependencies.extend(dependency.filter(|_| names_crate(code, at)));
            let id = code.owners[at];
            if code.text(at) == ";"
                && code[id].kind == ItemKind::Module
                && code[id].name_at + 1 == at
                && id != ROOT
            {
                if depth == MAX_MODULE_DEPTH {
                    return Err(code.error(at - 2, "module files nest over 32 deep"));
                }
                let (child, mut braced) = (self.module_file(code, id, file)?, Listing::default());
                let text = self.read_text(&child.0)?;
                braced.push_module("", &self.read_module(text, &child, depth + 1)?);
                edits.splice(code.bytes(at..at + 1), braced);
            }
            let features = &self.crates[self.id].features;
            at = cfg::drop_at(code, at, features, self.options, &mut edits).unwrap_or(at + 1);
        }
        // A comment at the foot of a list of modules would outlast them.
        if self.id != SOLUTION && depth == 0 {
            edits.rewrite(code.gap_before(at), "");
        }
        Ok(edits.apply())
    }

    /// A judge turns on no feature, so those of the solution that are on are written out.
    fn note_feature(&mut self, code: &Code, at: At, edits: &mut Edits) -> Result<()> {
        let name = code.text(at + 2);
        let quoted = name.split('"').nth(1);
        let is_on = |id: CrateId| {
            self.crates[id].features.iter().any(|it| quoted.is_none_or(|name| it == name))
        };
        if self.id != SOLUTION && is_on(self.id) {
            self.feature = Some(name.into());
        } else if self.id == SOLUTION && is_on(SOLUTION) && quoted.is_some() {
            edits.replace(at..at + 3, "all()");
        } else if is_on(SOLUTION) && code.in_macro(at) {
            return Err(
                code.error(at, "cannot bundle a macro that asks for the solution's features")
            );
        }
        Ok(())
    }

    /// The file for the `mod name;` that is item `id` of `parent`.
    fn module_file(&mut self, code: &Code, id: ItemId, parent: &ModuleFile) -> Result<ModuleFile> {
        let (name, at) = (code[id].name, code[id].keyword);
        let mut conditional = code.attributes(id, "cfg_attr").flatten();
        if code.definition_round(at).is_some()
            || conditional.any(|at| code.reads(at, &["path", "="]))
        {
            return Err(
                code.error(at, "cannot bundle a module whose file a macro or `cfg_attr` chooses")
            );
        }
        let path_of = |id| {
            let literal = code.text(code.attributes(id, "path").next()?.start + 4);
            Some(literal.split('"').nth(1)?.replace("\\\\", "/"))
        };
        // Where a `#[path]` leads from, and where a name does.
        let (mut base, mut folder) = (parent.0.with_file_name(""), parent.1.clone());
        let inline = code.holders(id).filter(|&it| it != ROOT && code[it].kind == ItemKind::Module);
        for holder in Vec::from_iter(inline).into_iter().rev() {
            folder = path_of(holder).map_or(folder.join(code[holder].name), |it| base.join(it));
            base = folder.clone();
        }
        let (flat, nested) = (folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs"));
        let file = match path_of(id) {
            Some(path) => ModuleFile::owning_its_folder(base.join(path)),
            None if !self.inputs.watch(nested.clone()) => ModuleFile(flat, folder.join(name)),
            None if !self.inputs.watch(flat) => ModuleFile(nested, folder.join(name)),
            None => {
                return Err(
                    code.error(at, format!("module `{name}` has both {name}.rs and {name}/mod.rs"))
                );
            }
        };
        if file.0.is_file() {
            return Ok(file);
        }
        let entries = file.0.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let hint =
            suggestion(name, entries.map(|it| it.file_name().to_string_lossy().replace(".rs", "")));
        let wanted = file.0.strip_prefix(base).unwrap_or(&file.0).display();
        Err(code.error(at, format!("module `{name}` has no file: {wanted} is missing{hint}")))
    }
}

/// Whether the word at `at` stands where a crate's name can.
pub fn names_crate(code: &Code, at: At) -> bool {
    let owner = code.owners[at];
    if matches!(code[owner].kind, ItemKind::Import | ItemKind::Use) {
        let import = code.within(owner).find(|&id| code[id].kind == ItemKind::Import);
        return import.is_none_or(|id| code[id].path.first() == Some(&at));
    }
    // A keyword before `::` is set off by a blank, and a segment is not.
    let follows_segment = code.before(at) == "::"
        && code.is(at.wrapping_sub(2), Kind::Word)
        && code.gap_before(at - 1).is_empty();
    let leads_path = code.text(at + 1) == "::" && !follows_segment;
    code[owner].kind == ItemKind::Crate || leads_path && !matches!(code.before(at), "." | "$")
}

/// With no BOM, and with each CRLF as LF, in literals too.
pub fn as_rustc_reads(text: &str) -> String {
    text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n")
}
