use crate::panic_message;
use snippets::{binomial::Binomials, modint::ModInt};

fn agrees_with_pascals_triangle<const P: u32>(limit: usize) {
    let (table, p) = (Binomials::<ModInt<P>>::new(limit), u64::from(P));
    let mut row = vec![0; limit + 3];
    row[0] = 1;
    for n in 0..=limit {
        let mut arrangements = 1;
        for (k, &choices) in row.iter().enumerate() {
            assert_eq!(table.choose(n, k).value(), choices, "{n} choose {k}");
            assert_eq!(table.arrange(n, k).value(), arrangements as u32);
            if k == n {
                assert_eq!(table.factorial(n).value(), arrangements as u32);
                assert_eq!(u64::from(table.inverse_factorial(n).value()) * arrangements % p, 1);
            }
            arrangements = arrangements * n.saturating_sub(k) as u64 % p;
        }
        assert_eq!(table.choose(n, usize::MAX).value(), 0);
        (1..row.len()).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % P);
    }
}

#[test]
fn tables_agree_with_pascals_triangle() {
    agrees_with_pascals_triangle::<2>(0);
    agrees_with_pascals_triangle::<2>(1);
    agrees_with_pascals_triangle::<101>(100);
    agrees_with_pascals_triangle::<998_244_353>(300);
}

#[test]
fn names_broken_preconditions() {
    let table = Binomials::<ModInt<7>>::new(5);
    assert_eq!(panic_message(|| table.choose(6, 1)), "6 is above the table's limit, 5");
    assert_eq!(panic_message(|| table.inverse_factorial(6)), "6 is above the table's limit, 5");
    assert_eq!(
        panic_message(|| Binomials::<ModInt<7>>::new(7)),
        "7! is 0 under the modulus; use `Lucas`"
    );
    assert_eq!(panic_message(|| Binomials::<ModInt<35>>::new(5)), "15 has no inverse");
}

#[test]
fn plain_integers_are_refused() {
    let message = panic_message(|| Binomials::<i64>::new(10));
    assert_eq!(message, "10! has no inverse; use a modular integer");
}
