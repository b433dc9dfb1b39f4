use crate::panic_message;
use snippets::{primitive_root::primitive_root, sieve::primes_up_to};

#[test]
fn agrees_with_walking_the_powers() {
    for prime in primes_up_to(2000).into_iter().map(|prime| prime as u64) {
        let order = |root: u64| {
            let mut powers = std::iter::successors(Some(root), |power| Some(power * root % prime));
            powers.position(|power| power == 1).unwrap() as u64 + 1
        };
        assert_eq!(Some(primitive_root(prime)), (1..prime).find(|&root| order(root) == prime - 1));
    }
}

#[test]
fn knows_the_published_roots_and_refuses_a_composite() {
    let goldilocks = u64::MAX - (1 << 32) + 2;
    assert_eq!([1_000_000_007, (1 << 61) - 1, goldilocks].map(primitive_root), [5, 37, 7]);
    assert_eq!(panic_message(|| primitive_root(9)), "9 is not prime");
}
