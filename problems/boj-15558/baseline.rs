//! The textbook search, on the `bfs` snippet. Node `2 * cell + side` is a cell of one lane.

use snippets::{bfs::Bfs, scanner::Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let (_, k): (usize, usize) = input.read();
    println!("{}", u8::from(can_escape(&[input.word(), input.word()], k)));
}

pub fn can_escape(lanes: &[Vec<u8>; 2], k: usize) -> bool {
    let n = lanes[0].len();
    let moves = |node: usize, second: usize| {
        let stands = move |&to: &usize| to / 2 > second && lanes[to % 2][to / 2] == b'1';
        [node + 2, node.saturating_sub(2), (node ^ 1) + 2 * k].into_iter().filter(stands)
    };
    Bfs::until(2 * n, [0], moves, |node| node / 2 + k >= n).goal().is_some()
}
