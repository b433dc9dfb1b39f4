//! Also tests `reached` and `state_space`, which only a search can make.

use crate::oracles::graphs::{distances, path_length, random_edges, DEEP};
use crate::panic_message;
use snippets::grid::{Grid, SIDES};
use snippets::{
    random::Random,
    reached::Reached,
    search::{Search, StateSpace},
};
use std::{collections::BTreeSet, num::Wrapping};

const NODES: usize = 12;

/// A graph whose nodes are dressed as states, and whose moves are labelled by edge number.
struct Puzzle {
    edges: Vec<(usize, usize, i64)>,
    sources: Vec<usize>,
    goals: Vec<usize>,
    expected: Vec<Option<i64>>,
}

impl Puzzle {
    fn new(seed: u64, costs: &[i64]) -> Self {
        let mut random = Random::new(seed);
        let pairs = random_edges(&mut random, NODES, 40).into_iter();
        let edges = Vec::from_iter(pairs.map(|(u, v)| (u, v, random.pick(costs))));
        let (sources, mut goals): (Vec<_>, Vec<_>) =
            random_edges(&mut random, NODES, 3).into_iter().unzip();
        goals.retain(|_| random.chance(0.5));
        let expected = distances(NODES, &sources, &edges);
        Self { edges, sources, goals, expected }
    }

    /// The moves from `node`, which a search must ask for once, and at the node's distance.
    fn moves(
        &self,
        node: usize,
        distance: i64,
        asked: &mut BTreeSet<usize>,
    ) -> Vec<(usize, i64, usize)> {
        assert!(asked.insert(node) && self.expected[node] == Some(distance));
        let leaving = self.edges.iter().zip(0..).filter(|(edge, _)| edge.0 == node);
        leaving.map(|(edge, label)| (edge.1, edge.2, label)).collect()
    }

    fn check<S: StateSpace, D>(&self, reached: Reached<S, D, usize>, states: &[S::State])
    where
        S::State: PartialEq,
        D: Copy + Default + PartialEq + TryInto<i64>,
    {
        let node_of = |state: S::State| states.iter().position(|other| *other == state).unwrap();
        let wide = |distance: D| distance.try_into().ok().unwrap();
        let nearest = self.goals.iter().filter_map(|&goal| self.expected[goal]).min();
        assert_eq!(reached.goal_distance().map(wide), nearest);
        let goal = reached.goal();
        assert!(goal.clone().map(node_of).iter().all(|goal| self.goals.contains(goal)));
        assert!(reached.goal_path() == goal.as_ref().and_then(|goal| reached.path_to(goal)));
        assert_eq!(reached.goal_moves(), goal.and_then(|goal| reached.moves_to(goal)));

        let mut found = Vec::new();
        for (node, state) in states.iter().enumerate() {
            let expected = self.expected[node];
            let Some(distance) = reached.distance(state).map(wide) else {
                assert!(expected.is_none() || nearest.is_some() && expected >= nearest);
                assert!(reached.path_to(state).is_none() && reached.moves_to(state).is_none());
                continue;
            };
            assert!(Some(distance) == expected && distance <= nearest.unwrap_or(distance));
            let path = Vec::from_iter(reached.path_to(state).unwrap().into_iter().map(node_of));
            assert_eq!(path_length(&path, &self.sources, node, &self.edges), distance);
            let taken = reached.moves_to(state).unwrap().into_iter().map(|label| self.edges[label]);
            assert!(taken.clone().map(|edge| [edge.0, edge.1]).eq(path.windows(2)));
            assert_eq!(taken.map(|edge| edge.2).sum::<i64>(), distance);
            found.push((distance, node));
        }
        found.sort_unstable();
        let mut listed = Vec::from_iter(reached.iter().map(|(state, d)| (wide(d), node_of(state))));
        assert!(listed.windows(2).all(|pair| pair[0].0 <= pair[1].0));
        listed.sort_unstable();
        assert_eq!((reached.len(), reached.is_empty()), (found.len(), found.is_empty()));
        assert_eq!(wide(reached.depth()), found.last().map_or(0, |last| last.0));
        assert_eq!(listed, found);
    }
}

fn check_all_three<S: StateSpace>(states: &[S::State], start: impl Fn(Vec<S::State>) -> Search<S>)
where
    S::State: PartialEq,
{
    let node_of = |state: S::State| states.iter().position(|other| *other == state).unwrap();
    for seed in 0..600 {
        let puzzles =
            [&[1][..], &[0, 1], &[0, 1, 2, 7, 1 << 50]].map(|costs| Puzzle::new(seed, costs));
        let search = |puzzle: &Puzzle| {
            let goals = puzzle.goals.clone();
            let sources = puzzle.sources.iter().map(|&node| states[node].clone());
            start(sources.collect()).until(move |state| goals.contains(&node_of(state)))
        };
        let ([unit, zero_one, weighted], mut asked) = (&puzzles, [(); 3].map(|_| BTreeSet::new()));
        let reached = search(unit).bfs(|state, moves| {
            for (to, _, label) in unit.moves(node_of(state), moves.distance() as i64, &mut asked[0])
            {
                moves.push_as(states[to].clone(), label);
            }
        });
        unit.check(reached, states);
        let reached = search(zero_one).bfs01(|state, moves| {
            let distance = moves.distance() as i64;
            for (to, cost, label) in zero_one.moves(node_of(state), distance, &mut asked[1]) {
                moves.push_as(states[to].clone(), cost as usize, label);
            }
        });
        zero_one.check(reached, states);
        let reached = search(weighted).dijkstra(|state, moves| {
            for (to, cost, label) in weighted.moves(node_of(state), moves.distance(), &mut asked[2])
            {
                moves.push_as(states[to].clone(), cost, label);
            }
        });
        weighted.check(reached, states);
    }
}

#[test]
fn agrees_with_repeated_relaxation_on_tuples() {
    let states = Vec::from_iter((0..NODES).map(|n| (n % 3, [n as i8 / 6 - 1, 7], n / 3 % 2 == 0)));
    check_all_three(&states, |sources| Search::within((3, [-1..1, 7..8], false..=true), sources));
}

#[test]
fn agrees_with_repeated_relaxation_on_hashed_strings() {
    check_all_three(&Vec::from_iter((0..NODES).map(|n| "x".repeat(n))), Search::hashed);
}

/// Baekjoon 16933, where a wall can be broken only by day, and waiting is a move.
#[test]
fn breaks_walls_by_day_like_a_search_that_keeps_every_state_of_each_second() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (rows, columns, k) = (random.range(1..5), random.range(1..5), random.range(0..3));
        let map = Vec::from_iter((0..rows).map(|_| random.string(columns, "01").into_bytes()));
        let (grid, exit) = (Grid::of(&map), (rows - 1, columns - 1));
        let search = Search::within((grid, 0..=k, false..=true), [((0, 0), 0, true)]);
        let reached =
            search.until(|(cell, ..)| cell == exit).bfs(|(cell, broken, is_day), moves| {
                moves.push((cell, broken, !is_day));
                for (row, column) in grid.around(cell, &SIDES) {
                    if map[row][column] == b'0' {
                        moves.push(((row, column), broken, !is_day));
                    } else if is_day && broken < k {
                        moves.push(((row, column), broken + 1, false));
                    }
                }
            });

        let mut now = BTreeSet::from([(0usize, 0usize, 0)]);
        let expected = (0..30).find(|second| {
            let has_arrived = now.iter().any(|&(row, column, _)| (row, column) == exit);
            for (row, column, broken) in now.clone() {
                for (r, c) in
                    grid.cells().filter(|&(r, c)| r.abs_diff(row) + c.abs_diff(column) == 1)
                {
                    let wall = map[r][c] - b'0';
                    if wall == 0 || second % 2 == 0 && broken < k {
                        now.insert((r, c, broken + wall));
                    }
                }
            }
            has_arrived
        });
        assert_eq!(reached.goal_distance(), expected);
    }
}

/// Baekjoon 1194, with two doors whose keys lie the other way.
#[test]
fn fetches_keys_for_doors() {
    let map = [b"ba0AB1"];
    let grid = Grid::of(&map);
    let search =
        Search::within((grid, 1 << 6), [((0, 2), 0)]).until(|((r, c), _)| map[r][c] == b'1');
    let reached = search.bfs(|(cell, keys), moves| {
        for (r, c) in grid.around(cell, &SIDES) {
            match map[r][c] {
                door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => {}
                key @ b'a'..=b'f' => moves.push(((r, c), keys | 1 << (key - b'a'))),
                _ => moves.push(((r, c), keys)),
            }
        }
    });
    assert_eq!((reached.goal(), reached.goal_distance()), (Some(((0, 5), 0b11)), Some(7)));
}

#[test]
fn breadth_first_prefers_the_moves_pushed_first() {
    let reached = Search::within([3; 2], [[0, 0]]).bfs(|[x, y], moves| {
        moves.push_as([(x + 1) % 3, y], 'a');
        moves.push_as([x, (y + 1) % 3], 'b');
    });
    assert_eq!((reached.moves_to([2, 2]), reached.goal()), (Some(vec!['a', 'a', 'b', 'b']), None));
}

#[test]
fn stops_at_a_deep_goal_among_endless_states() {
    let search = || Search::hashed([0]).until(|x| x == DEEP);
    assert!(search()
        .bfs(|x, moves| moves.push(x + 1))
        .goal_path()
        .unwrap()
        .into_iter()
        .eq(0..=DEEP));
    assert_eq!(search().bfs01(|x, moves| moves.push(x + 1, x % 2)).depth(), DEEP / 2);
    assert_eq!(
        search().dijkstra(|x, moves| moves.extend([(x + 1, 0.5)])).depth(),
        DEEP as f64 / 2.0
    );
}

#[test]
fn names_a_broken_precondition() {
    let search = || Search::within((2, -1..=1), [(0, 0)]);
    let outside = "(0, 2) is not within (2, -1..=1)";
    assert_eq!(panic_message(|| search().bfs(|(a, b), moves| moves.extend([(a, b + 1)]))), outside);
    assert_eq!(
        panic_message(|| search().bfs01(|(a, b), moves| moves.push((a, b + 1), 1))),
        outside
    );
    assert_eq!(
        panic_message(|| search().bfs(|state, moves| moves.push(state)).distance((0, 2))),
        outside
    );
    let stray_source = || Search::within(2, [2]).dijkstra(|x, moves| moves.push(x, 1));
    assert_eq!(panic_message(stray_source), "2 is not within 2");
    assert!(panic_message(|| Search::within([1 << 16; 2], [])).ends_with("do not fit in 32 bits"));

    let dear = panic_message(|| search().bfs01(|state, moves| moves.push(state, 2)));
    assert_eq!(dear, "a move costs more than 1");
    let bad_cost = "a cost is negative, or a distance overflows";
    assert_eq!(panic_message(|| search().dijkstra(|state, moves| moves.push(state, -1))), bad_cost);
    // `Wrapping` adds as a release build does.
    let wraps = || Search::hashed([0]).dijkstra(|x, moves| moves.push(x + 1, Wrapping(200u8)));
    assert_eq!(panic_message(wraps), bad_cost);
}
