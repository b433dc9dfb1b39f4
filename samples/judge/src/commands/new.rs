//! `new` and `add`: files from templates.

use crate::files::shown;
use crate::ui::Args;
use crate::workspace::{scaffold, templates, Problem, Registry, Role, Settings, Workspace};
use crate::Result;

pub fn new(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let template: Option<String> = args.parsed("--template", "a template's name")?;
    let words = args.names()?;
    if words.is_empty() {
        return Err(args.misuse("an argument is missing"));
    }
    let solution = templates::solution(workspace, template.as_deref())?;
    // One bad name stops them all, so that the mended command can be run again.
    let mut registry = Registry::read(workspace);
    let claims = words.iter().map(|word| registry.claim(word)).collect::<Result<Vec<_>>>()?;
    let has_prefixes = claims.iter().any(|(folder, name)| !folder.ends_with(name));
    for (folder, name) in claims {
        let problem = Problem::unsaved(&registry.layout, folder, name, Settings::default());
        scaffold::problem(&problem, None, &solution, &[])?;
        say!("Solve it in {}", shown(&problem.source(Role::Solution)));
        if !problem.survey()?.cases.is_empty() {
            say!("It takes over the cases that are already in {}", shown(&problem.samples()));
        }
        let (word, samples) = (&problem.word, shown(&problem.samples()));
        if let [_] = words[..] {
            say!("Paste a case with `just case {word}`, or put CASE.in and CASE.out in {samples}");
        } else if has_prefixes {
            say!("Its cases go in {samples}; `just case {word}` adds one");
        }
    }
    if words.len() > 1 && !has_prefixes {
        say!("Paste a case with `just case NAME`, or put CASE.in and CASE.out in samples/NAME");
    }
    Ok(true)
}

pub fn add(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let helper = args.last()?;
    let role = Role::HELPERS.into_iter().find(|role| role.name() == helper);
    let role = role.ok_or_else(|| args.misuse(&format!("there is no helper `{helper}`")))?;
    let problem = super::named_or_here(workspace, &args)?;
    let done = if problem.has(role) { "Kept" } else { "Wrote the template" };
    scaffold::helper(&problem, role)?;
    say!("{done} {}", shown(&problem.source(role)));
    if let Err(clash) = problem.check_settings() {
        say!("Next, remove a setting from {clash}");
    }
    Ok(true)
}
