use crate::oracles::polynomials::{random_terms, under_each_modulus};
use snippets::{modint::ModInt, random::Random, subset_convolution::convolve_subsets};

#[test]
fn agrees_with_double_loops() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        let lens =
            [(0, 3, 0), (3, 0, 0), (1, 1, 1), (2, 3, 4), (8, 8, 8), (9, 5, 16), (70, 128, 128)];
        for (n, m, len) in lens.into_iter().chain([(256, 256, 256), (1024, 1000, 1024)]) {
            let [a, b] = [n, m].map(|len| random_terms::<M, ID>(random, len));
            let mut sums = vec![ModInt::new(0); len];
            for i in 0..n {
                (0..m).filter(|j| i & j == 0).for_each(|j| sums[i | j] += a[i] * b[j]);
            }
            assert_eq!(convolve_subsets(&a, &b), sums);
        }
    }
    under_each_modulus!(
        check,
        1,
        2,
        1000,
        1_073_741_823,
        1_073_741_824,
        2_147_483_647,
        2_147_483_648
    );
}

#[test]
fn a_set_splits_in_two_to_the_power_of_its_size_ways() {
    type Mint = ModInt<998_244_353>;
    let minus_ones = vec![Mint::new(-1); 1 << 12];
    let expected = (0..1u32 << 12).map(|mask| Mint::new(1 << mask.count_ones()));
    assert!(convolve_subsets(&minus_ones, &minus_ones).into_iter().eq(expected));
}
