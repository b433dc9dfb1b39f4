//! Looks for a small generated input that the solution gets wrong.
//!
//! A seed's last three digits set the size of its input. So consecutive seeds grow from small, and
//! one seed is enough to make an input again.

use super::{Judge, Judgement, Ruling, Verdict};
use crate::build::Programs;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{parallel, Result};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The seeds in one sweep from the smallest size to the largest.
pub const SWEEP: u64 = 1000;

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
    /// If given, only a shorter input that fails alike counts, and no run outlasts the deadline.
    pub to_beat: Option<&'a Judgement>,
    /// Is told now and then how many were tried, and the size reached.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
}

impl Search<'_> {
    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }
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
            let mut judge = Judge::start(self.problem, self.programs)?;
            judge.runner.deadline = search.to_beat.and(search.deadline);
            let mut next_progress = Instant::now();
            while search.has_time() {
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
                if let Some(fault) = self.attempt(&mut judge, seed, &search).transpose() {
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

    fn attempt(&self, judge: &mut Judge, seed: u64, search: &Search) -> Result<Option<Fault>> {
        Ok(match (judge.generate(seed, self.size(seed))?, search.to_beat) {
            (Ok(input), None) => judge.fault_on(input)?,
            (Err(ruling), None) => Some(Fault::Helper { ruling, input: Vec::new() }),
            (Ok(input), Some(best)) if input.len() < best.input.len() => {
                let is_like_best =
                    |it: &Fault| matches!(it, Fault::Solution(it) if is_alike(it, best));
                judge.fault_on(input)?.filter(|it| is_like_best(it) && search.has_time())
            }
            (_, Some(_)) => None,
        })
    }
}

impl Judge<'_> {
    /// The generator's input, or else how it broke.
    pub fn generate(
        &mut self,
        seed: u64,
        size: u64,
    ) -> Result<std::result::Result<Vec<u8>, Ruling>> {
        let generator = self.programs.get(Role::Generator).ok_or("the generator is missing")?;
        self.ask(generator, &[&seed.to_string(), &size.to_string()], None)
    }

    /// What goes wrong on `input`, whose answer is the brute force's.
    pub(super) fn fault_on(&mut self, input: Vec<u8>) -> Result<Option<Fault>> {
        let answer = match self.programs.get(Role::Brute) {
            Some(brute) => match self.ask(brute, &[], Some(&input))? {
                Ok(answer) => Some(answer),
                Err(ruling) => return Ok(Some(Fault::Helper { ruling, input })),
            },
            None if self.programs.get(Role::Interactor).is_some() => None,
            // The checker has to do without one.
            None => Some(Vec::new()),
        };
        let judgement = self.case(input, answer)?;
        Ok(match judgement.ruling.verdict {
            Verdict::Accepted => None,
            Verdict::Failure => {
                Some(Fault::Helper { ruling: judgement.ruling, input: judgement.input })
            }
            _ => Some(Fault::Solution(judgement)),
        })
    }
}

/// Whether two failures have one verdict, and either panic at one place or have one cause.
pub(super) fn is_alike(one: &Judgement, other: &Judgement) -> bool {
    let cause = |it: &Judgement| match (it.panic(), it.ruling.verdict) {
        (Some(panic), _) => format!("{}:{}", panic.place, panic.column),
        (None, Verdict::RuntimeError) => it.ruling.reason.clone(),
        (None, _) => String::new(),
    };
    one.ruling.verdict == other.ruling.verdict && cause(one) == cause(other)
}
