//! `stress`: looks for a small input that the solution gets wrong, and saves it as a case.

use crate::build::{self, Profile, Programs};
use crate::ui::terminal::{self, paint, Colour};
use crate::ui::{report, Args, Extent};
use crate::verdict::{shrink, Judgement, Shrunk, Stress, Task, Verdict, SWEEP};
use crate::workspace::{scaffold, Comparison, Problem, Role, Series, Workspace};
use crate::{files, text, Result};
use std::hash::{BuildHasher, RandomState};
use std::num::{NonZeroU32, NonZeroU64};
use std::time::{Duration, Instant};

const DEFAULT_MAX_SIZE: u32 = 100;
const DEFAULT_SHRINK_SECONDS: u32 = 3;

pub fn stress(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let count = args.parsed::<NonZeroU64>("--count", "a whole number above 0")?;
    let seconds = args.parsed::<NonZeroU32>("--seconds", "a whole number above 0")?;
    let given_seed = args.parsed::<u64>("--seed", "a whole number")?;
    let max_size = args.parsed::<NonZeroU32>("--max-size", "a whole number above 0")?;
    let shrink_seconds = args.parsed::<u32>("--shrink-seconds", "a whole number")?;
    let shrinks = !args.flag("--no-shrink");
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
    let stress =
        Stress { problem, programs, max_size: max_size.map_or(DEFAULT_MAX_SIZE, u32::from).into() };
    let first = given_seed.unwrap_or(RandomState::new().hash_one(0) % 1_000_000 * SWEEP);
    let started = Instant::now();
    let count = count.map_or(if seconds.is_some() { u64::MAX } else { SWEEP }, u64::from);
    let deadline = seconds.map(|seconds| started + Duration::from_secs(seconds.get().into()));
    let (passed, failure) = stress.search(count, deadline, |judge, index| {
        let seed = first.wrapping_add(index);
        terminal::progress(format_args!("stress: {index} tried, size {}", stress.size(seed)));
        stress.failure_of(judge, seed)
    })?;
    let Some(failure) = failure else {
        celebrate(&stress, first, passed, started.elapsed());
        return Ok(true);
    };
    let seed = first.wrapping_add(passed);
    let subject = format!("seed {seed}, size {}", stress.size(seed));
    let patience = if shrinks { shrink_seconds.unwrap_or(DEFAULT_SHRINK_SECONDS) } else { 0 };
    match failure.ruling.verdict {
        Verdict::Failure => say!("{}", report::case(&subject, &failure, Extent::BRIEF)),
        _ => keep(&stress, &subject, (seed, failure), patience)?,
    }
    if problem.has(Role::Checker) && !problem.has(Role::Brute) && !problem.has(Role::Interactor) {
        say!("The checker's answer was empty. If it needs one: just add {} brute", problem.word);
    }
    let options = [
        max_size.map(|size| format!(" --max-size {size}")),
        shrink_seconds.filter(|_| shrinks).map(|seconds| format!(" --shrink-seconds {seconds}")),
        (!shrinks).then(|| " --no-shrink".into()),
    ];
    let options = String::from_iter(options.into_iter().flatten());
    say!("Replay: just stress {} --seed {seed}{options}", typed_name(problem));
    Ok(false)
}

/// Saves a failure at once, so that nothing can lose it, and then puts a shrunk one in its place.
fn keep(stress: &Stress, subject: &str, (seed, first): (u64, Judgement), seconds: u32) -> Result {
    let problem = stress.problem;
    let name = &|number| text::numbered(&format!("stress-{seed}"), number);
    let series = Series { folder: &problem.samples(), name };
    let mut saved = series.save(first.texts())?;
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let mut shrunk = Shrunk::default();
    if seconds > 0 {
        say!("Seed {seed} fails. Shrinking {}", files::shown(&saved.path));
        let progress =
            |n, bytes| terminal::progress(format_args!("shrinking: {n} tried, {bytes} bytes"));
        shrunk = shrink(stress, Task { seed, failure: &first, deadline, progress })?;
    }
    let smallest = shrunk.judgement.as_ref().unwrap_or(&first);
    say!("{}", report::case(subject, smallest, Extent::BRIEF));
    if shrunk.judgement.is_some() {
        say!("Shrunk from {} bytes to {}.", first.input.len(), smallest.input.len());
        saved = series.replace(saved, smallest.texts())?;
    }
    if shrunk.is_cut_short {
        say!("Shrinking stopped after {seconds} s; --shrink-seconds gives it longer.");
    }
    let done = if saved.is_new { "Saved" } else { "Already saved" };
    say!("{done} as {}", files::shown(&saved.path));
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
