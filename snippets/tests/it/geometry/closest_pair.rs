use crate::oracles::geometry::{
    assert_close, gap, grid_points, points, squared_distance, squared_distances, Layout,
};
use snippets::{closest_pair::closest_pair, point::Point, random::Random};

#[test]
fn agrees_with_trying_every_pair() {
    let mut random = Random::new(1);
    for len in (0..3000).map(|round| round % 20).chain(20..250) {
        let points = points(&mut random, len);
        let (pair, expected) = (closest_pair(&points), squared_distances(&points).min());
        assert_eq!(pair.map(|(i, j)| squared_distance(points[i], points[j])), expected);
        assert!(pair.map_or(true, |(i, j)| i < j));

        let turned: Vec<_> = points.iter().map(|point| point.rotated(1.0) / 1e6).collect();
        let found = closest_pair(&turned).map_or(-1.0, |(i, j)| gap(turned[i], turned[j]));
        assert_close(found, expected.map_or(-1.0, |squared| (squared as f64).sqrt() / 1e6));
    }
}

#[test]
fn finds_the_one_short_gap_wherever_it_is_in_a_lattice() {
    for moved in 0..300 {
        let mut lattice: Vec<_> = (0..300).map(|i| Point::new(i % 15 * 10, i / 15 * 10)).collect();
        lattice.push(lattice[moved] + Point::new(-4, 3));
        assert_eq!(closest_pair(&lattice), Some((moved, 300)));
    }
}

#[test]
fn floats_at_any_scale_have_the_pair_of_the_integers() {
    let mut random = Random::new(2);
    for round in 0..600 {
        let (layout, points) = (Layout::new(&mut random), grid_points(&mut random, round % 14));
        let pair = closest_pair(&layout.copies(&mut random, &points));
        let found = pair.map(|(i, j)| squared_distance(points[i], points[j]));
        assert_eq!(found, squared_distances(&points).min());
    }
}
