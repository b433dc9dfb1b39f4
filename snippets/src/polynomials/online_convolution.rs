//! A product of two series a term at a time, for recurrences in which each term needs the last.
//!
//! Where `f[n]` needs `f[0] · g[n] + … + f[n - 1] · g[1]`, that is `push(f[n - 1], g[n])`, from n = 1.
//!
//! The pairs `(i, j)` are cut into squares that double in size away from the two axes. A square is
//! multiplied out when its last terms arrive, which is just when its first product is due.
//!
//! - Also called: relaxed multiplication, online FFT, CDQ convolution, divide-and-conquer FFT
//! - Cost: amortised O(log² n) a term, under any modulus
//! - Verified by: tests only
//!
//! ```
//! use snippets::{modint::ModInt, online_convolution::OnlineConvolution};
//!
//! type Mint = ModInt<998_244_353>;
//! // catalan[n + 1] is the sum of catalan[i] · catalan[n - i].
//! let (mut catalan, mut square) = (vec![Mint::new(1)], OnlineConvolution::new());
//! for n in 0..5 {
//!     catalan.push(square.push(catalan[n], catalan[n]));
//! }
//! assert_eq!(catalan, [1, 1, 2, 5, 14, 42].map(Mint::new));
//! ```

use super::{convolution::convolve, modint::ModInt};

/// Two series so far, and what is known of their product. `T` is a `ModInt`.
#[doc(alias("RelaxedConvolution", "RelaxedMultiplication"))]
#[derive(Clone, Debug, Default)]
pub struct OnlineConvolution<T> {
    a: Vec<T>,
    b: Vec<T>,
    /// It is complete for as many terms as `a` has.
    product: Vec<T>,
    /// That of the first terms.
    modulus: Option<u32>,
}

impl<const M: u32, const ID: usize> OnlineConvolution<ModInt<M, ID>> {
    /// Two series with no terms yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes term `n` of each series, from 0, and gives `a[0] · b[n] + … + a[n] · b[0]`.
    #[doc(alias("append", "next"))]
    #[track_caller]
    pub fn push(&mut self, a: ModInt<M, ID>, b: ModInt<M, ID>) -> ModInt<M, ID> {
        let (n, modulus) = (self.a.len(), ModInt::<M, ID>::modulus());
        let first_modulus = *self.modulus.get_or_insert(modulus);
        assert!(first_modulus == modulus, "the series are from an older modulus");
        self.a.push(a);
        self.b.push(b);
        self.product.resize(2 * n + 1, ModInt::default());
        let sides = (0..=(n + 2).trailing_zeros()).map(|bit| 1 << bit);
        for side in sides.filter(|side| 2 * side <= n + 2) {
            let (early, latest) = (side - 1..2 * side - 1, n + 1 - side..n + 1);
            let mut add = |a, b| {
                self.product[n..].iter_mut().zip(convolve(a, b)).for_each(|(sum, x)| *sum += x);
            };
            add(&self.a[early.clone()], &self.b[latest.clone()]);
            if early != latest {
                add(&self.a[latest], &self.b[early]);
            }
        }
        self.product[n]
    }

    /// The terms of the product that have been given.
    pub fn product(&self) -> &[ModInt<M, ID>] {
        &self.product[..self.a.len()]
    }
}
