//! Has rustc show that a bundle is the program that its source is.
//!
//! Linking and pruning go by words, and Rust has corners that words do not reach. So both programs
//! are compiled and compared, unless the program is plain enough to be out of all such corners.

mod ir;
mod likeness;
mod source;

pub use source::Source;

use crate::check::{self, Rustc};
use crate::error::{Error, Result};
use crate::listing::{Code, Origin};
use crate::load::{CrateId, Program, SOLUTION, as_rustc_reads};
use crate::support::syntax::Kind;
use crate::trim::Names;
use likeness::{Difference, Likeness};
use std::collections::BTreeSet;

/// By this line in its root file, a library vouches for the modules that it declares above.
const TRUST: &str = "// cp-bundle: trusted up to here.";

/// The ways in which a judge's build may differ from Cargo's: how a word starts that asks, and the flag.
const SWITCHES: [(&str, &str); 3] = [
    ("ONLINE_JUDGE", "--cfg=ONLINE_JUDGE"),
    ("atcoder", "--cfg=atcoder"),
    ("debug_assert", "-Cdebug-assertions=no"),
];

/// IR on stdout, as it is before LLVM has touched it.
const EMIT_IR: [&str; 3] = ["--emit=llvm-ir=-", "-Cno-prepopulate-passes", "-Ccodegen-units=1"];

/// A solution that breaks these is a program only as a bundle, so it has no source to differ from.
const ORPHAN_RULES: [&str; 4] = ["[E0116]", "[E0117]", "[E0119]", "[E0210]"];

const PRINTS_A_TYPE: &str = "this may print the path of a library's type, which a bundle changes";
const HAS_MOVED: &str =
    "this prints other text in a bundle, so nothing shows that the rest is the same";
const ADVICE: &str = "a bundle is one crate; look for a macro, a glob, a feature test or an inferred \
    type whose meaning depends on its crate, and spell out what is meant. \
    `cp-bundle --no-check` bundles it as it is";

/// Whether the `modules` chosen from `all` may go uncompared: the solution stands as it was written,
/// has only trusted libraries, and gives them no macro or impl to trip over.
pub fn is_plain(program: &Program, all: &Code, modules: &Code) -> bool {
    let root = |krate: CrateId| {
        let bytes = program.inputs.contents(&program.crates[krate].root).unwrap_or_default();
        as_rustc_reads(&String::from_utf8_lossy(bytes))
    };
    let is_trusted = |(krate, _): (CrateId, _)| {
        let end = root(krate).lines().position(|line| line == TRUST);
        let is_own = |it: &&Origin| *it.file == program.crates[krate].root;
        end.is_some_and(|end| {
            modules.listing.origins.iter().filter(is_own).all(|it| it.line <= end)
        })
    };
    let is_unusual = |at| match modules.text(at) {
        "macro_rules" | "extern" => true,
        // rustc may call dead what such an impl uses.
        "automatically_derived" => true,
        "for" => modules.before(at) == ">",
        // rustc may take it for another spelling.
        word => modules.is(at, Kind::Word) && !word.is_ascii(),
    };
    let solution = || modules.all().take_while(|&at| !modules.in_library(at));
    modules.source.starts_with(root(SOLUTION).trim_end())
        && program.crates[SOLUTION].features.is_empty()
        && (all.libraries().next().is_none()
            || all.libraries().all(is_trusted)
                && program.left_out(modules).is_empty()
                && !solution().any(is_unusual)
                && check::printed_type(modules).is_none_or(|at| modules.in_library(at)))
}

/// The source as each judge may build it.
pub struct Reference {
    /// rustc's flags, and the IR that they give.
    builds: Vec<(Vec<&'static str>, Vec<String>)>,
    /// Whether it compiles with every choice of flags. Some are no judge's.
    is_complete: bool,
}

impl Reference {
    /// For the `modules` that were chosen from those in `names`.
    pub fn build(source: &Source, names: &Names, modules: &Code, rustc: &Rustc) -> Result<Self> {
        let all = names.code;
        let compiled = all.all().filter(|&at| source.is_whole(all.origin(at).krate));
        let words = compiled.map(|at| all.name(at)).chain(modules.all().map(|at| modules.name(at)));
        let words = words.chain(names.foreign.iter().map(String::as_str));
        let is_orphan = |error: &Error| ORPHAN_RULES.iter().any(|it| error.message.contains(it));
        let build = |switches: Vec<_>| {
            let flags = [&switches, &EMIT_IR[..]].concat();
            match source.ir(rustc, &flags) {
                Err(error) if switches.is_empty() && !is_orphan(&error) => Err(error),
                ir => Ok(ir.ok().map(|ir| (flags, ir))),
            }
        };
        let builds = at_once(builds(words), build)?;
        let is_complete = builds.iter().all(Option::is_some);
        Ok(Self { builds: builds.into_iter().flatten().collect(), is_complete })
    }

    /// Refuses `code` if it does not compile or is another program. Gives what is left to warn of.
    pub fn compare(&self, code: &Code, rustc: &Rustc) -> Result<Option<String>> {
        let mut warning = None;
        if !self.is_complete {
            rustc.check(code)?;
        }
        let bundles = at_once(&self.builds, |(flags, _)| rustc.output(code, flags))?;
        for ((_, source), bundle) in self.builds.iter().zip(bundles) {
            match likeness::compare(source, &[bundle]) {
                Ok(Likeness::Same) => {}
                Ok(Likeness::ButForTypeNames) => {
                    let printer = check::printed_type(code);
                    warning = warning.or(printer.map(|at| code.error(at, PRINTS_A_TYPE).message));
                }
                Err(difference) => match check::moved_place(code) {
                    Some(at) => warning = Some(code.error(at, HAS_MOVED).message),
                    None => return Err(Error::in_file(&code.origin(0).file, describe(difference))),
                },
            }
        }
        Ok(warning)
    }
}

/// The flags of each build that code with these `words` can tell from the others.
fn builds<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Vec<&'static str>> {
    let flags =
        words.flat_map(|word| SWITCHES.iter().find(|it| word.starts_with(it.0))).map(|it| it.1);
    let mut builds = vec![Vec::new()];
    for flag in BTreeSet::from_iter(flags) {
        builds.extend(builds.clone().into_iter().map(|flags| [flags, vec![flag]].concat()));
    }
    builds
}

/// Runs `work` for each of a few `items`, on a thread of its own.
fn at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(items.into_iter().map(|item| scope.spawn(|| work(item))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn describe(paths: Difference) -> String {
    let in_no_crate = |path: String| path.trim_start_matches("main::").replace("<main::", "<");
    let difference = match paths.map(in_no_crate) {
        [ours, theirs] if ours == theirs => format!("`{ours}` would be other code in a bundle"),
        [ours, theirs] => format!("a bundle would run `{theirs}` where its source runs `{ours}`"),
    };
    format!("{difference}\n    help: {ADVICE}")
}
