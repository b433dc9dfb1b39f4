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
