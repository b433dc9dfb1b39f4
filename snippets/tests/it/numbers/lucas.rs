use crate::panic_message;
use snippets::{lucas::Lucas, random::Random};

#[test]
fn agrees_with_pascals_triangle() {
    for prime in [2, 3, 5, 13, 101, 10_007] {
        let (lucas, mut row) = (Lucas::new(prime), vec![0; 250]);
        row[0] = 1;
        for n in 0..240 {
            assert_eq!(Vec::from_iter((0..250).map(|k| lucas.choose(n, k))), row);
            (1..250).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % prime);
        }
    }
}

#[test]
fn a_binomial_is_odd_where_k_is_a_submask() {
    let (lucas, mut random) = (Lucas::new(2), Random::new(0));
    for _ in 0..1000 {
        let n = random.bits();
        let k = n & random.bits() | 1 << random.range(0..64);
        assert_eq!(lucas.choose(n, k), u64::from(n & k == k));
    }
    assert_eq!(panic_message(|| Lucas::new(9)), "9 is not a prime up to 10^8");
}
