use crate::panic_message;
use snippets::{bit_matrix::BitMatrix, random::Random, writer::Writer};

fn any(random: &mut Random, rows: usize, columns: usize) -> BitMatrix {
    let density = random.pick(&[0.02, 0.5, 0.5, 0.95]);
    BitMatrix::from_fn(rows, columns, |_, _| random.chance(density))
}

fn naive_product(a: &BitMatrix, b: &BitMatrix) -> BitMatrix {
    let entry = |i, j| (0..b.rows()).fold(false, |xor, k| xor ^ (a.get(i, k) && b.get(k, j)));
    BitMatrix::from_fn(a.rows(), b.columns(), entry)
}

/// How many of the rows are no xor of those before them.
fn naive_rank(rows: impl Iterator<Item = Vec<bool>>) -> usize {
    let mut basis: Vec<Vec<bool>> = Vec::new();
    for row in rows {
        let xor = |a: &[bool], b: &[bool]| Vec::from_iter(a.iter().zip(b).map(|(a, b)| a ^ b));
        let least = basis.iter().fold(row, |row, other| xor(&row, other).min(row));
        basis.extend(least.contains(&true).then_some(least));
    }
    basis.len()
}

fn row(a: &BitMatrix, index: usize) -> Vec<bool> {
    (0..a.columns()).map(|column| a.get(index, column)).collect()
}

const SIDES: [usize; 9] = [0, 1, 2, 3, 7, 8, 17, 64, 70];

#[test]
fn arithmetic_agrees_with_single_entries() {
    let mut random = Random::new(0);
    for _ in 0..40 {
        let [rows, inner, columns] = [(); 3].map(|()| random.pick(&SIDES));
        let (a, b) = (any(&mut random, rows, inner), any(&mut random, inner, columns));
        let product = naive_product(&a, &b);
        assert_eq!(&a * &b, product);
        assert_eq!(b.transpose() * a.transpose(), product.transpose());
        if columns > 0 {
            assert_eq!(a.apply(&row(&b.transpose(), 0)), row(&product.transpose(), 0));
        }
        let other = any(&mut random, rows, inner);
        assert_eq!(
            &a + &other,
            BitMatrix::from_fn(rows, inner, |i, j| a.get(i, j) ^ other.get(i, j))
        );
    }
    let (a, mut power) = (any(&mut random, 11, 11), BitMatrix::from_fn(11, 11, |i, j| i == j));
    for exponent in 0..9 {
        assert_eq!(a.pow(exponent), power);
        let next = naive_product(&power, &a);
        power *= &a;
        assert_eq!(power, next);
    }
}

#[test]
fn ranks_and_solutions_agree_with_a_plain_basis() {
    let mut random = Random::new(0);
    for _ in 0..150 {
        let [rows, inner, columns] = [(); 3].map(|()| random.pick(&SIDES));
        let extended = any(&mut random, rows, inner) * any(&mut random, inner, columns + 1);
        let a = BitMatrix::from_fn(rows, columns, |i, j| extended.get(i, j));
        let b = row(&extended.transpose(), columns);
        let [rank, extended_rank] =
            [&a, &extended].map(|a| naive_rank((0..rows).map(|i| row(a, i))));
        assert_eq!(a.rank(), rank);
        let solutions = a.solve(&b);
        assert_eq!(solutions.is_some(), extended_rank == rank);
        if let Some(solutions) = solutions {
            assert_eq!(a.apply(&solutions.x), b);
            assert_eq!(a.solve_one(&b), Some(solutions.x));
            assert!(solutions.kernel.iter().all(|x| a.apply(x) == vec![false; rows]));
            assert_eq!(solutions.kernel.len(), columns - rank);
            assert_eq!(naive_rank(solutions.kernel.into_iter()), columns - rank);
        }
        if rows == columns {
            assert_eq!(a.inverse().is_some(), rank == rows);
        }
    }
}

#[test]
fn an_inverse_multiplies_back() {
    let mut random = Random::new(0);
    for side in SIDES.into_iter().chain([129, 200]) {
        let order = random.permutation(side);
        let mut triangle =
            || BitMatrix::from_fn(side, side, |i, j| i == j || i < j && random.chance(0.5));
        let a = BitMatrix::from_fn(side, side, |i, j| order[i] == j)
            * triangle().transpose()
            * triangle();
        assert_eq!(a.inverse().unwrap() * a, BitMatrix::identity(side));
    }
}

#[test]
fn is_changed_and_written_by_entries() {
    let mut a = BitMatrix::zeros(2, 66);
    [(0, 1, true), (1, 65, true), (1, 65, true), (0, 2, true), (0, 2, false)]
        .into_iter()
        .for_each(|(row, column, value)| a.set(row, column, value));
    let mut text = Vec::new();
    Writer::new(&mut text).line(&a);
    assert_eq!(text, format!("{:0<66}\n{:0>66}\n", "01", "1").as_bytes());
    assert_eq!(format!("{:?}", BitMatrix::identity(2)), r#"["10", "01"]"#);
}

#[test]
fn names_broken_preconditions() {
    let a = BitMatrix::zeros(2, 3);
    assert_eq!(panic_message(|| a.get(0, 3)), "(0, 3) is not in 2 × 3");
    assert_eq!(panic_message(|| a.clone().set(2, 0, true)), "(2, 0) is not in 2 × 3");
    assert_eq!(panic_message(|| a.clone() * &a), "3 columns meet 2 rows");
    assert_eq!(panic_message(|| a.apply(&[true])), "3 columns meet 1 rows");
    assert_eq!(panic_message(|| &a + a.transpose()), "the shapes (2, 3) and (3, 2) differ");
    assert_eq!(panic_message(|| a.inverse()), "2 × 3 is not square");
    assert_eq!(panic_message(|| a.pow(0)), "2 × 3 is not square");
    assert_eq!(panic_message(|| a.solve(&[])), "2 rows meet 0 values");
}

#[test]
fn tall_and_wide_matrices_agree_with_a_plain_basis() {
    let mut random = Random::new(1);
    for columns in [1, 2, 5, 32, 33] {
        // So few rows are not zero that every block adds to the rank.
        let a = BitMatrix::from_fn(3000, columns, |row, _| row % 401 == 400 && random.chance(0.5));
        let (rank, wide) = (naive_rank((0..3000).map(|i| row(&a, i))), a.transpose());
        assert_eq!([a.rank(), wide.rank()], [rank; 2]);
        let small = any(&mut random, columns, 3);
        assert_eq!(&a * &small, naive_product(&a, &small));
        assert_eq!(small.transpose() * &wide, naive_product(&a, &small).transpose());

        let mut b = row(&naive_product(&a, &small).transpose(), 0);
        assert_eq!(a.apply(&a.solve(&b).unwrap().x), b);
        b[random.pick(&[0, 1500, 2999])] = true;
        assert_eq!(a.solve(&b), None);
    }
}

#[test]
fn few_equations_in_many_unknowns_have_a_solution_without_the_kernel() {
    let (a, b) = (BitMatrix::from_fn(3, 50_000, |row, at| at >> row & 1 == 1), [true, false, true]);
    assert_eq!(a.apply(&a.solve_one(&b).unwrap()), b);
    let message = panic_message(|| a.solve(&b));
    assert_eq!(message, "a kernel of 49997 × 50000 is too large; use `solve_one`");
}
