//! The neighbours of a cell in a rectangular grid, by position or by node number.
//!
//! Cells are numbered row by row, as the searches want them and as `concat()` lays out a map.
//! To `search` and `flood_fill`, which need no numbers, a grid is the bounds of its positions.
//! A `GridMap` is a grid with a value in each cell.
//!
//! - Also called: maze, board, dx dy, four directions, eight directions
//! - Cost: O(1) a move
//! - Verified by: boj-1194, boj-14442, boj-1525, boj-2667, boj-7576
//!
//! ```
//! use snippets::{bfs::Bfs, grid::{Grid, SIDES}};
//!
//! let (grid, map) = (Grid::new(2, 3), [*b".#.", *b"..."].concat());
//! let open = |node, _depth| grid.neighbours(node, &SIDES).filter(|&next| map[next] == b'.');
//! let search = Bfs::explore(grid.nodes(), [grid.node((0, 0))], open);
//! assert_eq!(search.distance(grid.node((0, 2))), Some(4));
//! ```

/// A change of row and of column.
pub type Move = (isize, isize);

/// Up, right, down and left.
#[doc(alias("DIR4", "DIRS", "D4"))]
pub const SIDES: [Move; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// A chess king's moves, clockwise from up.
#[doc(alias("DIR8", "D8"))]
pub const KING: [Move; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// A chess knight's moves, clockwise from up.
pub const KNIGHT: [Move; 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// The shape of a grid. A position is `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    columns: usize,
}

impl Grid {
    /// A grid of `rows` × `columns` cells.
    #[inline]
    #[track_caller]
    pub fn new(rows: usize, columns: usize) -> Self {
        assert!(rows.checked_mul(columns).is_some(), "{rows} x {columns} cells overflow usize");
        Self { rows, columns }
    }

    /// The grid of a map whose rows are equally long, such as `input.grid(rows)`.
    #[track_caller]
    pub fn of<T>(map: &[impl AsRef<[T]>]) -> Self {
        let columns = map.first().map_or(0, |row| row.as_ref().len());
        for (row, len) in map.iter().map(|row| row.as_ref().len()).enumerate() {
            assert!(len == columns, "row {row} has {len} cells, not {columns}");
        }
        Self::new(map.len(), columns)
    }

    /// How many rows and columns there are.
    #[doc(alias("dimensions", "size"))]
    #[inline]
    pub fn shape(self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// Every position, row by row.
    #[doc(alias = "positions")]
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (row, column)))
    }

    /// How many cells there are.
    pub fn nodes(self) -> usize {
        self.rows * self.columns
    }

    /// The number of the cell at a position.
    #[doc(alias("index", "encode"))]
    #[inline]
    #[track_caller]
    pub fn node(self, (row, column): (usize, usize)) -> usize {
        let Self { rows, columns } = self;
        assert!(row < rows && column < columns, "({row}, {column}) is not in {rows} x {columns}");
        row * columns + column
    }

    /// The position of the cell numbered `node`.
    #[doc(alias = "decode")]
    #[inline]
    #[track_caller]
    pub fn position(self, node: usize) -> (usize, usize) {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        (node / self.columns, node % self.columns)
    }

    /// The position that one move leads to, if that is in the grid.
    #[inline]
    pub fn step(self, (row, column): (usize, usize), by: Move) -> Option<(usize, usize)> {
        let (row, column) = (row.checked_add_signed(by.0)?, column.checked_add_signed(by.1)?);
        (row < self.rows && column < self.columns).then_some((row, column))
    }

    /// The positions in the grid that `moves` lead to from `position`.
    #[doc(alias("adjacent", "neighbors4"))]
    #[inline]
    pub fn around(
        self,
        position: (usize, usize),
        moves: &[Move],
    ) -> impl Iterator<Item = (usize, usize)> + '_ {
        moves.iter().filter_map(move |&by| self.step(position, by))
    }

    /// Like [`around`](Self::around), in node numbers.
    #[doc(alias = "neighbors")]
    #[inline]
    #[track_caller]
    pub fn neighbours(self, node: usize, moves: &[Move]) -> impl Iterator<Item = usize> + '_ {
        self.around(self.position(node), moves).map(move |position| self.node(position))
    }
}
