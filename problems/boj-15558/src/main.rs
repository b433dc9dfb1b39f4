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

pub fn can_escape(mut lanes: [Vec<u8>; 2], k: usize) -> bool {
    let mut queue = Queue::new();
    queue.push((0, 0));
    let mut vanished = 0;
    while queue.start_level() {
        vanished += 1;
        while let Some((side, cell)) = queue.pop_in_level() {
            if cell + k >= lanes[0].len() {
                return true;
            }
            let mut visit = |side: usize, cell: usize| {
                if std::mem::take(&mut lanes[side][cell]) == SAFE {
                    queue.push((side, cell));
                }
            };
            visit(1 - side, cell + k);
            visit(side, cell + 1);
            if cell > vanished {
                visit(side, cell - 1);
            }
        }
    }
    false
}
