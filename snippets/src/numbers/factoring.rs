//! Miller–Rabin, trial division and Pollard's rho: all of `factor` but its elliptic curves.

use super::montgomery::Montgomery;

/// Trial division finds every prime factor below this.
const SMALL: u64 = 1 << 10;

pub(super) fn is_prime(n: u64) -> bool {
    const FIRST_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n < 2 || FIRST_PRIMES.iter().any(|prime| n % prime == 0) {
        return FIRST_PRIMES.contains(&n);
    }
    let ring = Montgomery::new(n);
    let (minus_one, twos) = (ring.residue(n - 1), (n - 1).trailing_zeros());
    // Jaeschke's bases for 32 bits, and Sinclair's for 64.
    let bases: &[u64] = match n >> 32 {
        0 => &[2, 7, 61],
        _ => &[2, 325, 9375, 28178, 450775, 9780504, 1795265022],
    };
    bases.iter().filter(|&&base| base < n).all(|&base| {
        let power = ring.pow(ring.residue(base), n >> twos);
        let squares = std::iter::successors(Some(power), |&x| Some(ring.times(x, x)));
        power == ring.one() || squares.take(twos as usize).any(|x| x == minus_one)
    })
}

/// The prime factors of `n`, which is not 0, ascending and with repeats. Where a short walk of rho
/// finds no divisor of the ring's modulus, `shortcut` may, before a long walk has to.
#[track_caller]
pub(super) fn factors(mut n: u64, shortcut: fn(&Montgomery) -> Option<u64>) -> Vec<u64> {
    assert!(n > 0, "0 has no factorisation");
    let mut primes = Vec::with_capacity(8);
    while n % 2 == 0 {
        primes.push(2);
        n /= 2;
    }
    for divisor in (3..SMALL).step_by(2) {
        if divisor * divisor > n {
            break;
        }
        while n % divisor == 0 {
            primes.push(divisor);
            n /= divisor;
        }
    }
    // What is left is 1, a prime, or a number with no small factor.
    let mut next = primes.len();
    primes.extend((n > 1).then_some(n));
    while let Some(&part) = primes.get(next) {
        if part < SMALL * SMALL || is_prime(part) {
            next += 1;
        } else {
            primes[next] = proper_divisor(part, shortcut);
            primes.push(part / primes[next]);
        }
    }
    primes.sort_unstable();
    primes
}

/// For an odd composite. A long enough walk always ends, and so backs up the quicker ways.
fn proper_divisor(n: u64, shortcut: fn(&Montgomery) -> Option<u64>) -> u64 {
    let root = (n as f64).sqrt().round() as u64;
    if root.checked_mul(root) == Some(n) {
        return root;
    }
    let ring = Montgomery::new(n);
    let quick = rho(&ring, 1, 2).or_else(|| shortcut(&ring));
    // A shift of 2 would not do: that walk is no more random than squaring, and takes O(p) steps.
    quick.or_else(|| (3..).find_map(|shift| rho(&ring, shift, u32::BITS))).unwrap()
}

/// Walks x → x² - shift, in laps that double (Brent's search), until it cycles modulo a divisor.
fn rho(ring: &Montgomery, shift: u64, laps: u32) -> Option<u64> {
    const BATCH: usize = 128;
    let shift = ring.residue(shift);
    let step = |x| ring.minus(ring.times(x, x), shift);
    let mut x = ring.residue(3);
    for lap in 0..laps {
        let anchor = x;
        for _ in 0..1u32 << lap {
            let (start, mut product) = (x, ring.one());
            for _ in 0..BATCH {
                x = step(x);
                product = ring.times(product, ring.minus(x, anchor));
            }
            match ring.shared_divisor(product) {
                None => {}
                Some(divisor) if divisor < ring.modulus() => return Some(divisor),
                // All factors showed in one batch: take it again, a step at a time.
                Some(_) => {
                    let mut walk = std::iter::successors(Some(step(start)), |&x| Some(step(x)));
                    let first = walk.find_map(|x| ring.shared_divisor(ring.minus(x, anchor)));
                    return first.filter(|&divisor| divisor < ring.modulus());
                }
            }
        }
    }
    None
}
