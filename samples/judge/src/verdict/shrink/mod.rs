//! Shrinks a failing input, by replaying its generator with fewer and simpler choices.
//!
//! The generator makes every candidate, so each is a valid input. One is kept if it is simpler, and
//! fails in the same way. `passes` says which to try.

mod choices;
mod loops;
mod passes;

use super::stress::{is_alike, Fault, Finding, Search, Stress, SWEEP};
use super::{Judge, Judgement};
use crate::build::taping::{LOG, PLAN};
use crate::{Error, Result};
use choices::{Plan, Run};
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, Instant};

/// What a replay may take beyond a few times the first run. Past that, it is in a loop.
const GRACE: Duration = Duration::from_millis(250);

const RESAMPLING_PASSES: u64 = 5;
const INPUTS_A_PASS: u64 = 200;

#[derive(Default)]
pub struct Shrunk {
    /// Of the smallest input, if that is not the first.
    pub judgement: Option<Judgement>,
    /// Whether the time was up while simpler choices were left to try.
    pub is_cut_short: bool,
}

/// The smallest failure that `seed`'s leads to by `deadline`. `progress` is told
/// how many candidates were tried, and the bytes of the smallest.
pub fn shrink(
    stress: &Stress,
    (seed, failure): (u64, &Judgement),
    deadline: Instant,
    progress: &(dyn Fn(u64, usize) + Sync),
) -> Result<Shrunk> {
    let mut judge = Judge::start(stress.problem, stress.programs)?;
    judge.runner.deadline = Some(deadline);
    let started = Instant::now();
    let first = run(&mut judge, seed, &Plan::unplanned(stress.size(seed)))?;
    let Some(first) = first.filter(|run| run.choices.len() > 1) else {
        let is_cut_short = Instant::now() >= deadline;
        let judgement = resample(stress, (seed, failure), deadline, progress)?;
        return Ok(Shrunk { judgement, is_cut_short });
    };
    let mut shrinker = Shrinker {
        judge,
        seed,
        failure,
        patience: GRACE + 3 * started.elapsed(),
        deadline,
        progress,
        // The two differ if the generator is not the same in each run.
        best: Run { input: failure.input.clone(), ..first },
        judgement: None,
        plans: 0,
        improvements: 0,
        tried: HashSet::new(),
    };
    match shrinker.simplify() {
        Err(Stop::Failed(error)) => Err(error),
        outcome => Ok(Shrunk { judgement: shrinker.judgement, is_cut_short: outcome.is_err() }),
    }
}

/// For a generator that cannot be steered: tries fresh seeds, up to the size of the best so far.
fn resample(
    stress: &Stress,
    (mut best_seed, failure): (u64, &Judgement),
    deadline: Instant,
    progress: &(dyn Fn(u64, usize) + Sync),
) -> Result<Option<Judgement>> {
    let (first_sweep, mut best) = (best_seed / SWEEP + 1, None);
    for done in (0..RESAMPLING_PASSES).map(|pass| pass * INPUTS_A_PASS) {
        let (to_beat, steps) = (best.as_ref().unwrap_or(failure), best_seed % SWEEP + 1);
        let (_, found) = stress.search(Search {
            count: INPUTS_A_PASS,
            seed: &|index| {
                let sweep = (first_sweep + done + index) % (u64::MAX / SWEEP);
                sweep * SWEEP + index * steps / INPUTS_A_PASS
            },
            deadline: Some(deadline),
            to_beat: Some(to_beat),
            progress: &|tried, _| progress(done + tried, to_beat.input.len()),
        })?;
        if let Some(Finding { seed, fault: Fault::Solution(smaller) }) = found {
            (best_seed, best) = (seed, Some(smaller));
        }
    }
    Ok(best)
}

struct Shrinker<'a> {
    judge: Judge<'a>,
    seed: u64,
    failure: &'a Judgement,
    /// The time limit of a replay.
    patience: Duration,
    deadline: Instant,
    progress: &'a dyn Fn(u64, usize),
    best: Run,
    judgement: Option<Judgement>,
    /// How many were run.
    plans: u64,
    improvements: usize,
    /// Digests of plans and of inputs.
    tried: HashSet<u64>,
}

enum Stop {
    OutOfTime,
    Failed(Error),
}

type Step<T> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Failed(error)
    }
}

impl Shrinker<'_> {
    /// Returns whether it gave a new best.
    fn try_plan(&mut self, plan: Plan) -> Step<bool> {
        self.check_time()?;
        if plan.choices == self.best.choices || !self.is_new(&plan) {
            return Ok(false);
        }
        let run = self.generate(&plan)?.filter(|run| run.is_simpler_than(&self.best));
        let Some(run) = run else { return Ok(false) };
        if run.input != self.best.input {
            let Some(judgement) = self.same_failure(&run.input)? else { return Ok(false) };
            self.judgement = Some(judgement);
        }
        self.best = run;
        self.improvements += 1;
        Ok(true)
    }

    fn check_time(&self) -> Step<()> {
        (Instant::now() < self.deadline).then_some(()).ok_or(Stop::OutOfTime)
    }

    fn generate(&mut self, plan: &Plan) -> Step<Option<Run>> {
        self.check_time()?;
        (self.progress)(self.plans, self.best.input.len());
        self.plans += 1;
        self.judge.runner.deadline = Some(self.deadline.min(Instant::now() + self.patience));
        Ok(run(&mut self.judge, self.seed, plan)?)
    }

    /// A helper that breaks on `input` only rules it out.
    fn same_failure(&mut self, input: &[u8]) -> Step<Option<Judgement>> {
        if !self.is_new(input) {
            return Ok(None);
        }
        self.judge.runner.deadline = Some(self.deadline);
        let fault = self.judge.fault_on(input.into())?;
        // A program that the deadline has cut short proves nothing.
        self.check_time()?;
        Ok(match fault {
            Some(Fault::Solution(it)) if is_alike(&it, self.failure) => Some(it),
            _ => None,
        })
    }

    fn is_new(&mut self, value: impl Hash) -> bool {
        self.tried.insert(self.tried.hasher().hash_one(value))
    }
}

fn run(judge: &mut Judge, seed: u64, plan: &Plan) -> Result<Option<Run>> {
    judge.runner.write(PLAN, plan.text().as_bytes())?;
    judge.runner.write(LOG, b"")?;
    let Ok(input) = judge.generate(seed, plan.size() as u64)? else { return Ok(None) };
    Ok(Run::read(plan, input, &String::from_utf8_lossy(&judge.runner.read(LOG)?)))
}
