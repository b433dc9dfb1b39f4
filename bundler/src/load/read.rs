//! Reads a crate's files into one listing, with its modules inline.

use super::{Crate, CrateId, Program, SOLUTION, cfg};
use crate::check::needs_our_files;
use crate::error::{Error, Result};
use crate::link::is_quoted;
use crate::listing::{Code, Edits, Listing};
use crate::support::syntax::{At, ItemId, ItemKind, Kind, ROOT, shebang_len};
use crate::support::text::suggestion;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CRATE_BYTES: usize = 16 << 20;
/// What even an empty file counts for, so that their number is bounded too.
const MIN_FILE_BYTES: usize = 1024;
const MAX_MODULE_DEPTH: usize = 32;

/// Crate `id`, whose root file has `text` if that is given. Notes in `program` the crates that it
/// names, and whether its features make it unfit to inline.
pub fn read_crate(program: &mut Program, id: CrateId, text: Option<String>) -> Result<Listing> {
    let root = program.crates[id].root.clone();
    let mut reader = Reader { program, id, bytes: 0 };
    let text = text.map_or_else(|| reader.read_text(&root), Ok)?;
    reader.read_module(text, &(root.clone(), root.with_file_name("")), 0)
}

struct Reader<'a, 'b> {
    program: &'a mut Program<'b>,
    id: CrateId,
    bytes: usize,
}

/// A module's file, and the folder of the modules that it declares.
type ModuleFile = (PathBuf, PathBuf);

impl Reader<'_, '_> {
    fn read_text(&mut self, file: &Path) -> Result<String> {
        let read = self.program.inputs.read(file, MAX_FILE_BYTES + 1);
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
        edits.rewrite(0..shebang_len(code.source), "");
        for at in code.all().filter(|&at| code.reads(at, &["feature", "="])) {
            self.note_feature(code, at, &mut edits);
        }
        let Program { crates, options, .. } = &*self.program;
        let Crate { dependencies, features, .. } = &crates[self.id];
        let keeps_docs = dependencies.values().any(|&it| crates[it].left_out.is_some());
        let (dependencies, features) = (dependencies.clone(), &features.clone());
        let switches = cfg::Switches { features, judge_tape: options.judge_tape, keeps_docs };
        let mut at = 0;
        while at < code.tokens.len() {
            if declares_file(code, at)
                && let Some(child) = self.module_file(code, code.owners[at], file)?
            {
                if depth == MAX_MODULE_DEPTH {
                    return Err(code.error(at - 2, "module files nest over 32 deep"));
                }
                let (text, mut braced) = (self.read_text(&child.0)?, Listing::default());
                braced.push_module("", &self.read_module(text, &child, depth + 1)?);
                edits.splice(code.bytes(at..at + 1), braced);
            }
            // Its items may hold an impl, which counts even where nothing names this module.
            if code.text(at) == "include" && code.is_call(at) && !is_value(code, at) {
                return Err(needs_our_files(code, at));
            }
            self.program
                .named
                .extend(dependencies.get(code.name(at)).filter(|_| names_crate(code, at)));
            at = cfg::drop_at(code, at, switches, &mut edits).unwrap_or(at + 1);
        }
        // A comment at the foot of a list of modules would outlast them.
        if self.id != SOLUTION && depth == 0 {
            edits.rewrite(code.gap_before(at), "");
        }
        Ok(edits.apply())
    }

    /// A judge turns on no feature, so those of the solution that are on are written out.
    fn note_feature(&mut self, code: &Code, at: At, edits: &mut Edits) {
        let name = code.text(at + 2);
        let is_on = |id: CrateId| cfg::may_be_on(name, &self.program.crates[id].features);
        let is_condition = |open: At| {
            ["cfg", "cfg_attr"].contains(&code.before(open))
                || ["cfg", "cfg_select"]
                    .iter()
                    .any(|it| code.reads(open.wrapping_sub(2), &[it, "!"]))
        };
        let is_asked = code.groups_round(at).any(is_condition) && !is_quoted(code, at);
        if self.id != SOLUTION && is_on(self.id) {
            self.program.reject(self.id, &format!("its code depends on the feature {name}"));
        } else if self.id == SOLUTION && is_on(SOLUTION) && is_asked && name != "$" {
            edits.replace(at..at + 3, "all()");
        }
    }

    /// The file for the `mod name;` that is item `id` of `parent`. One under a `cfg` may be missing.
    fn module_file(
        &mut self,
        code: &Code,
        id: ItemId,
        parent: &ModuleFile,
    ) -> Result<Option<ModuleFile>> {
        let name = code[id].name;
        let error = |cause: &str| Err(code.error(code[id].keyword, cause));
        let chooses = |id: ItemId| {
            let first = code[id].children.first().map_or(code[id].span.end, |&it| code[it].keyword);
            let mut head = code[id].span.start..first;
            head.any(|at| code.reads(at, &["path", "="]) && !code.reads(at - 2, &["#", "["]))
        };
        let is_module = |&it: &ItemId| it != ROOT && code[it].kind == ItemKind::Module;
        let inline = Vec::from_iter(code.holders(id).filter(is_module));
        let has_choice = chooses(id) || inline.iter().any(|&it| chooses(it));
        if has_choice || name == "$" || code.definition_round(code[id].keyword).is_some() {
            return error("cannot bundle a module whose file a macro or `cfg_attr` chooses");
        }
        let path_of = |id| {
            let literal = code.text(code.attributes(id, "path").next()?.start + 4);
            Some(literal.split('"').nth(1)?.replace("\\\\", "/"))
        };
        // Where a `#[path]` leads from, and where a name does.
        let (mut base, mut folder) = (parent.0.with_file_name(""), parent.1.clone());
        for holder in inline.into_iter().rev() {
            folder = path_of(holder).map_or(folder.join(code[holder].name), |it| base.join(it));
            base = folder.clone();
        }
        let (flat, nested) = (folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs"));
        let file = match path_of(id).map(|path| base.join(path)) {
            Some(path) => (path.clone(), path.with_file_name("")),
            None if !self.program.inputs.watch(nested.clone()) => (flat, folder.join(name)),
            None if !self.program.inputs.watch(flat) => (nested, folder.join(name)),
            None => return error(&format!("module `{name}` has both {name}.rs and {name}/mod.rs")),
        };
        if file.0.is_file() {
            return Ok(Some(file));
        } else if code.attributes(id, "cfg").next().is_some() {
            self.program.inputs.watch(file.0);
            return Ok(None);
        }
        let entries = file.0.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let others = entries.map(|it| it.file_name().to_string_lossy().replace(".rs", ""));
        let hint = suggestion(name, others);
        let wanted = file.0.strip_prefix(base).unwrap_or(&file.0).display();
        error(&format!("module `{name}` has no file: {wanted} is missing{hint}"))
    }
}

/// Whether the call whose name is at `at` surely gives a value, and no items.
fn is_value(code: &Code, at: At) -> bool {
    let start = code[code.owners[at]].keyword;
    matches!(code.before(start), "=" | "&" | "(" | "[" | ",") && !code.in_macro(at)
}

/// Whether `at` is the end of a `mod name;` or of a macro's `mod $name;`.
fn declares_file(code: &Code, at: At) -> bool {
    let (id, item) = (code.owners[at], &code[code.owners[at]]);
    let name_end = item.name_at + 1 + usize::from(item.name == "$");
    at == name_end && item.kind == ItemKind::Module && id != ROOT && code.text(at) == ";"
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
