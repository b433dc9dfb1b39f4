use crate::oracles::geometry::{grid_points, points, squared_distance, turn, LIMIT};
use crate::panic_message;
use snippets::angle_sort::{compare_angles, sort_by_angle};
use snippets::{point::Point, random::Random};
use std::cmp::Ordering;

const ORIGIN: Point = Point::new(0, 0);

fn exact_order(a: Point, b: Point) -> Ordering {
    let zone = |p: Point| if p.y == 0 && p.x < 0 { 2 } else { p.y.signum() };
    zone(a).cmp(&zone(b)).then(0.cmp(&turn(ORIGIN, a, b)))
}

#[test]
fn agrees_with_cross_products() {
    let mut random = Random::new(1);
    for len in (0..200).chain([3000]) {
        let mut sorted = points(&mut random, len);
        for pair in sorted.windows(2) {
            assert_eq!(compare_angles(pair[0], pair[1]), exact_order(pair[0], pair[1]));
        }
        let mut expected = sorted.clone();
        expected.sort_by_key(|&point| squared_distance(ORIGIN, point));
        expected.sort_by(|&a, &b| exact_order(a, b));
        sort_by_angle(&mut sorted);
        assert_eq!(sorted, expected);
    }
}

#[test]
fn parts_angles_that_floats_cannot() {
    let (a, b) = (Point::new(LIMIT - 1, LIMIT - 2), Point::new(LIMIT, LIMIT - 1));
    assert_eq!((a.angle(), compare_angles(a, b)), (b.angle(), Ordering::Less));
}

#[test]
fn sorts_floats_with_either_zero() {
    let sorted = [(-1.0, -0.1), (0.0, -2.0), (-0.0, -0.0), (0.5, -0.0), (0.1, 7.0), (-3.0, -0.0)];
    let mut points = sorted.map(Point::from);
    points.reverse();
    sort_by_angle(&mut points);
    assert_eq!(points, sorted.map(Point::from));
}

#[test]
fn refuses_what_it_cannot_order() {
    let message = panic_message(|| compare_angles(Point::new(1 << 53, 0), ORIGIN));
    assert_eq!(message, "Point { x: 9007199254740992, y: 0 } is too far out to sort exactly");
    let message = panic_message(|| compare_angles(Point::new(f64::NAN, 0.0), Point::default()));
    assert_eq!(message, "a coordinate is not finite");
}

#[test]
fn floats_at_any_scale_are_in_the_order_of_the_integers_but_for_ties() {
    let mut random = Random::new(2);
    for step in [1e-3, 0.1, 0.3, 70.7, 333_333.3] {
        let mut rounded =
            Vec::from_iter(grid_points(&mut random, 300).iter().map(|point| point.to_f64() * step));
        sort_by_angle(&mut rounded);
        let exact = |point: Point<f64>| {
            Point::new((point.x / step).round() as i64, (point.y / step).round() as i64)
        };
        assert!(rounded.windows(2).all(|pair| exact_order(exact(pair[0]), exact(pair[1])).is_le()));
    }
}
