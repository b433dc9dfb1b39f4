use crate::panic_message;
use snippets::mo::{self, Side, Step};
use snippets::random::Random;
use std::{collections::VecDeque, ops::Range};

pub fn random_ranges(random: &mut Random, len: usize, count: usize) -> Vec<Range<usize>> {
    let ends = (0..count).map(|_| (random.range(0..=len), random.range(0..=len)));
    ends.map(|(a, b)| a.min(b)..a.max(b)).collect()
}

#[test]
fn the_window_is_each_range_once() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (len, count) = (random.range(0..30), random.range(0..40));
        let ranges = random_ranges(&mut random, len, count);
        let (mut window, mut answers) = (VecDeque::new(), vec![0; count]);
        mo::sweep(len, &ranges, |step| match step {
            Step::Add(index, Side::Left) => window.push_front(index),
            Step::Add(index, Side::Right) => window.push_back(index),
            Step::Remove(index, Side::Left) => assert_eq!(window.pop_front(), Some(index)),
            Step::Remove(index, Side::Right) => assert_eq!(window.pop_back(), Some(index)),
            Step::Answer(query) => {
                assert_eq!(window, Vec::from_iter(ranges[query].clone()));
                answers[query] += 1;
            }
        });
        assert_eq!(answers, vec![1; count]);
    }
}

#[test]
fn the_ends_move_less_than_n_root_q() {
    for (len, root) in [(100_000, 100), (300, 100), (1_000_000, 30)] {
        let order = mo::order(len, random_ranges(&mut Random::new(1), len, root * root));
        let distance =
            |a: &Range<usize>, b: &Range<usize>| a.start.abs_diff(b.start) + a.end.abs_diff(b.end);
        let steps: usize = order.windows(2).map(|pair| distance(&pair[0].1, &pair[1].1)).sum();
        assert!(steps < len * root, "{steps} steps over {len}");
    }
}

#[test]
fn refuses_a_range_past_the_end() {
    assert_eq!(panic_message(|| mo::sweep(3, [0..=2, 1..=3], |_| {})), "1..4 is not in 0..3");
}
