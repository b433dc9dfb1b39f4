//! Tries every run of up to 0, 1, 2, … slides, and remembers no board.
//!
//! A slide keeps the parity of the tiles' inversions, and every even board can be put in order.

use snippets::scanner::Scanner;

fn main() {
    let board: [usize; 9] = Scanner::stdin().read();
    let pairs = (0..9).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let inversions = pairs.filter(|&(i, j)| board[i] > board[j] && board[j] > 0).count();
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    match inversions % 2 {
        0 => println!("{}", (0..).find(|&slides| can_order(board, gap, gap, slides)).unwrap()),
        _ => println!("-1"),
    }
}

fn can_order(board: [usize; 9], gap: usize, last_gap: usize, slides: usize) -> bool {
    // A slide brings one tile one step nearer to its home, at best.
    let steps: usize = (0..9).filter(|&at| at != gap).map(|at| apart(at, board[at] - 1)).sum();
    if steps == 0 || steps > slides {
        return steps == 0;
    }
    (0..9).filter(|&at| apart(at, gap) == 1 && at != last_gap).any(|at| {
        let mut slid = board;
        slid.swap(at, gap);
        can_order(slid, at, gap, slides - 1)
    })
}

fn apart(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}
