use snippets::{queue::Queue, random::Random};

fn take_first(list: &mut Vec<u32>) -> Option<u32> {
    (!list.is_empty()).then(|| list.remove(0))
}

#[test]
fn agrees_with_a_list_while_it_wraps_and_grows() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut queue, mut oracle) = (Queue::default(), Vec::new());
        let mut left_in_level = 0usize;
        let push_chance = random.pick(&[0.3, 0.5, 0.8]);
        for item in 0..1000 {
            if random.chance(push_chance) {
                queue.push(item);
                oracle.push(item);
            } else if random.chance(0.1) {
                assert_eq!(queue.start_level(), !oracle.is_empty());
                left_in_level = oracle.len();
            } else {
                if random.chance(0.5) {
                    assert_eq!(queue.pop(), take_first(&mut oracle));
                } else {
                    let expected = if left_in_level > 0 { take_first(&mut oracle) } else { None };
                    assert_eq!(queue.pop_in_level(), expected);
                }
                left_in_level = left_in_level.saturating_sub(1);
            }
            assert_eq!((queue.len(), queue.is_empty()), (oracle.len(), oracle.is_empty()));
            assert_eq!(queue.front(), oracle.first().copied());
        }
    }
}

#[test]
fn the_default_needs_no_default_item() {
    #[derive(Clone, Copy)]
    struct Place;
    assert!(Queue::<Place>::default().is_empty());
}

#[test]
fn holds_items_that_are_not_copy() {
    let mut queue = Queue::new();
    ["first", "second"].into_iter().for_each(|word| queue.push(word.to_string()));
    assert_eq!(
        [queue.front(), queue.pop(), queue.pop()].map(Option::unwrap),
        ["first", "first", "second"]
    );
}
