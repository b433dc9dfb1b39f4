use crate::panic_message;
use snippets::gauss::{determinant, inverse, rank, solve, solve_one, Field};
use snippets::{fraction::Fraction, matrix::Matrix, modint::ModInt, random::Random};

/// The determinant of some rows and columns, by expansion along the first row.
fn minor(a: &Matrix<i64>, rows: u32, columns: u32) -> i64 {
    if rows == 0 {
        return 1;
    }
    let row = &a[rows.trailing_zeros() as usize];
    let chosen = (0..a.columns()).filter(|column| columns >> column & 1 == 1);
    let terms =
        chosen.map(|column| row[column] * minor(a, rows & (rows - 1), columns ^ 1 << column));
    terms.rev().fold(0, |rest, term| term - rest)
}

/// The size of the largest minor that is not zero.
fn naive_rank(a: &Matrix<i64>, is_zero: impl Fn(i64) -> bool) -> usize {
    let pairs =
        (0..1u32 << a.rows()).flat_map(|rows| (0..1u32 << a.columns()).map(move |c| (rows, c)));
    let squares = pairs.filter(|(rows, columns)| rows.count_ones() == columns.count_ones());
    let regular = squares.filter(|&(rows, columns)| !is_zero(minor(a, rows, columns)));
    regular.map(|(rows, _)| rows.count_ones()).max().unwrap() as usize
}

fn agrees_with_minors<T: Field>(from: impl Fn(i64) -> T + Copy, same: impl Fn(T, T) -> bool) {
    let mut random = Random::new(0);
    let is_zero = |x| same(from(x), T::zero());
    let all_same =
        |a: &[T], b: &[T]| a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| same(a, b));
    for _ in 0..1000 {
        let (rows, inner, columns) = (random.range(0..5), random.range(0..6), random.range(0..5));
        let mut any =
            |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.range(-2..=2i64));
        let extended = any(rows, inner) * any(inner, columns + 1);
        let whole = Matrix::from_fn(rows, columns, |row, column| extended[row][column]);
        let b = Vec::from_iter(extended.iter().map(|row| from(row[columns])));
        let (a, expected_rank) = (whole.clone().map(from), naive_rank(&whole, is_zero));
        assert_eq!(rank(&a), expected_rank);

        let solutions = solve(&a, &b);
        assert_eq!(solutions.is_some(), naive_rank(&extended, is_zero) == expected_rank);
        if let Some(solutions) = solutions {
            assert!(all_same(&a.apply(&solutions.x), &b));
            assert!(all_same(&solve_one(&a, &b).unwrap(), &solutions.x));
            assert!(solutions.kernel.iter().all(|x| all_same(&a.apply(x), &vec![T::zero(); rows])));
            assert_eq!(
                [solutions.kernel.len(), rank(&solutions.kernel)],
                [columns - expected_rank; 2]
            );
        }
        if rows == columns {
            assert!(same(determinant(&a), from(minor(&whole, (1 << rows) - 1, (1 << rows) - 1))));
            assert_eq!(inverse(&a).is_some(), expected_rank == rows);
            let product = inverse(&a).map_or(Matrix::identity(rows), |inverse| inverse * &a);
            assert!(product.iter().zip(&Matrix::identity(rows)).all(|(a, b)| all_same(a, b)));
        }
    }
}

#[test]
fn agrees_with_minors_in_every_field() {
    agrees_with_minors(ModInt::<2>::new, |a, b| a == b);
    agrees_with_minors(ModInt::<5>::new, |a, b| a == b);
    agrees_with_minors(ModInt::<{ (1 << 31) - 1 }>::new, |a, b| a == b);
    agrees_with_minors(ModInt::<{ u32::MAX - 4 }>::new, |a, b| a == b);
    agrees_with_minors(Fraction::from, |a, b| a == b);
    agrees_with_minors(|x| x as f64, |a, b| (a - b).abs() < 1e-7);
}

#[test]
fn the_rank_of_floats_does_not_depend_on_their_scale() {
    let mut random = Random::new(0);
    let mut any = |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.float() - 0.5);
    let a = any(60, 40) * any(40, 50);
    for scale in [1e-30, 1e-3, 1.0, 1e3, 1e30] {
        let scaled =
            |row: usize, column: usize| a[row][column] * if row % 2 == 0 { scale } else { 1.0 };
        assert_eq!(rank(Matrix::from_fn(60, 50, scaled)), 40);
        assert_eq!(rank(a.clone().map(|entry| entry * scale)), 40);
    }
    assert_eq!(solve([[1e-20, 1.0], [1.0, 1.0]], &[1.0, 2.0]).unwrap().x, [1.0, 1.0]);
}

#[test]
fn inverts_a_matrix_wider_than_a_vector_register() {
    let mut random = Random::new(0);
    let a = Matrix::from_fn(70, 70, |_, _| ModInt::<998_244_353>::new(random.bits()));
    assert_eq!(inverse(&a).unwrap() * a, Matrix::identity(70));
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| determinant([[1.0, 2.0]])), "1 × 2 is not square");
    assert_eq!(panic_message(|| inverse([[1.0, 2.0]])), "1 × 2 is not square");
    assert_eq!(panic_message(|| solve([[1.0]], &[])), "1 rows meet 0 values");
    let message = crate::inner_panic_message(|| solve([[1.0]], &[f64::NAN]));
    assert_eq!(message, "an entry is not finite");
}

/// A power of ten from 10⁻³ to 10⁶ for each of `count` rows or columns, often at either end.
fn units(random: &mut Random, count: usize) -> Vec<f64> {
    (0..count).map(|_| 10f64.powi(random.pick(&[-3, -3, -1, 0, 2, 4, 6, 6]))).collect()
}

#[test]
fn tenths_in_any_units_agree_with_fractions() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let (rows, inner, columns) = (random.range(1..6), random.range(1..7), random.range(1..6));
        let mut sparse = |rows, columns| {
            Matrix::from_fn(rows, columns, |_, _| random.pick(&[0, 0, 0, 1, -1, 2, 3, -3, 7i64]))
        };
        let tenths = sparse(rows, inner) * sparse(inner, columns + 1);
        let (row_units, column_units) = (units(&mut random, rows), units(&mut random, columns + 1));
        let float =
            |i: usize, j: usize| tenths[i][j] as f64 / 10.0 * row_units[i] * column_units[j];
        let exact = |i: usize, j: usize| Fraction::new(tenths[i][j], 10);
        let (a, exact_a) =
            (Matrix::from_fn(rows, columns, float), Matrix::from_fn(rows, columns, exact));
        assert_eq!(rank(&a), rank(&exact_a), "{a:?}");

        let b = Vec::from_iter((0..rows).map(|i| float(i, columns)));
        let expected = solve(&exact_a, &Vec::from_iter((0..rows).map(|i| exact(i, columns))));
        let found = solve(&a, &b);
        assert_eq!(found.is_some(), expected.is_some(), "{a:?} {b:?}");
        let is_near =
            |x: f64, y: Fraction| (x - y.to_f64()).abs() < 1e-6 * (1.0 + y.abs().to_f64());
        if let Some((found, expected)) = found.zip(expected) {
            let unscaled = |j: usize| found.x[j] * column_units[j] / column_units[columns];
            assert!((0..columns).all(|j| is_near(unscaled(j), expected.x[j])), "{a:?} {b:?}");
        }
        if rows == columns {
            let unit: f64 = row_units.iter().chain(&column_units[..columns]).product();
            assert!(is_near(determinant(&a) / unit, determinant(&exact_a)), "{a:?}");
            assert_eq!(inverse(&a).is_some(), inverse(&exact_a).is_some(), "{a:?}");
        }
    }
}

#[test]
fn a_small_entry_is_not_zero_for_standing_beside_a_large_one() {
    assert_eq!(rank([[1e6, 1e-3, 0.0], [1e6, 2e-3, 0.0], [0.0, 1e-3, 1e-3]]), 3);
    assert!(solve([[1.0, 0.0], [0.0, 1.0], [0.0, 1.0]], &[1e6, 1e-3, 1.5e-3]).is_none());
}

#[test]
fn entries_a_rounding_apart_are_equal() {
    let (sum, residue) = (0.1 + 0.2, 0.1 + 0.2 - 0.3);
    assert_eq!(rank([[sum, 0.7], [-0.3, -0.7]]), 1);
    assert_eq!(rank([[1.0, 0.0, 0.0], [1.0, residue, 0.0], [0.0, 1.0, 1.0]]), 2);
    assert!(solve([[1.0], [-1.0]], &[sum, -0.3]).is_some());
}

/// Wilkinson's matrix and its kin: pivoting by rows alone makes the last `full` columns grow
/// exponentially, though all are well conditioned.
fn growing(random: &mut Random, side: usize, full: usize) -> Matrix<f64> {
    let below = random.pick(&[-1.0, -0.9, -0.5]);
    Matrix::from_fn(side, side, |row, column| match column {
        _ if column == row => 1.0,
        _ if column == side - 1 => 1.0,
        _ if column >= side - full => random.float(),
        _ if column < row => below,
        _ => 0.0,
    })
}

#[test]
fn columns_that_double_at_each_step_lose_no_digits() {
    let mut random = Random::new(2);
    for (side, full) in [(12, 1), (60, 1), (61, 1), (70, 3), (150, 1), (90, 2)] {
        let (plain, row_units) = (growing(&mut random, side, full), units(&mut random, side));
        let x = Vec::from_iter((0..side).map(|_| random.float()));
        let a = Matrix::from_fn(side, side, |row, column| plain[row][column] * row_units[row]);
        let is_x = |found: &[f64]| found.iter().zip(&x).all(|(a, b)| (a - b).abs() < 1e-8);
        let b = a.apply(&x);
        assert!(is_x(&solve(&a, &b).unwrap().x) && is_x(&inverse(&a).unwrap().apply(&b)), "{side}");

        // One more column, the sum of the others by `x`, adds just that to the kernel.
        let wide = Matrix::from_fn(side, side + 1, |row, at| *a[row].get(at).unwrap_or(&b[row]));
        let [kernel] = &solve(&wide, &b).unwrap().kernel[..] else { panic!("{side}") };
        assert!(is_x(&Vec::from_iter(kernel.iter().map(|part| -part / kernel[side]))), "{side}");
        assert_eq!(rank(wide.transpose()), side);
    }
    for side in 1..70 {
        let entry = |row, column| match column {
            _ if column == row || column == side - 1 => 1.0,
            _ => -f64::from(column < row),
        };
        let found = determinant(Matrix::from_fn(side, side, entry));
        assert!((found / 2f64.powi(side as i32 - 1) - 1.0).abs() < 1e-12, "{side}: {found}");
    }
}

#[test]
fn few_equations_in_many_unknowns_have_a_solution_without_the_kernel() {
    let a = Matrix::from_fn(2, 30_000, |row, column| ModInt::<101>::new(column).pow(row as u64));
    let b = [5, 7].map(ModInt::new);
    assert_eq!(a.apply(&solve_one(&a, &b).unwrap()), b);
    let message = panic_message(|| solve(&a, &b));
    assert_eq!(message, "a kernel of 29998 × 30000 is too large; use `solve_one`");
}
