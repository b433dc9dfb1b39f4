//! What the tests of polynomials and series share.

use snippets::{modint::ModInt, random::Random};

/// Calls a generic `check(&mut Random)` under a prime with a transform, one without, and the
/// largest one, set at run time; then under each further modulus that is given.
macro_rules! under_each_modulus {
    ($check:ident $(, $modulus:literal)*) => {
        let random = &mut snippets::random::Random::new(line!().into());
        $check::<998_244_353, 0>(random);
        $check::<1_000_000_007, 0>(random);
        // Tests run at once, so every one that uses this ID gives it this modulus.
        snippets::modint::RuntimeModInt::<2>::set_modulus(4_294_967_291);
        $check::<0, 2>(random);
        $($check::<$modulus, 0>(random);)*
    };
}
pub(crate) use under_each_modulus;

/// Terms that are all random, or often 0, or all the largest residue.
pub fn random_terms<const M: u32, const ID: usize>(
    random: &mut Random,
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let values = random.pick(&[0..=u32::MAX as i64, 0..=u32::MAX as i64, 0..=1, -1..=-1]);
    (0..len).map(|_| ModInt::new(random.range(values.clone()))).collect()
}

/// The first `len` terms of `a · b`.
pub fn naive_product<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let mut product = vec![ModInt::new(0); len];
    for (i, &x) in a.iter().enumerate().take(len) {
        product[i..].iter_mut().zip(b).for_each(|(sum, &y)| *sum += x * y);
    }
    product
}

pub fn naive_value<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    x: ModInt<M, ID>,
) -> ModInt<M, ID> {
    let powers = std::iter::successors(Some(ModInt::new(1)), |&power| Some(x * power));
    f.iter().zip(powers).map(|(&term, power)| term * power).sum()
}

/// Adds terms by the recurrence until there are `len`.
pub fn continued<const M: u32, const ID: usize>(
    mut terms: Vec<ModInt<M, ID>>,
    coefficients: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    while terms.len() < len {
        terms.push(terms.iter().rev().zip(coefficients).map(|(&term, &c)| term * c).sum());
    }
    terms
}
