//! The searches that keep no paths, and what only large, sparse or inexact searches meet.

use crate::oracles::graphs::{distances, random_edges};
use crate::panic_message;
use snippets::search::{Moves, Search, StateSpace};
use snippets::{bigint::BigInt, dijkstra::Dijkstra, modint::ModInt, random::Random};

const NODES: usize = 8;

fn follow<S: StateSpace<State = usize>>(
    edges: &[(usize, usize)],
) -> impl FnMut(usize, &mut Moves<S>) + '_ {
    move |node, moves| moves.extend(edges.iter().filter(|edge| edge.0 == node).map(|edge| edge.1))
}

#[test]
fn agrees_with_listing_every_walk() {
    let mut most_paths = 0;
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let edges = random_edges(&mut random, NODES, 24);
        let sources = Vec::from_iter((0..random.range(0..4)).map(|_| random.range(0..3)));
        let first_goal = random.pick(&[2, 6, 7, 7]);
        let is_goal = |node| node >= first_goal;

        let mut walks = Vec::from_iter((0..NODES).map(|node| u64::from(sources.contains(&node))));
        let expected = (0..NODES).find_map(|length| {
            let arrived: u64 = walks[first_goal..].iter().sum();
            let into = |node| edges.iter().filter(|e| e.1 == node).map(|e| walks[e.0]).sum();
            walks = Vec::from_iter((0..NODES).map(into));
            (arrived > 0).then_some((length, arrived))
        });
        most_paths = most_paths.max(expected.map_or(0, |(_, paths)| paths));

        let bounded = Search::within(NODES, sources.clone()).until(is_goal);
        let hashed = Search::hashed(sources).until(is_goal);
        assert_eq!(bounded.clone().count_shortest_paths(follow(&edges)), expected);
        assert_eq!(hashed.clone().count_shortest_paths(follow(&edges)), expected);
        assert_eq!(bounded.fewest_moves(follow(&edges)), expected.map(|(length, _)| length));
        assert_eq!(hashed.fewest_moves(follow(&edges)), expected.map(|(length, _)| length));
    }
    assert!(most_paths > 4, "the graphs have few shortest paths");
}

#[test]
fn counts_in_any_number_type_and_tells_the_distance() {
    let search = || Search::within(201, [0]).until(|x| x == 200);
    let twice = |x, moves: &mut Moves<_>| {
        assert_eq!(moves.distance(), x);
        moves.extend([x + 1, 0, x + 1]);
    };
    assert_eq!(search().fewest_moves(twice), Some(200));
    assert_eq!(search().count_shortest_paths(twice), Some((200, 2f64.powi(200))));
    assert_eq!(search().count_shortest_paths(twice), Some((200, BigInt::from(2).pow(200))));
    // A count of 0 is still a count.
    assert_eq!(search().count_shortest_paths(twice), Some((200, ModInt::<8>::new(0))));
}

/// Its middle levels fill many batches, with each state in several of them.
#[test]
fn crosses_a_wide_cube() {
    const BITS: usize = 10;
    fn check<S: StateSpace<State = usize>>(search: impl Fn() -> Search<S>) {
        let flips = |x: usize| (0..BITS).map(move |bit| (x ^ 1 << bit, bit));
        let reached =
            search().bfs(|x, moves| flips(x).for_each(|(to, bit)| moves.push_as(to, bit)));
        assert_eq!(reached.len(), 1 << BITS);
        for x in 0..1 << BITS {
            let bits = Vec::from_iter((0..BITS).filter(|bit| x >> bit & 1 == 1));
            assert_eq!((reached.distance(x), reached.moves_to(x)), (Some(bits.len()), Some(bits)));
        }
        let mut expanded = 0;
        let fewest = search().until(|x| x == (1 << BITS) - 1).fewest_moves(|x, moves| {
            assert_eq!(moves.distance(), x.count_ones() as usize);
            expanded += 1;
            moves.extend(flips(x).map(|(to, _)| to));
        });
        assert_eq!((fewest, expanded), (Some(BITS), (1 << BITS) - 1));
    }
    check(|| Search::within(1 << BITS, [0]));
    check(|| Search::hashed([0]));
}

#[test]
fn looks_up_a_few_states_in_little_memory() {
    let reached = Search::within(100_000, [99_999]).bfs(|x, moves| moves.push(x / 10));
    let size = || format!("{reached:?}").len();
    let before = size();
    assert_eq!([99_999, 999, 0, 5].map(|x| reached.distance(x)), [Some(0), Some(2), Some(5), None]);
    assert_eq!(reached.path_to(999), Some(vec![99_999, 9999, 999]));
    assert!(size() < before + 200, "six states took {} characters to index", size() - before);
}

#[test]
fn float_costs_stay_within_rounding_of_exact_ones() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let unit = random.pick(&[1e-3, 0.1, 1.0 / 3.0, 1e6 + 0.1]);
        // Beside the largest cost, the smallest ones are lost in the rounding of a sum.
        let units = random.pick(&[&[0, 1, 2, 3][..], &[0, 1, 7, 1 << 55]]);
        let pairs = random_edges(&mut random, NODES, 30).into_iter();
        let edges = Vec::from_iter(pairs.map(|(u, v)| (u, v, random.pick(units))));
        let zero = random.pick(&[0.0, -0.0]);
        let cost = move |units: i64| if units == 0 { zero } else { units as f64 * unit };
        let from = |node| edges.iter().filter(move |e| e.0 == node).map(move |e| (e.1, cost(e.2)));
        let by_node = Dijkstra::explore(NODES, [0], from);
        let by_state = Search::hashed([0]).dijkstra(|node, moves| moves.extend(from(node)));
        assert_eq!(by_state.len(), by_node.distances().flatten().count());
        for (node, exact) in distances(NODES, &[0], &edges).into_iter().enumerate() {
            assert_eq!(by_state.distance(node), by_node.distance(node));
            assert_eq!(by_node.distance(node).is_some(), exact.is_some());
            let Some((found, exact)) = by_node.distance(node).zip(exact) else { continue };
            assert!(
                (found - cost(exact)).abs() <= 1e-14 * cost(exact),
                "{found} for {exact} units"
            );
            for path in [by_node.path_to(node).unwrap(), by_state.path_to(node).unwrap()] {
                let least = |step: &[usize]| {
                    from(step[0]).filter(|e| e.0 == step[1]).map(|e| e.1).reduce(f64::min).unwrap()
                };
                assert!(path.len() <= NODES && path[0] == 0 && path[path.len() - 1] == node);
                assert_eq!(path.windows(2).map(least).sum::<f64>(), found);
            }
        }
    }
}

#[test]
fn names_a_broken_precondition() {
    let no_goal = "there is no goal: call `until` first";
    assert_eq!(panic_message(|| Search::hashed([0]).fewest_moves(|_, _| {})), no_goal);
    assert_eq!(
        panic_message(|| Search::hashed([0]).count_shortest_paths::<u8>(|_, _| {})),
        no_goal
    );
    let search = |source| Search::within(2, [source]).until(|_| false);
    for source in [0, 2] {
        let lean = panic_message(|| search(source).fewest_moves(|x, moves| moves.push(x + 1)));
        let counted = panic_message(|| {
            search(source).count_shortest_paths::<u8>(|x, moves| moves.push(x + 1))
        });
        assert_eq!([lean, counted], ["2 is not within 2"; 2]);
    }
    for cost in [-0.1, f64::NAN] {
        let message =
            panic_message(|| Search::hashed([0]).dijkstra(|_, moves| moves.push(1, cost)));
        assert_eq!(message, "a cost is negative, or a distance overflows");
    }
}
