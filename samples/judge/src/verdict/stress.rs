//! Looks for a small generated input that the solution gets wrong.
//!
//! A seed's last three digits set the size of its input. So consecutive seeds grow from small, and
//! one seed is enough to make an input again.

use super::{Judge, Judgement, Verdict};
use crate::build::Programs;
use crate::workspace::Problem;
use crate::{parallel, Result};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// The seeds in one sweep from the smallest size to the largest.
pub const SWEEP: u64 = 1000;

pub struct Stress<'a> {
    pub problem: &'a Problem<'a>,
    pub programs: &'a Programs,
    pub max_size: u64,
}

impl Stress<'_> {
    pub fn size(&self, seed: u64) -> u64 {
        1 + seed % SWEEP * self.max_size / SWEEP
    }

    /// What goes wrong with the input of `seed`, in the solution or in a helper.
    pub fn failure_of(&self, judge: &mut Judge, seed: u64) -> Result<Option<Judgement>> {
        let judgement = match judge.generate(seed, self.size(seed))? {
            Ok(input) => judge.against_brute(&input)?,
            Err(broke) => broke,
        };
        Ok(Some(judgement).filter(|it| it.ruling.verdict != Verdict::Accepted))
    }

    /// Makes an `attempt` at each index below `count`, on all cores, until one finds something.
    /// Returns how many found nothing before that one, and what it found.
    pub fn search<T: Send>(
        &self,
        count: u64,
        deadline: Option<Instant>,
        attempt: impl Fn(&mut Judge, u64) -> Result<Option<T>> + Sync,
    ) -> Result<(u64, Option<T>)> {
        let (next, end) = (AtomicU64::new(0), AtomicU64::new(count));
        let work = |_: &()| {
            let mut judge = Judge::start(self.problem, self.programs)?;
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                } else if let Some(found) = attempt(&mut judge, index).transpose() {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some((index, found?)));
                }
            }
            Ok(None)
        };
        let findings = parallel::map(&vec![(); parallel::cores()], work);
        let findings = findings.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(match findings.into_iter().flatten().min_by_key(|&(index, _)| index) {
            Some((index, found)) => (index, Some(found)),
            None => (next.into_inner().min(count), None),
        })
    }
}
