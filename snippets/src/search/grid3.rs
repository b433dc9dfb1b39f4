//! The neighbours of a cell in a three-dimensional grid.
//!
//! - Also called: 3D grid, box, voxels, six directions
//! - Cost: O(1) a move
//! - Verified by: tests only
//!
//! ```
//! use snippets::{grid3::{Grid3, SIDES}, search::Search};
//!
//! // Each day, ripe tomatoes (1) ripen the unripe ones (0) beside, above and below them.
//! let tomatoes = [[[1, -1, 0]], [[0, 0, 0]]];
//! let store = Grid3::new(2, 1, 3);
//! let ripe = store.cells().filter(|&(z, y, x)| tomatoes[z][y][x] == 1);
//! let ripened = Search::within(store, ripe).bfs(|cell, moves| {
//!     moves.extend(store.around(cell, &SIDES).filter(|&(z, y, x)| tomatoes[z][y][x] == 0));
//! });
//! assert_eq!((ripened.len(), ripened.depth()), (5, 4));
//! ```

/// `(layer, row, column)`.
pub type Position3 = (usize, usize, usize);
/// A change of layer, of row and of column.
pub type Move3 = (isize, isize, isize);

/// Up, right, down and left within a layer; then to the layers before and after.
pub const SIDES: [Move3; 6] = [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)];

/// The shape of a grid of several layers.
#[derive(Clone, Copy, Debug)]
pub struct Grid3 {
    layers: usize,
    rows: usize,
    columns: usize,
}

impl Grid3 {
    /// A grid of `layers` × `rows` × `columns` cells.
    #[inline]
    #[track_caller]
    pub fn new(layers: usize, rows: usize, columns: usize) -> Self {
        let cells = layers.checked_mul(rows).and_then(|all_rows| all_rows.checked_mul(columns));
        let fits = cells.is_some_and(|cells| isize::try_from(cells).is_ok());
        assert!(fits, "{layers} x {rows} x {columns} cells overflow isize");
        Self { layers, rows, columns }
    }

    /// How many layers, rows and columns there are.
    #[inline]
    pub fn shape(self) -> (usize, usize, usize) {
        (self.layers, self.rows, self.columns)
    }

    /// Every position, layer by layer and row by row.
    pub fn cells(self) -> impl Iterator<Item = Position3> {
        let rows = (0..self.layers).flat_map(move |z| (0..self.rows).map(move |y| (z, y)));
        rows.flat_map(move |(z, y)| (0..self.columns).map(move |x| (z, y, x)))
    }

    /// How many cells there are.
    pub fn nodes(self) -> usize {
        self.layers * self.rows * self.columns
    }

    /// The position that one move leads to, if that is in the grid.
    #[inline]
    pub fn step(self, (layer, row, column): Position3, by: Move3) -> Option<Position3> {
        // A coordinate that goes below 0 wraps to more than any side.
        let layer = layer.wrapping_add_signed(by.0);
        let row = row.wrapping_add_signed(by.1);
        let column = column.wrapping_add_signed(by.2);
        (layer < self.layers && row < self.rows && column < self.columns)
            .then_some((layer, row, column))
    }

    /// The positions in the grid that `moves` lead to from `position`.
    #[doc(alias("neighbours", "neighbors", "adjacent"))]
    #[inline]
    pub fn around(
        self,
        position: Position3,
        moves: &[Move3],
    ) -> impl Iterator<Item = Position3> + '_ {
        moves.iter().filter_map(move |&by| self.step(position, by))
    }
}
