//! Binomial coefficients of 64-bit numbers, under any modulus up to 10⁸, prime or not.
//!
//! Modulo a power of a prime p, a factorial is a power of p times a part that has an inverse. The
//! Chinese remainder theorem joins the answers under each prime power of the modulus.
//!
//! - Also called: Lucas's theorem, nCr mod p, extended Lucas, exLucas, Granville, Kummer's theorem
//! - Cost: O(q) time and 8q bytes to build, and O(log n) a query, for each prime power q of the modulus
//! - Verified by: lc-binomial-coefficient
//! - Trick: counting the borrows first, to stop at a 0, saves 63% on lc-binomial-coefficient
//!
//! ```
//! use snippets::lucas::Lucas;
//!
//! assert_eq!(Lucas::new(13).choose(1000, 300), 10);
//! assert_eq!(Lucas::new(100).choose(10, 3), 120 % 100);
//! ```

const GREATEST_MODULUS: u64 = 100_000_000;

/// The tables for one modulus.
#[derive(Clone, Debug)]
pub struct Lucas {
    modulus: u64,
    /// Each comes with the number that is 1 under it and 0 under the others.
    powers: Vec<(PrimePower, u64)>,
}

impl Lucas {
    /// The tables for any `modulus` in `1..=10⁸`.
    #[track_caller]
    pub fn new(modulus: u64) -> Self {
        assert!((1..=GREATEST_MODULUS).contains(&modulus), "{modulus} is not in 1..=10^8");
        let (mut powers, mut rest) = (Vec::new(), modulus);
        while rest > 1 {
            let (prime, mut exponent) = (least_factor(rest), 0);
            while rest % prime == 0 {
                (rest, exponent) = (rest / prime, exponent + 1);
            }
            let power = PrimePower::new(prime, exponent);
            let others = modulus / power.modulus;
            let weight = others * power.inverse(others);
            powers.push((power, weight));
        }
        Self { modulus, powers }
    }

    /// The ways to choose `k` of `n` items, in `0..modulus`: 0 if `k > n`.
    #[doc(alias("binom", "binomial", "comb"))]
    pub fn choose(&self, n: u64, k: u64) -> u64 {
        if k > n {
            return 0;
        }
        let terms = self.powers.iter().map(|(power, weight)| power.choose(n, k) * weight);
        terms.sum::<u64>() % self.modulus
    }
}

#[derive(Clone, Debug)]
struct PrimePower {
    prime: u64,
    exponent: u32,
    modulus: u64,
    /// For each n below the modulus, the product of those of `1..=n` that the prime does not divide.
    products: Vec<u32>,
    inverses: Vec<u32>,
}

impl PrimePower {
    fn new(prime: u64, exponent: u32) -> Self {
        let modulus = prime.pow(exponent);
        let times = |product: u32, n: usize| match n as u64 % prime {
            0 => product,
            _ => (u64::from(product) * n as u64 % modulus) as u32,
        };
        let last = modulus as usize - 1;
        let mut products = vec![1; last + 1];
        (1..=last).for_each(|n| products[n] = times(products[n - 1], n));
        // By Wilson's theorem the last product is 1 or -1, and so is its own inverse.
        let mut inverses = vec![products[last]; last + 1];
        (1..=last).rev().for_each(|n| inverses[n - 1] = times(inverses[n], n));
        Self { prime, exponent, modulus, products, inverses }
    }

    /// For an `n` that the prime does not divide.
    fn inverse(&self, n: u64) -> u64 {
        let n = (n % self.modulus) as usize;
        self.times(self.products[n - 1].into(), self.inverses[n])
    }

    /// n! / (k! rest!), where the multiples of the prime in each factorial make the next round.
    fn choose(&self, mut n: u64, mut k: u64) -> u64 {
        let Some(exponent) = self.exponent_in_binomial(n, k) else { return 0 };
        let (mut ways, mut rest) = (self.prime.pow(exponent), n - k);
        while k < n && rest < n {
            let [all, chosen, others] = [n, k, rest].map(|x| (x % self.modulus) as usize);
            for factor in [self.products[all], self.inverses[chosen], self.inverses[others]] {
                ways = self.times(ways, factor);
            }
            // Whole laps of the table cancel, but n may have made one more than the others.
            if chosen + others > all {
                ways = self.times(ways, self.products[self.products.len() - 1]);
            }
            [n, k, rest] = [n, k, rest].map(|x| x / self.prime);
        }
        ways
    }

    /// Kummer's theorem: the prime divides it once for each borrow in n - k, written in that base.
    /// `None` if the whole modulus does.
    fn exponent_in_binomial(&self, mut n: u64, mut k: u64) -> Option<u32> {
        let (mut borrows, mut borrowed) = (0, false);
        while (k > 0 || borrowed) && borrows < self.exponent {
            borrowed = n % self.prime < k % self.prime + u64::from(borrowed);
            borrows += u32::from(borrowed);
            (n, k) = (n / self.prime, k / self.prime);
        }
        (borrows < self.exponent).then_some(borrows)
    }

    fn times(&self, a: u64, b: u32) -> u64 {
        a * u64::from(b) % self.modulus
    }
}

/// For an `n` above 1.
fn least_factor(n: u64) -> u64 {
    (2..).take_while(|divisor| divisor * divisor <= n).find(|divisor| n % divisor == 0).unwrap_or(n)
}
