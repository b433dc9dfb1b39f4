//! Jump Game: can the player get past cell N of two vanishing lanes?
//!
//! Arriving earlier is never worse, so a breadth-first search, one level a second, need visit each
//! cell once. Wherever a step gets past N, a jump does too. O(N).

use snippets::{queue::Queue, scanner::Scanner};

const SAFE: u8 = b'1';

fn main() {
    let mut input = Scanner::stdin();
    let (n, k) = input.read();
    assert!(k > 0 && n <= 100_000 && k <= 100_000, "N = {n} or k = {k} is not in 1..=100000");
    let [left, right] = ["left", "right"].map(|side| {
        let lane = input.word();
        assert!(lane.len() == n, "the {side} lane has {} cells, not {n}", lane.len());
        let binary = lane.iter().fold(true, |ok, cell| ok & (cell | 1 == SAFE));
        assert!(binary, "the {side} lane has a cell other than 0 or 1");
        lane
    });
    assert!(left[0] == SAFE, "the starting cell is not safe");
    assert!(input.at_end(), "the input goes on too long");
    println!("{}", u8::from(can_escape([left, right], k)));
}

pub fn can_escape([mut left, mut right]: [Vec<u8>; 2], k: usize) -> bool {
    let (n, mut vanished, mut queue) = (left.len(), 0, Queue::new());
    queue.push(0);
    while queue.start_level() {
        vanished += 1;
        while let Some(place) = queue.pop_in_level() {
            let (cell, side) = (place / 2, place % 2);
            if cell + k >= n {
                return true;
            }
            let (a, b) = (&mut left[..n], &mut right[..n]);
            let (here, there) = if side == 0 { (a, b) } else { (b, a) };
            let mut visit = |lane: &mut [u8], cell: usize, side| {
                if std::mem::take(&mut lane[cell]) == SAFE {
                    queue.push(2 * cell + side);
                }
            };
            visit(there, cell + k, 1 - side);
            visit(here, cell + 1, side);
            if cell > vanished {
                visit(here, cell - 1, side);
            }
        }
    }
    false
}
