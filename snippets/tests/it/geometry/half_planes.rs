use crate::oracles::geometry::{
    assert_close, floats, gap, gift_wrapping, grid_point, grid_points, points, turn, Layout, LIMIT,
};
use snippets::half_planes::{cut_polygon, half_plane_intersection, Region};
use snippets::polygon::{area, doubled_signed_area};
use snippets::{fraction::Fraction, line::Line, point::Point, random::Random};

type Ends = (Point, Point);

/// Tries the point where each two lines meet against all the lines. The corners are in any order.
fn region_by_pairs(lines: &[Ends]) -> Region {
    let mut corners = Vec::new();
    for &(a, b) in lines {
        for &(c, d) in lines {
            let (a_height, b_height) = (turn(c, d, a), turn(c, d, b));
            let holds = |&(p, q): &Ends| turn(p, q, b) * a_height >= turn(p, q, a) * b_height;
            if a_height > b_height && lines.iter().all(holds) {
                let mix = |a: i64, b: i64| {
                    Fraction::new(b as i128 * a_height - a as i128 * b_height, a_height - b_height)
                };
                corners.push((mix(a.x, b.x), mix(a.y, b.y)));
            }
        }
    }
    corners.sort();
    corners.dedup();
    let holds_start = |&(a, _): &Ends| lines.iter().all(|&(p, q)| turn(p, q, a) >= 0);
    let is_way_out = |a, b| lines.iter().all(|&(p, q)| turn(p, q, b) >= turn(p, q, a));
    if !lines.is_empty() && corners.is_empty() && !lines.iter().any(holds_start) {
        Region::Empty
    } else if lines.is_empty() || lines.iter().any(|&(a, b)| is_way_out(a, b) || is_way_out(b, a)) {
        Region::Unbounded
    } else {
        Region::Bounded(corners.iter().map(|(x, y)| Point::new(x.to_f64(), y.to_f64())).collect())
    }
}

/// Lines through pairs of `points`. Often all of them keep one or two of those, so that regions of
/// every kind are common.
fn lines_through(random: &mut Random, points: &[Point], count: usize) -> Vec<Ends> {
    let (kept, mut lines) = (&points[..random.range(0..3)], Vec::new());
    for _ in 0..count {
        let (a, b) = (random.pick(points), random.pick(points));
        let keeps = |&(a, b): &Ends| a != b && kept.iter().all(|&point| turn(a, b, point) >= 0);
        lines.extend([(a, b), (b, a)].into_iter().find(keeps));
    }
    lines
}

fn kind(region: &Region) -> usize {
    match region {
        Region::Empty => 0,
        Region::Bounded(corners) => corners.len().min(3),
        Region::Unbounded => 4,
    }
}

#[test]
fn integers_agree_with_trying_every_corner() {
    let (mut random, mut kinds) = (Random::new(1), [0; 5]);
    for round in 0..2000 {
        let points = points(&mut random, 4 + round % 5);
        let ends = lines_through(&mut random, &points, round % 12);
        let lines = Vec::from_iter(ends.iter().map(|&(a, b)| Line::new(a, b)));
        let expected = region_by_pairs(&ends);
        kinds[kind(&expected)] += 1;
        match (half_plane_intersection(&lines), expected) {
            (Region::Bounded(found), Region::Bounded(expected)) => {
                let are_near = |a: Point<f64>, b| gap(a, b) < 1e-5 + 1e-14 * a.length();
                assert!(
                    found.len() == expected.len() && are_near(found[0], expected[0]),
                    "{ends:?}"
                );
                assert!(
                    expected.iter().all(|&a| found.iter().any(|&b| are_near(a, b))),
                    "{ends:?}"
                );
                if points.iter().all(|point| point.length() < 10.0) {
                    let turns_left = |three: &[Point<f64>]| {
                        (three[1] - three[0]).cross(three[2] - three[0]) > 0.0
                    };
                    assert!(found.windows(3).all(turns_left));
                }
            }
            (found, expected) => assert_eq!(found, expected, "{ends:?}"),
        }
    }
    assert!(kinds.iter().all(|&count| count >= 20), "{kinds:?}");
}

#[test]
fn floats_at_any_scale_have_the_region_of_the_integers() {
    let mut random = Random::new(2);
    for round in 0..1500 {
        let (layout, points) = (Layout::new(&mut random), grid_points(&mut random, 4 + round % 5));
        let ends = lines_through(&mut random, &points, round % 12);
        let mut line =
            |&(a, b): &Ends| Line::new(layout.copy(&mut random, a), layout.copy(&mut random, b));
        match (
            half_plane_intersection(&Vec::from_iter(ends.iter().map(&mut line))),
            region_by_pairs(&ends),
        ) {
            (Region::Bounded(found), Region::Bounded(expected)) => {
                layout.assert_same(&found, &expected)
            }
            (found, expected) => assert_eq!(found, expected, "{ends:?} {layout:?}"),
        }
    }
}

#[test]
fn keeps_every_side_of_a_polygon_with_many() {
    let corners = Vec::from_iter((-1000..=1000).map(|x| Point::new(x, x * x)));
    let side = |index: usize| Line::new(corners[index], corners[(index + 1) % corners.len()]);
    let mut lines = Vec::from_iter((0..corners.len()).map(side));
    Random::new(3).shuffle(&mut lines);
    assert_eq!(half_plane_intersection(&lines), Region::Bounded(floats(&corners)));
    let lines = Vec::from_iter(lines.into_iter().map(Line::to_f64));
    assert_eq!(half_plane_intersection(&lines), Region::Bounded(floats(&corners)));
}

#[test]
fn a_cut_of_a_hull_is_the_region_of_its_sides_and_the_line() {
    let mut random = Random::new(4);
    for round in 0..800 {
        let (layout, hull) =
            (Layout::new(&mut random), gift_wrapping(&grid_points(&mut random, round % 7)));
        let (a, b) = (grid_point(&mut random), grid_point(&mut random));
        if a == b {
            continue;
        }
        let mut ends = vec![(a, b)];
        ends.extend(
            hull.iter().copied().zip(hull.iter().copied().cycle().skip(1)).filter(|(p, q)| p != q),
        );
        // Upright and level walls close the ends of a segment, and all sides of a point.
        for step in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(Point::from) {
            ends.extend(
                hull.iter().min_by_key(|&&corner| step.cross(corner)).map(|&it| (it, it + step)),
            );
        }
        let expected =
            if let Region::Bounded(corners) = region_by_pairs(&ends) { corners } else { vec![] };
        let found = cut_polygon(&hull, Line::new(a, b));
        assert!(found.len() == expected.len() && expected.iter().all(|it| found.contains(it)));
        assert!(doubled_signed_area(&found) >= 0.0);
        let line = Line::new(layout.copy(&mut random, a), layout.copy(&mut random, b));
        layout.assert_same(&cut_polygon(&layout.copies(&mut random, &hull), line), &expected);
    }
}

#[test]
fn a_cut_of_a_skyline_has_the_area_of_its_columns() {
    let mut random = Random::new(5);
    for width in 1..40 {
        let heights = Vec::from_iter((0..width).map(|_| random.range(1..6i64)));
        let roofs = (0..).zip(&heights).flat_map(|(x, &y)| [(x, y), (x + 1, y)]);
        let polygon = Vec::from_iter(roofs.chain([(width, 0), (0, 0)]).map(Point::from));
        let level = random.range(0..7);
        let above: i64 = heights.iter().map(|height| (height - level).max(0)).sum();
        assert_close(area(&cut_polygon(&polygon, Line::new((0, level), (1, level)))), above as f64);
    }
}

#[test]
fn inequalities_keep_their_digits_in_a_large_box() {
    let region = |rows: &[[f64; 3]]| {
        half_plane_intersection(&Vec::from_iter(
            rows.iter().map(|&[a, b, c]| Line::from_inequality(a, b, c)),
        ))
    };
    assert_eq!(
        region(&[[1.0, 3.0, 1e9], [-7.0, -21.0, -7e9 - 1.0], [1.0, 0.0, 0.0]]),
        Region::Empty
    );
    assert_eq!(
        region(&[[1.0, 3.0, 1e9], [-7.0, -21.0, -7e9 + 1.0], [1.0, 0.0, 0.0]]),
        Region::Unbounded
    );

    let walls = [((0.0, 1e9), (0.0, -1e9)), ((-1e9, 0.0), (1e9, 0.0)), ((1e9, -1e9), (1e9, 1e9))];
    let mut lines = walls.map(|(start, next)| Line::new(start, next)).to_vec();
    lines.push(Line::from_inequality(1.0, 3.0, 0.3));
    let Region::Bounded(found) = half_plane_intersection(&lines) else { panic!() };
    let expected = [(0.0, 0.0), (0.3, 0.0), (0.0, 0.1)].map(Point::from);
    assert!(found.len() == 3 && expected.iter().all(|&a| found.iter().any(|&b| gap(a, b) < 1e-8)));
}

#[test]
fn lines_that_all_start_at_the_origin_can_leave_just_that() {
    let lines = [(1.0, 0.0), (-0.1, 0.3), (-0.1, -0.3)].map(|next| Line::new((0.0, 0.0), next));
    assert_eq!(half_plane_intersection(&lines), Region::Bounded(vec![Point::default()]));
}

fn sides_of_box(half: i64) -> [Ends; 4] {
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|corner| Point::from(corner) * half);
    [0, 1, 2, 3].map(|index| (corners[index], corners[(index + 1) % 4]))
}

#[test]
fn decimals_in_the_largest_box_have_the_region_of_the_integers() {
    let (mut random, mut kinds) = (Random::new(6), [0; 5]);
    for round in 0..2000 {
        // The integers count hundredths.
        let [x, y] = [(); 2].map(|()| random.pick(&[0, 7, 27_548, -64_278]));
        let (step, mut points) = (random.pick(&[1, 7, 10, 313]), grid_points(&mut random, 6));
        points.iter_mut().for_each(|point| *point = *point * step + Point::new(x, y));
        let mut ends = lines_through(&mut random, &points, 1 + round % 4);
        if let Some(&(a, b)) = ends.first() {
            // A parallel line through other points, which may be the same line.
            let across = grid_point(&mut random) * random.pick(&[0, 0, 1]);
            let start = a + (b - a) * random.range(-9..9) + across;
            ends.push((start, start + (b - a) * random.pick(&[-3, -1, 2])));
        }
        let float = |point: Point| point.to_f64() / 100.0;
        let walls = sides_of_box(100 * LIMIT);
        let lines =
            Vec::from_iter(ends.iter().chain(&walls).map(|&(a, b)| Line::new(float(a), float(b))));
        // Short steps keep the oracle's products within 128 bits.
        ends.extend(walls.map(|(a, b)| (a, a + (b - a) / (200 * LIMIT))));
        let (found, expected) = (half_plane_intersection(&lines), region_by_pairs(&ends));
        kinds[kind(&expected)] += 1;
        if let (Region::Bounded(found), Region::Bounded(expected)) = (&found, &expected) {
            let is_found = |&corner: &Point<f64>| {
                found.iter().any(|&it| gap(it, corner / 100.0) < 1e-9 + 1e-9 * it.length())
            };
            assert!(
                found.len() == expected.len() && expected.iter().all(is_found),
                "{ends:?} {found:?}"
            );
        } else {
            assert_eq!(found, expected, "{ends:?}");
        }
    }
    assert!(kinds[..4].iter().all(|&count| count >= 10), "{kinds:?}");
}

#[test]
fn steep_inequalities_are_not_taken_for_parallel() {
    // y ≤ 100000x and y ≥ 100001x - 5 meet at x = 5.
    let rows = [[-1e5, 1.0, 0.0], [100_001.0, -1.0, 5.0], [-1.0, 0.0, 0.0]];
    let lines = rows.map(|[a, b, c]| Line::from_inequality(a, b, c));
    let Region::Bounded(found) = half_plane_intersection(&lines) else { panic!() };
    assert!(found.len() == 3 && found.iter().any(|&it| gap(it, Point::new(5.0, 5e5)) < 1e-3));
}

#[test]
fn a_cut_does_not_depend_on_where_its_line_is_given() {
    let mut random = Random::new(7);
    for _ in 0..1000 {
        let hull = gift_wrapping(&grid_points(&mut random, 6));
        let (a, step) = (grid_point(&mut random), grid_point(&mut random));
        if step == Point::default() {
            continue;
        }
        let expected = cut_polygon(&hull, Line::new(a, a + step));
        let far = a + step * random.pick(&[1000, -1_000_000, 250_000_000]);
        let in_floats = Line::new(far.to_f64(), (far + step).to_f64());
        for line in [Line::new(far, far + step).to_f64(), in_floats] {
            let found = cut_polygon(&floats(&hull), line);
            assert_eq!(found.len(), expected.len());
            assert!(found.iter().zip(&expected).all(|(&a, &b)| gap(a, b) < 1e-5), "{line:?}");
        }
    }
    // Its tenths are rounded, but that moves this line by less than 10⁻⁵ at the square.
    let square = sides_of_box(10).map(|(corner, _)| corner.to_f64());
    let line = Line::new((250_000_000.1, 6.0), (250_000_001.2, 6.000_000_000_000_01));
    assert!((area(&cut_polygon(&square, line)) - 80.0).abs() < 1e-3);
}
