//! Snippets as a block to paste below a solution.

use crate::error::{Error, Result};
use crate::load::{self, Crate, SOLUTION, inputs::Inputs};
use crate::support::syntax::ItemKind::{Alias, Function, Impl, Import, Macro, Module, Trait, Type};
use crate::support::syntax::{ItemId, ROOT};
use crate::support::text::suggestion;
use crate::trim::{self, Keep, Names};
use crate::{Options, check, link};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Those that a library may have its own form of. A glob cannot hide them.
const STD_MACROS: &str =
    "assert assert_eq dbg eprint eprintln format print println vec write writeln";

/// The modules `names` of the library in the folder `lib`, and all that they need, as a block to
/// paste at file level. It brings in those modules, their exported macros, and the types of other
/// modules that stand in their signatures. Blocks for different names can stand in one file.
///
/// A name that the library lacks is looked for in those that it depends on.
pub fn paste(lib: &Path, names: &[&str]) -> Result<String> {
    let block = format!("pasted_{}", names.join("_"));
    let mut crates = libraries(lib, &block)?;
    let opening = String::from_iter(
        crates[SOLUTION].dependencies.keys().map(|it| format!("use {it}::{{}};")),
    );
    let assembly =
        load::assemble(&mut crates, Some(opening), &Options::default(), &mut Inputs::default())?;
    let (linked, refusals) = link::link(&assembly, &crates)?;
    let code = &linked.parse()?;
    let known = &Names::new(code)?;
    let modules = Vec::from_iter(
        code.of_kind(Module).filter(|&id| code[id].is_public && code.at_library_root(id)),
    );
    let find = |name: &&str| {
        let hint = || suggestion(name, modules.iter().map(|&id| code[id].name));
        let found = modules.iter().find(|&&id| code[id].name == *name);
        found.copied().ok_or_else(|| Error::in_file(lib, format!("no snippet `{name}`{}", hint())))
    };
    let snippets = names.iter().map(find).collect::<Result<Vec<_>>>()?;
    let is_exported = |&id: &ItemId| {
        let is_theirs = |&it: &ItemId| {
            code[it].kind == Macro && code.holders(it).any(|it| snippets.contains(&it))
        };
        code.at_library_root(id) && known.meanings[id].iter().any(is_theirs)
    };
    let offered =
        Vec::from_iter(snippets.iter().copied().chain(code.of_kind(Import).filter(is_exported)));
    let needed = trim::trim(known, Keep::Pasted(&offered))?;
    check::refuse(&needed.parse()?, &refusals)?;

    // A glob gives way to another block's name for the same thing, where two names would clash.
    let path = |&id: &ItemId| format!("{}::{}", code[code.holder(id)].name, code[id].name);
    let paths = BTreeSet::from_iter(offered.iter().map(path).chain(vocabulary(known, &snippets)));
    let paths = Vec::from_iter(paths).join(", ");
    let (_, libraries) = needed.text.split_once('\n').unwrap_or_default();
    let is_outright = |name: &&str| names.len() == 1 || STD_MACROS.split(' ').any(|it| it == *name);
    let outright = BTreeSet::from_iter(offered.iter().map(|&id| code[id].name).filter(is_outright));
    let imports = Vec::from_iter(outright.into_iter().chain(["*"])).join(", ");
    let libraries = libraries.replacen(
        &format!("mod {block} {{\n"),
        &format!("mod {block} {{\npub mod offered {{\npub(crate) use crate::{{{paths}}};\n}}\n\n"),
        1,
    );
    Ok(format!("#[allow(unused_imports)]\nuse {block}::offered::{{{imports}}};\n{libraries}"))
}

/// The crates of a solution that knows the library in `folder` as `block`, and those that it uses.
fn libraries(folder: &Path, block: &str) -> Result<Vec<Crate>> {
    let root = load::library_root(folder)?;
    let manifest =
        std::fs::read_to_string(root.with_file_name("../Cargo.toml")).unwrap_or_default();
    // Most have no dependencies, and to ask Cargo takes longer than all the rest.
    let mut crates = match manifest.contains("[dependencies") {
        true => load::crates(&root, &Options::default(), &mut Inputs::default())?.0,
        false => vec![Crate::bare(&root); 2],
    };
    let others =
        crates[SOLUTION].dependencies.iter().map(|(name, &id)| (format!("{block}_{name}"), id));
    crates[SOLUTION].dependencies = others.chain([(block.into(), 1)]).collect();
    Ok(crates)
}

/// The paths of other snippets' types in the signatures of `snippets`, and of those snippets.
/// A trait gives only its module, since bringing it into scope could change what a call means.
fn vocabulary(names: &Names, snippets: &[ItemId]) -> Vec<String> {
    let code = names.code;
    let is_public = |id: ItemId| code[id].is_public && !code.reads(code[id].keyword - 1, &[")"]);
    let is_seen =
        |id: ItemId| is_public(id) || code[id].kind == Impl || code[code[id].parent].kind == Trait;
    let mut paths_by_name = BTreeMap::<_, BTreeSet<_>>::new();
    for &snippet in snippets {
        let is_shown = |&id: &ItemId| {
            is_seen(id)
                && code
                    .holders(id)
                    .take_while(|&it| it != snippet)
                    .all(|it| is_seen(it) && code[it].kind != Function)
        };
        for id in code.within(snippet).skip(1).filter(is_shown) {
            let item = &code[id];
            let is_open = |&open: &usize| {
                code.text(item.keyword) == "enum"
                    || item.kind == Type && code.text(open + 1) == "pub"
            };
            let end = item.body.filter(|open| !is_open(open)).unwrap_or(item.span.end);
            for found in (item.keyword..end)
                .flat_map(|at| names.resolve(&code.path_at(at), code.module_of(id)))
            {
                if let [home, library, ROOT] = Vec::from_iter(code.holders(found))[..]
                    && matches!(code[found].kind, Type | Alias | Trait)
                    && home != snippet
                    && is_public(found)
                    && is_public(home)
                {
                    let module = format!("{}::{}", code[library].name, code[home].name);
                    if code[found].kind != Trait {
                        paths_by_name
                            .entry(code[found].name)
                            .or_default()
                            .insert(format!("{module}::{}", code[found].name));
                    }
                    paths_by_name.entry(code[home].name).or_default().insert(module);
                }
            }
        }
    }
    // A name that two modules have is left to its path.
    paths_by_name.into_values().filter(|paths| paths.len() == 1).flatten().collect()
}
