use crate::panic_message;
use snippets::{deque::Deque, random::Random};

#[test]
fn agrees_with_a_vec_while_it_wraps_and_grows() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut deque, mut oracle) = (Deque::default(), Vec::new());
        let (pushes, fronts) = (random.pick(&[0.3, 0.5, 0.9]), random.pick(&[0.0, 0.5, 1.0]));
        for item in 0..400 {
            match (random.chance(pushes), random.chance(fronts), random.chance(0.5)) {
                (true, true, _) => {
                    deque.push_front(item);
                    oracle.insert(0, item);
                }
                (true, false, _) => {
                    deque.push_back(item);
                    oracle.push(item);
                }
                (false, _, true) => assert_eq!(deque.pop_back(), oracle.pop()),
                (false, _, false) => {
                    assert_eq!(deque.pop_front(), (!oracle.is_empty()).then(|| oracle.remove(0)));
                }
            }
            if !oracle.is_empty() {
                let index = random.range(0..oracle.len());
                assert_eq!(deque[index], oracle[index]);
                (deque[index], oracle[index]) = (-item, -item);
            }
            assert_eq!((deque.len(), deque.is_empty()), (oracle.len(), oracle.is_empty()));
            assert_eq!(deque.front().as_ref(), oracle.first());
            assert_eq!(deque.back().as_ref(), oracle.last());
            assert_eq!(deque.iter().collect::<Vec<_>>(), oracle);
        }
    }
}

#[test]
fn is_built_shown_and_cleared_like_a_std_collection() {
    let mut deque = Deque::from(vec![2, 3]);
    deque.push_front(1);
    deque.extend(Deque::from([4]).iter());
    assert_eq!(format!("{deque:?}"), "[1, 2, 3, 4]");
    assert_eq!((deque.get(3), deque.get(4)), (Some(4), None));
    deque.clear();
    deque.push_back(5);
    assert!(deque.iter().eq([5]));
}

#[test]
fn refuses_an_index_past_the_end_though_the_ring_has_a_slot_there() {
    let mut deque = Deque::new();
    assert_eq!(panic_message(|| deque[0]), "index 0 is not in 0..0");
    deque.push_front(7);
    assert_eq!(panic_message(|| deque[1] = 8), "index 1 is not in 0..1");
}

#[test]
fn can_change_once_an_item_is_found() {
    let mut deque = Deque::from([1, 5]);
    if let Some(x) = deque.iter().find(|&x| x > 1) {
        deque.push_front(x);
    }
    assert!(deque.iter().eq([5, 1, 5]));
}
