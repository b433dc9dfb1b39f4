//! Accepts any solution, and any basis of the kernel.
//!
//! Vectors of the kernel are a basis if they are independent and as many as the answer's.

use snippets::checker::{self, require};
use snippets::{gauss::rank, modint::ModInt};

const MODULUS: u32 = 998_244_353;
type Mint = ModInt<MODULUS>;

fn main() {
    checker::run(|input, output, answer| {
        let (n, m) = input.read();
        let (a, b) = (input.matrix::<Mint>(n, m), input.vec::<Mint>(n));
        let (claimed, dimension): (i32, i32) = (output.read()?, answer.read());
        require(claimed == dimension, format_args!("expected {dimension}, found {claimed}"))?;
        let mut kernel = Vec::new();
        for index in 0..=dimension {
            let x = (0..m).map(|_| output.within(0..MODULUS).map(Mint::new));
            let x = x.collect::<Result<Vec<_>, _>>()?;
            let image = a.iter().map(|row| row.iter().zip(&x).map(|(a, x)| a * x).sum::<Mint>());
            if index == 0 {
                require(image.eq(b.iter().copied()), "x is no solution")?;
            } else {
                let is_in_kernel = image.eq(vec![Mint::new(0); n]);
                require(is_in_kernel, format_args!("vector {index} is not in the kernel"))?;
                kernel.push(x);
            }
        }
        require(rank(&kernel) == kernel.len(), "the kernel's vectors are not independent")
    });
}
