use snippets::quotient_ranges::{quotient_ranges, QuotientRange};

#[test]
fn agrees_with_dividing_by_every_number() {
    for n in -2..400i64 {
        let mut expected: Vec<QuotientRange<i64>> = Vec::new();
        for i in 1..=n {
            match expected.last_mut() {
                Some(range) if range.quotient == n / i => range.last = i,
                _ => expected.push(QuotientRange { quotient: n / i, first: i, last: i }),
            }
        }
        assert_eq!(Vec::from_iter(quotient_ranges(n)), expected);
    }
}

#[test]
fn reaches_the_limit_of_the_type() {
    let last = QuotientRange { quotient: 1, first: 1 << 30, last: i32::MAX };
    assert_eq!(quotient_ranges(i32::MAX).last(), Some(last));
    assert_eq!(quotient_ranges(u8::MAX).last().map(|it| it.first..=it.last), Some(128..=255));
    assert_eq!(quotient_ranges(u128::MAX).nth(1).map(|it| it.quotient), Some(u128::MAX / 2));
}
