//! `stress`: looks for a small input that the solution gets wrong, and saves it as a case.

use super::Command;
use crate::build::{self, Profile, Programs};
use crate::ui::args::Args;
use crate::ui::excerpt::Extent;
use crate::ui::report;
use crate::ui::terminal::{self, paint, Colour};
use crate::verdict::shrink::{shrink, Shrunk};
use crate::verdict::stress::{Fault, Finding, Search, Stress, SWEEP};
use crate::verdict::{Judgement, Ruling, Verdict};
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
        let cure = format!("remove that, and run `just add {} checker`", problem.word);
        return Err(format!("no output is wrong while `compare` is \"none\"; {cure}").into());
    }
    // These two may know by themselves what is right.
    let needed: &[_] = match problem.has(Role::Checker) || problem.has(Role::Interactor) {
        true => &[Role::Generator],
        false => &[Role::Generator, Role::Brute],
    };
    let Some(programs) = &prepare(problem, needed, &Role::HELPERS)? else { return Ok(false) };
    let max_size = max_size.map_or(DEFAULT_MAX_SIZE, |size| size.get().into());
    let stress = Stress { problem, programs, max_size };
    let first = given_seed.unwrap_or(RandomState::new().hash_one(0) % 1_000_000 * SWEEP);
    let started = Instant::now();
    let (tried, found) = stress.search(Search {
        count: count.map_or(if seconds.is_some() { u64::MAX } else { SWEEP }, u64::from),
        seed: &|index| first.wrapping_add(index),
        deadline: seconds.map(|seconds| started + Duration::from_secs(seconds.get().into())),
        to_beat: None,
        progress: &|tried, size| {
            terminal::progress(format_args!("stress: {tried} tried, size {size}"))
        },
    })?;
    let Some(Finding { seed, fault }) = found else {
        celebrate(&stress, first, tried, started.elapsed());
        return Ok(true);
    };
    let subject = format!("seed {seed}, size {}", stress.size(seed));
    match fault {
        Fault::Helper { ruling, input } => say!("{}", broken_helper(&subject, &ruling, &input)),
        Fault::Solution(failure) => keep(&stress, &subject, (seed, failure), shrink_seconds)?,
    }
    if problem.has(Role::Checker) && !problem.has(Role::Brute) && !problem.has(Role::Interactor) {
        say!("The checker's answer was empty. If it needs one: just add {} brute", problem.word);
    }
    let size_option = match max_size {
        DEFAULT_MAX_SIZE => String::new(),
        size => format!(" --max-size {size}"),
    };
    let shrink_option = match shrink_seconds {
        DEFAULT_SHRINK_SECONDS => String::new(),
        0 => " --no-shrink".into(),
        seconds => format!(" --shrink-seconds {seconds}"),
    };
    say!("Replay: just stress {} --seed {seed}{size_option}{shrink_option}", typed_name(problem));
    Ok(false)
}

/// Saves a failure at once, so that nothing can lose it, and then puts a shrunk one in its place.
fn keep(stress: &Stress, subject: &str, (seed, first): (u64, Judgement), seconds: u32) -> Result {
    let problem = stress.problem;
    let names = text::numbered(format!("stress-{seed}"));
    let mut saved = saving::save(&problem.samples(), names.clone(), first.texts())?;
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let mut shrunk = Shrunk::default();
    if seconds > 0 {
        say!("Seed {seed} fails. Shrinking {}", files::shown(&saved.path));
        shrunk = shrink(stress, (seed, &first), deadline, &|tried, bytes| {
            terminal::progress(format_args!("shrinking: {tried} tried, {bytes} bytes"));
        })?;
    }
    let smallest = shrunk.judgement.as_ref().unwrap_or(&first);
    say!("{}", report::case(subject, smallest, Extent::BRIEF));
    if shrunk.judgement.is_some() {
        say!("Shrunk from {} bytes to {}.", first.input.len(), smallest.input.len());
        saved = saved.replace(names, smallest.texts())?;
    }
    if shrunk.is_cut_short {
        say!("Shrinking stopped after {seconds} s; --shrink-seconds gives it longer.");
    }
    say!(
        "{} {}",
        if saved.is_new { "Saved as" } else { "Already saved as" },
        files::shown(&saved.path)
    );
    say!("Judge:  just test {}", typed_name(problem));
    Ok(())
}

/// The solution and those of `helpers` that the problem has. If one that is `needed` is missing,
/// this writes its template; and then, as after an error, it has said so and gives nothing.
pub fn prepare(problem: &Problem, needed: &[Role], helpers: &[Role]) -> Result<Option<Programs>> {
    let missing = Vec::from_iter(needed.iter().filter(|&&role| !problem.has(role)));
    for &&role in &missing {
        scaffold::helper(problem, role)?;
        say!("Wrote the template {}", files::shown(&problem.source(role)));
    }
    if !missing.is_empty() {
        say!("Fill in each `todo!`, then run this again.");
        return Ok(None);
    }
    terminal::progress(format_args!("building {}", problem.word));
    let built = build::programs(problem, helpers, Profile::Judge);
    report::built(problem, &built);
    Ok(built.ok())
}

pub fn broken_helper(subject: &str, ruling: &Ruling, input: &[u8]) -> String {
    let mut details = report::grounds(ruling, Extent::BRIEF);
    if !input.is_empty() {
        details += &report::exhibit("input", &Extent::BRIEF.start(input));
    }
    report::entry(Verdict::Failure, subject, &details)
}

/// What names the solution in a command.
pub fn typed_name(problem: &Problem) -> String {
    problem.second_source.as_ref().map_or(problem.word.clone(), |it| files::shown(&it.path))
}

fn celebrate(stress: &Stress, first: u64, tried: u64, time: Duration) {
    let sizes = (0..tried.min(SWEEP)).map(|index| stress.size(first.wrapping_add(index)));
    let passed = paint(Colour::Green, format!("passed {}", text::counted(tried as usize, "input")));
    let (name, largest, seconds) =
        (&stress.problem.word, sizes.max().unwrap_or(0), time.as_secs_f64());
    say!("{name}: {passed} from seed {first}, up to size {largest}, in {seconds:.1} s");
}
