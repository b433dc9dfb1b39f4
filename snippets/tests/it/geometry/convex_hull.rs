use crate::oracles::geometry::{grid_point, inexact, is_between, points, squared_distance, turn};
use snippets::convex_hull::{convex_hull, hull_boundary};
use snippets::{point::Point, polygon::locate_in_convex, random::Random};
use std::collections::BTreeSet;

fn gift_wrapping(points: &[Point]) -> Vec<Point> {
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

#[test]
fn agrees_with_gift_wrapping() {
    let mut random = Random::new(1);
    for len in (0..3000).map(|round| round % 15).chain(15..300) {
        let points = points(&mut random, len);
        let corners = gift_wrapping(&points);
        assert_eq!(convex_hull(&points), corners);

        let (mut boundary, mut unseen) = (Vec::new(), BTreeSet::from_iter(points.clone()));
        for (index, &a) in corners.iter().enumerate() {
            let b = corners[(index + 1) % corners.len()];
            let mut edge = points.clone();
            edge.retain(|point| is_between(a, b, *point) && unseen.remove(point));
            edge.sort_by_key(|&point| squared_distance(a, point));
            boundary.extend(edge);
        }
        assert_eq!(hull_boundary(&points), boundary);
    }
}

#[test]
fn keeps_every_point_of_a_parabola() {
    let parabola: Vec<_> = (-10_000..=10_000).map(|x| Point::new(x, x * x)).collect();
    let mut shuffled = parabola.clone();
    Random::new(2).shuffle(&mut shuffled);
    assert_eq!(convex_hull(&shuffled), parabola);
}

#[test]
fn keeps_a_float_corner_on_a_nearly_upright_edge() {
    let points = [(0.0, 0.0), (1e-17, 5.0), (2e-17, 2.0), (3.0, 1.0)].map(Point::from);
    assert_eq!(convex_hull(&points), [points[0], points[3], points[1]]);
}

#[test]
fn rounding_makes_no_corner_and_hides_no_boundary_point() {
    let mut random = Random::new(3);
    for round in 0..4000 {
        let exact: Vec<_> = (0..round % 14).map(|_| grid_point(&mut random)).collect();
        let angle = random.pick(&[0.0, 1.0, std::f64::consts::FRAC_PI_2]);
        let moved = |point| inexact(point).rotated(angle);
        let rounded: Vec<_> = exact.iter().copied().map(moved).collect();
        let (corners, found) = (gift_wrapping(&exact), convex_hull(&rounded));
        assert!(found.iter().all(|&corner| found[0] <= corner));
        for (exact, found) in
            [(&corners, &found), (&hull_boundary(&exact), &hull_boundary(&rounded))]
        {
            let mut expected: Vec<_> = exact.iter().copied().map(moved).collect();
            let start = expected.iter().position(|&point| point == found[0]).unwrap_or(0);
            if corners.len() == 2 && start > 0 {
                expected.reverse();
            } else {
                expected.rotate_left(start);
            }
            assert_eq!(*found, expected);
        }
        let point = grid_point(&mut random);
        assert_eq!(locate_in_convex(&found, moved(point)), locate_in_convex(&corners, point));
    }
}
