//! Snippets as a block to paste below a solution.

use crate::error::{Error, Result};
use crate::link;
use crate::listing::{Code, Edits, Listing};
use crate::load::{self, Program, SOLUTION};
use crate::macros::STD_MACROS;
use crate::support::syntax::ItemKind::{Alias, Impl, Import, Macro, Module, Trait, Type, Use};
use crate::support::syntax::{At, ItemId, ROOT, Span};
use crate::support::text::suggestion;
use crate::trim::{self, Keep, Names, Needed};
use crate::{Options, check};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Stands for the name of a block until that is cut out.
const BLOCK: &str = "pasted_BLOCK";

/// The modules `names` of the library in the folder `lib`, and all that they need, as a block to
/// paste at file level. It brings in those modules, their exported macros, and the types of other
/// modules that stand in their signatures. Blocks for different names can stand in one file.
///
/// A name that the library lacks is looked for in those that it depends on.
pub fn paste(lib: &Path, names: &[&str]) -> Result<String> {
    Ok(blocks(lib, [names].into_iter())?.concat())
}

/// A block for each of `names` alone, from one reading of the library.
#[doc(hidden)]
pub fn paste_each(lib: &Path, names: &[&str]) -> Result<Vec<String>> {
    blocks(lib, names.chunks(1))
}

fn blocks<'a>(lib: &Path, lists: impl Iterator<Item = &'a [&'a str]>) -> Result<Vec<String>> {
    let linked = link_libraries(lib)?;
    let (code, foreign) = (&linked.parse()?, &BTreeSet::new());
    let known = &Names::new(code, foreign)?;
    let named = |names: &[&str]| {
        let text = block(lib, known, names)?;
        Ok(text.replace(BLOCK, &format!("pasted_{}", names.join("_"))))
    };
    lists.map(named).collect()
}

fn block(lib: &Path, known: &Names, names: &[&str]) -> Result<String> {
    let code = known.code;
    let at_root = |kind| code.of_kind(kind).filter(|&id| code.at_library_root(id));
    let find = |name: &&str| {
        let all = || at_root(Module).filter(|&id| code[id].is_public);
        let hint = || suggestion(name, all().map(|id| code[id].name));
        let found = all().find(|&id| code[id].name == *name);
        found.ok_or_else(|| Error::in_file(lib, format!("no snippet `{name}`{}", hint())))
    };
    let snippets = names.iter().map(find).collect::<Result<Vec<_>>>()?;
    let is_theirs = |&id: &ItemId| {
        code[id].kind == Macro && code.holders(id).any(|holder| snippets.contains(&holder))
    };
    let macros = at_root(Import).filter(|&id| known.named(code[id].name).any(|it| is_theirs(&it)));
    let offered = Vec::from_iter(snippets.iter().copied().chain(macros));
    let home = code.of_kind(Module).filter(|&id| code[id].name == BLOCK);
    let needed = trim::needed(known, Keep::Pasted(&Vec::from_iter(home.chain(offered.clone()))));
    let kept = trim::trim(code, &needed.items)?;
    let kept = &kept.parse()?;
    check::refuse(kept)?;
    let kept = qualify_std_macros(&Names::new(kept, known.foreign)?);

    let path = |&id: &ItemId| format!("{}::{}", code[code.holder(id)].name, code[id].name);
    let paths =
        BTreeSet::from_iter(offered.iter().map(path).chain(vocabulary(known, &needed, &snippets)));
    let paths = Vec::from_iter(paths).join(", ");
    let opening = format!("mod {BLOCK} {{\n");
    let offer = format!("{opening}pub mod offered {{\npub(crate) use crate::{{{paths}}};\n}}\n\n");
    let (_, libraries) = kept.text.split_once('\n').unwrap_or_default();
    let libraries = libraries.replacen(&opening, &offer, 1);
    // A glob gives way to another block's name for the same thing, where two names would clash.
    // It cannot hide one of std's macros, though.
    let is_outright = |name: &&str| names.len() == 1 || STD_MACROS.contains(name);
    let outright = BTreeSet::from_iter(offered.iter().map(|&id| code[id].name).filter(is_outright));
    let imports = String::from_iter(outright.into_iter().map(|name| format!("{name}, ")));
    Ok(format!("#[allow(unused_imports)]\nuse {BLOCK}::offered::{{{imports}*}};\n{libraries}"))
}

/// Writes `std::vec!` for `vec!`, since a macro above the block would take the bare name. An exported
/// macro that only the solution calls finds the solution's macros, as it does from another crate.
fn qualify_std_macros(names: &Names) -> Listing {
    let (code, mut edits) = (names.code, Edits::new(names.code));
    let is_exported = |name: At| {
        code.of_kind(Import).any(|id| code.at_library_root(id) && code[id].name == code.name(name))
    };
    let is_called_in_block = |name: At| {
        let mut calls =
            code.all().filter(|&at| code.is_call(at) && code.name(at) == code.name(name));
        calls.any(|at| !code.definition_round(at).is_some_and(is_exported))
    };
    for at in code.all().filter(|&at| code.is_call(at) && STD_MACROS.contains(&code.name(at))) {
        let (name, site) = (code.name(at), code.module_of(code.owners[at]));
        // An import of the name from elsewhere than std says what it means already.
        let is_other = |id: ItemId| {
            let path = code[id].path.iter().map(|&it| code.name(it));
            code[id].kind == Import && code.holder(id) == site && !path.eq(["std", name])
        };
        let is_std = !matches!(code.before(at), "::" | "$")
            && !names.macros.is_ours(at)
            && !names.named(name).any(is_other);
        let is_callers =
            code.definition_round(at).is_some_and(|it| is_exported(it) && !is_called_in_block(it));
        if is_std && !is_callers && !link::is_quoted(code, at) {
            edits.insert(code.tokens[at].start, "std::");
        }
    }
    edits.apply()
}

/// One line, and then the library in `folder` as the module [`BLOCK`], and those that it uses.
fn link_libraries(folder: &Path) -> Result<Listing> {
    let (root, options) = (&load::library_root(folder)?, &Options::default());
    let manifest = std::fs::read_to_string(root.with_file_name("../Cargo.toml"));
    // Most have no dependencies or features, and to ask Cargo takes longer than all the rest.
    let asks = manifest.is_ok_and(|it| it.contains("[dependencies") || it.contains("[features"));
    let mut program =
        if asks { Program::find(root, options)? } else { Program::bare(root, options) };
    let (library, id) = (program.crates[SOLUTION].clone(), program.crates.len());
    let others = library.dependencies.iter().map(|(name, &id)| (format!("{BLOCK}_{name}"), id));
    let all = BTreeMap::from_iter(others.chain([(BLOCK.into(), id)]));
    let line = all.keys().map(|name| format!("use {name}::{{}};")).collect();
    program.crates[SOLUTION].dependencies = all;
    program.crates.push(library);
    let assembly = program.assemble(Some(line))?;
    if let Some(reason) = &program.crates[id].left_out {
        return Err(Error::in_file(folder, format!("cannot paste from this library: {reason}")));
    }
    Ok(link::link(&assembly.parse()?, &program.crates))
}

/// The paths of other snippets' types in the signatures of `snippets`, and of those snippets.
/// A trait gives only its module, since bringing it into scope could change what a call means.
fn vocabulary(names: &Names, needed: &Needed, snippets: &[ItemId]) -> Vec<String> {
    let (code, mut paths_by_name) = (names.code, BTreeMap::<_, BTreeSet<_>>::new());
    let tokens = snippets.iter().flat_map(|&id| signatures(code, id));
    let is_borrowed = |&at: &At| {
        let is_import = |id: ItemId| {
            code[id].kind == Import && code.holder(id) == code.module_of(code.owners[at])
        };
        let mut imports = names
            .named(code.name(at))
            .filter(|&id| is_import(id) && !names.is_foreign(&code[id].path));
        code.before(at) == "::" && code.before(at - 1) != "Self" || imports.next().is_some()
    };
    for id in tokens
        .filter(is_borrowed)
        .flat_map(|at| names.named(code.name(at)))
        .filter(|&id| needed.items[id])
    {
        if let [home, library, ROOT] = Vec::from_iter(code.holders(id))[..]
            && matches!(code[id].kind, Type | Alias | Trait)
            && !snippets.contains(&home)
            && [id, home].iter().all(|&it| is_exported(code, it))
        {
            let module = format!("{}::{}", code[library].name, code[home].name);
            let own = (code[id].kind != Trait).then(|| format!("{module}::{}", code[id].name));
            paths_by_name.entry(code[id].name).or_default().extend(own);
            paths_by_name.entry(code[home].name).or_default().insert(module);
        }
    }
    // A name that two modules have is left to its path.
    paths_by_name.into_values().filter(|paths| paths.len() == 1).flatten().collect()
}

/// What users of the module, impl or trait `holder` see of its members.
fn signatures(code: &Code, holder: ItemId) -> Vec<At> {
    let is_seen = |&&id: &&ItemId| {
        is_exported(code, id) || code[id].kind == Impl || code[holder].kind == Trait
    };
    let mut seen = Vec::new();
    for &id in code[holder].children.iter().filter(is_seen) {
        let (keyword, body) = (code[id].keyword, code[id].body);
        seen.extend(keyword..body.unwrap_or(code[id].span.end));
        match (code[id].kind, body) {
            (Module | Impl | Trait, _) => seen.extend(signatures(code, id)),
            (Type, Some(open)) => {
                let is_open =
                    |field: &Span| code.text(keyword) == "enum" || code.text(field.start) == "pub";
                seen.extend(code.list(open).into_iter().filter(is_open).flatten());
            }
            _ => {}
        }
    }
    seen
}

/// Whether item `id` is `pub` with no restriction. Linking has restricted every `use`.
fn is_exported(code: &Code, id: ItemId) -> bool {
    code[id].is_public && (code.before(code[id].keyword) != ")" || code[id].kind == Use)
}
