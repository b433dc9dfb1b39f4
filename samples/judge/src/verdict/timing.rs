//! Which sizes to time a solution at, and how its time grows from one to the next.

use super::{Judge, Printed};
use crate::Result;
use std::time::{Duration, Instant};

/// A shorter time is mostly the program's start, and the machine's noise.
const MEASURABLE: Duration = Duration::from_millis(10);
/// How many sizes are run at least, and how many measurable times are enough.
const ENOUGH: usize = 3;
/// The step down from a size that ran out of time.
const RETREAT: u64 = 8;

const SEEDS: u64 = 32;
/// After this long, no further seed is tried for one size.
const GENERATING_TIME: Duration = Duration::from_millis(500);

impl Judge<'_> {
    /// The largest of several inputs of `size`, as a generator may draw its counts up to that.
    pub fn largest_input(&mut self, size: u64) -> Result<Printed> {
        let (started, mut largest) = (Instant::now(), Vec::new());
        for seed in (1..=SEEDS).take_while(|&seed| seed <= 4 || started.elapsed() < GENERATING_TIME)
        {
            match self.generate(seed, size)? {
                // Of two numbers that are as long, this takes the greater.
                Ok(input) if (input.len(), &input) > (largest.len(), &largest) => largest = input,
                Ok(_) => {}
                broke => return Ok(broke),
            }
        }
        Ok(Ok(largest))
    }
}

/// The sizes that were run, and the time of each that ended within the limit.
#[derive(Default)]
pub struct Timings(pub Vec<(u64, Option<Duration>)>);

impl Timings {
    /// A smaller size that would tell more.
    pub fn next_size(&self) -> Option<u64> {
        let mut runs = self.0.clone();
        runs.sort();
        let is_quick = |time: Option<Duration>| time.is_some_and(|time| time < MEASURABLE);
        let size = match *runs.first()? {
            _ if self.measured().len() >= ENOUGH => return None,
            (smallest, None) => smallest / RETREAT.min(smallest),
            (smallest, time)
                if !is_quick(time) || runs.len() < ENOUGH && runs.last()?.1.is_some() =>
            {
                smallest / 2
            }
            // The middle of the widest gap that may hold a measurable time.
            _ => {
                let gaps = runs.windows(2).filter(|it| it[0].1.is_some() && !is_quick(it[1].1));
                let widest =
                    gaps.max_by_key(|it| 100 * u128::from(it[1].0) / u128::from(it[0].0))?;
                (widest[0].0 as f64 * widest[1].0 as f64).sqrt() as u64
            }
        };
        // Sizes within a tenth of each other differ more by noise than by growth.
        let is_new = self.0.iter().all(|&(old, _)| old.abs_diff(size) > size / 10);
        (size > 0 && is_new).then_some(size)
    }

    /// The power of the size that the time is proportional to, from the smallest size that took a
    /// measurable time to the largest; and the seconds that `full` takes at that rate.
    pub fn growth(&self, full: u64) -> Option<(f64, f64)> {
        let [(small, early), .., (size, seconds)] = self.measured()[..] else { return None };
        let exponent = (seconds / early).log(size / small);
        Some((exponent, seconds * (full as f64 / size).powf(exponent)))
    }

    /// Sizes and seconds, from the smallest size up.
    fn measured(&self) -> Vec<(f64, f64)> {
        let mut runs =
            Vec::from_iter(self.0.iter().filter_map(|&(size, time)| Some((size, time?))));
        runs.retain(|&(_, time)| time >= MEASURABLE);
        runs.sort();
        runs.into_iter().map(|(size, time)| (size as f64, time.as_secs_f64())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under a limit of 2 s, with a millisecond to start.
    fn timed(full: u64, seconds: impl Fn(f64) -> f64) -> Timings {
        let (mut timings, mut next) = (Timings::default(), Some(full));
        while let Some(size) = next {
            let time = Some(seconds(size as f64) + 0.001).filter(|&it| it < 2.0);
            timings.0.push((size, time.map(Duration::from_secs_f64)));
            next = timings.next_size();
        }
        assert!((ENOUGH.min(full as usize)..=8).contains(&timings.0.len()), "{:?}", timings.0);
        timings
    }

    #[test]
    fn a_power_and_its_time_at_the_full_size_are_found_in_a_few_runs() {
        for (exponent, full_time) in [(1, 0.3), (1, 9.0), (2, 1.0), (2, 40.0), (3, 3.0), (3, 1e6)] {
            let timings = timed(200_000, |n| full_time * (n / 2e5).powi(exponent));
            let (found, seconds) = timings.growth(200_000).unwrap();
            assert!((found - f64::from(exponent)).abs() < 0.15);
            assert!((0.7..1.3).contains(&(seconds / full_time)));
        }
    }

    #[test]
    fn nothing_is_read_into_times_that_are_too_short_or_too_long() {
        assert!(
            timed(1000, |_| 0.0).growth(1000).is_none() && timed(1, |_| 1.0).growth(1).is_none()
        );
        assert!(timed(1000, |_| 5.0).growth(1000).is_none());
        assert!(timed(40, |n| n.exp2() / 1e7).growth(40).unwrap().0 > 4.0);
    }
}
