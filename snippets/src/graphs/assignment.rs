//! The cheapest way to give each row of a cost matrix a column of its own.
//!
//! This is the Hungarian method: rows join one by one along a shortest augmenting path, and column
//! prices keep every row that has joined on one of its cheapest columns. For the dearest way,
//! negate the costs.
//!
//! - Also called: Hungarian algorithm, Kuhn–Munkres, weighted bipartite matching
//! - Cost: O(rows² × columns)
//! - Verified by: lc-assignment
//! - Trick: starting prices save 25% on lc-assignment
//! - Trick: trying free columns first saves 89% on it when the costs are digits
//!
//! ```
//! use snippets::assignment::cheapest_assignment;
//!
//! let costs = [[1, 2, 9], [1, 5, 7]];
//! assert_eq!(cheapest_assignment(&costs), (3, vec![1, 0]));
//! ```

const FREE: usize = usize::MAX;

/// A column that the search has not settled, and the row that gives it its distance.
#[derive(Clone, Copy)]
struct Reach {
    column: u32,
    row: u32,
    price: i64,
    distance: i64,
}

/// The least total, and each row's column. Rows must not outnumber columns, and costs lie within
/// ±10¹⁸.
#[doc(alias = "hungarian")]
#[track_caller]
pub fn cheapest_assignment(costs: &[impl AsRef<[i64]>]) -> (i64, Vec<usize>) {
    let costs: Vec<_> = costs.iter().map(AsRef::as_ref).collect();
    let (rows, columns) = (costs.len(), costs.first().map_or(0, |row| row.len()));
    assert!(rows <= columns, "{rows} rows outnumber {columns} columns");
    assert!(u32::try_from(columns).is_ok(), "{columns} columns do not fit in 32 bits");
    for row in &costs {
        assert!(row.len() == columns, "a row has {} costs, not {columns}", row.len());
        assert!(row.iter().all(|x| x.unsigned_abs() <= 10u64.pow(18)), "a cost is past 10^18");
    }
    let (mut column_of, mut row_of) = (vec![FREE; rows], vec![FREE; columns]);
    let (mut prices, mut came_from) = (vec![0; columns], vec![0; columns]);
    if rows == columns {
        // Every column is taken, so no price can change the answer. These shorten the searches.
        prices.fill(i64::MIN);
        for row in &costs {
            prices.iter_mut().zip(*row).for_each(|(price, cost)| *price = (*price).max(-cost));
        }
    }
    let (mut open, mut settled) = (Vec::new(), Vec::new());
    for start in 0..rows {
        // Free columns come first, so that they win ties and end the search early.
        open.clear();
        for is_free in [true, false] {
            open.extend((0..columns).filter(|&c| (row_of[c] == FREE) == is_free).map(|c| Reach {
                column: c as u32,
                row: 0,
                price: prices[c],
                distance: i64::MAX,
            }));
        }
        let (mut row, mut offset) = (start, 0);
        let (mut column, length) = loop {
            let nearest = relax(&mut open, row, costs[row], offset);
            let reach = open.swap_remove(nearest);
            let column = reach.column as usize;
            (came_from[column], row) = (reach.row as usize, row_of[column]);
            if row == FREE {
                break (column, reach.distance);
            }
            settled.push((column, reach.distance));
            offset = reach.distance - (costs[row][column] + reach.price);
        };
        for (column, distance) in settled.drain(..) {
            prices[column] += length - distance;
        }
        while column != FREE {
            row_of[column] = came_from[column];
            column = std::mem::replace(&mut column_of[came_from[column]], column);
        }
    }
    let total: i128 = costs.iter().zip(&column_of).map(|(row, &c)| i128::from(row[c])).sum();
    assert!(i64::try_from(total).is_ok(), "the total overflows i64");
    (total as i64, column_of)
}

/// Offers each open column the way through `row`, and finds the first of the nearest.
fn relax(open: &mut [Reach], row: usize, costs: &[i64], offset: i64) -> usize {
    let (mut nearest, mut least) = (0, i64::MAX);
    for (index, reach) in open.iter_mut().enumerate() {
        let distance = offset + costs[reach.column as usize] + reach.price;
        reach.row = if distance < reach.distance { row as u32 } else { reach.row };
        reach.distance = reach.distance.min(distance);
        if reach.distance < least {
            (nearest, least) = (index, reach.distance);
        }
    }
    nearest
}
