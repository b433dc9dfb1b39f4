use crate::panic_message;
use snippets::gcd::Gcd;
use snippets::totient::{totient, totients_up_to};

#[test]
fn agrees_with_counting() {
    let counts = Vec::from_iter((0..500usize).map(|n| (1..=n).filter(|k| k.gcd(n) == 1).count()));
    (0..500).for_each(|limit| assert_eq!(totients_up_to(limit), counts[..=limit]));
    (1..500).for_each(|n| assert_eq!(totient(n as u64), counts[n] as u64));
    assert_eq!(totient(u64::MAX), 2 * 4 * 16 * 256 * 640 * 65_536 * 6_700_416);
    assert_eq!(panic_message(|| totient(0)), "0 has no factorisation");
}

#[test]
fn splits_the_hardest_numbers() {
    let (p, q, r) = (4_294_967_291, 4_294_967_279, 2_642_239);
    assert_eq!([p * q, p * p].map(totient), [(p - 1) * (q - 1), p * (p - 1)]);
    assert_eq!(totient(r * r * r), r * r * (r - 1));
}
