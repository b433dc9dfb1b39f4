//! `new` and `add`: files from templates.

use super::Command;
use crate::files::shown;
use crate::ui::args::Args;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::scaffold;
use crate::workspace::settings::Settings;
use crate::workspace::Workspace;
use crate::Result;

pub const NEW: Command =
    Command { name: "new", arguments: "NAME", summary: "Start a problem.", run: new };

fn new(workspace: &Workspace, args: Args) -> Result<bool> {
    let [name] = args.exactly()?;
    let problem = Problem { workspace, name, settings: Settings::default(), second_source: None };
    scaffold::problem(&problem, None, &[])?;
    say!("Solve it in {}", shown(&problem.source(Role::Solution)));
    say!("Put its cases in {}, as CASE.in and CASE.out", shown(&problem.samples()));
    Ok(true)
}

pub const ADD: Command = Command {
    name: "add",
    arguments: "NAME generator|brute|checker|interactor",
    summary: "Give a problem a helper program, from a template.",
    run: add,
};

fn add(workspace: &Workspace, args: Args) -> Result<bool> {
    let [name, helper] = args.exactly()?;
    let role = Role::HELPERS.into_iter().find(|role| role.name() == helper);
    let role = role.ok_or_else(|| args.misuse(&format!("there is no helper `{helper}`")))?;
    let problem = Problem::open(workspace, &name)?;
    let done = if problem.has(role) { "Kept" } else { "Wrote the template" };
    scaffold::helper(&problem, role)?;
    say!("{done} {}", shown(&problem.source(role)));
    Ok(true)
}
