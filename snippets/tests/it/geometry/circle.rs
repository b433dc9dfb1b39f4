use crate::oracles::geometry::{
    assert_close, gap, grid_point, inexact, points, squared_distance, turn, LIMIT,
};
use crate::panic_message;
use snippets::circle::{circumcircle, Circle};
use snippets::{line::Line, point::Point, random::Random, scanner::Scanner};
use std::cmp::Ordering;
use std::f64::consts::PI;

const HUGE: i64 = LIMIT / 5;

/// A small circle, a huge copy and an inexact one.
fn copies(random: &mut Random) -> (Circle, Circle, Circle<f64>) {
    let (centre, radius) = (grid_point(random), random.range(0..=5));
    let rounded = Circle::new(inexact(centre), radius as f64 * 0.1);
    (Circle::new(centre, radius), Circle::new(centre * HUGE, radius * HUGE), rounded)
}

fn assert_on(circle: Circle, points: &[Point<f64>]) {
    for &point in points {
        assert_close(gap(circle.centre.to_f64(), point), circle.radius as f64);
    }
}

#[test]
fn meets_lines() {
    let mut random = Random::new(1);
    for _ in 0..10_000 {
        let (circle, huge, rounded) = copies(&mut random);
        let (a, b) = (grid_point(&mut random), grid_point(&mut random));
        let radius_squared = circle.radius.pow(2) as i128;
        let contains = [circle.contains(a), huge.contains(a * HUGE), rounded.contains(inexact(a))];
        assert_eq!(contains, [squared_distance(circle.centre, a) <= radius_squared; 3]);
        if a == b {
            continue;
        }
        let reach = radius_squared * squared_distance(a, b) - turn(a, b, circle.centre).pow(2);
        let count = (reach.signum() + 1) as usize;
        let found = circle.line_intersections(Line::new(a, b));
        assert_eq!(found.len(), count);
        assert_eq!(huge.line_intersections(Line::new(a * HUGE, b * HUGE)).len(), count);
        assert_eq!(rounded.line_intersections(Line::new(inexact(a), inexact(b))).len(), count);
        assert_on(circle, &found);
        assert!(found.iter().all(|&point| Line::new(a.to_f64(), b.to_f64()).contains(point)));
        assert!(count < 2 || (found[1] - found[0]).dot((b - a).to_f64()) > 0.0);
    }
}

#[test]
fn meets_circles() {
    let mut random = Random::new(2);
    for _ in 0..10_000 {
        let ((a, huge_a, rounded_a), (b, huge_b, rounded_b)) =
            (copies(&mut random), copies(&mut random));
        let apart = squared_distance(a.centre, b.centre) as i64;
        let count = match (
            apart.cmp(&(a.radius - b.radius).pow(2)),
            apart.cmp(&(a.radius + b.radius).pow(2)),
        ) {
            _ if a == b && a.radius > 0 => None,
            (Ordering::Greater, Ordering::Less) => Some(2),
            (Ordering::Less, _) | (_, Ordering::Greater) => Some(0),
            _ => Some(1),
        };
        let results =
            [a.intersections(b), huge_a.intersections(huge_b), rounded_a.intersections(rounded_b)];
        assert_eq!(results.map(|found| found.map(|points| points.len())), [count; 3]);
        let found = a.intersections(b).unwrap_or_default();
        assert_on(a, &found);
        assert_on(b, &found);
        assert!(found.len() < 2 || (b.centre - a.centre).to_f64().cross(found[1] - found[0]) > 0.0);
    }
}

#[test]
fn overlap_agrees_with_thin_slices() {
    let mut random = Random::new(3);
    for _ in 0..300 {
        let (a, b) = (copies(&mut random).0, copies(&mut random).0);
        let slices = (-8000..8000).map(|step| {
            let [(low_a, high_a), (low_b, high_b)] = [a, b].map(|Circle { centre, radius }| {
                let x = (step as f64 + 0.5) / 1000.0 - centre.x as f64;
                let half = (radius.pow(2) as f64 - x * x).max(0.0).sqrt();
                (centre.y as f64 - half, centre.y as f64 + half)
            });
            (high_a.min(high_b) - low_a.max(low_b)).max(0.0) / 1000.0
        });
        assert!((a.overlap_area(b) - slices.sum::<f64>()).abs() < 1e-3, "{a:?} {b:?}");
    }
}

// The areas were worked out with 60 decimal digits.
#[test]
fn a_sliver_between_huge_circles_keeps_its_digits() {
    let left = Circle::new((-LIMIT, 0), LIMIT);
    for (y, area) in [(1_999_999, 0.866_024_970_772), (1_998_999, 42_195.297_230_87)] {
        let found = left.overlap_area(Circle::new((999_999_000, y), LIMIT));
        assert!((found / area - 1.0).abs() < 1e-10, "{found}");
    }
    // So large a circle halves a small one that is centred on it.
    let half = left.overlap_area(Circle::new((0, 0), 1));
    assert!((half - PI / 2.0).abs() < 1e-9, "{half}");
}

#[test]
fn a_circumcircle_passes_through_its_points() {
    let mut random = Random::new(4);
    for _ in 0..5000 {
        let [a, b, c] = points(&mut random, 3)[..] else { unreachable!() };
        let circle = circumcircle(a, b, c);
        assert_eq!(circle.is_none(), turn(a, b, c) == 0);
        if let Some(Circle { centre, radius }) = circle {
            assert!([a, b, c]
                .iter()
                .all(|p| (gap(centre, p.to_f64()) - radius).abs() < 1e-6 + radius * 1e-14));
        }
    }
}

#[test]
fn a_hair_counts_at_the_limit() {
    let circle = Circle::new((0, 0), LIMIT);
    assert!(!circle.contains(Point::new(LIMIT, 1)));
    assert_eq!(circle.line_intersections(Line::new((LIMIT, 0), (LIMIT - 1, LIMIT))).len(), 2);
    assert_eq!(circle.intersections(Circle::new((LIMIT, 1), 0)), Some(vec![]));
}

#[test]
fn is_read_with_a_radius_that_is_not_negative() {
    let circle: Circle = Scanner::new(&b"1 2 3"[..]).read();
    assert_eq!((circle, circle.area()), (Circle::new((1, 2), 3), 9.0 * PI));
    assert_eq!(panic_message(|| Circle::new((0, 0), -1)), "the radius -1 is negative");
}
