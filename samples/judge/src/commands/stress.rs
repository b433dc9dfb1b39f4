//! `stress`: looks for a small input that the solution gets wrong, and saves it as a case.

use super::Command;
use crate::build::{self, Profile};
use crate::ui::args::Args;
use crate::ui::excerpt::Extent;
use crate::ui::report;
use crate::ui::terminal::{self, paint, Colour};
use crate::verdict::shrink::{shrink, Shrunk};
use crate::verdict::stress::{Fault, Finding, Search, Stress, SWEEP};
use crate::verdict::{Judgement, Verdict};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::settings::Comparison;
use crate::workspace::{saving, scaffold, Workspace};
use crate::{files, text, Result};
use std::hash::{BuildHasher, RandomState};
use std::num::{NonZeroU32, NonZeroU64};
use std::time::{Duration, Instant};

const DEFAULT_MAX_SIZE: u64 = 100;
const DEFAULT_SHRINK_SECONDS: u32 = 3;

pub const COMMAND: Command = Command {
    name: "stress",
    arguments: "[NAME] [--count N] [--seconds S] [--seed SEED] [--max-size N] \
                [--shrink-seconds S] [--no-shrink]",
    summary: "Find a small input on which the solution is wrong.",
    run: stress,
};

fn stress(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let count = args.parsed::<NonZeroU64>("--count", "a whole number above 0")?;
    let seconds = args.parsed::<NonZeroU32>("--seconds", "a whole number above 0")?;
    let given_seed = args.parsed::<u64>("--seed", "a whole number")?;
    let max_size = args.parsed::<NonZeroU32>("--max-size", "a whole number above 0")?;
    let shrink_seconds = args.parsed::<u32>("--shrink-seconds", "a whole number")?;
    let shrink_seconds = match args.flag("--no-shrink") {
        true => 0,
        false => shrink_seconds.unwrap_or(DEFAULT_SHRINK_SECONDS),
    };
    let problem = &super::named_or_here(workspace, &args)?;
    if problem.settings.compare == Comparison::None {
        let cure = format!("remove that, and run `just add {} checker`", problem.name);
        return Err(format!("no output is wrong while `compare` is \"none\"; {cure}").into());
    }
    if offer_templates(problem)? {
        return Ok(false);
    }
    let problems = std::slice::from_ref(problem);
    let programs =
        &match build::all(problems, &Role::HELPERS, Profile::Checked, report::building).remove(0) {
            Ok(programs) => programs,
            Err(error) => {
                say!("{}", report::error(&problem.name, &error));
                return Ok(false);
            }
        };
    report::warn(problem, &[]);
    let max_size = max_size.map_or(DEFAULT_MAX_SIZE, |size| size.get().into());
    let stress = Stress { problem, programs, max_size };
    let first = given_seed.unwrap_or(RandomState::new().hash_one(0) % 1_000_000 * SWEEP);
    let started = Instant::now();
    let (tried, found) = stress.search(Search {
        count: count.map_or(if seconds.is_some() { u64::MAX } else { SWEEP }, u64::from),
        seed: &|index| first.wrapping_add(index),
        deadline: seconds.map(|seconds| started + Duration::from_secs(seconds.get().into())),
        max_bytes: usize::MAX,
        progress: &progress("stress"),
    })?;
    let Some(finding) = found else {
        celebrate(&stress, first, tried, started.elapsed());
        return Ok(true);
    };
    let is_replay = Some(finding.seed) == given_seed;
    let (finding, note) = smallest(&stress, finding, shrink_seconds, is_replay)?;
    present(&stress, finding, &note, shrink_seconds)?;
    Ok(false)
}

/// The smallest failure that `finding` leads to, and lines that say how it was shrunk.
fn smallest(
    stress: &Stress,
    finding: Finding,
    seconds: u32,
    is_replay: bool,
) -> Result<(Finding, String)> {
    let (Fault::Solution(failure), 1..) = (&finding.fault, seconds) else {
        return Ok((finding, String::new()));
    };
    let show =
        |tried, bytes| terminal::progress(format_args!("shrinking: {tried} tried, {bytes} bytes"));
    let time = Duration::from_secs(seconds.into());
    let shrunk = shrink(stress, finding.seed, failure, time, &show)?;
    let Some(Shrunk { judgement, is_finished }) = shrunk else {
        // A replay keeps to the seed that was asked for.
        let finding = match is_replay {
            true => finding,
            false => stress.sweep_again(finding, &progress("looking for a smaller input"))?,
        };
        return Ok((finding, String::new()));
    };
    let mut note = String::new();
    if let Some(Judgement { input, .. }) = &judgement {
        note += &format!("Shrunk from {} bytes to {}.\n", failure.input.len(), input.len());
    }
    if !is_finished {
        note +=
            &format!("Shrinking stopped after {seconds} s; --shrink-seconds gives it longer.\n");
    }
    Ok((Finding { fault: judgement.map_or(finding.fault, Fault::Solution), ..finding }, note))
}

fn progress(task: &str) -> impl Fn(u64, u64) + Sync + '_ {
    move |tried, size| terminal::progress(format_args!("{task}: {tried} tried, size {size}"))
}

/// Writes the helpers that are missing, and says whether any were.
fn offer_templates(problem: &Problem) -> Result<bool> {
    let mut missing = vec![Role::Generator];
    // These two may know by themselves what is right.
    if !problem.has(Role::Checker) && !problem.has(Role::Interactor) {
        missing.push(Role::Brute);
    }
    missing.retain(|&role| !problem.has(role));
    for &role in &missing {
        scaffold::helper(problem, role)?;
        say!("Wrote the template {}", files::shown(&problem.source(role)));
    }
    if !missing.is_empty() {
        say!("Fill in each `todo!`, then run `just stress {}` again.", problem.name);
    }
    Ok(!missing.is_empty())
}

fn celebrate(stress: &Stress, first: u64, tried: u64, time: Duration) {
    let sizes = (0..tried.min(SWEEP)).map(|index| stress.size(first.wrapping_add(index)));
    let passed = paint(Colour::Green, format!("passed {}", text::counted(tried as usize, "input")));
    let (name, largest, seconds) =
        (&stress.problem.name, sizes.max().unwrap_or(0), time.as_secs_f64());
    say!("{name}: {passed} from seed {first}, up to size {largest}, in {seconds:.1} s");
}

fn present(
    stress: &Stress,
    Finding { seed, fault }: Finding,
    note: &str,
    shrink_seconds: u32,
) -> Result {
    let problem = stress.problem;
    let name = problem.second_source.as_ref().map_or(problem.name.clone(), |it| files::shown(it));
    let subject = format!("seed {seed}, size {}", stress.size(seed));
    match fault {
        Fault::Helper { ruling, input } => {
            let mut details = report::grounds(&ruling, Extent::BRIEF);
            if !input.is_empty() {
                details += &report::exhibit("input", &Extent::BRIEF.start(&input));
            }
            say!("{}", report::entry(Verdict::Failure, &subject, &details));
        }
        Fault::Solution(judgement) => {
            say!("{}", report::case(&subject, &judgement, Extent::BRIEF));
            note.lines().for_each(|line| say!("{line}"));
            save(problem, seed, &judgement)?;
            say!("Judge:  just test {name} --checked");
        }
    }
    if problem.has(Role::Checker) && !problem.has(Role::Brute) && !problem.has(Role::Interactor) {
        say!("The checker's answer was empty. If it needs one: just add {} brute", problem.name);
    }
    let max_size = match stress.max_size {
        DEFAULT_MAX_SIZE => String::new(),
        size => format!(" --max-size {size}"),
    };
    let shrinking = match shrink_seconds {
        DEFAULT_SHRINK_SECONDS => String::new(),
        0 => " --no-shrink".into(),
        seconds => format!(" --shrink-seconds {seconds}"),
    };
    say!("Replay: just stress {name} --seed {seed}{max_size}{shrinking}");
    Ok(())
}

fn save(problem: &Problem, seed: u64, Judgement { input, answer, .. }: &Judgement) -> Result {
    let stem = format!("stress-{seed}");
    let names = [stem.clone()].into_iter().chain((2..).map(|n| format!("{stem}-{n}")));
    let (path, is_new) = saving::save(&problem.samples(), names, input, answer.as_deref())?;
    say!("{} {}", if is_new { "Saved as" } else { "Already saved as" }, files::shown(&path));
    Ok(())
}
