//! Flood fill: all connected components with their cells, in one pass.
//!
//! Cells are the positions of a `Grid`, `Grid3` or `&GridMap`, a graph's nodes, or any states within
//! `Bounds`. A move joins its two cells, even if none leads back. Components are numbered in the order
//! of their first cells. To change a map while they are in use, give `map.grid()` in place of `&map`.
//!
//! - Also called: connected components, islands, regions, component labelling
//! - Cost: O(cells + moves), in at most 12 bytes a cell if moves lead both ways
//! - Verified by: boj-2667
//!
//! ```
//! use snippets::{flood_fill::FloodFill, grid::{Grid, SIDES}};
//!
//! let map = [b"110", b"001", b"101"];
//! let islands = FloodFill::new(Grid::of(&map), &SIDES, |(row, column)| map[row][column] == b'1');
//! assert_eq!(islands.sizes().collect::<Vec<_>>(), [2, 2, 1]);
//! assert_eq!((islands.component((2, 2)), islands.component((1, 1))), (Some(1), None));
//! assert_eq!(islands.members(1).collect::<Vec<_>>(), [(1, 2), (2, 2)]);
//!
//! let patches = FloodFill::joined(Grid::of(&map), &SIDES, |a, b| map[a.0][a.1] == map[b.0][b.1]);
//! assert_eq!(patches.count(), 5);
//! ```

use super::bounds::{checked_number, checked_size, Bounds};
use super::dsu::Dsu;
use super::graph::Graph;
use super::grid::{Grid, Move};
use std::{iter::Map, slice::Windows};

type Sizes<'a> = Map<Windows<'a, u32>, fn(&[u32]) -> usize>;

/// Bounds whose cells are a fixed move apart: a `Grid`, a `Grid3` or a `&GridMap`.
pub trait Lattice: Bounds + Copy {
    /// A change of each coordinate.
    type Move: Copy;

    /// The cell that one move leads to, if there is one.
    fn moved(self, cell: Self::State, by: Self::Move) -> Option<Self::State>;
}

impl Lattice for Grid {
    type Move = Move;

    #[inline(always)]
    fn moved(self, cell: Self::State, by: Move) -> Option<Self::State> {
        self.step(cell, by)
    }
}

/// The components among some cells.
#[derive(Clone, Debug)]
pub struct FloodFill<B> {
    bounds: B,
    /// By cell, its component plus one, or 0 if it is in none.
    marks: Vec<u32>,
    /// The members of each component in turn, which are also the queue of the flood.
    members: Vec<u32>,
    /// Where each component's members start, and where the last one's end.
    starts: Vec<u32>,
}

impl<G: Lattice> FloodFill<G> {
    /// The components of the cells for which `is_open` holds. The other cells are in none.
    #[track_caller]
    pub fn new(grid: G, moves: &[G::Move], is_open: impl Fn(G::State) -> bool) -> Self {
        Self::with_moves(grid, all_cells(grid).filter(|&cell| is_open(cell)), |cell, flood| {
            let around = moves.iter().filter_map(|&by| grid.moved(cell, by));
            flood.extend(around.filter(|&next| is_open(next)));
        })
    }

    /// The components of all cells, where two that are a move apart are joined if `joins` says so.
    #[track_caller]
    pub fn joined(grid: G, moves: &[G::Move], joins: impl Fn(G::State, G::State) -> bool) -> Self {
        Self::with_moves(grid, all_cells(grid), |cell, flood| {
            let around = moves.iter().filter_map(|&by| grid.moved(cell, by));
            flood.extend(around.filter(|&next| joins(cell, next)));
        })
    }
}

impl FloodFill<usize> {
    /// The components of a graph, whichever way its edges lead.
    pub fn of<W: Copy>(graph: &Graph<W>) -> Self {
        let nodes = graph.nodes();
        Self::with_moves(nodes, 0..nodes, |node, flood| flood.extend(graph.neighbours(node)))
    }
}

impl<B: Bounds> FloodFill<B> {
    /// The components among `seeds` and the cells that they lead to, in the order of the seeds.
    /// `expand` pushes the neighbours of a cell.
    #[track_caller]
    pub fn with_moves(
        bounds: B,
        seeds: impl IntoIterator<Item = B::State>,
        mut expand: impl FnMut(B::State, &mut Flood<B>),
    ) -> Self {
        let mut marks = vec![0; checked_size(bounds.clone())];
        let (mut members, mut starts, mut links) = (Vec::new(), vec![0], Vec::new());
        let mut flood = Flood {
            bounds: &bounds,
            marks: &mut marks,
            members: &mut members,
            links: &mut links,
            mark: 1,
        };
        let mut expanded = 0;
        for seed in seeds {
            if flood.marks[checked_number(&bounds, seed)] != 0 {
                continue;
            }
            flood.push(seed);
            while let Some(&number) = flood.members.get(expanded) {
                expand(bounds.state(number as usize), &mut flood);
                expanded += 1;
            }
            starts.push(expanded as u32);
            flood.mark += 1;
        }
        let mut components = Self { bounds, marks, members, starts };
        if !links.is_empty() {
            components.merge(&links);
        }
        components
    }

    /// How many components there are.
    #[doc(alias("len", "components"))]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of the component that holds `cell`, if any does.
    #[doc(alias("id", "label"))]
    #[track_caller]
    pub fn component(&self, cell: B::State) -> Option<usize> {
        (self.marks[checked_number(&self.bounds, cell)] as usize).checked_sub(1)
    }

    /// How many cells a component has.
    #[track_caller]
    pub fn size(&self, component: usize) -> usize {
        self.members(component).len()
    }

    /// How many cells each component has.
    pub fn sizes(&self) -> Sizes<'_> {
        self.starts.windows(2).map(|ends| (ends[1] - ends[0]) as usize)
    }

    /// The cells of a component: its first, and then the others, by distance if moves lead both ways.
    #[doc(alias("cells", "groups"))]
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = B::State> + '_ {
        assert!(component < self.count(), "component {component} is not in 0..{}", self.count());
        let span = self.starts[component] as usize..self.starts[component + 1] as usize;
        self.members[span].iter().map(|&number| self.bounds.state(number as usize))
    }

    /// Makes one component of the floods that one-way moves link.
    #[cold]
    fn merge(&mut self, links: &[(u32, u32)]) {
        let mut linked = Dsu::new(self.starts.len());
        links.iter().for_each(|&(a, b)| _ = linked.join(a as usize, b as usize));
        let (mut mark_of_root, mut groups) = (vec![0; self.starts.len()], Vec::new());
        for &number in &self.members {
            let mark = &mut mark_of_root[linked.root(self.marks[number as usize] as usize)];
            if *mark == 0 {
                groups.push(Vec::new());
                *mark = groups.len();
            }
            groups[*mark - 1].push(number);
            self.marks[number as usize] = *mark as u32;
        }
        self.members.clear();
        self.starts.truncate(1);
        for group in groups {
            self.members.extend(group);
            self.starts.push(self.members.len() as u32);
        }
    }
}

fn all_cells<G: Lattice>(grid: G) -> impl Iterator<Item = G::State> {
    (0..grid.size()).map(move |number| grid.state(number))
}

/// Takes the neighbours of one cell.
#[derive(Debug)]
pub struct Flood<'a, B> {
    bounds: &'a B,
    marks: &'a mut [u32],
    members: &'a mut Vec<u32>,
    /// The marks at both ends of each move into an earlier flood, which had no move back.
    links: &'a mut Vec<(u32, u32)>,
    mark: u32,
}

impl<B: Bounds> Flood<'_, B> {
    /// Lets the flood into `cell`, unless it has been there.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, cell: B::State) {
        let number = checked_number(self.bounds, cell);
        if self.marks[number] == 0 {
            self.marks[number] = self.mark;
            self.members.push(number as u32);
        } else if self.marks[number] != self.mark {
            self.links.push((self.marks[number], self.mark));
        }
    }

    /// Pushes each of `cells`.
    #[inline(always)]
    #[track_caller]
    pub fn extend(&mut self, cells: impl IntoIterator<Item = B::State>) {
        for cell in cells {
            self.push(cell);
        }
    }
}

mod grid3 {
    use super::super::grid3::{Grid3, Move3};
    use super::Lattice;

    impl Lattice for Grid3 {
        type Move = Move3;

        #[inline(always)]
        fn moved(self, cell: Self::State, by: Move3) -> Option<Self::State> {
            self.step(cell, by)
        }
    }
}
