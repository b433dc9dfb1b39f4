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
