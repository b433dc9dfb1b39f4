use crate::panic_message;
use snippets::random::Random;
use snippets::timeline::{Replay, Timeline};

#[test]
fn holds_the_items_of_each_moment_and_undoes_the_latest() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let (mut timeline, mut bag) = (Timeline::default(), Vec::new());
        let (mut expected, mut spans, mut lives) = (Vec::new(), Vec::new(), 0);
        for _ in 0..random.range(0..60) {
            let item = random.range(0..5);
            match random.range(0..8) {
                0 | 1 => {
                    timeline.insert(item);
                    bag.push(item);
                    lives += 1;
                }
                2 | 3 => {
                    let place = bag.iter().position(|&other| other == item);
                    assert_eq!(timeline.remove(&item), place.map(|at| bag.remove(at)).is_some());
                }
                4 => {
                    let start = random.range(0..25);
                    let span = start..start + random.range(0..15);
                    timeline.insert_during(span.clone(), item);
                    spans.push((span, item));
                    lives += 1;
                }
                _ => {
                    assert_eq!(timeline.ask(timeline.questions()), expected.len());
                    expected.push(bag.clone());
                }
            }
        }
        for (question, items) in expected.iter_mut().enumerate() {
            items.extend(spans.iter().filter(|it| it.0.contains(&question)).map(|it| it.1));
            items.sort();
        }
        let (mut stack, mut found, mut applied) = (Vec::new(), Vec::new(), 0);
        timeline.replay(|step| match step {
            Replay::Apply(item) => {
                stack.push(item);
                applied += 1;
            }
            Replay::Undo(item) => assert_eq!(stack.pop(), Some(item)),
            Replay::Answer(question) => {
                assert_eq!(question, found.len());
                found.push(stack.clone());
                found[question].sort();
            }
        });
        assert!(stack.is_empty() && applied <= 2 * lives * (expected.len() + 1).ilog2());
        assert_eq!(found, expected);
    }
}

#[test]
fn applies_a_long_life_a_few_times() {
    let (mut timeline, mut applied) = (Timeline::new(), 0);
    (0..1 << 16).for_each(|_| _ = timeline.ask(()));
    timeline.insert_during(1..(1 << 16) - 1, 0.5);
    timeline.replay(|step| applied += usize::from(step == Replay::Apply(0.5)));
    assert_eq!(applied, 2 * 15);
}

#[test]
fn refuses_a_range_that_runs_backwards() {
    let (start, mut timeline) = (3, Timeline::<u8>::new());
    assert!(panic_message(|| timeline.insert_during(start..2, 0)).starts_with("3..2 is not in"));
}
