use crate::panic_message;
use snippets::{random::Random, rollback_dsu::RollbackDsu};

#[test]
fn agrees_with_a_stack_of_labellings() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let len = random.range(1..25);
        let (mut dsu, mut states) = (RollbackDsu::new(len), vec![Vec::from_iter(0..len)]);
        for _ in 0..150 {
            let (a, b) = (random.range(0..len), random.range(0..len));
            let (joins, labels) = (states.len() - 1, states[states.len() - 1].clone());
            let size = labels.iter().filter(|&&label| label == labels[a]).count();
            let count = (0..len).filter(|&item| labels[item] == item).count();
            assert_eq!((dsu.checkpoint(), dsu.size(a), dsu.count()), (joins, size, count));
            assert_eq!((dsu.same(a, b), labels[dsu.root(a)]), (labels[a] == labels[b], labels[a]));
            match random.range(0..20) {
                0 => {
                    states.truncate(random.range(0..=joins) + 1);
                    dsu.rollback(states.len() - 1);
                }
                1..=4 if joins > 0 => {
                    states.pop();
                    dsu.undo();
                }
                _ => {
                    assert_eq!(dsu.join(a, b), labels[a] != labels[b]);
                    let relabel = |&label| if label == labels[a] { labels[b] } else { label };
                    states.push(labels.iter().map(relabel).collect());
                }
            }
        }
    }
}

#[test]
fn joins_and_undoes_a_path_500_000_long_from_either_side() {
    let mut dsu = RollbackDsu::new(500_000);
    for flipped in [false, true] {
        assert!((1..500_000).all(|item| if flipped {
            dsu.join(item, 0)
        } else {
            dsu.join(0, item)
        }));
        assert_eq!((dsu.size(0), dsu.count()), (500_000, 1));
        dsu.rollback(0);
        assert_eq!((dsu.size(0), dsu.count()), (1, dsu.len()));
    }
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let mut dsu = RollbackDsu::new(0);
    assert!(dsu.is_empty());
    assert_eq!(panic_message(|| dsu.join(0, 0)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| dsu.same(0, 0)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| dsu.size(0)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| dsu.undo()), "there is no join to undo");
    assert_eq!(panic_message(|| dsu.rollback(1)), "checkpoint 1 is not in 0..=0");
    assert!(panic_message(|| RollbackDsu::new(1 << 31)).contains("too many"));
}
