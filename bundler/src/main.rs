//! The command line of the bundler.

use bundler::{Effort, LeftOut, Options};
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const HELP: &str = "\
Bundles a Rust solution and the library code that it uses into one file.

Usage: cp-bundle [OPTIONS] <NAME | FILE | PACKAGE-FOLDER>

NAME is a folder under problems/. Libraries come from the solution's Cargo.toml.

Options:
  -o FILE           Write to FILE, which is new or an earlier bundle, instead of stdout
  --lib DIR         Use DIR/lib.rs as the crate `snippets`, and no Cargo.toml
  --edition YEAR    Check with this edition instead of the solution's
  --rustc PATH      Check with this compiler
  --leave-out CRATE Name CRATE as the source does, for a judge that has it
  --no-prune        Keep whole modules
  --no-check        Keep whole modules, and run rustc only to confirm that a name is misspelt
  -h, --help        Print this help
  -V, --version     Print the version
";

const VERSION: &str = concat!("cp-bundle ", env!("CARGO_PKG_VERSION"), "\n");

type Result = std::result::Result<(), Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let Err(error) = run(std::env::args_os().skip(1)) else { return ExitCode::SUCCESS };
    tell(format!("error: {error}"));
    ExitCode::FAILURE
}

fn run(mut arguments: impl Iterator<Item = OsString>) -> Result {
    let (mut options, mut target, mut output) = (Options::default(), None, None);
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let (flag, joined) = text.split_once('=').unzip();
        let (flag, joined) = (flag.unwrap_or(&text), joined.map(OsString::from));
        let value = || joined.or_else(|| arguments.next()).ok_or(format!("{flag} needs a value"));
        match flag {
            "-h" | "--help" => return print(HELP),
            "-V" | "--version" => return print(VERSION),
            "-o" => output = Some(PathBuf::from(value()?)),
            "--lib" => options.lib = Some(value()?.into()),
            "--rustc" => options.rustc = Some(value()?.into()),
            "--leave-out" => options.leave_out.push(value()?.to_string_lossy().into()),
            "--edition" => match value()?.to_str() {
                Some(year @ ("2015" | "2018" | "2021" | "2024")) => {
                    options.edition = Some(year.into())
                }
                _ => return Err("--edition takes 2015, 2018, 2021 or 2024".into()),
            },
            "--no-prune" if options.effort == Effort::NoCheck => {}
            "--no-prune" => options.effort = Effort::NoPrune,
            "--no-check" => options.effort = Effort::NoCheck,
            _ if flag.starts_with('-') || target.is_some() => {
                return Err(format!("unexpected `{text}`; see cp-bundle --help").into());
            }
            _ => target = Some(PathBuf::from(&argument)),
        }
    }
    let target = target.ok_or("name a problem or a file; see cp-bundle --help")?;
    let bundle = bundler::bundle(&bundler::find_solution(&target)?, &options)?;
    for warning in &bundle.warnings {
        tell(format!("warning: {warning}"));
    }
    for LeftOut { name, reason, .. } in &bundle.left_out {
        tell(format!("note: the judge must have `{name}`, which is left out: {reason}"));
    }
    output.map_or_else(|| print(&bundle.text), |path| Ok(bundle.save(&path)?))
}

/// Unlike `eprintln!`, this does not panic if nobody reads it.
fn tell(line: String) {
    _ = writeln!(std::io::stderr(), "{line}");
}

fn print(text: &str) -> Result {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("stdout: {error}").into())
        }
        _ => Ok(()),
    }
}
