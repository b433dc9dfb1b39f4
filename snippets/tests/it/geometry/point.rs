use crate::oracles::geometry::{
    assert_close, gap, grid_point, inexact, points, squared_distance, turn, Layout,
};
use crate::panic_message;
use snippets::point::{orientation, Point};
use snippets::{random::Random, scanner::Scanner, writer::Writer};
use std::f64::consts::PI;

#[test]
fn products_are_exact_up_to_the_limit() {
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let [a, b, c, d] = points(&mut random, 4)[..] else { unreachable!() };
        assert_eq!(orientation(a, b, c) as i128, turn(a, b, c).signum());
        assert_eq!((b - a).cross(d - c) as i128, turn(a, b, d) - turn(a, b, c));
        assert_eq!(a.distance_squared(b) as i128, squared_distance(a, b));
        let cosines = squared_distance(a, b) + squared_distance(a, c) - squared_distance(b, c);
        assert_eq!(2 * (b - a).dot(c - a) as i128, cosines);
        assert_close(a.distance(b), gap(a.to_f64(), b.to_f64()));
        assert_eq!(a.coincides(b), a == b);
    }
}

#[test]
fn floats_forgive_rounding_at_any_scale() {
    let mut random = Random::new(2);
    for _ in 0..5000 {
        let [a, b, c] = [(); 3].map(|()| grid_point(&mut random));
        let scale = random.pick(&[1e-5, 1.0, 1e5]);
        let [p, q, r] = [a, b, c].map(|point| inexact(point) * scale);
        assert_eq!(orientation(p, q, r) as i128, turn(a, b, c).signum());
    }
    assert!(Point::new(0.1 + 0.2, 0.0).coincides(Point::new(0.3, 0.0)));
}

#[test]
fn vectors_add_scale_and_turn() {
    let (mut a, b) = (Point::new(3, 4), Point::from((1, -2)));
    let results = [a + b, a - b, -a, a * 2, a / 2, a.perpendicular()];
    assert_eq!(results.map(<(_, _)>::from), [(4, 2), (2, 6), (-3, -4), (6, 8), (1, 2), (-4, 3)]);
    assert_eq!((a.length_squared(), a.length(), a.unit()), (25, 5.0, Point::new(0.6, 0.8)));
    assert_close(gap(Point::new(2, 0).rotated(PI / 3.0), Point::new(1.0, 3f64.sqrt())), 0.0);
    assert_eq!((2 * a, 0.5 * b.to_f64()), (Point::new(6, 8), Point::new(0.5, -1.0)));
    assert_eq!([a, b, b].into_iter().sum::<Point>(), Point::new(5, 0));
    a += b;
    a -= Point::new(4, 0);
    assert_eq!((a, a.angle()), (Point::new(0, 2), PI / 2.0));
    assert_eq!((Point::new(-1.0, -0.0).angle(), Point::new(-0.0, 0.0).angle()), (PI, 0.0));
}

#[test]
fn reads_and_prints() {
    let (whole, real): (Point, Point<f64>) = Scanner::new(&b"1 -2 0.5 3"[..]).read();
    let mut text = Vec::new();
    Writer::new(&mut text).line(whole);
    assert_eq!((&text[..], &*format!("{real:.2}")), (&b"1 -2\n"[..], "0.50 3.00"));
}

#[test]
fn names_overflow_and_a_missing_direction() {
    let (origin, far, edge) =
        (Point::new(0, 0), Point::new(1 << 32, 1 << 32), Point::new(i64::MIN, 0));
    for message in [
        panic_message(|| orientation(origin, far, far)),
        panic_message(|| origin.distance_squared(far)),
        panic_message(|| edge + edge),
        panic_message(|| -edge),
    ] {
        assert_eq!(message, "the coordinates are too large for exact arithmetic");
    }
    let (nan, zero) = (Point::new(f64::NAN, 0.0), Point::default());
    assert_eq!(panic_message(|| orientation(zero, zero, nan)), "a coordinate is not finite");
    assert_eq!(panic_message(|| origin.unit()), "the zero vector has no direction");
}

#[test]
fn sums_by_reference_and_scales_in_place() {
    let mut total: Point = [Point::new(1, 2), Point::new(3, -7)].iter().sum();
    total *= 3;
    total /= 2;
    assert_eq!(total, Point::new(6, -7));
}

#[test]
fn floats_at_any_scale_turn_as_the_integers_do() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let (layout, [a, b, c]) =
            (Layout::new(&mut random), [(); 3].map(|()| grid_point(&mut random)));
        let [p, q, r] = [a, b, c].map(|point| layout.copy(&mut random, point));
        assert_eq!(orientation(p, q, r) as i128, turn(a, b, c).signum());
        assert_eq!(p.coincides(q), a == b);
    }
}

#[test]
fn the_tolerance_is_the_same_from_every_corner() {
    for (height, expected) in [(0.9e-9, 0), (1.1e-9, 1)] {
        let [a, b, c] = [(-5.0, 0.0), (5.0, 0.0), (0.0, height)].map(Point::from);
        assert_eq!(
            [orientation(a, b, c), orientation(b, c, a), orientation(c, a, b)],
            [expected; 3]
        );
    }
}
