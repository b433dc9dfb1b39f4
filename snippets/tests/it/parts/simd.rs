use snippets::{random::Random, simd::vectorised};

#[test]
fn gives_what_the_plain_loop_gives() {
    let mut random = Random::new(1);
    for len in 0..100 {
        let mut values: Vec<u64> = (0..len).map(|_| random.range(0..u64::MAX)).collect();
        let bits = |x: &u64| (0..64).filter(|bit| x >> bit & 1 == 1).count() as u64;
        let expected: Vec<u64> = values.iter().map(bits).collect();
        vectorised(
            #[inline(always)]
            || values.iter_mut().for_each(|x| *x = x.count_ones().into()),
        );
        assert_eq!(values, expected);
    }
}
