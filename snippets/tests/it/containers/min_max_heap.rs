use crate::panic_message;
use snippets::{min_max_heap::MinMaxHeap, random::Random};
use std::{cell::Cell, cmp::Ordering, collections::VecDeque};

// Each round grows the heap over many buckets, and drains it from one end or both.
#[test]
fn agrees_with_a_sorted_list() {
    for seed in 0..36 {
        let mut random = Random::new(seed);
        let (spread, slope) = (random.pick(&[0, 3, 1_000_000]), random.pick(&[-1, 0, 0, 1]));
        let len = [0, 1, 128, 129, 257, 2000][seed as usize % 6];
        let mut items = Vec::from_iter((0..len).map(|_| random.range(-spread..=spread)));
        let mut heap = MinMaxHeap::from(items.clone());
        items.sort();
        let mut sorted = VecDeque::from(items);
        for growth in [0.9, 0.0, 0.6, 0.1] {
            let low_share = random.pick(&[0.0, 0.5, 1.0]);
            for step in 0..1500 {
                assert_eq!((heap.peek_min(), heap.peek_max()), (sorted.front(), sorted.back()));
                assert_eq!((heap.len(), heap.is_empty()), (sorted.len(), sorted.is_empty()));
                if random.chance(growth) {
                    let item: i32 = slope * step + random.range(-spread..=spread);
                    heap.push(item);
                    sorted.insert(sorted.partition_point(|&other| other < item), item);
                } else if random.chance(low_share) {
                    assert_eq!(heap.pop_min(), sorted.pop_front());
                } else {
                    assert_eq!(heap.pop_max(), sorted.pop_back());
                }
            }
        }
    }
}

#[derive(PartialEq)]
struct Counted<'a>(i32, &'a Cell<usize>);

impl PartialOrd for Counted<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.1.set(self.1.get() + 1);
        self.0.partial_cmp(&other.0)
    }
}

#[test]
fn makes_few_comparisons_on_ordered_items() {
    let patterns: [fn(i32) -> i32; 4] = [|_| 0, |x| x, |x| -x, |x| x * (x % 2 * 2 - 1)];
    for pattern in patterns {
        let (len, comparisons) = (1 << 14, Cell::new(0));
        let item = |x| Counted(pattern(x), &comparisons);
        let mut heap = MinMaxHeap::from_iter((0..len).map(item));
        for x in 0..len {
            heap.extend([item(x)]);
            assert!(heap.pop_min().unwrap() <= heap.pop_max().unwrap());
        }
        assert!(comparisons.get() < 10 * 14 * len as usize, "{comparisons:?}");
    }
}

#[test]
fn takes_floats_but_not_nan() {
    let mut heap = MinMaxHeap::from([0.1 + 0.2, 0.3, f64::NEG_INFINITY]);
    assert_eq!((heap.pop_max(), heap.pop_min()), (Some(0.1 + 0.2), Some(f64::NEG_INFINITY)));
    assert_eq!(panic_message(|| MinMaxHeap::new().push(f64::NAN)), "an item is NaN");
    assert_eq!(panic_message(|| MinMaxHeap::from([1.0, f64::NAN])), "an item is NaN");
}
