//! `stress`: looks for a small generated input that the solution gets wrong.
//!
//! A seed's last three digits set the size of its input. So consecutive seeds grow from small, and
//! one seed is enough to make an input again.

use super::Command;
use crate::build::compile::{self, Profile, Programs};
use crate::process::{Runner, ANSWER, INPUT};
use crate::ui::args::Args;
use crate::ui::report;
use crate::ui::terminal::{self, paint, Colour};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::workspace::{saving, scaffold};
use crate::{files, parallel, text, Result};
use std::hash::{BuildHasher, RandomState};
use std::num::{NonZeroU32, NonZeroU64};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The seeds in one sweep from the smallest size to the largest.
const SWEEP: u64 = 1000;
const DEFAULT_MAX_SIZE: u64 = 100;
/// The search for a smaller failure: at most so many passes, of so many inputs, in so much time.
const SHRINKING: (u64, u64, Duration) = (5, 200, Duration::from_secs(2));

pub const COMMAND: Command = Command {
    name: "stress",
    arguments: "NAME [--count N] [--seconds S] [--seed SEED] [--max-size N]",
    summary: "Find a small input on which the solution and the brute force disagree.",
    run: stress,
};

fn stress(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let count = args.parsed::<NonZeroU64>("--count", "a whole number above 0")?;
    let seconds = args.parsed::<NonZeroU32>("--seconds", "a whole number above 0")?;
    let given_seed = args.parsed::<u64>("--seed", "a whole number")?;
    let max_size = args.parsed::<NonZeroU32>("--max-size", "a whole number above 0")?;
    let [name] = args.exactly()?;
    let problem = Problem::open(workspace, &name)?;
    if offer_templates(&problem)? {
        return Ok(false);
    }
    let programs = match compile::one(&problem, &Role::HELPERS, Profile::Checked) {
        Ok(programs) => programs,
        Err(errors) => {
            say!("{}", report::entry("CE", &problem.name, &errors.to_string()));
            return Ok(false);
        }
    };
    let max_size = max_size.map_or(DEFAULT_MAX_SIZE, |size| size.get().into());
    let stress = Stress { problem: &problem, programs: &programs, max_size };
    let first = given_seed.unwrap_or(RandomState::new().hash_one(0) % 1_000_000 * SWEEP);
    let count = count.map_or(if seconds.is_some() { u64::MAX } else { SWEEP }, u64::from);
    let started = Instant::now();
    let deadline = seconds.map(|seconds| started + Duration::from_secs(seconds.get().into()));
    let seeds = |index| first.wrapping_add(index);
    let (tried, found) = stress.search(count, &seeds, deadline, usize::MAX)?;
    match found {
        None => {
            let sizes = (0..tried.min(SWEEP)).map(|index| stress.size(seeds(index)));
            let (inputs, largest) =
                (text::counted(tried as usize, "input"), sizes.max().unwrap_or(0));
            say!(
                "{}: {} from seed {first}, up to size {largest}, in {:.1} s",
                problem.name,
                paint(Colour::Green, format_args!("passed {inputs}")),
                started.elapsed().as_secs_f64()
            );
            return Ok(true);
        }
        // A replay shows the very input that was asked for.
        Some(finding) if finding.blames_solution() && Some(finding.seed) != given_seed => {
            stress.present(stress.shrink(finding)?)?;
        }
        Some(finding) => stress.present(finding)?,
    }
    Ok(false)
}

/// Writes the helpers that are missing, and says whether any were.
fn offer_templates(problem: &Problem) -> Result<bool> {
    let mut missing = vec![Role::Generator, Role::Brute];
    // An interactor knows the answers by itself.
    missing.retain(|&role| {
        !(problem.has(role) || role == Role::Brute && problem.has(Role::Interactor))
    });
    for &role in &missing {
        scaffold::helper(problem, role)?;
        say!("Wrote the template {}", files::shown(&problem.source(role)));
    }
    if !missing.is_empty() {
        say!("Fill in each `todo!`, then run `just stress {}` again.", problem.name);
    }
    Ok(!missing.is_empty())
}

struct Stress<'a> {
    problem: &'a Problem<'a>,
    programs: &'a Programs,
    max_size: u64,
}

struct Finding {
    seed: u64,
    input: Vec<u8>,
    fault: Fault,
}

enum Fault {
    Solution { judgement: Judgement, answer: Option<Vec<u8>> },
    Helper(String),
}

impl Stress<'_> {
    fn size(&self, seed: u64) -> u64 {
        1 + seed % SWEEP * self.max_size / SWEEP
    }

    /// Tries `seeds(0..count)` on all cores, passing over inputs of `max_bytes` or more.
    /// Returns how many it tried, and the earliest that failed.
    fn search(
        &self,
        count: u64,
        seeds: &(impl Fn(u64) -> u64 + Sync),
        deadline: Option<Instant>,
        max_bytes: usize,
    ) -> Result<(u64, Option<Finding>)> {
        let (next, end, tried) = (AtomicU64::new(0), AtomicU64::new(count), AtomicU64::new(0));
        let task = if max_bytes == usize::MAX { "stress" } else { "looking for a smaller input" };
        let work = |&core: &usize| -> Result<Option<(u64, Finding)>> {
            let mut runner = Runner::start(&self.problem.workspace.cache())?;
            let mut judge =
                Judge { problem: self.problem, programs: self.programs, runner: &mut runner };
            let mut next_progress = Instant::now();
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                }
                let seed = seeds(index);
                if core == 0 && Instant::now() >= next_progress {
                    terminal::progress(format_args!(
                        "{task}: {index} tried, size {}",
                        self.size(seed)
                    ));
                    next_progress = Instant::now() + Duration::from_millis(100);
                }
                tried.fetch_add(1, Relaxed);
                if let Some(finding) = self.attempt(&mut judge, seed, max_bytes).transpose() {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some((index, finding?)));
                }
            }
            Ok(None)
        };
        let cores = Vec::from_iter(0..parallel::cores());
        let findings = parallel::map(&cores, work).into_iter().collect::<Result<Vec<_>>>()?;
        let earliest = findings.into_iter().flatten().min_by_key(|&(index, _)| index);
        Ok((tried.into_inner(), earliest.map(|(_, finding)| finding)))
    }

    fn attempt(&self, judge: &mut Judge, seed: u64, max_bytes: usize) -> Result<Option<Finding>> {
        let generator = self.programs.get(Role::Generator).ok_or("generator.rs is missing")?;
        let args = [&*seed.to_string(), &*self.size(seed).to_string()];
        if let Some(how) = judge.prepare(generator, &args, None, INPUT)? {
            return Ok(Some(Finding { seed, input: Vec::new(), fault: Fault::Helper(how) }));
        }
        let input = judge.runner.read(INPUT)?;
        if input.len() >= max_bytes {
            return Ok(None);
        }
        // The solution gets the input as it would from the saved sample.
        let clean = text::decode(input.clone())?;
        if clean != input {
            judge.runner.write(INPUT, &clean)?;
        }
        let brute = self.programs.get(Role::Brute);
        let breakdown = match brute {
            Some(brute) => judge.prepare(brute, &[], Some(INPUT), ANSWER)?,
            None => judge.runner.write(ANSWER, b"").map(|()| None)?,
        };
        let fault = match breakdown {
            Some(how) => Fault::Helper(how),
            None => match judge.case()? {
                Judgement { verdict: Verdict::Accepted, .. } => return Ok(None),
                Judgement { verdict: Verdict::Failure, reason, .. } => Fault::Helper(reason),
                judgement => {
                    let answer = brute.map(|_| judge.runner.read(ANSWER)).transpose()?;
                    Fault::Solution { judgement, answer }
                }
            },
        };
        Ok(Some(Finding { seed, input, fault }))
    }

    /// Sweeps again, with fresh seeds, up to the size of the shortest failure so far.
    fn shrink(&self, mut shortest: Finding) -> Result<Finding> {
        let (passes, inputs, time) = SHRINKING;
        let deadline = Some(Instant::now() + time);
        let first_sweep = shortest.seed / SWEEP + 1;
        for pass in 0..passes {
            let steps = shortest.seed % SWEEP + 1;
            let seeds = |index| {
                let sweep = (first_sweep + pass * inputs + index) % (u64::MAX / SWEEP);
                sweep * SWEEP + index * steps / inputs
            };
            let (_, found) = self.search(inputs, &seeds, deadline, shortest.input.len())?;
            shortest = found.filter(Finding::blames_solution).unwrap_or(shortest);
        }
        Ok(shortest)
    }

    fn present(&self, Finding { seed, input, fault }: Finding) -> Result {
        let name = &self.problem.name;
        let subject = format!("seed {seed}, size {}", self.size(seed));
        match fault {
            Fault::Helper(how) => {
                let input = if input.is_empty() {
                    String::new()
                } else {
                    report::exhibit(INPUT, &text::excerpt(&input))
                };
                say!("{}", report::entry("FAIL", &subject, &(how + &input)));
            }
            Fault::Solution { judgement, answer } => {
                say!("{}", report::case(&subject, &judgement));
                let stem = format!("stress-{seed}");
                let names = [stem.clone()].into_iter().chain((2..).map(|n| format!("{stem}-{n}")));
                let (path, is_new) =
                    saving::save(&self.problem.samples(), names, &input, answer.as_deref())?;
                say!(
                    "{} {}",
                    if is_new { "Saved as" } else { "Already saved as" },
                    files::shown(&path)
                );
                say!("Judge:  just test {name} --checked");
            }
        }
        match self.max_size {
            DEFAULT_MAX_SIZE => say!("Replay: just stress {name} --seed {seed}"),
            size => say!("Replay: just stress {name} --seed {seed} --max-size {size}"),
        }
        Ok(())
    }
}

impl Finding {
    fn blames_solution(&self) -> bool {
        matches!(self.fault, Fault::Solution { .. })
    }
}
