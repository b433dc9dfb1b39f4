//! Running Cargo.

use super::json::Json;
use super::paths::shown;
use std::path::Path;
use std::process::Command;

/// `cargo SUBCOMMAND` in `folder`, which decides the toolchain and the configuration.
pub fn command(subcommand: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand).current_dir(folder);
    cargo
}

/// The answer to a `cargo metadata` command, or Cargo's complaint.
pub fn metadata(command: &mut Command) -> Result<Json, String> {
    Json::parse(&output(command.args(["--format-version=1", "--color=never"]))?)
}

/// What any command prints, or its complaint if it fails.
pub fn output(command: &mut Command) -> Result<String, String> {
    let program = shown(command.get_program().as_ref());
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    match String::from_utf8_lossy(&output.stderr).trim_end() {
        _ if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        "" => Err(format!("{program}: {}", output.status)),
        complaint => Err(complaint.into()),
    }
}
