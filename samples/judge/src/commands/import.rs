//! `import`: listens for Competitive Companion, and makes a problem of each page that it sends.

use crate::import::companion::Page;
use crate::import::{listener, naming};
use crate::ui::{terminal, Args};
use crate::workspace::{scaffold, templates, Problem, Registry, Role, Series, Workspace};
use crate::{files, text, Result};
use std::path::Path;

pub fn import(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let port = args.parsed("--port", "a port number")?;
    let group: Option<String> = args.parsed("--group", "a folder's name")?;
    let template: Option<String> = args.parsed("--template", "a template's name")?;
    let [] = args.exactly()?;
    let group = Registry::read(workspace).group(&group.unwrap_or_default())?;
    let solution = templates::solution(workspace, template.as_deref())?;
    let (port, arrivals) = listener::listen(port)?;
    say!("Listening on 127.0.0.1:{port}. Click Competitive Companion's button; Ctrl-C stops.");
    for arrival in arrivals {
        match arrival.map(|page| (save(workspace, &page, &group, &solution), page)) {
            Ok((Ok(report), _)) => say!("{report}"),
            Ok((Err(error), page)) => terminal::error(&format!("{}: {error}", title(&page))),
            Err(reason) => terminal::note(&format!("Refused a request: {reason}")),
        }
    }
    Ok(true)
}

/// Makes the page's problem, or adds to it the samples that it lacks. Returns what to say of that.
fn save(workspace: &Workspace, page: &Page, group: &Path, solution: &str) -> Result<String> {
    let registry = Registry::read(workspace);
    let stored = naming::stored(&registry.layout, page);
    let is_new = stored.is_none();
    let folder = stored.map_or_else(|| registry.numbered(group, &naming::name(page)), Ok)?;
    let name = registry.layout.name_of(&folder);
    let problem = Problem::unsaved(&registry.layout, folder, name, page.settings.clone());
    if is_new {
        let helpers = if page.is_interactive { &[Role::Interactor][..] } else { &[] };
        let title = Some(&*page.title).filter(|title| !title.trim().is_empty());
        scaffold::problem(&problem, title, solution, helpers)?;
    }
    let series = Series { folder: &problem.samples(), name: &|it| format!("statement-{it}") };
    let samples =
        page.samples.iter().map(|[input, answer]| (input.as_ref(), Some(answer.as_ref())));
    let added = series.add_missing(&Vec::from_iter(samples))?;
    let headline = format!(
        "{}: {} ({} ms, {} MB), {}",
        problem.name,
        title(page),
        page.settings.time_limit_ms,
        page.settings.memory_limit_mb,
        text::counted(added, if is_new { "sample" } else { "new sample" })
    );
    let kept = || vec!["It was here already: its code, settings and cases are kept.".into()];
    let notes = if is_new { notes(page, &problem) } else { kept() };
    Ok(notes.iter().fold(headline, |report, note| report + "\n  " + note))
}

/// What is unusual about a new problem.
fn notes(page: &Page, problem: &Problem) -> Vec<String> {
    let interactor = files::shown(&problem.source(Role::Interactor));
    let notes = [
        page.is_interactive.then(|| {
            format!("It is interactive: fill in {interactor}, and give it its secrets as cases.")
        }),
        page.settings.input_file.as_ref().map(|name| format!("It reads the file {name}.")),
        page.settings.output_file.as_ref().map(|name| format!("It writes the file {name}.")),
        page.has_unnamed_file.then(|| {
            "Its judge uses a file whose name is not fixed; here it has stdin or stdout.".into()
        }),
    ];
    notes.into_iter().flatten().collect()
}

fn title(page: &Page) -> String {
    text::printable(page.title.as_bytes())
}
