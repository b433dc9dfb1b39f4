//! Accepts any recurrence that the terms obey, if it is as short as the answer's.

use snippets::checker::{self, require};

const MODULUS: u64 = 998_244_353;

fn main() {
    checker::run(|input, output, answer| {
        let n = input.read();
        let terms: Vec<u64> = input.vec(n);
        let (claimed, order): (usize, usize) = (output.read()?, answer.read());
        require(claimed == order, format_args!("the least order is {order}, not {claimed}"))?;
        let mut coefficients = Vec::new();
        for _ in 0..order {
            coefficients.push(output.within(0..MODULUS)?);
        }
        (order..n).try_for_each(|i| {
            let products = terms[..i].iter().rev().zip(&coefficients).map(|(a, c)| a * c % MODULUS);
            let found = products.sum::<u64>() % MODULUS;
            require(found == terms[i], format_args!("term {i} is {}, not {found}", terms[i]))
        })
    });
}
