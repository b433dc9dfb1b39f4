use crate::oracles::geometry::{assert_close, gap, grid_point, inexact, points, turn};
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
}
