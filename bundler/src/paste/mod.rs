//! Snippets as a block to paste below a solution.

mod vocabulary;

use crate::error::Result;
use crate::load::Crates;
use crate::syntax::ItemKind::{Macro, Module};
use crate::syntax::{Code, CrateId, Edits, Item, ItemId, Names, Outline, Scope, is_std_macro};
use crate::{check, link, load, trim};
use std::collections::BTreeSet;
use std::path::Path;
use vocabulary::vocabulary;

/// The modules `names` of the library in the folder `lib`, and all that they need, as a block to
/// paste at file level. It brings in those modules, their exported macros, and the types of other
/// modules that stand in their signatures. Blocks for different names can stand in one file.
pub fn paste(lib: &Path, names: &[&str]) -> Result<String> {
    let block = format!("pasted_{}", names.join("_"));
    let crates = Crates::with_library(lib, lib, &block)?;
    let solution = Code::parse(import(&block, names), lib, CrateId::SOLUTION)?;
    let assembly = load::assemble(&crates, Some(solution))?;
    let (linked, refusals) = link::link(&assembly, &crates)?;
    let outline = &Outline::new(&linked);
    let known = Names::new(outline);
    check::refuse_misspellings(&known, None)?;
    let macros = exported_macros(&assembly.code, names);
    let is_export =
        |item: &Item| macros.contains(&item.name) && outline.parent(item.scope) == Scope::Root;
    let needed = trim::drop_modules(&known, is_export)?;
    refusals.check(&needed)?;

    let wanted = [names, &macros].concat();
    let enriched = with_vocabulary(&needed, names)?;
    let mut offered = if names.len() == 1 { wanted } else { as_glob(&wanted) };
    offered.extend(enriched.is_some().then_some("vocabulary::*"));
    // The import that chose the modules has served, and the user's takes its place.
    let (text, _) = enriched.unwrap_or(needed).render();
    let for_user = format!("#[allow(unused_imports)]\n{}", import(&block, &offered));
    Ok(text.replacen(&import(&block, names), &for_user, 1))
}

/// A glob gives way to another block's name for the same thing, where two names would clash.
/// It cannot hide a macro of std's, though.
fn as_glob<'a>(names: &[&'a str]) -> Vec<&'a str> {
    ["*"].into_iter().chain(names.iter().copied().filter(|name| is_std_macro(name))).collect()
}

fn import(block: &str, names: &[&str]) -> String {
    match names {
        [only] => format!("use {block}::{only};"),
        _ => format!("use {block}::{{{}}};", names.join(", ")),
    }
}

/// The block's own module, and the modules in it that are called `names`.
fn snippets(outline: &Outline, names: &[&str]) -> Option<(ItemId, Vec<ItemId>)> {
    let (block, _) = outline.all(Module).next()?;
    let members = outline.members(Scope::Block(outline.body(block))).iter().copied();
    let is_named = |&id: &ItemId| outline[id].kind == Module && names.contains(&outline[id].name);
    Some((block, members.filter(is_named).collect()))
}

/// Those of the modules `names`, but for any that has the name of one of them.
fn exported_macros<'a>(code: &'a Code, names: &[&str]) -> Vec<&'a str> {
    let outline = Outline::new(code);
    let (_, snippets) = snippets(&outline, names).unzip();
    let items = snippets.into_iter().flatten().flat_map(|id| outline.within(outline[id].span));
    let exported = items.filter(|&id| {
        outline[id].kind == Macro
            && outline.attribute(id, "macro_export").is_some()
            && !code.in_macro(outline[id].keyword)
    });
    let exported = BTreeSet::from_iter(exported.map(|id| code.text(outline[id].name_at)));
    exported.into_iter().filter(|name| !names.contains(name)).collect()
}

/// `code` with a module that re-exports the vocabulary of the modules `names`, if they have any.
fn with_vocabulary(code: &Code, names: &[&str]) -> Result<Option<Code>> {
    let outline = &Outline::new(code);
    let Some((block, snippets)) = snippets(outline, names) else { return Ok(None) };
    let paths = vocabulary(&Names::new(outline), block, &snippets);
    if paths.is_empty() {
        return Ok(None);
    }
    let module = format!("\npub mod vocabulary {{\npub use super::{{{}}};\n}}\n", paths.join(", "));
    let mut edits = Edits::new(code);
    edits.prepend(outline[block].span.last(), &module);
    edits.apply().map(Some)
}
