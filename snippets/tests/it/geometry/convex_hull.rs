use crate::oracles::geometry::{
    floats, gift_wrapping, grid_point, grid_points, inexact, is_between, points, squared_distance,
    Layout,
};
use snippets::convex_hull::{convex_hull, hull_boundary};
use snippets::polygon::{locate_in_convex, Location};
use snippets::{point::Point, random::Random};
use std::collections::BTreeSet;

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

#[test]
fn floats_at_any_scale_have_the_hull_of_the_integers() {
    let mut random = Random::new(4);
    for round in 0..600 {
        let (layout, exact) =
            (Layout::new(&mut random), grid_points(&mut random, round % 9).repeat(2));
        let (rounded, corners) = (layout.copies(&mut random, &exact), gift_wrapping(&exact));
        layout.assert_same(&convex_hull(&rounded), &floats(&corners));
        let ring = || corners.iter().zip(corners.iter().cycle().skip(1));
        let mut boundary = Vec::from_iter(BTreeSet::from_iter(exact));
        boundary.retain(|&point| ring().any(|(&a, &b)| is_between(a, b, point)));
        layout.assert_same(&hull_boundary(&rounded), &floats(&boundary));
    }
}

#[test]
fn many_small_bends_do_not_add_up_to_a_lost_point() {
    let arc = (0..1000).map(|step| Point::new(1e-3, 0.0).rotated(f64::from(step) * 1e-4));
    let points: Vec<_> = arc.chain([Point::new(0.0, 0.0)]).collect();
    let hull = convex_hull(&points);
    assert!(points.iter().all(|&point| locate_in_convex(&hull, point) == Location::Boundary));
    assert_eq!(hull_boundary(&points).len(), points.len());
}

#[test]
fn two_points_a_rounding_apart_make_no_dent() {
    let corners = [(-900000.1, 300000.3), (999999.2, -999999.3), (900000.9, 600000.2)];
    let twins = [(658993.1, -681802.8), (658993.1000000001, -681802.8000000002)];
    let points = Vec::from_iter(corners.into_iter().chain(twins).map(Point::from));
    assert_eq!(convex_hull(&points), corners.map(Point::from));
}

#[test]
fn a_far_point_does_not_blur_the_corners_near_the_origin() {
    let corners = [(0.0, 1e-7), (1e-7, 0.0), (1e9, 1e8), (1e8, 1e9)].map(Point::from);
    assert_eq!(convex_hull(&corners), corners);
    assert_eq!(hull_boundary(&corners), corners);
}
