use crate::oracles::geometry::{
    assert_close, gap, grid_points, points, squared_distance, turn, Layout,
};
use crate::panic_message;
use snippets::enclosing_circle::{enclosing_circle, EnclosingCircle};
use snippets::{bigint::BigInt, point::Point, random::Random};
use std::cmp::Ordering;

const FAR: i64 = 4_000_000_000_000_000_000;

/// The radius for all points is the greatest for any three. Theirs is half the longest side, or the
/// circumradius if their triangle is acute.
fn radius_by_triples(points: &[Point]) -> f64 {
    let mut radius: f64 = 0.0;
    for (i, &a) in points.iter().enumerate() {
        for (j, &b) in points[..=i].iter().enumerate() {
            for &c in &points[..=j] {
                let mut squares = [(a, b), (b, c), (c, a)].map(|(p, q)| squared_distance(p, q));
                squares.sort();
                let sides = squares.map(|square| (square as f64).sqrt());
                radius = radius.max(if squares[0] + squares[1] > squares[2] {
                    sides.iter().product::<f64>() / (2 * turn(a, b, c).abs()) as f64
                } else {
                    sides[2] / 2.0
                });
            }
        }
    }
    radius
}

#[test]
fn agrees_with_trying_every_triple() {
    let mut random = Random::new(1);
    assert_eq!(enclosing_circle::<i64>(&[]), None);
    for round in 0..4000 {
        let points = points(&mut random, 1 + round % 14);
        let expected = radius_by_triples(&points);
        let circle = enclosing_circle(&points).unwrap();
        assert_close(circle.radius, expected);
        assert!(points.iter().all(|point| gap(circle.centre, point.to_f64()) < expected + 1e-6));

        let mut shaken = |point: &Point| point.rotated(1.0 + random.float() * 1e-15);
        let turned: Vec<_> = points.iter().map(&mut shaken).collect();
        let radius = enclosing_circle(&turned).unwrap().radius;
        assert!((radius - expected).abs() < 1e-5 + expected * 1e-8, "{points:?}");
    }
}

#[test]
fn finds_the_circle_that_all_points_are_on() {
    let ring: Vec<_> =
        (0..20_000).map(|step| Point::new(1000, 0).rotated(step as f64 / 3000.0)).collect();
    assert_close(enclosing_circle(&ring).unwrap().radius, 1000.0);
}

fn big_square(a: Point, b: Point) -> BigInt {
    BigInt::from(a.x - b.x).pow(2) + BigInt::from(a.y - b.y).pow(2)
}

/// Where `point` is for the smallest circle round `fixed`, which must need them all. The centre is a
/// mean of them with positive weights, and the same mean of squared distances gives a point's power.
fn compare_by_weights(fixed: &[Point], point: Point) -> Ordering {
    let weights = match *fixed {
        [a, b, c] => {
            let [x, y, z] = [big_square(b, c), big_square(c, a), big_square(a, b)];
            vec![&x * (&y + &z - &x), &y * (&z + &x - &y), &z * (&x + &y - &z)]
        }
        _ => vec![BigInt::ONE; fixed.len()],
    };
    assert!(weights.iter().all(|weight| *weight > 0) && (fixed.len() < 2 || fixed[0] != fixed[1]));
    let mean = |from: Point| -> BigInt {
        weights.iter().zip(fixed).map(|(weight, &it)| weight * big_square(it, from)).sum()
    };
    mean(point).cmp(&mean(fixed[0]))
}

// A circle that holds every point, and is the smallest for some of them, is the smallest for all.
#[test]
fn tells_exactly_which_points_fix_it_and_lie_on_it() {
    let mut random = Random::new(2);
    let ring = [(5, 0), (4, 3), (3, 4), (0, 5), (-3, 4), (-5, 0), (-4, -3), (0, -5), (3, -4)]
        .map(Point::from);
    for round in 0..400 {
        let scale = random.pick(&[1, 1 << 30, FAR / 5 - 1]);
        let mut point = || match round % 4 {
            0 => Point::new(random.pick(&[-FAR, 0, FAR - 1, FAR]), random.range(-FAR..=FAR)),
            1 => random.pick(&ring) * scale + Point::new(random.range(-1..=1), 0),
            _ => random.pick(&ring) * scale,
        };
        let (probe, points) = (point(), Vec::from_iter((0..1 + round % 7).map(|_| point())));
        let found = EnclosingCircle::new(&points).unwrap();
        assert!(found.fixed_by().windows(2).all(|pair| pair[0] < pair[1]));
        let fixed = Vec::from_iter(found.fixed_by().iter().map(|&index| points[index]));
        for &point in points.iter().chain([&probe]) {
            let expected = compare_by_weights(&fixed, point);
            assert_eq!(
                (found.contains(point), found.passes_through(point)),
                (expected.is_le(), expected.is_eq())
            );
        }
        assert!(points
            .iter()
            .all(|&point| found.contains(point) && found.circle().contains(point.to_f64())));
        assert_eq!(enclosing_circle(&points), Some(found.circle()));
    }
}

#[test]
fn floats_at_any_scale_have_the_radius_of_the_integers_and_are_contained() {
    let mut random = Random::new(3);
    for round in 0..600 {
        let (layout, exact) = (Layout::new(&mut random), grid_points(&mut random, 1 + round % 6));
        let rounded = layout.copies(&mut random, &exact.repeat(3));
        let circle = enclosing_circle(&rounded).unwrap();
        assert!(
            (circle.radius - radius_by_triples(&exact) * layout.step.abs()).abs()
                < 1e-9 + 4.0 * layout.rounding()
        );
        assert!(rounded.iter().all(|&point| circle.contains(point)));
    }
}

#[test]
fn a_thin_triangle_has_its_centre_and_a_large_one_its_corners() {
    let thin = [(-1e6, 0.0), (1e6, 0.0), (1e6, 44.0)].map(Point::from);
    assert_eq!(enclosing_circle(&thin).unwrap().centre, Point::new(0.0, 22.0));
    let large = [(-1568704, -1436389), (-2813407, -8135058), (7807075, -8564765)].map(Point::from);
    let circle = enclosing_circle::<i64>(&large).unwrap();
    assert!(large.iter().all(|point| circle.contains(point.to_f64())));
}

#[test]
fn refuses_what_it_cannot_decide() {
    let message = panic_message(|| EnclosingCircle::new(&[Point::new(0, -FAR - 1)]));
    assert_eq!(message, "the coordinate -4000000000000000001 is past 4e18");
    let message = panic_message(|| enclosing_circle(&[Point::new(f64::NAN, 0.0)]));
    assert_eq!(message, "a coordinate is not finite");
}
