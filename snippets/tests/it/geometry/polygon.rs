use crate::oracles::geometry::{
    gift_wrapping, grid_point, grid_points, inexact, is_between, points, turn, Layout, LIMIT,
};
use crate::panic_message;
use snippets::polygon::{
    area, doubled_signed_area, edges, locate, locate_in_convex, perimeter, Location,
};
use snippets::{convex_hull::convex_hull, point::Point, random::Random};

/// Each triangle of a fan from far away flips what it covers. No given point is on its spokes.
fn locate_by_fan(polygon: &[Point], point: Point) -> Location {
    let apex = Point::new(100_000_000_003, 7_000_000_000_001);
    let mut location = Location::Outside;
    for (index, &a) in polygon.iter().enumerate() {
        let b = polygon[(index + 1) % polygon.len()];
        let turns = [(apex, a), (a, b), (b, apex)].map(|(p, q)| turn(p, q, point).signum());
        if is_between(a, b, point) {
            return Location::Boundary;
        } else if turns == [1; 3] || turns == [-1; 3] {
            location =
                if location == Location::Inside { Location::Outside } else { Location::Inside };
        }
    }
    location
}

#[test]
fn locates_points_in_any_polygon_and_in_hulls() {
    let mut random = Random::new(1);
    for round in 0..15_000 {
        let mut polygon = points(&mut random, 1 + round % 14);
        let point = polygon.pop().unwrap();
        assert_eq!(locate(&polygon, point), locate_by_fan(&polygon, point));
        let hull = convex_hull(&polygon);
        assert_eq!(locate_in_convex(&hull, point), locate_by_fan(&hull, point));
    }
}

#[test]
fn floats_forgive_rounding() {
    let mut random = Random::new(2);
    let copy = |polygon: &[Point]| Vec::from_iter(polygon.iter().copied().map(inexact));
    for round in 0..5000 {
        let polygon: Vec<_> = (0..round % 9).map(|_| grid_point(&mut random)).collect();
        let (hull, point) = (convex_hull(&polygon), grid_point(&mut random));
        assert_eq!(locate(&copy(&polygon), inexact(point)), locate_by_fan(&polygon, point));
        assert_eq!(locate_in_convex(&copy(&hull), inexact(point)), locate_by_fan(&hull, point));
    }
}

#[test]
fn measures_a_skyline_by_its_columns() {
    let mut random = Random::new(3);
    for width in 0..50 {
        let heights: Vec<i64> = (0..width).map(|_| random.range(1..LIMIT)).collect();
        let roofs = (0..).zip(&heights).flat_map(|(x, &y)| [(x, y), (x + 1, y)]);
        let mut polygon: Vec<_> = roofs.chain([(width, 0), (0, 0)]).map(Point::from).collect();
        let cells: i64 = heights.iter().sum();
        assert_eq!((doubled_signed_area(&polygon), area(&polygon)), (-2 * cells, cells as f64));
        polygon.reverse();
        assert_eq!(doubled_signed_area(&polygon), 2 * cells);
        let walls: i64 =
            [&[0], &heights[..], &[0]].concat().windows(2).map(|w| (w[0] - w[1]).abs()).sum();
        assert_eq!(perimeter(&polygon), (walls + 2 * width) as f64);
    }
    assert_eq!((area::<f64>(&[]), perimeter::<i64>(&[])), (0.0, 0.0));
}

#[test]
fn only_the_whole_area_needs_to_fit() {
    let square = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|corner| Point::from(corner) * LIMIT);
    assert_eq!(doubled_signed_area(&square), 8 * LIMIT * LIMIT);
    let mut winding = square.repeat(3);
    let message = panic_message(|| area(&winding));
    assert_eq!(message, "the coordinates are too large for exact arithmetic");
    winding.extend([0, 3, 2, 1, 0, 3, 2, 1].map(|corner| square[corner]));
    assert_eq!(doubled_signed_area(&winding), 8 * LIMIT * LIMIT);
}

#[test]
fn edges_close_the_ring() {
    let corners = [(0, 0), (4, 0), (0, 3)].map(Point::from);
    for len in 0..=3 {
        let expected = (0..len).map(|index| (corners[index], corners[(index + 1) % len]));
        assert!(edges(&corners[..len]).map(|edge| (edge.start, edge.end)).eq(expected));
    }
}

#[test]
fn floats_at_any_scale_are_located_as_the_integers_are() {
    let mut random = Random::new(4);
    for round in 0..1500 {
        let (layout, polygon) = (Layout::new(&mut random), grid_points(&mut random, round % 9));
        let (hull, point) = (gift_wrapping(&polygon), grid_point(&mut random));
        let (rounded, copy) =
            (layout.copies(&mut random, &polygon), layout.copy(&mut random, point));
        assert_eq!(locate(&rounded, copy), locate_by_fan(&polygon, point));
        assert_eq!(locate_in_convex(&convex_hull(&rounded), copy), locate_by_fan(&hull, point));
        let doubled: i128 =
            (2..polygon.len()).map(|i| turn(polygon[0], polygon[i - 1], polygon[i])).sum();
        assert!(
            (doubled_signed_area(&rounded) / layout.step.powi(2) - doubled as f64).abs() < 1e-4
        );
    }
}

#[test]
fn both_ways_to_locate_agree_round_sharp_corners_and_short_edges() {
    let needle = [(0.0, 0.0), (1e6, -0.5), (1e6, 0.5)].map(Point::from);
    assert_eq!(locate_in_convex(&needle, Point::new(-0.001, 0.0)), Location::Outside);

    let mut random = Random::new(5);
    let sizes = [0.0, 3e-10, 1e-9, 3e-9, 1e-8, 1e-6, 1e-3, 1.0, 1e3, 5e5];
    let offset = |random: &mut Random, [width, height]: [f64; 2]| {
        Point::new((2.0 * random.float() - 1.0) * width, (2.0 * random.float() - 1.0) * height)
    };
    for round in 0..300 {
        let (extent, angle) =
            ([(); 2].map(|()| random.pick(&sizes)), random.pick(&[0.0, 0.3, 2.0]));
        let mut points =
            Vec::from_iter((0..3 + round % 5).map(|_| offset(&mut random, extent).rotated(angle)));
        for _ in 0..round % 4 {
            let size = random.pick(&sizes);
            points.push(random.pick(&points) + offset(&mut random, [size; 2]));
        }
        let mut hull = convex_hull(&points);
        assert!(points.iter().all(|&point| locate(&hull, point) != Location::Outside));
        for _ in 0..10 {
            hull.rotate_left(1);
            let (from, size) = (random.pick(&hull), random.pick(&sizes));
            let along =
                (random.pick(&hull) - from) * random.pick(&[0.0, 1e-9, -1e-9, -1e-12, 0.5, -1.0]);
            let point = from + along + offset(&mut random, [size; 2]);
            assert_eq!(locate_in_convex(&hull, point), locate(&hull, point), "{hull:?} {point:?}");
        }
    }
}

#[test]
fn a_polygon_can_change_once_an_edge_is_found() {
    let mut polygon = vec![Point::new(0, 0), Point::new(4, 2)];
    if let Some(edge) = edges(&polygon).find(|edge| edge.start < edge.end) {
        polygon.push((edge.start + edge.end) / 2);
    }
    assert_eq!(polygon[2], Point::new(2, 1));
}

#[test]
fn a_convex_polygon_may_run_either_way_with_corners_repeated_or_in_line() {
    let mut random = Random::new(6);
    for round in 0..1200 {
        let (layout, hull) =
            (Layout::new(&mut random), gift_wrapping(&grid_points(&mut random, 1 + round % 12)));
        // In units of a twelfth, each edge has many points to choose corners from.
        let mut polygon = Vec::new();
        for edge in edges(&hull) {
            let most = random.pick(&[0, 2, 30]);
            let mut steps = Vec::from_iter((0..most).map(|_| random.range(0..=12)).chain([0]));
            steps.sort_unstable();
            polygon
                .extend(steps.iter().map(|&step| edge.start * 12 + (edge.end - edge.start) * step));
        }
        let first = random.range(0..polygon.len());
        polygon.rotate_left(first);
        if random.chance(0.5) {
            polygon.reverse();
        }
        let copy = |point: Point| layout.exact(point.to_f64() / 12.0);
        let rounded = Vec::from_iter(polygon.iter().copied().map(copy));
        for _ in 0..6 {
            let [corner, any] = [random.pick(&polygon), grid_point(&mut random) * 12];
            let point = random.pick(&[corner, any, any, (corner + any) / 2]);
            let expected = locate_by_fan(&polygon, point);
            assert_eq!(locate_in_convex(&polygon, point), expected, "{polygon:?} {point:?}");
            assert_eq!(locate_in_convex(&rounded, copy(point)), expected, "{layout:?}");
        }
    }
}

#[test]
fn every_point_round_a_lens_of_many_corners_is_located() {
    let lower = (-9..9).map(|x| Point::new(x, x * x - 81));
    let mut lens = Vec::from_iter(lower.clone().chain(lower.map(|corner| -corner)));
    for _ in 0..2 {
        for (x, y) in (-10..=10i64).flat_map(|x| (-83..=83i64).map(move |y| (x, y))) {
            let expected = [Location::Inside, Location::Boundary, Location::Outside]
                [((y.abs() + x * x - 81).signum() + 1) as usize];
            assert_eq!(locate_in_convex(&lens, Point::new(x, y)), expected);
        }
        lens.reverse();
    }
}

#[test]
fn a_small_polygon_need_not_be_convex_and_a_checked_build_tells_of_a_larger() {
    let comb = |teeth: i64| {
        let top = (0..=2 * teeth).rev().map(|x| Point::new(10 * x, 100 - x % 2 * 90));
        Vec::from_iter(top.chain([(0, 0), (20 * teeth, 0)].map(Point::from)))
    };
    assert_eq!(locate_in_convex(&comb(2), Point::new(10, 50)), Location::Outside);
    if cfg!(debug_assertions) {
        let locate_at = |x| locate_in_convex(&comb(7), Point::new(x, 50));
        let message = panic_message(|| Vec::from_iter((0..140).map(locate_at)));
        assert_eq!(message, "the polygon is not convex");
    }
}
