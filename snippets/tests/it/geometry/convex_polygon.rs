use crate::oracles::geometry::{
    floats, gift_wrapping, grid_point, grid_points, is_between, points, squared_distance, turn,
    Layout,
};
use snippets::{convex_polygon::ConvexPolygon, point::Point, random::Random};

fn extreme_by_scan(hull: &[Point], direction: Point) -> Option<usize> {
    let reach = |index: &usize| (hull[*index].dot(direction), hull[*index].cross(direction));
    (0..hull.len()).max_by_key(reach)
}

fn tangents_by_scan(hull: &[Point], point: Point) -> Option<(usize, usize)> {
    if hull.iter().any(|&a| hull.iter().any(|&b| is_between(a, b, point))) {
        return None;
    }
    let nearest_with_all_on = |side: i128| {
        let is_tangent =
            |&index: &usize| hull.iter().all(|&it| turn(point, hull[index], it) * side >= 0);
        (0..hull.len()).filter(is_tangent).min_by_key(|&index| squared_distance(point, hull[index]))
    };
    nearest_with_all_on(1).zip(nearest_with_all_on(-1))
}

fn sum_by_pairs(a: &[Point], b: &[Point]) -> Vec<Point> {
    gift_wrapping(&Vec::from_iter(a.iter().flat_map(|&p| b.iter().map(move |&q| p + q))))
}

#[test]
fn queries_agree_with_trying_every_corner() {
    let mut random = Random::new(1);
    for round in 0..3000 {
        let mut points = points(&mut random, 1 + round % 13);
        let point = points.pop().unwrap();
        let (polygon, hull) = (ConvexPolygon::new(&points), gift_wrapping(&points));
        assert_eq!(Vec::from_iter(&polygon), Vec::from_iter(&hull));
        assert_eq!(polygon.tangents(point), tangents_by_scan(&hull, point), "{hull:?} {point:?}");
        for direction in
            [point, grid_point(&mut random)].into_iter().filter(|&it| it != Point::default())
        {
            assert_eq!(polygon.extreme(direction), extreme_by_scan(&hull, direction));
        }
        assert_eq!(polygon.extreme(Point::default()).is_some(), !hull.is_empty());
    }
}

#[test]
fn searches_a_polygon_with_many_corners() {
    let mut random = Random::new(2);
    let lens = Vec::from_iter(
        (-15..=15).flat_map(|x| [Point::new(x, x * x - 230), Point::new(x, 230 - x * x)]),
    );
    let polygon = ConvexPolygon::new(&lens);
    for _ in 0..100 {
        let point = Point::new(random.range(-18..=18), random.range(-300..=300));
        assert_eq!(polygon.tangents(point), tangents_by_scan(&polygon, point));
        let direction = Point::new(random.range(-40..=40), random.pick(&[-1, 1]));
        assert_eq!(polygon.extreme(direction), extreme_by_scan(&polygon, direction));
    }
}

#[test]
fn a_minkowski_sum_is_the_hull_of_all_sums() {
    let mut random = Random::new(3);
    for round in 0..1000 {
        let (a, b) = (points(&mut random, round % 7), points(&mut random, round % 6));
        let sum = ConvexPolygon::new(&a).minkowski_sum(&ConvexPolygon::new(&b));
        assert_eq!(sum[..], sum_by_pairs(&a, &b));
        assert_eq!(sum.extreme(Point::new(1, 2)), extreme_by_scan(&sum, Point::new(1, 2)));
    }
}

#[test]
fn floats_at_any_scale_agree_with_the_integers() {
    let mut random = Random::new(4);
    for round in 0..800 {
        let (layout, points) = (Layout::new(&mut random), grid_points(&mut random, 1 + round % 7));
        let polygon = ConvexPolygon::new(&layout.copies(&mut random, &points.repeat(2)));
        let (hull, point) = (gift_wrapping(&points), grid_point(&mut random));
        let found = polygon
            .tangents(layout.copy(&mut random, point))
            .map(|(i, j)| [polygon[i], polygon[j]]);
        let expected = tangents_by_scan(&hull, point).map(|(i, j)| [hull[i], hull[j]]);
        for end in 0..2 {
            layout.assert_same(
                &Vec::from_iter(found.map(|it| it[end])),
                &floats(&Vec::from_iter(expected.map(|it| it[end]))),
            );
        }

        let direction = point.to_f64() * layout.step.signum();
        let best = layout.exact(hull[extreme_by_scan(&hull, point).unwrap()].to_f64());
        assert!(
            (polygon[polygon.extreme(direction).unwrap()] - best).dot(direction).abs()
                < 1e-8 + 20.0 * layout.rounding()
        );

        let others = grid_points(&mut random, 1 + round % 4);
        let shape =
            ConvexPolygon::new(&Vec::from_iter(others.iter().map(|it| it.to_f64() * layout.step)));
        layout
            .assert_same(&polygon.minkowski_sum(&shape), &floats(&sum_by_pairs(&points, &others)));
    }
}
