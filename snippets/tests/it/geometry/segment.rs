use crate::oracles::geometry::{
    assert_close, gap, grid_point, inexact, is_between, near_or_far, Layout, LIMIT,
};
use snippets::segment::{Intersection, Segment};
use snippets::{point::Point, random::Random, scanner::Scanner};

/// The first and last points of `ab` that are on `cd`, found by walking along it. The steps are
/// fractions whose denominator any crossing shares.
fn common_part([a, b, c, d]: [Point; 4]) -> Option<(Point<f64>, Point<f64>)> {
    let steps = match (b - a).cross(d - c).abs() {
        0 => 60,
        denominator => denominator,
    };
    let walk = (0..=steps).map(|step| a * steps + (b - a) * step);
    let common: Vec<_> = walk.filter(|&point| is_between(c * steps, d * steps, point)).collect();
    let unscaled = |point: &Point| point.to_f64() / steps as f64;
    Some((unscaled(common.iter().min()?), unscaled(common.iter().max()?)))
}

#[test]
fn meetings_agree_with_a_walk_on_small_huge_and_inexact_copies() {
    let mut random = Random::new(1);
    for _ in 0..15_000 {
        let squash = random.pick(&[1, 1, 2, 4]);
        let ends = [(); 4].map(|()| grid_point(&mut random)).map(|p| Point::new(p.x, p.y / squash));
        let [a, b, c, d] = ends;
        let (first, second) = (Segment::new(a, b), Segment::new(c, d));
        let common = common_part(ends);
        let is_single = common.is_some_and(|(low, high)| low == high);
        let crosses = is_single && ends.iter().all(|end| end.to_f64() != common.unwrap().0);
        match (first.intersection(second), common) {
            (None, None) => {}
            (Some(Intersection::Point(point)), Some((low, _))) if is_single => {
                assert_eq!(point, low)
            }
            (Some(Intersection::Segment(part)), Some(expected)) if !is_single => {
                assert_eq!((part.start.to_f64(), part.end.to_f64()), expected);
            }
            results => panic!("{ends:?}: {results:?}"),
        }

        let expected = (common.is_some(), crosses, is_between(a, b, c));
        let [a, b, c, d] = ends.map(|end| end * (LIMIT / 3));
        let (first, second) = (Segment::new(a, b), Segment::new(c, d));
        assert_eq!((first.intersects(second), first.crosses(second), first.contains(c)), expected);
        let [a, b, c, d] = ends.map(|end| inexact(end).rotated(1.0));
        let (first, second) = (Segment::new(a, b), Segment::new(c, d));
        assert_eq!((first.intersects(second), first.crosses(second), first.contains(c)), expected);
        assert_eq!(matches!(first.intersection(second), Some(Intersection::Point(_))), is_single);
    }
}

#[test]
fn distances_agree_with_sampling() {
    let mut random = Random::new(2);
    let samples =
        |a: Point, b: Point| (0..=40).map(move |i| (a * 40 + (b - a) * i).to_f64() / 40.0);
    for _ in 0..500 {
        let [a, b, c, d] = [(); 4].map(|()| grid_point(&mut random));
        let segment = Segment::new(a, b);
        let (closest, distance) = (segment.closest_point(c), segment.distance(c));
        assert_close(gap(closest, c.to_f64()), distance);
        assert_close(gap(a.to_f64(), closest) + gap(closest, b.to_f64()), segment.length());
        assert!(samples(a, b).all(|point| gap(point, c.to_f64()) > distance - 1e-9));

        let gaps = samples(a, b).flat_map(|p| samples(c, d).map(move |q| gap(p, q)));
        let excess =
            gaps.fold(f64::MAX, f64::min) - segment.distance_to_segment(Segment::new(c, d));
        assert!((-1e-9..0.15).contains(&excess));
    }
}

#[test]
fn a_hair_counts_at_the_limit() {
    let segment: Segment = Scanner::new(&b"0 0 1000000000 999999999"[..]).read();
    let beside = Point::new(LIMIT - 1, LIMIT - 2);
    assert!(!segment.contains(beside) && !segment.intersects(Segment::new(beside, (LIMIT, 0))));
    assert_close(segment.distance(beside) * segment.length(), 1.0);
}

#[test]
fn floats_at_any_scale_meet_as_the_integers_do() {
    let mut random = Random::new(3);
    for _ in 0..2000 {
        let (layout, squash) = (Layout::new(&mut random), random.pick(&[1, 2, 4]));
        let ends = [(); 4].map(|()| grid_point(&mut random)).map(|p| Point::new(p.x, p.y / squash));
        let [a, b, c, d] = ends.map(|end| layout.copy(&mut random, end));
        let found = match Segment::new(a, b).intersection(Segment::new(c, d)) {
            None => vec![],
            Some(Intersection::Point(point)) => vec![point],
            Some(Intersection::Segment(part)) => vec![part.start, part.end],
        };
        let mut expected = common_part(ends).map_or(vec![], |(low, high)| vec![low, high]);
        expected.dedup();
        layout.assert_same(&found, &expected);
    }
}

#[test]
fn what_is_constructed_from_near_and_far_points_is_on_both() {
    let mut random = Random::new(4);
    let mut crossings = 0;
    for _ in 0..20_000 {
        let [a, b, c, d] = [(); 4].map(|()| near_or_far(&mut random));
        let (first, second) = (Segment::new(a, b), Segment::new(c, d));
        assert!(first.contains(first.closest_point(c)), "{first:?} {c:?}");
        assert!(first.contains((a + b) / 2.0) && first.contains(a) && first.contains(b));
        if let Some(Intersection::Point(point)) = first.intersection(second) {
            assert!(first.contains(point) && second.contains(point), "{first:?} {second:?}");
            crossings += 1;
        }
    }
    assert!(crossings > 1000);
}

#[test]
fn the_tolerance_runs_from_one_end_to_the_other() {
    let (origin, far) = (Point::new(0.0, 0.0), Point::new(1e9, 7e8));
    for segment in [Segment::new(origin, far), Segment::new(far, origin)] {
        let is_on = |x: f64, above: f64| segment.contains(Point::new(x, 0.7 * x + above));
        assert!(is_on(1.0, 1e-9) && !is_on(1.0, 2e-9));
        assert!(is_on(9e8, 1e-6) && !is_on(9e8, 5e-6));
    }
}
