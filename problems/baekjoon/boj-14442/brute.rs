//! For walks of 1, 2, … cells, the fewest walls on one that ends at each cell.

use snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let (rows, columns, k): (usize, usize, usize) = input.read();
    let map = input.grid(rows);
    let mut walls = vec![vec![k + 1; columns]; rows];
    walls[0][0] = 0;
    for cells in 1.. {
        if walls[rows - 1][columns - 1] <= k {
            return println!("{cells}");
        }
        let before = walls.clone();
        for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < rows && x < columns {
                    walls[r][c] = walls[r][c].min(before[y][x] + usize::from(map[r][c] - b'0'));
                }
            }
        }
        if walls == before {
            return println!("-1");
        }
    }
}
