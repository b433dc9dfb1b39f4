use crate::panic_message;
use snippets::{prime_count::prime_count, random::Random, sieve::primes_up_to};

#[test]
fn agrees_with_listing_the_primes() {
    let (primes, mut random) = (primes_up_to(3_000_000), Random::new(0));
    let near_squares =
        primes[..200].iter().flat_map(|p| [p * p - 1, p * p, p * (p + 1), p * (p + 2)]);
    for n in (0..3000).chain(near_squares).chain((0..300).map(|_| random.range(0..3_000_000))) {
        assert_eq!(
            prime_count(n as u64),
            primes.partition_point(|&prime| prime <= n) as u64,
            "{n}"
        );
    }
}

#[test]
fn knows_the_published_count_and_its_limit() {
    assert_eq!(prime_count(10u64.pow(11)), 4_118_054_813);
    assert_eq!(panic_message(|| prime_count(10u64.pow(14) + 1)), "100000000000001 is above 10^14");
}
