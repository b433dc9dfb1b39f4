use crate::panic_message;
use snippets::integer_root::{iroot, isqrt};
use snippets::random::Random;

fn bit_by_bit(n: u128, k: u32) -> u128 {
    let fits = |root: u128| root.checked_pow(k).is_some_and(|power| power <= n);
    (0..128).rev().fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root })
}

#[test]
fn agrees_with_counting_up_in_small_types() {
    for (n, k) in (0..=u8::MAX).flat_map(|n| (1..10).map(move |k| (n, k))) {
        let count = (1..).take_while(|root: &u32| root.pow(k) <= n.into()).count();
        assert_eq!((iroot(n, k), iroot(isize::from(n), k)), (count as u8, count as isize));
    }
}

#[test]
fn changes_at_each_power_of_every_size() {
    let mut random = Random::new(0);
    for k in (1..=130).chain([2, 3].repeat(40)).chain([u32::MAX]) {
        let any =
            (u128::from(random.bits()) << 64 | u128::from(random.bits())) >> random.range(0..70);
        for limit in [u128::MAX, 1 << 96, u64::MAX.into(), any] {
            let root = bit_by_bit(limit, k);
            assert_eq!([iroot(limit, k), iroot(root.pow(k), k)], [root; 2], "{limit} {k}");
            assert_eq!(iroot(root.pow(k) - 1, k), root - 1, "{limit} {k}");
        }
    }
}

#[test]
fn reaches_the_limit_of_each_type() {
    assert_eq!((isqrt(i8::MAX), isqrt(i32::MAX), isqrt(i64::MAX)), (11, 46_340, 3_037_000_499));
    assert_eq!((isqrt(u128::MAX), isqrt(0u128)), (u64::MAX.into(), 0));
    assert_eq!(panic_message(|| isqrt(-1)), "a negative number has no integer root");
    assert_eq!(panic_message(|| iroot(5, 0)), "there is no 0th root");
}
