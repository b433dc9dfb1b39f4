use crate::panic_message;
use snippets::{meldable_heap::MeldableHeap, random::Random};
use std::cmp::Reverse;
use std::mem::take;

// The oracle counts in tenths, which the heap has only as floats.
#[test]
fn agrees_with_plain_lists_through_melds_additions_and_clones() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let step = random.pick(&[1e-4, 0.1, 1e5]);
        let (mut heaps, mut lists) = (vec![MeldableHeap::new(); 4], vec![Vec::new(); 4]);
        for item in 0..600 {
            let (a, b, tenths) = (random.range(0..4), random.range(0..4), random.range(-9..=9));
            match random.range(0..12) {
                0 => {
                    let (heap, list) = (take(&mut heaps[b]), take(&mut lists[b]));
                    heaps[a].meld(heap);
                    lists[a].extend(list);
                }
                1 => (heaps[a], lists[a]) = (heaps[b].clone(), lists[b].clone()),
                2 | 3 => {
                    heaps[a].add_to_all(f64::from(tenths) * step);
                    lists[a].iter_mut().for_each(|(key, _)| *key += tenths);
                }
                4..=7 => {
                    heaps[a].push(f64::from(tenths) * step, item);
                    lists[a].push((tenths, item));
                }
                _ => {
                    let shown = heaps[a].peek();
                    assert_eq!(heaps[a].pop(), shown);
                    let found = shown.map(|(key, item)| ((key / step).round() as i32, item));
                    assert_eq!(found.map(|it| it.0), lists[a].iter().map(|it| it.0).min());
                    if let Some(entry) = found {
                        let place = lists[a].iter().position(|&it| it == entry).unwrap();
                        lists[a].swap_remove(place);
                    }
                }
            }
            assert_eq!(
                (heaps[a].len(), heaps[a].is_empty()),
                (lists[a].len(), lists[a].is_empty())
            );
        }
    }
}

#[test]
fn a_long_path_is_cloned_and_dropped() {
    let mut heap = MeldableHeap::new();
    (0..100_000).for_each(|key| heap.push(Reverse(key), ()));
    let copy = heap.clone();
    assert_eq!(
        (heap.pop(), heap.len(), copy.len()),
        (Some((Reverse(99_999), ())), 99_999, 100_000)
    );
}

#[test]
fn stays_shallow_when_melded_with_its_own_clones() {
    let mut heap = MeldableHeap::new();
    heap.push(0, 'a');
    heap.push(-1, 'b');
    assert_eq!(format!("{heap:?}"), "[(-1, 'b'), (0, 'a')]");
    for _ in 0..30 {
        let copy = heap.clone();
        heap.add_to_all(10);
        heap.meld(copy);
    }
    assert_eq!(heap.len(), 1 << 31);
    assert_eq!([(); 3].map(|()| heap.pop().unwrap()), [(-1, 'b'), (0, 'a'), (9, 'b')]);
}

#[test]
fn refuses_nan() {
    let mut heap = MeldableHeap::new();
    assert_eq!(panic_message(|| heap.push(f64::NAN, ())), "a key is NaN");
    heap.push(f64::INFINITY, ());
    assert_eq!(panic_message(|| heap.add_to_all(f64::NEG_INFINITY)), "a key is NaN");
}
