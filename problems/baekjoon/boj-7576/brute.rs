//! Lets the days pass, and looks at every tomato on each of them.

use snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let (columns, rows) = input.read();
    let mut store: Vec<Vec<i32>> = input.matrix(rows, columns);
    let mut days = 0;
    while store.concat().contains(&0) {
        let yesterday = store.clone();
        let was_ripe = |(r, c): (usize, usize)| r < rows && c < columns && yesterday[r][c] == 1;
        for (r, row) in store.iter_mut().enumerate() {
            for (c, tomato) in row.iter_mut().enumerate() {
                let beside =
                    [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
                if *tomato == 0 && beside.into_iter().any(was_ripe) {
                    *tomato = 1;
                }
            }
        }
        if store == yesterday {
            return println!("-1");
        }
        days += 1;
    }
    println!("{days}");
}
