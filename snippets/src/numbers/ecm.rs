//! Lenstra's elliptic-curve method: a try at splitting a 64-bit number.
//!
//! Modulo a prime p, a curve's points form a group of about p members. If that count has only
//! small prime factors, a point times all small primes is the identity, whose `z` is a multiple of p.
//!
//! - Cost: about 5,000 multiplications a curve; one in six or so splits two primes near 10⁹

use super::montgomery::{Montgomery, Residue};

/// The first stage multiplies by every prime power up to 150.
const SMALL_POWERS: [u64; 4] = [
    128 * 81 * 125 * 49 * 121 * 13 * 17 * 19 * 23 * 29 * 31,
    37 * 41 * 43 * 47 * 53 * 59 * 61 * 67 * 71 * 73 * 79,
    83 * 89 * 97 * 101 * 103 * 107 * 109 * 113 * 127,
    131 * 137 * 139 * 149,
];
/// The second allows for one more prime, within half a stride of some number of strides.
const STRIDE: u64 = 2 * 3 * 5 * 7;
const STRIDES: usize = 32;

/// A divisor of the ring's modulus other than 1 and itself, if the curve of this `seed` shows one.
pub(super) fn divisor_by_curve(ring: &Montgomery, seed: u32) -> Option<u64> {
    let (curve, mut point) = Curve::by_suyama(ring, seed);
    let first_stage = SMALL_POWERS.into_iter().find_map(|factor| {
        point = curve.multiple(point, factor);
        ring.shared_divisor(point.z)
    });
    let divisor = first_stage.or_else(|| ring.shared_divisor(curve.second_stage(point)));
    divisor.filter(|&divisor| divisor < ring.modulus())
}

/// A point, known up to its sign by the fraction `x / z`.
#[derive(Clone, Copy)]
struct Point {
    x: Residue,
    z: Residue,
}

/// The curve By² = x³ + Ax² + x, where (A + 2) / 4 is `numerator / denominator`.
struct Curve {
    ring: Montgomery,
    numerator: Residue,
    denominator: Residue,
}

impl Curve {
    /// A curve and a point on it. Suyama's curves have a multiple of 12 points, which helps.
    fn by_suyama(ring: &Montgomery, seed: u32) -> (Self, Point) {
        let sigma = ring.residue(u64::from(seed) + 6);
        let scaled = |x, factor| ring.times(x, ring.residue(factor));
        let (u, v) = (ring.minus(ring.pow(sigma, 2), ring.residue(5)), scaled(sigma, 4));
        let numerator = ring.times(ring.pow(ring.minus(v, u), 3), ring.plus(scaled(u, 3), v));
        let point = Point { x: ring.pow(u, 3), z: ring.pow(v, 3) };
        (Self { ring: *ring, numerator, denominator: ring.times(point.x, scaled(v, 16)) }, point)
    }

    #[inline]
    fn double(&self, point: Point) -> Point {
        let ring = &self.ring;
        let [sum, difference] = self.sum_and_difference(point).map(|x| ring.times(x, x));
        let four_xz = ring.minus(sum, difference);
        let scaled = ring.times(difference, self.denominator);
        let z = ring.times(four_xz, ring.plus(scaled, ring.times(four_xz, self.numerator)));
        Point { x: ring.times(sum, scaled), z }
    }

    /// `a + b`, given that `a - b` is `gap`.
    #[inline]
    fn add(&self, a: Point, b: Point, gap: Point) -> Point {
        let ring = &self.ring;
        let ([a_sum, a_difference], [b_sum, b_difference]) =
            (self.sum_and_difference(a), self.sum_and_difference(b));
        let cross =
            Point { x: ring.times(a_difference, b_sum), z: ring.times(a_sum, b_difference) };
        let [x, z] = self.sum_and_difference(cross).map(|x| ring.times(x, x));
        Point { x: ring.times(x, gap.z), z: ring.times(z, gap.x) }
    }

    #[inline]
    fn sum_and_difference(&self, Point { x, z }: Point) -> [Residue; 2] {
        [self.ring.plus(x, z), self.ring.minus(x, z)]
    }

    /// Montgomery's ladder, on which `high` stays `low + point`.
    fn multiple(&self, point: Point, factor: u64) -> Point {
        let (mut low, mut high) = (point, self.double(point));
        for bit in (0..factor.ilog2()).rev() {
            let sum = self.add(low, high, point);
            (low, high) = match factor >> bit & 1 {
                0 => (self.double(low), sum),
                _ => (sum, self.double(high)),
            };
        }
        low
    }

    /// The points that follow on from `first` and `second`, which is `first + step`.
    fn progression(
        &self,
        first: Point,
        second: Point,
        step: Point,
    ) -> impl Iterator<Item = Point> + '_ {
        let next = move |&(last, this): &(Point, Point)| Some((this, self.add(this, step, last)));
        std::iter::successors(Some((first, second)), next).map(|(point, _)| point)
    }

    /// A multiple of p if some giant step equals some baby step, or its negative, modulo p.
    fn second_stage(&self, point: Point) -> Residue {
        let ring = &self.ring;
        let odd_multiples = self.progression(point, self.multiple(point, 3), self.double(point));
        let babies = (1..STRIDE / 2).step_by(2).zip(odd_multiples);
        let is_coprime = |step| [3, 5, 7].iter().all(|prime| step % prime != 0);
        let babies = Vec::from_iter(babies.filter(|&(step, _)| is_coprime(step)));
        let stride = self.multiple(point, STRIDE);
        let mut product = ring.one();
        for giant in self.progression(stride, self.double(stride), stride).take(STRIDES) {
            for (_, baby) in &babies {
                let gap = ring.minus(ring.times(giant.x, baby.z), ring.times(baby.x, giant.z));
                product = ring.times(product, gap);
            }
        }
        product
    }
}
