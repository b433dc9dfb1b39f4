//! Jump Game: can the player get past cell N of two lanes that vanish from the start?
//!
//! Cells only ever vanish, so arriving earlier is never worse, and a breadth-first search, one
//! level a second, need visit each cell once. From wherever a step gets past N, a jump does. O(N).

use snippets::{queue::Queue, scanner::Scanner};

const LIMIT: usize = 100_000;
const SAFE: u8 = b'1';

fn main() {
    let mut input = Scanner::stdin();
    let (n, k): (usize, usize) = input.read();
    assert!((1..=LIMIT).contains(&n), "N is {n}, not in 1..={LIMIT}");
    assert!((1..=LIMIT).contains(&k), "k is {k}, not in 1..={LIMIT}");
    let lanes = ["left", "right"].map(|side| {
        let lane = input.word();
        assert!(lane.len() == n, "the {side} lane has {} cells, not {n}", lane.len());
        let is_binary = lane.iter().fold(true, |ok, cell| ok & (cell | 1 == SAFE));
        assert!(is_binary, "the {side} lane has a cell other than 0 or 1");
        lane
    });
    assert!(lanes[0][0] == SAFE, "the first cell of the left lane is not safe");
    assert!(input.at_end(), "the input goes on after the lanes");
    println!("{}", u8::from(can_escape(lanes, k)));
}

pub fn can_escape([mut left, mut right]: [Vec<u8>; 2], k: usize) -> bool {
    let (n, mut vanished) = (left.len(), 0);
    let (left, right) = (&mut left[..n], &mut right[..n]);
    let mut queue = Queue::new();
    queue.push(0);
    while queue.start_level() {
        vanished += 1;
        while let Some(place) = queue.pop_in_level() {
            let (cell, side) = (place / 2, place % 2);
            if cell + k >= n {
                return true;
            }
            let (here, there) =
                if side == 0 { (&mut *left, &mut *right) } else { (&mut *right, &mut *left) };
            let mut visit = |lane: &mut [u8], cell: usize, side: usize| {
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
