use crate::panic_message;
use snippets::{assignment::cheapest_assignment, random::Random};

const LIMIT: i64 = 10i64.pow(18);

/// The least total of the first rows for each set of columns that they take.
fn naive_total(costs: &[Vec<i64>], columns: usize) -> i64 {
    let mut least = vec![0];
    let sets = (1..1usize << columns).map(|set| (set, set.count_ones() as usize));
    for (set, size) in sets {
        let lasts = (0..columns).filter(|column| size <= costs.len() && set >> column & 1 == 1);
        least.push(lasts.map(|c| least[set ^ 1 << c] + costs[size - 1][c]).min().unwrap_or(0));
    }
    let full = (0..least.len()).filter(|set| set.count_ones() as usize == costs.len());
    full.map(|set| least[set]).min().unwrap()
}

#[test]
fn agrees_with_trying_every_set_of_columns() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let columns = random.range(0..=9);
        let rows = if random.chance(0.5) { columns } else { random.range(0..=columns) };
        let (scale, steps) = random.pick(&[(1, 0), (1, 1), (1, 30), (1, LIMIT), (LIMIT, 1)]);
        let mut row = || (0..columns).map(|_| scale * random.range(-steps..=steps)).collect();
        let costs: Vec<Vec<_>> = (0..rows).map(|_| row()).collect();
        let (total, chosen) = cheapest_assignment(&costs);
        assert_eq!(total, naive_total(&costs, columns));
        assert!(chosen.len() == rows && (0..rows).all(|i| !chosen[..i].contains(&chosen[i])));
        assert_eq!(costs.iter().zip(chosen).map(|(row, column)| row[column]).sum::<i64>(), total);
    }
}

#[test]
fn pairs_the_least_with_the_greatest_in_a_multiplication_table() {
    let table: Vec<Vec<_>> = (1..=100).map(|a| (1..=100).map(|b| a * b).collect()).collect();
    assert_eq!(cheapest_assignment(&table), (100 * 101 * 102 / 6, (0..100).rev().collect()));
}

#[test]
fn names_a_broken_precondition() {
    let message = |costs: &[&[i64]]| panic_message(|| cheapest_assignment(costs));
    assert_eq!(message(&[&[1], &[2]]), "2 rows outnumber 1 columns");
    assert_eq!(message(&[&[1, 2], &[3]]), "a row has 1 costs, not 2");
    assert_eq!(message(&[&[i64::MIN]]), "a cost is past 10^18");
    assert_eq!(message(&[&[LIMIT + 1]]), "a cost is past 10^18");
    assert!(message(&[&[LIMIT; 10][..]; 10]).starts_with("the total overflows i64"));
}
