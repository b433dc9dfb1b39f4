use crate::panic_message;
use snippets::lagrangian::{lagrangian_max, lagrangian_min};
use snippets::random::Random;

#[test]
fn agrees_with_a_table_of_costs_however_ties_fall() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let steepest: i64 = random.pick(&[0, 1, 3, 1 << 55]);
        let mut slopes =
            Vec::from_iter((0..random.range(0..8)).map(|_| random.range(-steepest..=steepest)));
        slopes.sort_unstable();
        let mut costs = vec![(random.range(-50..50), random.range(0..3))];
        for slope in slopes {
            let (cost, count) = costs[costs.len() - 1];
            costs.push((cost + slope, count + 1));
        }
        let (k, other) = (random.range(0..11), random.range(0..11));
        let mut solve = |penalty: i64| {
            assert!(penalty.abs() <= steepest + 1);
            random.shuffle(&mut costs);
            let charged = costs.iter().map(|&(cost, count)| (cost + penalty * count as i64, count));
            charged.min_by_key(|pair| pair.0).unwrap()
        };
        let all = [k..k + 1, 0..k + 1, k..usize::MAX, k..other];
        let least = all.clone().map(|counts| lagrangian_min(counts, steepest, &mut solve));
        let greatest = lagrangian_max(k..=k, steepest, |penalty| {
            let (cost, count) = solve(penalty);
            (-cost, count)
        });
        let expected = all.map(|counts| {
            costs.iter().filter(|pair| counts.contains(&pair.1)).map(|pair| pair.0).min()
        });
        assert_eq!((least, greatest), (expected, expected[0].map(|cost| -cost)), "seed {seed}");
    }
}

#[test]
fn gives_no_answer_where_the_penalties_fall_short() {
    let solve = |penalty| (0, 0).min((penalty - 100, 1));
    assert_eq!([50, 100].map(|steepest| lagrangian_min(0..=0, steepest, solve)), [None, Some(0)]);
}

#[test]
fn names_a_broken_precondition() {
    let negative = panic_message(|| lagrangian_min(.., -1, |_| (0, 0)));
    assert_eq!(negative, "the steepest slope -1 is not in 0..i64::MAX");
    let solve = |penalty| if penalty < 0 { (i64::MAX, 1) } else { (i64::MAX, 0) };
    let overflow = panic_message(|| lagrangian_min(1.., 0, solve));
    assert_eq!(overflow, "the answer 9223372036854775808 overflows i64");
}
