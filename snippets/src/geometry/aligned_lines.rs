//! Makes half-planes of floats exactly parallel where they were meant to be.

use super::{line::Line, point::Point};
use std::f64::consts::PI;

/// No line is turned by a greater angle to make it parallel.
const MOST_TURN: f64 = 1e-5;

/// Gives one direction to lines that rounding alone has parted, or far out they would cross. Of each
/// such bundle, only the innermost line of either way is kept.
#[track_caller]
pub(super) fn aligned(lines: impl Iterator<Item = Line<f64>>) -> Vec<Line<f64>> {
    let slope = |line: Line<f64>| (line.direction().angle().rem_euclid(PI), line);
    let mut sorted = Vec::from_iter(lines.map(slope));
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut lines = Vec::from_iter(sorted.into_iter().map(|(_, line)| line));
    // The last lines may belong with the first.
    let gap = lines.windows(2).position(|pair| !pair[0].may_align(pair[1], MOST_TURN));
    lines.rotate_left(gap.map_or(0, |gap| gap + 1));

    let (mut kept, mut rest) = (Vec::new(), &lines[..]);
    while let [first, others @ ..] = rest {
        let (mut surest, mut len) = (*first, 1);
        for &line in others {
            if !line.may_align(*first, MOST_TURN) || !line.may_align(surest, MOST_TURN) {
                break;
            }
            surest = if line.wobble() < surest.wobble() { line } else { surest };
            len += 1;
        }
        kept.extend(walls(&rest[..len], surest).into_iter().flatten());
        rest = &rest[len..];
    }
    kept
}

/// The innermost of `bundle` that run with `model` and against it, turned to its direction. If those
/// two touch, they become one line.
#[track_caller]
fn walls(bundle: &[Line<f64>], model: Line<f64>) -> [Option<Line<f64>>; 2] {
    let wall = |start, direction| Line::along(start, direction, model.wobble());
    let innermost = |direction: Point<f64>| {
        let starts = bundle.iter().filter(|line| line.direction().dot(direction) > 0.0);
        let inner = |a: Point<f64>, b: Point<f64>| if direction.cross(b - a) > 0.0 { b } else { a };
        Some(wall(starts.map(|line| line.start()).reduce(inner)?, direction))
    };
    match [innermost(model.direction()), innermost(-model.direction())] {
        [Some(a), Some(b)] if a.contains(b.start()) => {
            let start = if a.start().size() < b.start().size() { a.start() } else { b.start() };
            [a, b].map(|line| Some(wall(start, line.direction())))
        }
        walls => walls,
    }
}
