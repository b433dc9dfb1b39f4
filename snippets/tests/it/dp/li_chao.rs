use crate::panic_message;
use snippets::{li_chao::LiChao, random::Random};
use std::ops::Bound;

#[test]
fn agrees_with_trying_every_line() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (reach, steepness) = (random.pick(&[1, 20, 1_000_000_000]), random.pick(&[0, 3, 1000]));
        let first = random.range(-reach..=reach);
        let last = random.range(first..=reach);
        let mut tree = if seed % 5 == 0 { LiChao::new(..) } else { LiChao::new(first..=last) };
        let mut segments = Vec::new();
        for _ in 0..250 {
            // Near-tangents of one parabola, so that many lines are least somewhere.
            let slope: i64 = random.range(-steepness..=steepness);
            let intercept = slope * slope * reach / (2 * steepness + 1) + random.range(-3..=3);
            let mut range = i64::MIN..i64::MAX;
            if seed % 2 == 0 && random.chance(0.95) {
                range = random.range(-reach..=reach)..random.range(-reach..=reach + 1);
                tree.add_segment(range.clone(), slope, intercept);
            } else {
                tree.add_line(slope, intercept);
            }
            segments.push((range, slope, intercept));
            for x in [first, last, random.range(first..=last), random.range(first..=last)] {
                let present = segments.iter().filter(|(range, ..)| range.contains(&x));
                assert_eq!(tree.min(x), present.map(|(_, a, b)| a * x + b).min());
            }
        }
    }
}

#[test]
fn only_an_answer_must_fit() {
    let mut tree = LiChao::new(..);
    tree.add_segment(..i64::MIN, 0, 0);
    tree.add_segment((Bound::Excluded(i64::MAX), Bound::Unbounded), 0, 0);
    tree.add_segment(i64::MAX.., 0, i64::MAX);
    assert_eq!([i64::MIN, i64::MAX].map(|x| tree.min(x)), [None, Some(i64::MAX)]);
    tree.add_line(i64::MAX, i64::MAX);
    (0..100).for_each(|step| tree.add_segment(i64::MAX.., 1, step));
    tree.add_line(1, 0);
    assert_eq!([-2, -1, i64::MAX].map(|x| tree.min(x)), [-i64::MAX, -1, i64::MAX].map(Some));
    assert_eq!(
        panic_message(|| tree.min(-3)),
        "the least value -18446744073709551614 overflows i64"
    );
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| LiChao::new(3..3)), "there are no points");
    assert_eq!(panic_message(|| LiChao::new(-2..3).min(3)), "the point 3 is not in -2..=2");
}
