//! Points that are hard for geometry, and plain arithmetic to check it by.

use snippets::{point::Point, random::Random};

pub const LIMIT: i64 = 1_000_000_000;

/// Points of one random kind: crowded, spread out, nearly in line, in line, or at the limit.
pub fn points(random: &mut Random, len: usize) -> Vec<Point> {
    let (kind, slope) = (random.range(0..6), random.range(-2..=2));
    let mut point = || {
        let (near, far) = (random.range(-3..=3i64), random.range(-LIMIT..=LIMIT));
        let mut extreme = || random.pick(&[-LIMIT, 1 - LIMIT, 0, LIMIT - 1, LIMIT]);
        match kind {
            0 => Point::new(extreme(), extreme()),
            1 => Point::new(near, random.range(-3..=3)),
            2 => Point::new(far, random.range(-LIMIT..=LIMIT)),
            3 => Point::new(far / 2, far / 2 + near),
            4 => Point::new(near, far),
            _ => Point::new(near, near * slope),
        }
    };
    (0..len).map(|_| point()).collect()
}

/// A point of a small grid, where touching and collinear cases are common.
pub fn grid_point(random: &mut Random) -> Point {
    Point::new(random.range(-3..=3), random.range(-3..=3))
}

/// A scaled and shifted copy, which has the same shape but for rounding.
pub fn inexact(point: Point) -> Point<f64> {
    Point::new(point.x as f64 * 0.1 + 0.7, point.y as f64 * 0.1 - 0.3)
}

/// A way to lay the small grid out in floats: in tenths, at a scale from 10⁻³ to 10⁹, near the origin
/// or far from it, and perhaps negated. The integers say what is true of the copy but for rounding.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// What 1 becomes. It may be negative, which turns the grid by half a turn.
    pub step: f64,
    origin: Point<f64>,
}

impl Layout {
    pub fn new(random: &mut Random) -> Self {
        let steps = [1e-3, 0.1, 0.3, 1.0, 70.7, 123_456.7, 333_333.3, 7_654_321.9, 333_333_333.1];
        let step = random.pick(&steps);
        // At 10⁹ the tolerance would blur a grid of thousandths.
        let far = match step {
            _ if step > 1e8 => 0.4,
            _ if step < 0.1 => 999_000.1,
            _ => random.pick(&[999_000.1, 31_000_000.7, 970_000_000.1]),
        };
        let [x, y] = [(); 2].map(|()| random.pick(&[0.0, 0.7, -0.7, far, -far]));
        Self { step: step * random.pick(&[1.0, -1.0]), origin: Point::new(x, y) }
    }

    /// About one rounding of its greatest coordinates.
    pub fn rounding(self) -> f64 {
        f64::EPSILON * (self.origin.length() + 3.0 * self.step.abs())
    }

    pub fn exact(self, point: Point<f64>) -> Point<f64> {
        Point::new(point.x * self.step + self.origin.x, point.y * self.step + self.origin.y)
    }

    /// Two copies of one point may be a rounding apart.
    pub fn copy(self, random: &mut Random, point: Point) -> Point<f64> {
        let Point { x, y } = self.exact(point.to_f64());
        let mut shaken =
            |value: f64| value * (1.0 + random.pick(&[-0.5, 0.0, 0.0, 0.6]) * f64::EPSILON);
        Point::new(shaken(x), shaken(y))
    }

    pub fn copies(self, random: &mut Random, points: &[Point]) -> Vec<Point<f64>> {
        points.iter().map(|&point| self.copy(random, point)).collect()
    }

    /// `found` are copies of `expected`, in any order.
    #[track_caller]
    pub fn assert_same(self, found: &[Point<f64>], expected: &[Point<f64>]) {
        let is_found = |&point: &Point<f64>| {
            found.iter().any(|&it| gap(it, self.exact(point)) < 1e-9 + 2000.0 * self.rounding())
        };
        assert!(
            found.len() == expected.len() && expected.iter().all(is_found),
            "{found:?} are not {expected:?} under {self:?}"
        );
    }
}

/// A point whose size is anything from 10⁻³ to 10⁹.
pub fn near_or_far(random: &mut Random) -> Point<f64> {
    let size = random.pick(&[1e-3, 1.0, 1e3, 1e6, 1e9, 1e9]);
    Point::new(2.0 * random.float() - 1.0, 2.0 * random.float() - 1.0) * size
}

pub fn grid_points(random: &mut Random, len: usize) -> Vec<Point> {
    (0..len).map(|_| grid_point(random)).collect()
}

pub fn floats(points: &[Point]) -> Vec<Point<f64>> {
    points.iter().map(|point| point.to_f64()).collect()
}

/// The corners of the hull, anticlockwise from the least.
pub fn gift_wrapping(points: &[Point]) -> Vec<Point> {
    let mut hull = Vec::from_iter(points.iter().copied().min());
    while let Some(&last) = hull.last() {
        let distance = |point| squared_distance(last, point);
        let wider = |a: &&Point, b: &&Point| {
            turn(last, **a, **b).cmp(&0).then(distance(**a).cmp(&distance(**b)))
        };
        match points.iter().filter(|&&point| point != last).max_by(wider) {
            Some(&next) if next != hull[0] => hull.push(next),
            _ => break,
        }
    }
    hull
}

/// Twice the signed area of a triangle.
pub fn turn(a: Point, b: Point, c: Point) -> i128 {
    let term = |p: Point, q: Point| p.x as i128 * q.y as i128 - p.y as i128 * q.x as i128;
    term(a, b) + term(b, c) + term(c, a)
}

pub fn is_between(a: Point, b: Point, point: Point) -> bool {
    turn(a, b, point) == 0 && (a.min(b)..=a.max(b)).contains(&point)
}

pub fn squared_distance(a: Point, b: Point) -> i128 {
    ((a.x - b.x) as i128).pow(2) + ((a.y - b.y) as i128).pow(2)
}

pub fn squared_distances(points: &[Point]) -> impl Iterator<Item = i128> + '_ {
    (0..points.len()).flat_map(move |j| (0..j).map(move |i| squared_distance(points[i], points[j])))
}

pub fn gap(a: Point<f64>, b: Point<f64>) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{found} != {expected}");
}

/// Tenths at several scales, with their negatives and their neighbours a rounding away.
pub fn close_floats() -> Vec<f64> {
    let values = [0.0, 1e-3, 0.1, 0.3, 0.4, 999_999.9f64];
    let neighbours =
        values.map(|value| [1, 0, 2].map(|up| f64::from_bits(value.to_bits() + up))).concat();
    let negatives = neighbours.iter().map(|value| -value);
    negatives.chain(neighbours.clone()).chain([f64::INFINITY, f64::NEG_INFINITY]).collect()
}
