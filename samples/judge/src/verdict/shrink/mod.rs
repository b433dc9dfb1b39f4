//! Shrinks a failing input, by replaying its generator with fewer and simpler choices.
//!
//! The generator makes every candidate, so each is a valid input. One is kept if it is simpler, and
//! fails in the same way. `passes` says which to try.

mod choices;
mod loops;
mod passes;

use super::stress::{Stress, SWEEP};
use super::{Judge, Judgement};
use crate::build::taping::{LOG, PLAN};
use crate::Result;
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

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub seed: u64,
    pub failure: &'a Judgement,
    pub deadline: Instant,
    /// Is told how many candidates were tried, and the bytes of the smallest.
    pub progress: fn(u64, usize),
}

impl Task<'_> {
    /// A helper that breaks on `input` only rules it out.
    fn same_failure(self, judge: &mut Judge, input: &[u8]) -> Result<Option<Judgement>> {
        judge.runner.deadline = Some(self.deadline);
        let judgement = judge.against_brute(input)?;
        // A program that the deadline has cut short proves nothing.
        Ok((judgement.is_like(self.failure) && Instant::now() < self.deadline).then_some(judgement))
    }
}

pub fn shrink(
    stress: &Stress,
    task @ Task { seed, failure, deadline, .. }: Task,
) -> Result<Shrunk> {
    let mut judge = Judge::start(stress.problem, stress.programs)?;
    judge.runner.deadline = Some(deadline);
    let started = Instant::now();
    let first = run(&mut judge, seed, &Plan::unplanned(stress.size(seed)))?;
    let Some(first) = first.filter(|run| run.choices.len() > 1) else {
        let is_cut_short = Instant::now() >= deadline;
        return Ok(Shrunk { judgement: resample(stress, task)?, is_cut_short });
    };
    let mut shrinker = Shrinker {
        judge,
        task,
        patience: GRACE + 3 * started.elapsed(),
        // The two differ if the generator is not the same in each run.
        best: Run { input: failure.input.clone(), ..first },
        judgement: None,
        plans: 0,
        improvements: 0,
        tried: HashSet::new(),
    };
    match shrinker.simplify() {
        Err(error) if Instant::now() < deadline => Err(error),
        outcome => Ok(Shrunk { judgement: shrinker.judgement, is_cut_short: outcome.is_err() }),
    }
}

/// For a generator that cannot be steered: tries fresh seeds, up to the size of the best so far.
fn resample(stress: &Stress, task: Task) -> Result<Option<Judgement>> {
    let (mut best_seed, mut best) = (task.seed, None);
    for done in (0..RESAMPLING_PASSES).map(|pass| pass * INPUTS_A_PASS) {
        let to_beat = best.as_ref().unwrap_or(task.failure).input.len();
        let (_, found) = stress.search(INPUTS_A_PASS, Some(task.deadline), |judge, index| {
            (task.progress)(done + index, to_beat);
            let sweep = (task.seed / SWEEP + 1 + done + index) % (u64::MAX / SWEEP);
            let seed = sweep * SWEEP + index * (best_seed % SWEEP + 1) / INPUTS_A_PASS;
            judge.runner.deadline = Some(task.deadline);
            Ok(match judge.generate(seed, stress.size(seed))? {
                Ok(it) if it.len() < to_beat => task.same_failure(judge, &it)?.zip(Some(seed)),
                _ => None,
            })
        })?;
        if let Some((smaller, seed)) = found {
            (best_seed, best) = (seed, Some(smaller));
        }
    }
    Ok(best)
}

struct Shrinker<'a> {
    judge: Judge<'a>,
    task: Task<'a>,
    /// The time limit of a replay.
    patience: Duration,
    best: Run,
    judgement: Option<Judgement>,
    /// How many were run.
    plans: u64,
    improvements: usize,
    /// Digests of plans and of inputs.
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    /// Returns whether it gave a new best.
    fn try_plan(&mut self, plan: Plan) -> Result<bool> {
        self.check_time()?;
        if plan.choices == self.best.choices || !self.is_new(&plan) {
            return Ok(false);
        }
        let run = self.generate(&plan)?.filter(|run| run.is_simpler_than(&self.best));
        let Some(run) = run else { return Ok(false) };
        if run.input != self.best.input {
            if !self.is_new(&run.input) {
                return Ok(false);
            }
            match self.task.same_failure(&mut self.judge, &run.input)? {
                None => return self.check_time().map(|()| false),
                judgement => self.judgement = judgement,
            }
        }
        self.best = run;
        self.improvements += 1;
        Ok(true)
    }

    fn check_time(&self) -> Result {
        (Instant::now() < self.task.deadline).then_some(()).ok_or("the time is up".into())
    }

    fn generate(&mut self, plan: &Plan) -> Result<Option<Run>> {
        self.check_time()?;
        (self.task.progress)(self.plans, self.best.input.len());
        self.plans += 1;
        self.judge.runner.deadline = Some(self.task.deadline.min(Instant::now() + self.patience));
        run(&mut self.judge, self.task.seed, plan)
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
