use crate::{inner_panic_message, panic_message};
use snippets::semiring::{MaxPlus, MinPlus, Semiring};
use snippets::{matrix::Matrix, modint::ModInt, random::Random, writer::Writer};
use std::fmt::Debug;

/// `dot` is the oracle: the sum of the products of its pairs.
fn multiplies<T: Semiring + PartialEq + Debug>(
    entry: impl Fn(&mut Random) -> T,
    dot: impl Fn(&[(T, T)]) -> T,
) {
    let mut random = Random::new(0);
    let product = |a: &Matrix<T>, b: &Matrix<T>| {
        Matrix::from_fn(a.rows(), b.columns(), |i, j| {
            dot(&Vec::from_iter((0..b.rows()).map(|k| (a[i][k].clone(), b[k][j].clone()))))
        })
    };
    for _ in 0..60 {
        let (rows, inner, columns) =
            (random.range(0..10), random.range(0..50), random.range(0..20));
        let a = Matrix::from_fn(rows, inner, |_, _| entry(&mut random));
        let b = Matrix::from_fn(inner, columns, |_, _| entry(&mut random));
        assert_eq!(&a * &b, product(&a, &b));
        for (column, expected) in b.transpose().iter().zip(&product(&a, &b).transpose()) {
            assert_eq!(a.apply(column), expected);
        }
        let square = Matrix::from_fn(rows, rows, |_, _| entry(&mut random));
        let mut power = Matrix::identity(rows);
        for exponent in 0..8 {
            assert_eq!(square.pow(exponent), power);
            power = product(&power, &square);
        }
        assert_eq!(square.pow(1), square);
    }
}

fn multiplies_residues<const M: u32>() {
    let wide = |x: &ModInt<M>| u128::from(x.value());
    let dot = |pairs: &[(_, _)]| pairs.iter().map(|(a, b)| wide(a) * wide(b)).sum::<u128>().into();
    multiplies(|random| ModInt::<M>::new(random.bits()), dot);
    multiplies(|_| ModInt::<M>::new(-1), dot);
}

#[test]
fn multiplies_residues_of_any_modulus() {
    multiplies_residues::<1>();
    multiplies_residues::<998_244_353>();
    multiplies_residues::<{ (1 << 31) + 1 }>();
    multiplies_residues::<{ u32::MAX }>();
}

#[test]
fn multiplies_in_other_semirings() {
    multiplies(|random| random.range(-9..9i64), |pairs| pairs.iter().map(|(a, b)| a * b).sum());
    multiplies(|random| random.chance(0.2), |pairs| pairs.contains(&(true, true)));
    let cost = |random: &mut Random| random.chance(0.3).then(|| random.range(-9..9i64));
    multiplies(
        |random| MinPlus(cost(random).unwrap_or(i64::MAX)),
        |pairs| {
            let costs = pairs.iter().filter_map(|(a, b)| Some(a.cost()? + b.cost()?));
            MinPlus(costs.min().unwrap_or(i64::MAX))
        },
    );
    multiplies(
        |random| MaxPlus(cost(random).unwrap_or(i64::MIN)),
        |pairs| {
            let costs = pairs.iter().filter_map(|(a, b)| Some(a.cost()? + b.cost()?));
            MaxPlus(costs.max().unwrap_or(i64::MIN))
        },
    );
}

#[test]
fn has_every_form_of_operator_and_is_written_by_rows() {
    let (a, b) = (Matrix::from([[1, 2], [3, 4]]), Matrix::from(vec![vec![0, 1], vec![1, 0]]));
    let mut c = a.clone() * b.clone() + &a - (&b + &b);
    c *= b;
    c -= &a;
    c[0][0] += 10;
    let mut text = Vec::new();
    Writer::new(&mut text).line(&c);
    Writer::new(&mut text).matrix(&c.map(|entry| -entry));
    assert_eq!(text, b"10 1\n4 1\n-10 -1\n-4 -1\n");
    assert_eq!(format!("{a:?}"), "[[1, 2], [3, 4]]");
}

#[test]
fn a_power_overflows_only_if_it_must() {
    assert_eq!(Matrix::from([[2i64]]).pow(62)[0], [1 << 62]);
    assert_eq!(inner_panic_message(|| Matrix::from([[2i64]]).pow(63)), "a matrix entry overflows");
    let dear = Matrix::from([[MinPlus(i64::MAX / 2 + 1)]]);
    assert_eq!(inner_panic_message(|| dear.pow(2)), "a matrix entry overflows");
}

#[test]
fn names_broken_preconditions() {
    let a = Matrix::<i64>::zeros(2, 3);
    assert_eq!(panic_message(|| &a * &a), "3 columns meet 2 rows");
    assert_eq!(panic_message(|| &a + a.transpose()), "the shapes (2, 3) and (3, 2) differ");
    assert_eq!(panic_message(|| a.pow(0)), "2 × 3 is not square");
    assert_eq!(panic_message(|| a[2][0]), "row 2 is not in 0..2");
    assert_eq!(panic_message(|| Matrix::from(vec![vec![1], vec![]])), "the rows differ in length");
}

#[test]
fn products_of_tenths_err_only_by_roundings_at_any_scale() {
    let mut random = Random::new(0);
    let mut any = |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.range(-9..=9i64));
    let (a, b) = (any(7, 40), any(40, 19));
    for scale in [1e-3, 1.0, 1e6] {
        let tenths = |a: &Matrix<i64>| a.clone().map(|x| x as f64 / 10.0 * scale);
        let product = tenths(&a) * tenths(&b);
        for (i, j) in (0..7).flat_map(|i| (0..19).map(move |j| (i, j))) {
            let hundredths: i64 = (0..40).map(|k| a[i][k] * b[k][j]).sum();
            assert!((product[i][j] / scale / scale - hundredths as f64 / 100.0).abs() < 1e-13);
        }
        assert_eq!(tenths(&a) + tenths(&a).map(|x| -x), Matrix::zeros(7, 40));
    }
}

#[test]
fn large_products_of_residues_agree_with_the_definition() {
    // Large residues of a modulus near 2³⁰ leave no room to spare, and no side is whole tiles.
    multiplies_large::<{ (1 << 30) - 1 }>(-1000..0);
    multiplies_large::<{ 1 << 30 }>(-1000..0);
    multiplies_large::<998_244_353>(0..998_244_353);
}

fn multiplies_large<const M: u32>(values: std::ops::Range<i64>) {
    let mut random = Random::new(0);
    let mut entry = |_, _| ModInt::<M>::new(random.range(values.clone()));
    let (a, b) = (Matrix::from_fn(256, 259, &mut entry), Matrix::from_fn(259, 257, &mut entry));
    let product = &a * &b;
    for (i, j) in (0..257).flat_map(|j| [(j % 256, j), (255, j), (j % 256, 256)]) {
        assert_eq!(product[i][j], (0..259).map(|k| a[i][k] * b[k][j]).sum());
    }
}

#[test]
fn a_difference_that_wraps_panics_in_any_build() {
    /// Its `-` wraps, as an integer's does on a judge.
    #[derive(Clone)]
    struct Unchecked(u32);

    impl std::ops::Sub for Unchecked {
        type Output = Self;

        fn sub(self, other: Self) -> Self {
            Self(self.0.wrapping_sub(other.0))
        }
    }

    impl Semiring for Unchecked {
        fn zero() -> Self {
            Self(0)
        }

        fn one() -> Self {
            Self(1)
        }

        fn plus(&self, other: &Self) -> Self {
            Self(self.0.plus(&other.0))
        }

        fn times(&self, other: &Self) -> Self {
            Self(self.0.times(&other.0))
        }
    }

    let difference =
        |a, b| (Matrix::from([[Unchecked(a)]]) - Matrix::from([[Unchecked(b)]]))[0][0].0;
    assert_eq!(difference(5, 2), 3);
    assert_eq!(crate::inner_panic_message(|| difference(2, 5)), "a matrix entry overflows");
}
