//! Plays the statement out: every place and ring of keys that one can have, move after move.

use snippets::scanner::Scanner;
use std::collections::BTreeSet;

fn main() {
    let mut input = Scanner::stdin();
    let (rows, columns): (usize, usize) = input.read();
    let maze = input.grid(rows);
    let start = maze.concat().iter().position(|&symbol| symbol == b'0').unwrap();
    let mut possible = BTreeSet::from([(start / columns, start % columns, BTreeSet::new())]);
    for moves in 0.. {
        if possible.iter().any(|&(r, c, _)| maze[r][c] == b'1') {
            return println!("{moves}");
        }
        let before = possible.clone();
        for &(r, c, ref keys) in &before {
            for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                let symbol = if r < rows && c < columns { maze[r][c] } else { b'#' };
                let mut keys = keys.clone();
                if symbol.is_ascii_lowercase() {
                    keys.insert(symbol.to_ascii_uppercase());
                }
                if symbol != b'#' && (!symbol.is_ascii_uppercase() || keys.contains(&symbol)) {
                    possible.insert((r, c, keys));
                }
            }
        }
        if possible == before {
            return println!("-1");
        }
    }
}
