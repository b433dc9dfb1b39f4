use crate::{inner_panic_message, panic_message};
use snippets::random::Random;
use snippets::row_minima::{online_minima, row_minima, row_minima_within};

/// Each entry's mixed difference is at most 0, and often 0, so that many entries tie.
fn monge_matrix(random: &mut Random, rows: usize, columns: usize) -> Vec<Vec<i64>> {
    let (bend, spread) = (random.pick(&[0, 1, 5]), random.pick(&[0, 3, 40]));
    let mut matrix = vec![vec![0; columns]; rows];
    for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        matrix[r][c] = match (r, c) {
            (0, _) => c as i64 * c as i64 * bend / 4 + random.range(-spread..=spread),
            (_, 0) => random.range(-spread..=spread),
            _ => {
                matrix[r - 1][c] + matrix[r][c - 1] - matrix[r - 1][c - 1] - random.range(0..=bend)
            }
        };
    }
    matrix
}

fn least_of(columns: impl Iterator<Item = usize>, entry: impl Fn(usize) -> i64) -> (usize, i64) {
    columns.map(|column| (column, entry(column))).min_by_key(|pair| pair.1).unwrap()
}

#[test]
fn agrees_with_scanning_each_row() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let (rows, columns) = (random.range(0..20), random.range(1..20));
        let matrix = monge_matrix(&mut random, rows, columns);
        let whole = (0..rows).map(|r| least_of(0..columns, |c| matrix[r][c]));
        assert_eq!(row_minima(rows, columns, |r, c| matrix[r][c]), Vec::from_iter(whole));

        let [firsts, lasts] = [(); 2].map(|()| {
            let mut ends = Vec::from_iter((0..rows).map(|_| random.range(0..columns)));
            ends.sort_unstable();
            ends
        });
        let band = |r: usize| firsts[r]..=lasts[r].max(firsts[r]);
        let found = row_minima_within(rows, band, |r, c| {
            assert!(band(r).contains(&c));
            matrix[r][c]
        });
        assert_eq!(found, Vec::from_iter((0..rows).map(|r| least_of(band(r), |c| matrix[r][c]))));
    }
}

#[test]
fn online_agrees_with_the_quadratic_dp() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let len = random.range(0..24);
        let cost = monge_matrix(&mut random, len, len);
        let mut expected = vec![(0, 7); len];
        for i in 1..len {
            expected[i] = least_of(0..i, |j| expected[j].1 + cost[i][j]);
        }
        let found = online_minima(len, 7, |i, j, before| {
            assert!(j < i && before == expected[j].1);
            before + cost[i][j]
        });
        assert_eq!(found, expected);
    }
}

/// Rounding breaks the ties of an exact matrix at random, so that it is not quite monotone.
#[test]
fn floats_stay_within_rounding_of_exact_minima() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (len, unit) = (random.range(1..20), random.pick(&[1e-3, 0.1, -0.1f64, 1e6 + 0.1]));
        let cost = monge_matrix(&mut random, len, len);
        let noise = Vec::from_iter((0..len * len).map(|_| random.range(-9..=9) as f64 * unit));
        let rounded = |r: usize, c: usize| {
            cost[r][c] as f64 * unit.abs() + noise[r * len + c] - noise[r * len + c]
        };
        let is_near = |found: f64, exact: i64| (found / unit.abs() - exact as f64).abs() < 1e-9;
        let mut exact = vec![0; len];
        let online = online_minima(len, 0.0, |i, j, before| {
            assert!(j < i);
            before + rounded(i, j)
        });
        for (r, (column, least)) in row_minima(len, len, rounded).into_iter().enumerate() {
            assert!(least == rounded(r, column) && is_near(least, *cost[r].iter().min().unwrap()));
            exact[r] = (0..r).map(|j| exact[j] + cost[r][j]).min().unwrap_or(0);
            assert!(is_near(online[r].1, exact[r]));
        }
    }
}

#[test]
fn looks_at_few_entries() {
    const LEN: usize = 1 << 12;
    let (mut offline, mut online) = (0, 0);
    let minima = row_minima(LEN, LEN, |r, c| {
        offline += 1;
        r.abs_diff(c)
    });
    let best = online_minima(LEN, 0, |i, j, before| {
        online += 1;
        before + (i - j).abs_diff(63).pow(2)
    });
    assert!(minima.into_iter().eq((0..LEN).map(|r| (r, 0))) && best[63 * 65] == (63 * 64, 0));
    assert!(offline < 15 * LEN && online < 30 * LEN, "{offline} and {online} entries");
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| row_minima(1, 0, |_, _| 0)), "row 0 has no columns");
    assert_eq!(
        panic_message(|| row_minima_within(2, |r| r.., |_, _| 0)),
        "the columns of row 0 have no end"
    );
    let leftwards = panic_message(|| row_minima_within(2, |r| 1 - r..3, |_, _| 0));
    assert_eq!(leftwards, "row 1 has the columns 0..3, which go left of 1..3");
}

#[test]
fn refuses_nan() {
    for bad in 0..3 {
        let entry = |column| if column == bad { f64::NAN } else { 1.0 };
        let offline = inner_panic_message(|| row_minima(1, 3, |_, column| entry(column)));
        let online = inner_panic_message(|| online_minima(4, 0.0, |_, column, _| entry(column)));
        assert_eq!([offline, online], ["an entry is NaN"; 2]);
    }
}
