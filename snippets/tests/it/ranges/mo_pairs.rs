use crate::{panic_message, ranges::mo::random_ranges};
use snippets::mo_pairs::{pair_sums, Pairs};
use snippets::random::Random;

struct Table<'a> {
    weights: &'a [Vec<i64>],
    inserted: Vec<usize>,
}

impl Pairs for Table<'_> {
    fn insert(&mut self, index: usize) {
        self.inserted.push(index);
    }

    fn as_first(&self, index: usize) -> i64 {
        self.inserted.iter().map(|&other| self.weights[index][other]).sum()
    }

    fn as_second(&self, index: usize) -> i64 {
        self.inserted.iter().map(|&other| self.weights[other][index]).sum()
    }
}

// The weights have no symmetry, and an item's weight with itself is not zero.
#[test]
fn agrees_with_a_double_loop() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (len, count) = (random.range(0..25), random.range(0..40));
        let mut row = |_| (0..len).map(|_| random.range(-999..=999)).collect();
        let weights: Vec<Vec<i64>> = (0..len).map(&mut row).collect();
        let ranges = random_ranges(&mut random, len, count);
        let sums = pair_sums(len, ranges.clone(), Table { weights: &weights, inserted: vec![] });
        let expected = ranges.iter().map(|range| {
            range.clone().flat_map(|first| &weights[first][first + 1..range.end]).sum::<i64>()
        });
        assert_eq!(sums, Vec::from_iter(expected));
    }
}

#[test]
fn refuses_a_range_past_the_end() {
    let table = Table { weights: &[], inserted: vec![] };
    assert_eq!(panic_message(|| pair_sums(0, [..1], table)), "0..1 is not in 0..0");
}
