use crate::oracles::geometry::{
    assert_close, gap, grid_point, inexact, near_or_far, points, squared_distance, turn, Layout,
    LIMIT,
};
use crate::panic_message;
use snippets::circle::{circumcircle, Circle, CommonTangent};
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
        let left = (a.centre.x - a.radius).max(b.centre.x - b.radius);
        let right = (a.centre.x + a.radius).min(b.centre.x + b.radius);
        let slices = (1000 * left..1000 * right).map(|step| {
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

/// How many outer and inner tangents two different circles have, by how they lie.
fn tangent_counts(a: Circle, b: Circle) -> [usize; 2] {
    let apart = squared_distance(a.centre, b.centre) as i64;
    let count = |reach: i64| ((apart - reach * reach).signum() + 1) as usize;
    match (a.radius, b.radius) {
        (0, 0) => [1, 0],
        (0, radius) | (radius, 0) => [count(radius), 0],
        _ => [count(a.radius - b.radius), count(a.radius + b.radius)],
    }
}

#[test]
fn common_tangents_touch_both_circles_and_are_all_there() {
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let ((a, huge_a, _), (b, huge_b, _)) = (copies(&mut random), copies(&mut random));
        let Some(tangents) = a.common_tangents(b) else {
            assert_eq!(a, b);
            continue;
        };
        let [outer, inner] = tangent_counts(a, b);
        for found in [&tangents, &huge_a.common_tangents(huge_b).unwrap()] {
            assert!(found
                .iter()
                .map(|it| it.is_inner)
                .eq((0..outer + inner).map(|index| index >= outer)));
        }
        let centres = [a, b].map(|circle| circle.centre.to_f64());
        for tangent in &tangents {
            let (line, [from, to]) = (tangent.line, tangent.touches);
            assert_on(a, &[from]);
            assert_on(b, &[to]);
            assert_close(line.distance(centres[0]), a.radius as f64);
            assert_close(line.distance(centres[1]), b.radius as f64);
            assert!(
                line.contains(from)
                    && line.contains(to)
                    && (to - from).dot(line.direction()) > -1e-9
            );
            assert_eq!(line.side(centres[0]) * line.side(centres[1]) < 0, tangent.is_inner);
        }
        for pair in tangents.windows(2).filter(|pair| pair[0].is_inner == pair[1].is_inner) {
            let across = |index: usize| pair[index].touches[0] + pair[index].touches[1];
            let leftwards = (pair[1].touches[0] - pair[0].touches[0], across(1) - across(0));
            let leftwards = if a.radius > 0 { leftwards.0 } else { leftwards.1 };
            assert!((centres[1] - centres[0]).cross(leftwards) > 1e-6);
        }

        let touches = a.tangent_points(b.centre);
        let expected =
            if a.radius == 0 { 1 } else { tangent_counts(a, Circle::new(b.centre, 0))[0] };
        assert_eq!(touches.len(), expected);
        assert_on(a, &touches);
        touches
            .iter()
            .for_each(|&touch| assert_close((touch - centres[0]).dot(touch - centres[1]), 0.0));
    }
    assert_eq!(Circle::new((0, 0), LIMIT).tangent_points(Point::new(LIMIT, 1)).len(), 2);
}

// The tests above check the integers' results.
#[test]
fn floats_at_any_scale_agree_with_the_integers() {
    let mut random = Random::new(6);
    for _ in 0..1500 {
        let (layout, [a, b]) = (
            Layout::new(&mut random),
            [(); 2].map(|()| Circle::new(grid_point(&mut random), random.range(0..=3))),
        );
        let [c, d] = [a, b].map(|it| {
            Circle::new(layout.copy(&mut random, it.centre), it.radius as f64 * layout.step.abs())
        });
        let point = grid_point(&mut random);
        let copy = layout.copy(&mut random, point);
        assert_eq!(c.contains(copy), a.contains(point));
        assert_eq!(
            (c.intersections(d).is_none(), c.common_tangents(d).is_none()),
            (a == b && a.radius > 0, a == b)
        );
        layout.assert_same(
            &c.intersections(d).unwrap_or_default(),
            &a.intersections(b).unwrap_or_default(),
        );
        let touches = |found: Option<Vec<CommonTangent>>| {
            Vec::from_iter(found.into_iter().flatten().flat_map(|it| it.touches))
        };
        layout.assert_same(&touches(c.common_tangents(d)), &touches(a.common_tangents(b)));
        assert!((c.overlap_area(d) / layout.step.powi(2) - a.overlap_area(b)).abs() < 1e-4);
        if point != b.centre {
            let found = c.line_intersections(Line::new(copy, d.centre));
            layout.assert_same(&found, &a.line_intersections(Line::new(point, b.centre)));
        }
        let centre = |circle: Option<Circle<f64>>| Vec::from_iter(circle.map(|it| it.centre));
        layout.assert_same(
            &centre(circumcircle(c.centre, d.centre, copy)),
            &centre(circumcircle(a.centre, b.centre, point)),
        );
    }
}

#[test]
fn circles_that_nearly_coincide_meet_on_both_or_nowhere() {
    let circle = Circle::new((0.0, 0.0), 1.0);
    assert_eq!(circle.intersections(Circle::new((0.0, 0.0), 1.0 + 2e-9)), Some(vec![]));
    let found = circle.intersections(Circle::new((2e-9, 0.0), 1.0 + 2.5e-9));
    assert_eq!(found, Some(vec![Point::new(-1.0, 0.0)]));
}

#[test]
fn what_is_constructed_from_near_and_far_points_is_on_both() {
    let mut random = Random::new(7);
    for _ in 0..5000 {
        let [a, b, c, d] = [(); 4].map(|()| near_or_far(&mut random));
        // All three pass through `c`.
        let [first, second] = [a, b].map(|centre| Circle::new(centre, gap(centre, c)));
        let line = Line::new(c, d);
        let is_on = |circle: Circle<f64>, point| circle.tangent_points(point).len() == 1;
        let (meetings, chord) =
            (first.intersections(second).unwrap(), first.line_intersections(line));
        assert!(!meetings.is_empty() && !chord.is_empty(), "{first:?} {second:?} {line:?}");
        assert!(
            meetings.iter().all(|&it| is_on(first, it) && is_on(second, it)),
            "{first:?} {second:?}"
        );
        assert!(
            chord.iter().all(|&it| is_on(first, it) && line.contains(it)),
            "{first:?} {line:?}"
        );
        let round = circumcircle(a, b, c).unwrap();
        assert!([a, b, c].iter().all(|&corner| is_on(round, corner)), "{a:?} {b:?} {c:?}");
    }
}

#[test]
fn a_meeting_at_the_edge_of_the_tolerance_is_on_both() {
    let mut random = Random::new(8);
    let is_on = |circle: Circle<f64>, point| circle.tangent_points(point).len() == 1;
    for _ in 0..3000 {
        let [a, b, touch] = [(); 3].map(|()| near_or_far(&mut random));
        let (first, outwards) = (Circle::new(a, gap(a, touch)), (touch - a).unit());
        // They touch exactly, or are about a tolerance off either way.
        let share = random.pick(&[-1.0, 0.0, 1.0]) * (0.9 + 0.2 * random.float());
        let error = |centre: Point<f64>| {
            (2e-15 * (centre.x.abs().max(centre.y.abs()) + gap(centre, touch))).max(1e-9)
        };

        let centre = touch + outwards * b.x;
        let second = Circle::new(centre, (b.x.abs() + share * error(a).max(error(centre))).abs());
        let found = first.intersections(second).unwrap_or(vec![touch]);
        let are_on_both = found.iter().all(|&it| is_on(first, it) && is_on(second, it));
        assert!(are_on_both && (share != 0.0 || found.len() == 1), "{first:?} {second:?}");

        let foot = touch + outwards * (share * error(a));
        let along = outwards.perpendicular() * b.length().max(1.0);
        let start = foot + along * random.pick(&[0.0, 1.0, 100.0]);
        let line = Line::new(start, start - along);
        let found = first.line_intersections(line);
        let are_on_both = found.iter().all(|&it| is_on(first, it) && line.contains(it));
        assert!(are_on_both && (share != 0.0 || found.len() == 1), "{first:?} {line:?}");
    }
}

#[test]
fn a_short_line_far_from_a_huge_circle_misses_it() {
    let circle = Circle::new((0.0, 0.0), 5e8);
    // It passes 100 outside the point (3·10⁸, 4·10⁸).
    let (x, y) = (3e8 + 60.0, 4e8 + 80.0);
    assert_eq!(circle.line_intersections(Line::new((x, y), (x + 0.8, y - 0.6))), []);
}
