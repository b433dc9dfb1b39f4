use crate::oracles::geometry::{
    assert_close, gap, grid_point, inexact, near_or_far, points, turn, Layout,
};
use crate::panic_message;
use snippets::{line::Line, point::Point, random::Random, scanner::Scanner};

#[test]
fn predicates_are_exact_up_to_the_limit() {
    let mut random = Random::new(1);
    for _ in 0..10_000 {
        let [a, b, c, d] = points(&mut random, 4)[..] else { unreachable!() };
        if a != b && c != d {
            let (line, other) = (Line::new(a, b), Line::new(c, d));
            assert_eq!(line.side(c) as i128, turn(a, b, c).signum());
            assert_eq!(line.contains(c), turn(a, b, c) == 0);
            assert_eq!(line.is_parallel(other), turn(a, b, c) == turn(a, b, d));
            assert_eq!(line.intersection(other).is_none(), turn(a, b, c) == turn(a, b, d));
        }
    }
}

#[test]
fn constructed_points_are_where_they_should_be() {
    let mut random = Random::new(2);
    for _ in 0..5000 {
        let [a, b, c, d] = [(); 4].map(|()| grid_point(&mut random));
        if a == b || c == d {
            continue;
        }
        let [p, q, r, s] = [a, b, c, d].map(inexact);
        let (line, other) = (Line::new(p, q), Line::new(r, s));
        let meeting = line.intersection(other);
        assert_eq!(meeting.is_none(), turn(a, b, c) == turn(a, b, d));
        assert!(meeting.map_or(true, |point| line.contains(point) && other.contains(point)));

        let (foot, image) = (line.projection(r), line.reflection(r));
        assert!(line.contains(foot) && line.side(image) == -line.side(r));
        assert_close((r - foot).dot(q - p), 0.0);
        assert_close(line.distance(r), gap(r, foot));
        assert_close(gap(p, image), gap(p, r));
        assert_close(gap(q, image), gap(q, r));
    }
}

#[test]
fn is_read_from_two_different_points() {
    let line: Line = Scanner::new(&b"1 2 4 6"[..]).read();
    assert_eq!((line.start(), line.direction()), (Point::new(1, 2), Point::new(3, 4)));
    assert_eq!(panic_message(|| Line::new((1, 2), (1, 2))), "a line needs two different points");
    let message = panic_message(|| Line::new((f64::NAN, 2.0), (1.0, 2.0)));
    assert_eq!(message, "a coordinate is not finite");
}

#[test]
fn floats_at_any_scale_agree_with_the_integers() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let (layout, [a, b, c, d]) =
            (Layout::new(&mut random), [(); 4].map(|()| grid_point(&mut random)));
        if a == b || c == d {
            continue;
        }
        let [p, q, r, s] = [a, b, c, d].map(|point| layout.copy(&mut random, point));
        let (line, other) = (Line::new(p, q), Line::new(r, s));
        assert_eq!(line.side(r) as i128, turn(a, b, c).signum());
        let (c_height, d_height) = (turn(a, b, c) as f64, turn(a, b, d) as f64);
        let weighted = d.to_f64() * c_height - c.to_f64() * d_height;
        let expected = (c_height != d_height).then(|| weighted / (c_height - d_height));
        layout.assert_same(&Vec::from_iter(line.intersection(other)), &Vec::from_iter(expected));
    }
}

#[test]
fn far_out_it_forgives_only_the_rounding_of_its_points() {
    let short = Line::new((0.0, 0.0), (1e-3, 0.0));
    assert_eq!([0.5, 1e-8, 1e-10].map(|y| short.side(Point::new(1e5, y))), [1, 1, 0]);
    let rounded = Line::new((300_000.3, 100_000.1), (300_000.6, 100_000.2));
    assert!(rounded.contains(Point::new(0.0, 0.0)) && !rounded.contains(Point::new(0.0, 0.01)));
}

#[test]
fn an_inequality_holds_on_the_left() {
    let mut random = Random::new(4);
    for _ in 0..1000 {
        let (normal, point, limit) =
            (grid_point(&mut random), grid_point(&mut random), random.range(-9..=9i64));
        if normal != Point::default() {
            let [a, b, c] = [normal.x, normal.y, limit].map(|value| value as f64 / 10.0);
            let room = limit - normal.x * point.x - normal.y * point.y;
            assert_eq!(Line::from_inequality(a, b, c).side(point.to_f64()) as i64, room.signum());
        }
    }
    let message = panic_message(|| Line::from_inequality(0.0, -0.0, 1.0));
    assert_eq!(message, "a line needs a or b to differ from 0");
}

#[test]
fn what_is_constructed_from_near_and_far_points_is_on_both() {
    let mut random = Random::new(5);
    for _ in 0..20_000 {
        let [a, b, c, d] = [(); 4].map(|()| near_or_far(&mut random));
        let (line, other) = (Line::new(a, b), Line::new(c, d));
        assert!(line.contains(b) && line.contains(line.projection(c)), "{line:?} {c:?}");
        let meeting = line.intersection(other).unwrap();
        assert!(line.contains(meeting) && other.contains(meeting), "{line:?} {other:?}");
    }
}

#[test]
fn whole_steps_are_sure_however_far_they_are_followed() {
    let line = Line::new((9e8, 6e8), (9e8 + 3.0, 6e8 + 2.0));
    assert_eq!([1e-4, 0.0, -1e-4].map(|y| line.side(Point::new(0.0, y))), [1, 0, -1]);
}
