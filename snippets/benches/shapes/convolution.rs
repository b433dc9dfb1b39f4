//! Many short convolutions, beside the double loop that one would write for a fixed modulus.

use crate::timing::{heading, row};
use snippets::convolution::{convolve, convolve_mod};
use snippets::{modint::ModInt, random::Random};
use std::hint::black_box;

/// Each row multiplies about so many pairs of terms.
const PAIRS: usize = 2_000_000;

#[derive(Clone, Copy)]
enum Contender {
    Residues,
    Integers,
    DoubleLoop,
}

pub fn run() {
    heading("Short convolutions", &["convolve", "convolve_mod", "double loop"]);
    under::<998_244_353>();
    under::<1_000_000_007>();
}

fn under<const M: u32>() {
    let mut random = Random::new(1);
    for len in [2, 3, 4, 8, 17, 40, 41, 80, 81] {
        let [a, b] = [(); 2].map(|()| Vec::from_iter((0..len).map(|_| random.range(0..M))));
        let [x, y] =
            [&a, &b].map(|terms| Vec::from_iter(terms.iter().map(|&t| ModInt::<M>::new(t))));
        let count = PAIRS / (len * len);
        let label = format!("{count} of {len} terms, modulo {M}");
        let contenders = [Contender::Residues, Contender::Integers, Contender::DoubleLoop];
        row(&label, 11, &contenders, |contender| match contender {
            Contender::Residues => repeat(count, &x, &y, convolve),
            Contender::Integers => repeat(count, &a, &b, |a, b| convolve_mod(a, b, M)),
            Contender::DoubleLoop => repeat(count, &a, &b, double_loop::<M>),
        });
    }
}

fn repeat<T>(count: usize, a: &[T], b: &[T], multiply: impl Fn(&[T], &[T]) -> Vec<T>) {
    for _ in 0..count {
        black_box(multiply(black_box(a), black_box(b)));
    }
}

fn double_loop<const M: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut product = vec![0; a.len() + b.len() - 1];
    for (i, &x) in a.iter().enumerate() {
        for (sum, &y) in product[i..].iter_mut().zip(b) {
            *sum = ((u64::from(*sum) + u64::from(x) * u64::from(y)) % u64::from(M)) as u32;
        }
    }
    product
}
