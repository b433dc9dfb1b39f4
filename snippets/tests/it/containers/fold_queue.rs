use snippets::{fold_queue::FoldQueue, random::Random};
use std::{cell::Cell, collections::VecDeque};

// Concatenation shows every item that is lost, repeated or out of order.
#[test]
fn agrees_with_concatenating_a_queue() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let growth = random.pick(&[0.3, 0.5, 0.7]);
        let (mut queue, mut items) =
            (FoldQueue::new(String::new(), |a, b| a + &b), VecDeque::new());
        for _ in 0..150 {
            if random.chance(growth) {
                let word = random.string(2, "abcdef");
                queue.push(word.clone());
                items.push_back(word);
            } else {
                assert_eq!(queue.pop(), items.pop_front());
            }
            assert_eq!((queue.len(), queue.is_empty()), (items.len(), items.is_empty()));
            assert_eq!(
                (queue.front(), queue.fold()),
                (items.front(), items.iter().cloned().collect())
            );
        }
        assert_eq!(format!("{queue:?}"), format!("{items:?}"));
    }
}

#[test]
fn a_sliding_window_combines_three_times_an_item() {
    let calls = Cell::new(0);
    let mut window = FoldQueue::new(0, |a: u32, b| {
        calls.set(calls.get() + 1);
        a.max(b)
    });
    window.extend(0..1000);
    for item in 1000..10_000 {
        window.push(item);
        assert_eq!((window.pop(), window.fold()), (Some(item - 1000), item));
    }
    assert!(calls.get() <= 3 * 10_000, "{calls:?}");
}
