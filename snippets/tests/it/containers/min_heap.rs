use crate::oracles::geometry::close_floats;
use crate::panic_message;
use snippets::{min_heap::MinHeap, random::Random};

#[test]
fn gives_a_least_entry_of_a_plain_list() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut heap, mut list) = (MinHeap::new(), Vec::new());
        for item in 0..200 {
            if random.chance(0.6) {
                let key = f64::from(random.range(-9..9)) / 2.0;
                heap.push(key, item);
                list.push((key, item));
            } else {
                let (least, shown) = (list.iter().map(|e| e.0).reduce(f64::min), heap.peek());
                assert_eq!((heap.pop(), shown.map(|entry| entry.0)), (shown, least));
                list.retain(|&entry| Some(entry) != shown);
            }
            assert_eq!((heap.len(), heap.is_empty()), (list.len(), list.is_empty()));
        }
    }
}

#[test]
fn tells_apart_floats_that_are_a_rounding_apart() {
    let mut keys = close_floats();
    Random::new(1).shuffle(&mut keys);
    let mut heap = MinHeap::new();
    keys.iter().for_each(|&key| heap.push(key, ()));
    keys.sort_by(f64::total_cmp);
    assert!(std::iter::from_fn(|| heap.pop()).map(|entry| entry.0).eq(keys));
}

#[test]
fn refuses_nan() {
    assert_eq!(panic_message(|| MinHeap::new().push(f64::NAN, ())), "a key is NaN");
    assert_eq!(panic_message(|| MinHeap::new().push((1, f32::NAN), ())), "a key is NaN");
}
