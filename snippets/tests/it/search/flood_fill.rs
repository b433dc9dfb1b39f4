use crate::oracles::graphs::{both_ways, random_edges, reachability, DEEP};
use crate::panic_message;
use snippets::grid::{Grid, KING, SIDES};
use snippets::grid3::{self, Grid3};
use snippets::{bounds::Bounds, flood_fill::FloodFill, graph::Graph, random::Random};

/// Compares `fill` with the classes that `are_joined` makes of the open ones among `cells`.
fn check<B: Bounds>(
    fill: &FloodFill<B>,
    cells: impl Iterator<Item = B::State>,
    is_open: impl Fn(B::State) -> bool,
    are_joined: impl Fn(B::State, B::State) -> bool,
) where
    B::State: Ord,
{
    let (open, closed): (Vec<_>, Vec<_>) = cells.partition(|&cell| is_open(cell));
    let pairs = (0..open.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges = Vec::from_iter(pairs.filter(|&(a, b)| are_joined(open[a], open[b])));
    let class =
        |row: &Vec<bool>| Vec::from_iter((0..row.len()).filter(|&i| row[i]).map(|i| open[i]));
    let mut classes =
        Vec::from_iter(reachability(open.len(), &both_ways(&edges)).iter().map(class));
    classes.sort();
    classes.dedup();
    assert_eq!(fill.count(), classes.len());
    assert!(fill.sizes().eq(classes.iter().map(Vec::len)));
    for (component, class) in classes.iter().enumerate() {
        let mut members = Vec::from_iter(fill.members(component));
        assert_eq!(members[0], class[0]);
        members.sort();
        assert_eq!(members, *class);
        assert!(class.iter().all(|&cell| fill.component(cell) == Some(component)));
    }
    assert!(closed.iter().all(|&cell| fill.component(cell).is_none()));
}

#[test]
fn finds_the_islands_and_the_regions_of_a_map() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let grid = Grid::new(random.range(0..5), random.range(0..6));
        let map = random.string(grid.nodes(), "##.").into_bytes();
        let colour = |cell| map[grid.node(cell)];
        let is_land = |cell| colour(cell) == b'#';
        let square = |a: (usize, usize), b: (usize, usize)| {
            a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)
        };
        let islands = FloodFill::new(grid, &KING, is_land);
        check(&islands, grid.cells(), is_land, |a, b| square(a, b) <= 2);
        let regions = FloodFill::joined(grid, &SIDES, |a, b| colour(a) == colour(b));
        check(&regions, grid.cells(), |_| true, |a, b| square(a, b) == 1 && colour(a) == colour(b));
    }
}

#[test]
fn fills_three_dimensions_and_graphs() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (grid, bits) = (Grid3::new(3, 2, 4), random.bits());
        let is_open = |(z, y, x): (usize, usize, usize)| bits >> (8 * z + 4 * y + x) & 1 == 1;
        check(&FloodFill::new(grid, &grid3::SIDES, is_open), grid.cells(), is_open, |a, b| {
            a.0.abs_diff(b.0) + a.1.abs_diff(b.1) + a.2.abs_diff(b.2) == 1
        });
        let nodes = random.range(0..12);
        let edges = random_edges(&mut random, nodes, nodes);
        let fill = FloodFill::of(&Graph::undirected(nodes, &edges));
        check(&fill, 0..nodes, |_| true, |a, b| both_ways(&edges).contains(&(a, b)));
    }
}

#[test]
fn fills_only_what_the_seeds_lead_to() {
    let fill = FloodFill::with_moves(-3..=3, [2, -2, 0], |x, flood| flood.push(-x));
    assert_eq!([-2, 0, 1, 2].map(|x| fill.component(x)), [Some(0), Some(1), None, Some(0)]);
    assert_eq!(FloodFill::new(Grid::new(1, DEEP), &SIDES, |_| true).size(0), DEEP);
}

#[test]
fn names_a_broken_precondition() {
    let fill = FloodFill::with_moves(2, [0], |_, _| {});
    assert_eq!(panic_message(|| fill.component(2)), "2 is not within 2");
    assert_eq!(panic_message(|| fill.size(1)), "component 1 is not in 0..1");
    let stray =
        panic_message(|| FloodFill::with_moves(0..2, [0], |x, flood| flood.extend([x + 1])));
    assert_eq!(stray, "2 is not within 0..2");
}

#[test]
fn a_one_way_move_joins_its_cells() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..10);
        let edges = random_edges(&mut random, nodes, 9);
        let joined = reachability(nodes, &both_ways(&edges));
        let fill = FloodFill::of(&Graph::directed(nodes, &edges));
        check(&fill, 0..nodes, |_| true, |a, b| joined[a][b]);

        let grid = Grid::new(4, 4);
        let heights = Vec::from_iter((0..16).map(|_| random.range(0..3)));
        let height = |cell| heights[grid.node(cell)];
        let is_beside = |a, b| grid.around(a, &SIDES).any(|next| next == b);
        let fill = FloodFill::new(grid, &[(0, 1), (1, 0)], |cell| height(cell) > 0);
        check(&fill, grid.cells(), |cell| height(cell) > 0, is_beside);
        let fill = FloodFill::joined(grid, &SIDES, |a, b| height(a) > height(b));
        check(&fill, grid.cells(), |_| true, |a, b| is_beside(a, b) && height(a) != height(b));
    }
}
