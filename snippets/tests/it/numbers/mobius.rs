use crate::panic_message;
use snippets::mobius::{mobius, mobius_up_to};

// The function is the one whose sum over the divisors of any number above 1 is 0.
#[test]
fn agrees_with_its_definition_by_divisor_sums() {
    let mut values = vec![0, 1];
    for n in 2..1000 {
        values.push(-(1..n).filter(|d| n % d == 0).map(|d| values[d]).sum::<i64>());
    }
    (0..1000).step_by(9).for_each(|limit| assert_eq!(mobius_up_to(limit), values[..=limit]));
    (1..1000).for_each(|n| assert_eq!(mobius(n as u64), values[n]));
    assert_eq!(panic_message(|| mobius(0)), "0 has no factorisation");
}

#[test]
fn splits_the_hardest_numbers() {
    let (p, q, r) = (4_294_967_291, 4_294_967_279, 1_000_003);
    assert_eq!([p, p * q, p * p, r * r * 1_000_033].map(mobius), [-1, 1, 0, 0]);
}
