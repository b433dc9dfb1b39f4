use crate::oracles::geometry::{assert_close, gap, points, squared_distance, turn};
use snippets::{enclosing_circle::enclosing_circle, point::Point, random::Random};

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
