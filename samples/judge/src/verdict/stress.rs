//! Looks for a small generated input that the solution gets wrong.
//!
//! A seed's last three digits set the size of its input. So consecutive seeds grow from small, and
//! one seed is enough to make an input again.

use super::{Judge, Judgement, Ruling, Verdict};
use crate::build::Programs;
use crate::process::Runner;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{parallel, Result};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The seeds in one sweep from the smallest size to the largest.
pub const SWEEP: u64 = 1000;

const SHRINKING_PASSES: u64 = 5;
const INPUTS_A_PASS: u64 = 200;
const SHRINKING_TIME: Duration = Duration::from_secs(2);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Stress<'a> {
    pub problem: &'a Problem<'a>,
    pub programs: &'a Programs,
    pub max_size: u64,
}

/// Which inputs to try.
pub struct Search<'a> {
    pub count: u64,
    /// The seed of each index below `count`.
    pub seed: &'a (dyn Fn(u64) -> u64 + Sync),
    pub deadline: Option<Instant>,
    /// Inputs of this many bytes or more are passed over.
    pub max_bytes: usize,
    /// Is told now and then how many were tried, and the size reached.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
}

pub struct Finding {
    pub seed: u64,
    pub fault: Fault,
}

pub enum Fault {
    Solution(Judgement),
    Helper { ruling: Ruling, input: Vec<u8> },
}

impl Stress<'_> {
    pub fn size(&self, seed: u64) -> u64 {
        1 + seed % SWEEP * self.max_size / SWEEP
    }

    /// Searches on all cores. Returns how many inputs it tried, and the earliest that failed.
    pub fn search(&self, search: Search) -> Result<(u64, Option<Finding>)> {
        let (next, end, tried) =
            (AtomicU64::new(0), AtomicU64::new(search.count), AtomicU64::new(0));
        let work = |&core: &usize| -> Result<Option<(u64, Finding)>> {
            let Self { problem, programs, .. } = *self;
            let runner = &mut Runner::start(&problem.workspace.cache())?;
            let mut judge = Judge { settings: &problem.settings, programs, runner };
            let mut next_progress = Instant::now();
            while search.deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                }
                let seed = (search.seed)(index);
                if core == 0 && Instant::now() >= next_progress {
                    (search.progress)(index, self.size(seed));
                    next_progress = Instant::now() + PROGRESS_INTERVAL;
                }
                tried.fetch_add(1, Relaxed);
                if let Some(fault) = self.attempt(&mut judge, seed, search.max_bytes).transpose() {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some((index, Finding { seed, fault: fault? })));
                }
            }
            Ok(None)
        };
        let cores = Vec::from_iter(0..parallel::cores());
        let findings = parallel::map(&cores, work).into_iter().collect::<Result<Vec<_>>>()?;
        let earliest = findings.into_iter().flatten().min_by_key(|&(index, _)| index);
        Ok((tried.into_inner(), earliest.map(|(_, finding)| finding)))
    }

    /// Sweeps again, with fresh seeds, up to the size of the solution's shortest failure so far.
    pub fn sweep_again(
        &self,
        mut shortest: Finding,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Finding> {
        let deadline = Some(Instant::now() + SHRINKING_TIME);
        let first_sweep = shortest.seed / SWEEP + 1;
        for pass in 0..SHRINKING_PASSES {
            let Fault::Solution(Judgement { input, .. }) = &shortest.fault else { break };
            let steps = shortest.seed % SWEEP + 1;
            let seed = &|index| {
                let sweep = (first_sweep + pass * INPUTS_A_PASS + index) % (u64::MAX / SWEEP);
                sweep * SWEEP + index * steps / INPUTS_A_PASS
            };
            let search =
                Search { count: INPUTS_A_PASS, seed, deadline, max_bytes: input.len(), progress };
            let (_, found) = self.search(search)?;
            shortest =
                found.filter(|it| matches!(it.fault, Fault::Solution(_))).unwrap_or(shortest);
        }
        Ok(shortest)
    }

    fn attempt(&self, judge: &mut Judge, seed: u64, max_bytes: usize) -> Result<Option<Fault>> {
        let generator = self.programs.get(Role::Generator).ok_or("the generator is missing")?;
        let args = [&*seed.to_string(), &*self.size(seed).to_string()];
        let input = match judge.ask(generator, &args, None)? {
            Ok(input) if input.len() >= max_bytes => return Ok(None),
            Ok(input) => input,
            Err(ruling) => return Ok(Some(Fault::Helper { ruling, input: Vec::new() })),
        };
        let answer = match self.programs.get(Role::Brute) {
            Some(brute) => match judge.ask(brute, &[], Some(&input))? {
                Ok(answer) => Some(answer),
                Err(ruling) => return Ok(Some(Fault::Helper { ruling, input })),
            },
            None if self.programs.get(Role::Interactor).is_some() => None,
            // The checker has to do without one.
            None => Some(Vec::new()),
        };
        let judgement = judge.case(input, answer)?;
        Ok(match judgement.ruling.verdict {
            Verdict::Accepted => None,
            Verdict::Failure => {
                Some(Fault::Helper { ruling: judgement.ruling, input: judgement.input })
            }
            _ => Some(Fault::Solution(judgement)),
        })
    }
}
