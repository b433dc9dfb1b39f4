//! A value in each cell of a grid, as `map[cell]`: read, printed, padded or turned in one call.
//!
//! A map has all the methods of its [`Grid`], such as `around`, `step`, `cells` and `shape`, and
//! `&map` goes into `Search` and `FloodFill` as a grid does. To change the map while their result
//! is in use, give them `map.grid()`. In pasted code, ask for those that work together in one block.
//!
//! - Also called: 2D array, board, maze, character map, rotate a grid, transpose a grid
//! - Cost: O(1) a cell
//! - Verified by: boj-1194, boj-14442, boj-2667, boj-7576
//!
//! ```
//! use snippets::{grid::SIDES, scanner::Scanner, search::Search, writer::Writer};
//!
//! let mut map = Scanner::new("S#E\n...\n".as_bytes()).grid_map(2);
//! let start = map.find(b'S').unwrap();
//! let search = Search::within(&map, [start]).until(|cell| map[cell] == b'E');
//! let reached = search.bfs(|cell, moves| {
//!     moves.extend(map.around(cell, &SIDES).filter(|&next| map[next] != b'#'));
//! });
//! for cell in reached.goal_path().unwrap() {
//!     map[cell] = b'*';
//! }
//! let mut text = Vec::new();
//! Writer::new(&mut text).grid(&map.rotated_clockwise());
//! assert_eq!(text, b"**\n*#\n**\n");
//! ```

use super::grid::Grid;
use std::fmt::{self, Debug};
use std::ops::{Deref, Index, IndexMut, Range};
use std::vec::IntoIter;

/// Values by position: `map[(row, column)]`, or `map[row][column]`. A map may be a hashed state.
#[doc(alias("Array2", "Arr2d", "Board"))]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GridMap<T = u8> {
    grid: Grid,
    values: Vec<T>,
}

impl<T> GridMap<T> {
    /// A map of `rows` × `columns` cells, each with what `value` gives for its position.
    #[track_caller]
    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut((usize, usize)) -> T) -> Self {
        let grid = Grid::new(rows, columns);
        Self { grid, values: grid.cells().map(value).collect() }
    }

    /// Its grid, which does not borrow it.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many rows there are.
    #[doc(alias = "height")]
    pub fn rows(&self) -> usize {
        self.grid.shape().0
    }

    /// How many columns there are.
    #[doc(alias("width", "cols"))]
    pub fn columns(&self) -> usize {
        self.grid.shape().1
    }

    /// The value at a position, if that is in the map.
    pub fn get(&self, (row, column): (usize, usize)) -> Option<&T> {
        (row < self.rows() && column < self.columns()).then(|| &self[(row, column)])
    }

    /// All values row by row, which is by node number.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Its rows, from the top.
    pub fn iter(&self) -> IntoIter<&[T]> {
        Vec::from_iter((0..self.rows()).map(|row| &self[row])).into_iter()
    }

    /// Its rows, to change.
    pub fn iter_mut(&mut self) -> IntoIter<&mut [T]> {
        let (count, columns) = self.grid.shape();
        let mut rows = Vec::from_iter(self.values.chunks_mut(columns.max(1)));
        // Rows of no cells make no chunks.
        rows.resize_with(count, Default::default);
        rows.into_iter()
    }

    /// Exchanges the values of two cells.
    #[track_caller]
    pub fn swap(&mut self, a: (usize, usize), b: (usize, usize)) {
        self.values.swap(self.grid.node(a), self.grid.node(b));
    }

    /// A map of the same shape, with what `change` makes of each value.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> GridMap<U>
    where
        T: Clone,
    {
        GridMap { grid: self.grid, values: self.values.iter().cloned().map(change).collect() }
    }

    #[inline]
    #[track_caller]
    fn row_span(&self, row: usize) -> Range<usize> {
        let (rows, columns) = self.grid.shape();
        assert!(row < rows, "row {row} is not in 0..{rows}");
        row * columns..(row + 1) * columns
    }
}

impl<T: PartialEq> GridMap<T> {
    /// The first cell, row by row, that holds `symbol`.
    pub fn find(&self, symbol: T) -> Option<(usize, usize)> {
        let node = self.values.iter().position(|value| *value == symbol)?;
        Some(self.grid.position(node))
    }

    /// Every cell that holds `symbol`, row by row.
    #[doc(alias = "positions")]
    pub fn find_all(&self, symbol: T) -> Vec<(usize, usize)> {
        self.grid.cells().filter(|&cell| self[cell] == symbol).collect()
    }

    /// How many cells hold `symbol`.
    pub fn count(&self, symbol: T) -> usize {
        self.values.iter().filter(|&value| *value == symbol).count()
    }
}

impl<T: Clone> GridMap<T> {
    /// A map of `rows` × `columns` cells that all hold `value`.
    #[doc(alias = "filled")]
    #[track_caller]
    pub fn new(rows: usize, columns: usize, value: T) -> Self {
        let grid = Grid::new(rows, columns);
        Self { grid, values: vec![value; grid.nodes()] }
    }

    /// A copy of equally long rows: `Vec`s, arrays, or strings, which give their bytes.
    #[doc(alias = "from_rows")]
    #[track_caller]
    pub fn of(rows: &[impl AsRef<[T]>]) -> Self {
        let grid = Grid::of(rows);
        Self { grid, values: Vec::from_iter(rows.iter().map(AsRef::as_ref)).concat() }
    }

    /// A copy with one ring of `border` round it, so that each coordinate grows by 1.
    #[doc(alias("pad", "border", "sentinel"))]
    #[must_use]
    pub fn padded(&self, border: T) -> Self {
        Self::from_fn(self.rows() + 2, self.columns() + 2, |(row, column)| {
            self.get((row.wrapping_sub(1), column.wrapping_sub(1))).unwrap_or(&border).clone()
        })
    }

    /// A copy whose rows are these columns.
    #[doc(alias = "transpose")]
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns(), self.rows(), |(row, column)| self[column][row].clone())
    }

    /// A copy after a quarter turn that makes the first row the last column.
    #[doc(alias("rotate", "rotated", "rotate_right", "rotate_clockwise"))]
    #[must_use]
    pub fn rotated_clockwise(&self) -> Self {
        self.transposed().flipped_left_right()
    }

    /// A copy after a quarter turn that makes the last column the first row.
    #[doc(alias("rotate_left", "rot90", "rotated_counterclockwise"))]
    #[must_use]
    pub fn rotated_anticlockwise(&self) -> Self {
        self.transposed().flipped_up_down()
    }

    /// A copy with each row reversed.
    #[doc(alias("flip", "fliplr", "flip_horizontal", "mirror"))]
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        let (rows, columns) = self.grid.shape();
        Self::from_fn(rows, columns, |(row, column)| self[row][columns - 1 - column].clone())
    }

    /// A copy with the last row first.
    #[doc(alias("flipud", "flip_vertical"))]
    #[must_use]
    pub fn flipped_up_down(&self) -> Self {
        let (rows, columns) = self.grid.shape();
        Self::from_fn(rows, columns, |(row, column)| self[rows - 1 - row][column].clone())
    }
}

/// Like [`GridMap::of`], for rows in any collection, owned or borrowed.
impl<T: Clone, Row: AsRef<[T]>, Rows: IntoIterator<Item = Row>> From<Rows> for GridMap<T> {
    #[track_caller]
    fn from(rows: Rows) -> Self {
        Self::of(&Vec::from_iter(rows))
    }
}

/// The grid's methods copy it, so a loop over `map.around(..)` may change the map.
impl<T> Deref for GridMap<T> {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl<T> Index<(usize, usize)> for GridMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: (usize, usize)) -> &T {
        &self.values[self.grid.node(cell)]
    }
}

impl<T> IndexMut<(usize, usize)> for GridMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: (usize, usize)) -> &mut T {
        &mut self.values[self.grid.node(cell)]
    }
}

impl<T> Index<&(usize, usize)> for GridMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: &(usize, usize)) -> &T {
        &self[*cell]
    }
}

impl<T> IndexMut<&(usize, usize)> for GridMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: &(usize, usize)) -> &mut T {
        &mut self[*cell]
    }
}

impl<T> Index<usize> for GridMap<T> {
    type Output = [T];

    #[inline]
    fn index(&self, row: usize) -> &[T] {
        &self.values[self.row_span(row)]
    }
}

impl<T> IndexMut<usize> for GridMap<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.row_span(row);
        &mut self.values[span]
    }
}

/// Its rows, from the top.
impl<'a, T> IntoIterator for &'a GridMap<T> {
    type Item = &'a [T];
    type IntoIter = IntoIter<&'a [T]>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Its rows; or only its shape if it is large, since a search shows its bounds in a panic.
impl<T: Debug> Debug for GridMap<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 400;
        if self.values.len() > MOST_SHOWN {
            return write!(out, "a map of {} x {}", self.rows(), self.columns());
        }
        out.debug_list().entries(self).finish()
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};
    use super::{Grid, GridMap};

    impl<R: std::io::Read> Scanner<R> {
        /// The next `rows` words, which are equally long: a map drawn in characters.
        #[track_caller]
        pub fn grid_map(&mut self, rows: usize) -> GridMap {
            GridMap::of(&self.grid(rows))
        }

        /// The next `rows` × `columns` values, row by row.
        #[track_caller]
        pub fn number_map<T: Scan>(&mut self, rows: usize, columns: usize) -> GridMap<T> {
            let grid = Grid::new(rows, columns);
            GridMap { grid, values: self.vec(grid.nodes()) }
        }
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    /// A row a line, with no line end after the last. A row of `u8` or `char` is a word.
    impl<T: Print> Print for super::GridMap<T> {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            for row in 0..self.rows() {
                out.put(if row > 0 { "\n" } else { "" });
                out.put(&self[row]);
            }
        }
    }
}

mod bounds {
    use super::super::bounds::Bounds;

    impl<T: std::fmt::Debug> Bounds for &super::GridMap<T> {
        type State = (usize, usize);

        fn size(&self) -> usize {
            self.grid.nodes()
        }

        #[inline(always)]
        fn push_digits(&self, number: usize, cell: Self::State) -> Option<usize> {
            self.grid.shape().push_digits(number, cell)
        }

        #[inline(always)]
        fn pop_digits(&self, number: &mut usize) -> Self::State {
            self.grid.shape().pop_digits(number)
        }
    }
}

mod lattice {
    use super::super::{flood_fill::Lattice, grid::Move};

    impl<T: std::fmt::Debug> Lattice for &super::GridMap<T> {
        type Move = Move;

        #[inline(always)]
        fn moved(self, cell: Self::State, by: Move) -> Option<Self::State> {
            self.grid.step(cell, by)
        }
    }
}
