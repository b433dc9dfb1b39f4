//! Lets Unix measure allocated memory, for the judges that count it. Windows does so by itself.
//!
//! A solution is linked with `library.rs`. Its touching takes time, so it is off in the run that is
//! timed, and on in a second one.

use crate::process::METER_SWITCH;
use crate::workspace::{cache, Problem, Settings};
use crate::Result;
use bundler::support::{cargo::output, syntax::tokens};
use std::ffi::OsString;

pub const SOURCE: &str = include_str!("library.rs");
/// What a bundle has to end with. It moves no line.
pub const IMPORT: &str = "\nextern crate judges_meter as _;\n";

const FILE_NAME: &str = "libjudges_meter.rlib";

/// Whether a solution's allocated memory is to be measured, in a run of its own.
pub fn is_metered(settings: &Settings) -> bool {
    cfg!(unix) && settings.site().counts_allocated
}

/// The flags of the meter for the solution `text`, if it needs one.
pub fn flags(problem: &Problem, text: &str) -> Option<Vec<&'static str>> {
    let mut flags = vec!["--edition=2021", "--crate-type=rlib", "-O", "-Ccodegen-units=1"];
    flags.extend((!problem.settings.site().allows_threads).then_some("--cfg=forbids_threads"));
    flags.extend(has_own_allocator(text).then_some("--cfg=has_own_allocator"));
    is_metered(&problem.settings).then_some(flags)
}

/// The words in a comment or a string do not count.
fn has_own_allocator(text: &str) -> bool {
    const ATTRIBUTE: &str = "global_allocator";
    text.contains(ATTRIBUTE)
        && tokens(text).is_ok_and(|it| it.iter().any(|it| it.text == ATTRIBUTE))
}

/// The argument with which rustc finds such a meter.
pub fn extern_flag(Problem { workspace, .. }: &Problem, flags: &[&str]) -> Result<OsString> {
    // No problem's name starts so.
    let shelf = workspace.cache().join("_meter");
    let recipe = (SOURCE, flags, workspace.compiler_version()?);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        let source = entry.join("judges_meter.rs");
        cache::write(&source, SOURCE)?;
        let mut rustc = workspace.rustc();
        rustc.env("SWITCH", METER_SWITCH).args(flags).arg(source);
        output(rustc.arg("-o").arg(entry.join(FILE_NAME)))?;
        Ok(Vec::new())
    })?;
    Ok(OsString::from_iter(["--extern=judges_meter=".as_ref(), entry.join(FILE_NAME).as_os_str()]))
}
