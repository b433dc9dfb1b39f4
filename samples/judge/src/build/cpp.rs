//! Compiles a helper in C++, with any compiler that takes GCC's options.

use super::program::{self, binary_in, Program};
use super::tool::Tool;
use crate::workspace::cache;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{files, process, Error, Result};
use bundler::support::cargo::output;
use std::process::Command;

const COMPILER: Tool = Tool {
    kind: "a C++ compiler",
    variable: "CXX",
    usual_names: &["g++", "clang++", "c++"],
    question: &["--version"],
};

/// `-I.` finds a `<testlib.h>` beside the source, and `-MMD` lists the headers that were read.
const FLAGS: [&str; 6] = ["-O2", "-std=gnu++2a", "-w", "-I.", "-MMD", "-MTmain"];

pub fn build(problem: &Problem, role: Role) -> Result<Program> {
    let (folder, source) = (problem.folder(), problem.source(role));
    let (compiler, version) = COMPILER.find(&source)?;
    let shelf = problem.cache().join(role.name());
    let stack = stack_flag(&version, program::limits(&problem.settings, role).stack_bytes);
    let recipe = (version, FLAGS, &stack, &source);
    let entry = cache::fetch(problem.workspace, &shelf, recipe, |entry| {
        let rule = entry.join("headers");
        let mut command = Command::new(&compiler);
        command.current_dir(&folder).args(FLAGS).arg("-MF").arg(&rule).arg(files::name(&source));
        output(command.args(&stack).arg("-o").arg(binary_in(entry))).map_err(Error::Compile)?;
        Ok(prerequisites(&cache::read(&rule)?).iter().map(|file| folder.join(file)).collect())
    })?;
    Ok(Program::new(problem, role, binary_in(&entry)))
}

/// What a compiler with this `--version` needs for such a stack, where its size is linked in.
fn stack_flag(version: &str, bytes: u64) -> Option<String> {
    let bytes = bytes.min(process::stack_ceiling());
    process::STACK_IS_LINKED_IN.then(|| match cfg!(windows) {
        true if version.contains("windows-msvc") => format!("-Wl,/STACK:{bytes}"),
        true => format!("-Wl,--stack,{bytes}"),
        false => format!("-Wl,-stack_size,{bytes:#x}"),
    })
}

/// The files after the target of a rule for `make`.
fn prerequisites(rule: &str) -> Vec<String> {
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let files = rule.split_ascii_whitespace().skip(1).filter(|&word| word != "\\");
    files.map(|file| file.replace('\0', " ")).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rule_may_have_many_lines_and_escapes() {
        let files = super::prerequisites("main: checker.cpp \\\r\n ../my\\ lib/a\\#$$.h\n");
        assert_eq!(files, ["checker.cpp", "../my lib/a#$.h"]);
    }
}
