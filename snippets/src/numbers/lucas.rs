//! Binomial coefficients of 64-bit numbers, under any modulus up to 10⁸, prime or not.
//!
//! Modulo a power of a prime p, a factorial is a power of p times a part that has an inverse. The
//! Chinese remainder theorem joins the answers under each prime power of the modulus.
//!
//! - Also called: Lucas's theorem, nCr mod p, extended Lucas, exLucas, Granville, Kummer's theorem
//! - Cost: at most O(q) time and 8q bytes to build, and O(log n) a query, for each prime power q of the modulus
//! - Verified by: lc-binomial-coefficient
//! - Trick: counting the borrows first, to stop at a 0, saves 79% on lc-binomial-coefficient, under 720720
//! - Trick: tables of a lap, which stay in the cache, and Barrett's division save 68% there, under 2¹⁹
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
            let others = modulus / power.modulus.value;
            let weight = others * u64::from(power.inverse(others as u32));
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
        let terms =
            self.powers.iter().map(|(power, weight)| u64::from(power.choose(n, k)) * weight);
        terms.sum::<u64>() % self.modulus
    }
}

/// A *unit* is a number that the prime does not divide.
///
/// The tables cover one `lap`, a power of the prime whose square the modulus divides. That is enough,
/// as a unit `a · lap + j` is `j` times `1 + lap · a / j`, and such factors multiply as their `a / j`
/// add. Over a whole lap they cancel, `j` against `lap - j`.
#[derive(Clone, Debug)]
struct PrimePower {
    prime: Divisor,
    exponent: u32,
    modulus: Divisor,
    lap: Divisor,
    /// For each n below the lap, the product of the units in `1..=n`.
    products: Vec<u32>,
    inverses: Vec<u32>,
    /// The sum of those units' inverses, modulo the lap. Empty if the lap is the modulus.
    harmonics: Vec<u32>,
}

impl PrimePower {
    fn new(prime: u64, exponent: u32) -> Self {
        let modulus = prime.pow(exponent);
        // In a lap of 2, the only unit would have none to cancel it.
        let lap = if modulus == 4 { 4 } else { prime.pow(exponent.div_ceil(2)) };
        let [prime, modulus, lap] = [prime, modulus, lap].map(Divisor::new);
        let is_unit = |n: usize| prime.remainder(n as u64) > 0;
        let times = |x, n: usize| if is_unit(n) { modulus.times(x, n as u32) } else { x };
        let last = lap.value as usize - 1;
        let mut products = vec![1; last + 1];
        (1..=last).for_each(|n| products[n] = times(products[n - 1], n));
        // By Wilson's theorem the last product is 1 or -1 modulo the lap, and there its own inverse.
        let mut inverses = vec![modulus.refine_inverse(products[last], products[last]); last + 1];
        (1..=last).rev().for_each(|n| inverses[n - 1] = times(inverses[n], n));
        let mut harmonics = vec![0; if lap.value < modulus.value { last + 1 } else { 0 }];
        for n in 1..harmonics.len() {
            let inverse = if is_unit(n) { lap.times(products[n - 1], inverses[n]) } else { 0 };
            harmonics[n] = (harmonics[n - 1] + inverse) % lap.value as u32;
        }
        Self { prime, exponent, modulus, lap, products, inverses, harmonics }
    }

    fn inverse(&self, unit: u32) -> u32 {
        let n = self.lap.remainder(unit.into()) as usize;
        self.modulus.refine_inverse(unit, self.lap.times(self.products[n - 1], self.inverses[n]))
    }

    /// n! / (k! rest!), where the multiples of the prime in each factorial make the next round.
    fn choose(&self, mut n: u64, mut k: u64) -> u32 {
        let Some(exponent) = self.exponent_in_binomial(n, k) else { return 0 };
        let times = |a, b| self.modulus.times(a, b);
        let (mut ways, mut rest) = (self.prime.value.pow(exponent) as u32, n - k);
        let (mut spare_laps, mut drift) = (0, 0);
        while k < n && rest < n {
            let mut place = |x: u64, sign: i128| {
                let (laps, place) = self.lap.divide(x);
                if let Some(&harmonic) = self.harmonics.get(place as usize) {
                    drift += sign * i128::from(laps * u64::from(harmonic));
                }
                place as usize
            };
            let (all, chosen, others) = (place(n, 1), place(k, -1), place(rest, -1));
            let inverse = times(self.inverses[chosen], self.inverses[others]);
            ways = times(ways, times(self.products[all], inverse));
            // Whole laps cancel, but n may have made one more than the others.
            spare_laps += u32::from(chosen + others > all);
            [n, k, rest] = [n, k, rest].map(|x| self.prime.divide(x).0);
        }
        let whole_lap = self.products[self.products.len() - 1];
        ways = (0..spare_laps).fold(ways, |ways, _| times(ways, whole_lap));
        let drift = drift.rem_euclid(self.lap.value.into()) as u64;
        times(ways, self.modulus.remainder(1 + self.lap.value * drift) as u32)
    }

    /// Kummer's theorem: the prime divides it once for each borrow in n - k, written in that base.
    /// `None` if the whole modulus does.
    fn exponent_in_binomial(&self, mut n: u64, mut k: u64) -> Option<u32> {
        let (mut borrows, mut borrowed) = (0, false);
        while (k > 0 || borrowed) && borrows < self.exponent {
            let [(higher_n, n_digit), (higher_k, k_digit)] = [n, k].map(|x| self.prime.divide(x));
            borrowed = n_digit < k_digit + u64::from(borrowed);
            borrows += u32::from(borrowed);
            (n, k) = (higher_n, higher_k);
        }
        (borrows < self.exponent).then_some(borrows)
    }
}

/// Barrett's division, by way of a product with the reciprocal.
#[derive(Clone, Copy, Debug)]
struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    fn new(value: u64) -> Self {
        Self { value, reciprocal: u64::MAX / value }
    }

    /// The quotient and the remainder.
    fn divide(self, n: u64) -> (u64, u64) {
        // This is at most 1 short.
        let quotient = ((u128::from(n) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = n - quotient * self.value;
        (quotient + u64::from(rest >= self.value), rest.min(rest.wrapping_sub(self.value)))
    }

    fn remainder(self, n: u64) -> u64 {
        self.divide(n).1
    }

    fn times(self, a: u32, b: u32) -> u32 {
        self.remainder(u64::from(a) * u64::from(b)) as u32
    }

    /// Newton's step: from an inverse of `n` modulo some number, to one modulo its square.
    fn refine_inverse(self, n: u32, rough: u32) -> u32 {
        self.times(rough, self.value as u32 + 2 - self.times(n, rough))
    }
}

/// For an `n` above 1.
fn least_factor(n: u64) -> u64 {
    (2..).take_while(|divisor| divisor * divisor <= n).find(|divisor| n % divisor == 0).unwrap_or(n)
}
