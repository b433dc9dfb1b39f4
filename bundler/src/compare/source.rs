//! Builds the solution and its libraries as the separate crates that they are.

use crate::check::Rustc;
use crate::error::{Error, Result};
use crate::listing::Code;
use crate::load::{CrateId, Program, SOLUTION};
use crate::support::diagnostic::Diagnostic;
use crate::support::scratch::Scratch;
use crate::support::syntax::{ItemId, Kind, ROOT};
use crate::trim::trim;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Output;

/// A longer library would take seconds to compile.
const MAX_WHOLE_TOKENS: usize = 50_000;

/// Latin, Greek, Cyrillic, kana, Han and Hangul as keyboards write them. rustc takes two spellings
/// of any other letter for one, so a module that we think is not needed may be.
const COMPOSED: [RangeInclusive<char>; 7] =
    ['#'..='ɏ', 'Α'..='ω', 'Ѐ'..='џ', 'ぁ'..='ゖ', 'ァ'..='ー', '一'..='鿿', '가'..='힣'];

/// Makes rustc name the crates that it was given and did not load.
const TELL_UNLOADED: &str = "--force-warn=unused_crate_dependencies";

pub struct Source<'a> {
    program: &'a Program<'a>,
    libraries: BTreeMap<CrateId, Library>,
}

struct Library {
    is_large: bool,
    /// They stand for it if it is large, or if another module does not compile.
    needed_modules: String,
}

/// A compiled crate.
struct Unit {
    name: String,
    ir: String,
    loads: Vec<CrateId>,
}

impl<'a> Source<'a> {
    /// From the `assembly` of `program`, its `linked` form, and which items of that are `needed`.
    pub fn new(
        program: &'a Program,
        assembly: &Code,
        linked: &Code,
        needed: &[bool],
    ) -> Result<Self> {
        // Linking renames only the libraries' own modules.
        let key = |code: &Code, id: ItemId| {
            let name = if code[id].parent == ROOT { "" } else { code[id].name };
            (code.origin(code[id].name_at).clone(), code[id].kind, name.to_owned())
        };
        let gone = (ROOT + 1..needed.len()).filter(|&id| !needed[id] && needed[linked.holder(id)]);
        let gone = HashSet::<_>::from_iter(gone.map(|id| key(linked, id)));
        let stays = |id| id == ROOT || !gone.contains(&key(assembly, id));
        let kept = trim(assembly, &Vec::from_iter((ROOT..assembly.items.len()).map(stays)))?;
        let kept = kept.parse()?;
        let words = assembly.tokens.iter().filter(|it| it.kind == Kind::Word);
        let is_composed = |letter| COMPOSED.iter().any(|range| range.contains(&letter));
        let has_one_spelling = words.flat_map(|word| word.text.chars()).all(is_composed);
        let library = |(krate, module): (CrateId, ItemId)| {
            let open = kept.libraries().find(|it| it.0 == krate).and_then(|(_, id)| kept[id].body);
            let text = open.map(|open| kept.spelling(open..kept.skip(open)));
            let text = text.map(|braced| &braced[1..braced.len() - 1]);
            let is_large = assembly[module].span.len() > MAX_WHOLE_TOKENS && has_one_spelling;
            (krate, Library { is_large, needed_modules: text.unwrap_or_default().into() })
        };
        Ok(Self { program, libraries: assembly.libraries().map(library).collect() })
    }

    pub fn is_whole(&self, krate: CrateId) -> bool {
        self.libraries.get(&krate).is_none_or(|it| !it.is_large)
    }

    /// The IR of the solution, and then of each library that is loaded with it.
    pub fn ir(&self, rustc: &Rustc, flags: &[&str]) -> Result<Vec<String>> {
        let failed = |error| Error::in_file(&self.program.crates[SOLUTION].root, error);
        let scratch = Scratch::inside(&std::env::temp_dir()).map_err(failed)?;
        let mut build =
            Build { source: self, rustc, flags, folder: scratch.path(), units: [].into() };
        build.add(SOLUTION, "main").map_err(failed)?;
        let (mut loaded, mut all) = (vec![SOLUTION], Vec::new());
        while let Some(krate) = loaded.pop() {
            if let Some(unit) = build.units.remove(&krate) {
                all.push(unit.ir);
                loaded.extend(unit.loads);
            }
        }
        Ok(all)
    }
}

struct Build<'a> {
    source: &'a Source<'a>,
    rustc: &'a Rustc<'a>,
    flags: &'a [&'a str],
    folder: &'a Path,
    units: BTreeMap<CrateId, Unit>,
}

impl Build<'_> {
    fn add(&mut self, id: CrateId, name: &str) -> io::Result<()> {
        let Source { program, libraries } = self.source;
        for (name, &used) in &program.crates[id].dependencies {
            if libraries.contains_key(&used) && !self.units.contains_key(&used) {
                self.add(used, name)?;
            }
        }
        let whole = || self.compile(id, name, &program.crates[id].root);
        let needed_only = |library: &Library| {
            let file = self.folder.join("needed.rs");
            std::fs::write(&file, &library.needed_modules)?;
            self.compile(id, name, &file)
        };
        let unit = match libraries.get(&id) {
            None => whole(),
            Some(library) if library.is_large => needed_only(library),
            Some(library) => whole().or_else(|_| needed_only(library)),
        };
        self.units.insert(id, unit?);
        Ok(())
    }

    fn compile(&self, id: CrateId, name: &str, root: &Path) -> io::Result<Unit> {
        let (program, folder) = (self.source.program, self.folder.display());
        let krate = &program.crates[id];
        let mut rustc = self.rustc.command(name, self.folder);
        rustc.arg(root).args(self.flags).args(["--cap-lints=allow", TELL_UNLOADED]);
        rustc.args(krate.features.iter().map(|it| format!("--cfg=feature={it:?}")));
        rustc.args(program.options.judge_tape.then_some("--cfg=judge_tape"));
        let built = krate.dependencies.iter().filter(|(_, used)| self.units.contains_key(used));
        let file = |used| format!("{folder}/lib{}-{used}.rlib", self.units[used].name);
        rustc.args(built.clone().map(|(name, used)| format!("--extern={name}={}", file(used))));
        rustc.args([format!("-Ldependency={folder}"), format!("-Cextra-filename=-{id}")]);
        if id == SOLUTION {
            // So that `file!` gives what it does in the bundle.
            rustc.arg(format!("--remap-path-prefix={}=<anon>", root.display()));
        } else {
            rustc.args(["--crate-type=lib", "--emit=link", &format!("-Cmetadata={id}")]);
        }
        let Output { status, stdout, stderr } = rustc.output()?;
        let said = Diagnostic::read(&String::from_utf8_lossy(&stderr), "", &|_| None);
        if !status.success() {
            let error = said.into_iter().find(|it| it.level == "error");
            let cause =
                error.map_or(status.to_string(), |it| format!("{} [{}]", it.message, it.code));
            return Err(io::Error::other(format!("`{name}` does not compile as a crate: {cause}")));
        }
        let is_loaded =
            |name| !said.iter().any(|it| it.message.contains(&format!(" crate `{name}` ")));
        let loads = built.filter(|(name, _)| is_loaded(*name)).map(|(_, &used)| used).collect();
        Ok(Unit { name: name.into(), ir: String::from_utf8_lossy(&stdout).into(), loads })
    }
}
