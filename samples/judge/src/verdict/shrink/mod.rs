//! Shrinks a failing input, by replaying its generator with fewer and simpler choices.
//!
//! The generator makes every candidate, so each is a valid input. One is kept if it is simpler, and
//! gets the same verdict. `passes` says which to try.

mod choices;
mod loops;
mod passes;

use super::stress::Stress;
use super::{Judge, Judgement};
use crate::build::taping::{LOG, PLAN};
use crate::build::Program;
use crate::process::Runner;
use crate::workspace::role::Role;
use crate::{text, Error, Result};
use choices::{Plan, Run};
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, Instant};

/// What a replay may take beyond a few times the first run. Past that, it is in a loop.
const GRACE: Duration = Duration::from_millis(250);

pub struct Shrunk {
    /// Of the smallest input, if that is not the first.
    pub judgement: Option<Judgement>,
    /// Whether nothing was left to try when the time was up.
    pub is_finished: bool,
}

/// Nothing, unless the generator draws from `Random`. `progress` is told how many candidates were
/// tried, and the bytes of the smallest.
pub fn shrink(
    stress: &Stress,
    seed: u64,
    failure: &Judgement,
    time: Duration,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<Shrunk>> {
    let Stress { problem, programs, .. } = *stress;
    let generator = programs.get(Role::Generator).ok_or("the generator is missing")?;
    let runner = &mut Runner::start(&problem.workspace.cache())?;
    let mut judge = Judge { settings: &problem.settings, programs, runner };
    let started = Instant::now();
    let first =
        run(&mut judge, generator, seed, &Plan::unplanned(stress.size(seed)), time.max(GRACE))?;
    let Some(first) = first.filter(|run| run.choices.len() > 1) else { return Ok(None) };
    let mut shrinker = Shrinker {
        judge,
        generator,
        seed,
        failure,
        patience: GRACE + 3 * started.elapsed(),
        deadline: started + time,
        progress,
        // The two differ if the generator is not the same in each run.
        best: Run { input: failure.input.clone(), ..first },
        judgement: None,
        plans: 0,
        improvements: 0,
        tried: HashSet::new(),
    };
    let is_finished = match shrinker.simplify() {
        Ok(()) => true,
        Err(Stop::OutOfTime) => false,
        Err(Stop::Failed(error)) => return Err(error),
    };
    Ok(Some(Shrunk { judgement: shrinker.judgement, is_finished }))
}

struct Shrinker<'a> {
    judge: Judge<'a>,
    generator: &'a Program,
    seed: u64,
    failure: &'a Judgement,
    /// The time limit of a replay.
    patience: Duration,
    deadline: Instant,
    progress: &'a dyn Fn(usize, usize),
    best: Run,
    judgement: Option<Judgement>,
    /// How many were run.
    plans: usize,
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

    fn generate(&mut self, plan: &Plan) -> Step<Option<Run>> {
        if Instant::now() >= self.deadline {
            return Err(Stop::OutOfTime);
        }
        (self.progress)(self.plans, self.best.input.len());
        self.plans += 1;
        Ok(run(&mut self.judge, self.generator, self.seed, plan, self.patience)?)
    }

    /// A helper that breaks on `input` only rules it out.
    fn same_failure(&mut self, input: &[u8]) -> Result<Option<Judgement>> {
        if !self.is_new(input) {
            return Ok(None);
        }
        let answer = match self.judge.programs.get(Role::Brute) {
            Some(brute) => {
                let time = self.deadline.saturating_duration_since(Instant::now()) + GRACE;
                let answer = ask(&mut self.judge, brute, &[], Some(input), time)?;
                let Some(answer) = answer else { return Ok(None) };
                Some(answer)
            }
            None => self.failure.answer.clone(),
        };
        let judgement = self.judge.case(input.into(), answer)?;
        Ok(Some(judgement).filter(|it| it.ruling.verdict == self.failure.ruling.verdict))
    }

    fn is_new(&mut self, value: impl Hash) -> bool {
        self.tried.insert(self.tried.hasher().hash_one(value))
    }
}

fn run(
    judge: &mut Judge,
    generator: &Program,
    seed: u64,
    plan: &Plan,
    time: Duration,
) -> Result<Option<Run>> {
    judge.runner.write(PLAN, plan.text().as_bytes())?;
    judge.runner.write(LOG, b"")?;
    let args = [&*seed.to_string(), &*plan.size().to_string()];
    let Some(input) = ask(judge, generator, &args, None, time)? else { return Ok(None) };
    Ok(Run::read(plan, input, &String::from_utf8_lossy(&judge.runner.read(LOG)?)))
}

/// The text that `helper` prints, if it ends well within `time`.
fn ask(
    judge: &mut Judge,
    helper: &Program,
    args: &[&str],
    input: Option<&[u8]>,
    time: Duration,
) -> Result<Option<Vec<u8>>> {
    let printed = judge.ask_within(time, helper, args, input)?.ok();
    Ok(printed.and_then(|printed| text::decode(printed).ok()))
}
