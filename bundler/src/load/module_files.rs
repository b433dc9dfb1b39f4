//! Which file a `mod name;` stands for.

use crate::error::Result;
use crate::support::text::suggestion;
use crate::syntax::{Code, Edits, Pos};
use std::path::{Path, PathBuf};

pub struct ModuleFile {
    pub path: PathBuf,
    /// The folder of the modules that it declares.
    children: PathBuf,
}

impl ModuleFile {
    /// A crate's root, a `mod.rs`, or a file that `#[path]` names: its children stand beside it.
    pub fn owning_its_folder(path: PathBuf) -> Self {
        Self { children: path.with_file_name(""), path }
    }

    /// The file for the `mod` at `keyword` in this file's `code`. Any `#[path]` is lifted.
    pub fn child(&self, code: &Code, keyword: Pos, edits: &mut Edits) -> Result<Self> {
        let (place, name) = (code[keyword].place(), code.name(keyword + 1));
        if has_conditional_path(code, keyword) {
            return Err(
                place.error("cannot bundle a conditional `path`; use two modules under `cfg`")
            );
        }
        let inline_folder = self.inline_folder(code, keyword, edits);
        let child = if let Some(path) = take_path(code, keyword, edits) {
            Self::owning_its_folder(inline_folder.as_deref().unwrap_or(self.folder()).join(path))
        } else {
            let folder = inline_folder.as_ref().unwrap_or(&self.children);
            let (flat, nested) =
                (folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs"));
            if flat.is_file() && nested.is_file() {
                return Err(
                    place.error(format!("module `{name}` has both {name}.rs and {name}/mod.rs"))
                );
            }
            Self { path: if nested.is_file() { nested } else { flat }, children: folder.join(name) }
        };
        if child.path.is_file() {
            return Ok(child);
        }
        let entries = child.path.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let hint =
            suggestion(name, entries.map(|e| e.file_name().to_string_lossy().replace(".rs", "")));
        let wanted = child.path.strip_prefix(self.folder()).unwrap_or(&child.path).display();
        Err(place.error(format!("module `{name}` has no file: {wanted} is missing{hint}")))
    }

    /// The folder that the inline modules round `at` stand for, if there are any.
    fn inline_folder(&self, code: &Code, at: Pos, edits: &mut Edits) -> Option<PathBuf> {
        let inline =
            Vec::from_iter(code.groups_round(at).filter_map(|open| code.module_keyword(open)));
        inline.into_iter().rev().fold(None, |outer: Option<PathBuf>, keyword| {
            Some(match take_path(code, keyword, edits) {
                Some(path) => outer.as_deref().unwrap_or(self.folder()).join(path),
                None => outer.as_ref().unwrap_or(&self.children).join(code.name(keyword + 1)),
            })
        })
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// Lifts the `#[path = "…"]` of the module at `keyword`, and gives its text.
fn take_path(code: &Code, keyword: Pos, edits: &mut Edits) -> Option<String> {
    code.attributes_of(keyword).find_map(|attribute| {
        let equals = code.last_of(attribute.name, &["path", "="])?;
        edits.lift(attribute.span);
        Some(code.unquoted(equals + 1).replace("\\\\", "/"))
    })
}

fn has_conditional_path(code: &Code, keyword: Pos) -> bool {
    let mut conditional = code.attributes_of(keyword).filter(|it| code.text(it.name) == "cfg_attr");
    conditional.any(|attribute| attribute.span.iter().any(|at| code.reads(at, &["path", "="])))
}
