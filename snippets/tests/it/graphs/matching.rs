use crate::{oracles::graphs::DEEP, panic_message};
use snippets::{matching::Matching, random::Random};
use std::collections::HashSet;

/// No matching is larger than any cover, so one of each with equal sizes proves both the best.
fn proven_size(lefts: usize, rights: usize, edges: &[(usize, usize)]) -> usize {
    let matching = Matching::new(lefts, rights, edges);
    let (mut right_of, mut left_of) = (vec![None; lefts], vec![None; rights]);
    let known: HashSet<_> = edges.iter().collect();
    for (a, b) in matching.pairs() {
        assert!(known.contains(&(a, b)));
        assert_eq!((right_of[a].replace(b), left_of[b].replace(a)), (None, None));
    }
    assert!((0..lefts).map(|a| matching.right_of(a)).eq(right_of));
    assert!((0..rights).map(|b| matching.left_of(b)).eq(left_of));
    let cover = matching.vertex_cover();
    assert_eq!(matching.pairs().count(), cover.0.len() + cover.1.len());
    let cover: [HashSet<_>; 2] = [cover.0, cover.1].map(HashSet::from_iter);
    assert!(edges.iter().all(|(a, b)| cover[0].contains(a) || cover[1].contains(b)));
    matching.size()
}

fn naive_size(edges: &[(usize, usize)]) -> usize {
    let [(a, b), rest @ ..] = edges else { return 0 };
    let apart: Vec<_> = rest.iter().copied().filter(|edge| edge.0 != *a && edge.1 != *b).collect();
    naive_size(rest).max(1 + naive_size(&apart))
}

#[test]
fn agrees_with_trying_every_set_of_edges() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let (lefts, rights) = (random.range(0..8), random.range(0..8));
        let count = random.range(0..=18.min(2 * lefts * rights));
        let edges: Vec<_> =
            (0..count).map(|_| (random.range(0..lefts), random.range(0..rights))).collect();
        assert_eq!(proven_size(lefts, rights, &edges), naive_size(&edges));
    }
}

#[test]
fn finishes_what_the_greedy_start_leaves() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (side, degree) = (random.range(50..600), random.range(3..=4));
        let reach = random.pick(&[5, 20, side]);
        let mut edge = |a| (a, (a + random.range(0..reach)) % side);
        let edges: Vec<_> = (0..side * degree).map(|i| edge(i % side)).collect();
        assert!(proven_size(side, side, &edges) > side / 2);
    }
}

#[test]
fn flips_a_deep_alternating_path() {
    let side = DEEP / 2;
    let mut edges = vec![(side - 1, 0)];
    edges.extend((0..side - 1).flat_map(|a| [(a, a), (a, a + 1)]));
    assert_eq!(proven_size(side, side, &edges), side);
    // With no node left to a single edge, the greedy start pairs equal numbers, which strands the
    // last left node and the last right node at opposite ends of the path.
    edges.extend([(side - 2, side - 1); 3]);
    assert_eq!(proven_size(side, side, &edges.repeat(2)), side);
}

#[test]
fn names_an_edge_out_of_range() {
    assert_eq!(panic_message(|| Matching::new(1, 2, [(1, 0)])), "edge (1, 0) is not in 1 x 2");
    assert_eq!(panic_message(|| Matching::new(2, 1, [(0, 1)])), "edge (0, 1) is not in 2 x 1");
    let matching = Matching::new(2, 1, []);
    assert_eq!(panic_message(|| matching.right_of(2)), "left node 2 is not in 0..2");
    assert_eq!(panic_message(|| matching.left_of(1)), "right node 1 is not in 0..1");
}
