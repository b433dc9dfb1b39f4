//! Jump Game: can the player get past cell N of two lanes that vanish from the front?
//!
//! Each second the player steps forward, steps back, or jumps k cells forward into the other lane,
//! and then the first remaining cell of each lane vanishes.
//!
//! Being on a cell earlier is never worse, since fewer cells have vanished. So only the first
//! arrival at each cell matters, and a breadth-first search, one level a second, finds them all.
//! Wherever a step gets past the end a jump does too, so only the jump is tested for that. O(N).

use snippets::{queue::Queue, scanner::Scanner};

const LEFT: usize = 0;

const SAFE: u8 = b'1';
const DANGEROUS: u8 = b'0';
/// Written over a safe cell at the first arrival, so that the lanes are their own record of visits.
const VISITED: u8 = b'v';

fn main() {
    let (lanes, k) = read_game();
    println!("{}", u8::from(can_escape(lanes, k)));
}

/// Cells count from 0 here, so after t seconds those below t are gone.
pub fn can_escape(mut lanes: [Vec<u8>; 2], k: usize) -> bool {
    let n = lanes[LEFT].len();
    let mut queue = Queue::new();
    queue.push((LEFT, 0));
    let mut seconds = 0;
    while queue.start_level() {
        seconds += 1;
        while let Some((side, cell)) = queue.pop_in_level() {
            if cell + k >= n {
                return true;
            }
            let forward = (side, cell + 1);
            // From cell 0 this stays put, which is refused like any move to a vanished cell.
            let back = (side, usize::saturating_sub(cell, 1));
            let jump = (1 - side, cell + k);
            for (side, cell) in [forward, back, jump] {
                if cell >= seconds && lanes[side][cell] == SAFE {
                    lanes[side][cell] = VISITED;
                    queue.push((side, cell));
                }
            }
        }
    }
    false
}

/// The left and right lanes, and k. Input that breaks the statement gets a message.
fn read_game() -> ([Vec<u8>; 2], usize) {
    const LIMIT: usize = 100_000;
    let mut input = Scanner::stdin();
    let (n, k) = input.read();
    assert!(n <= LIMIT && (1..=LIMIT).contains(&k), "N = {n} or k = {k} is not in 1..={LIMIT}");
    let lanes = ["left", "right"].map(|side| {
        let lane = input.word();
        assert!(lane.len() == n, "the {side} lane has {} cells, not {n}", lane.len());
        let is_binary = lane.iter().all(|&cell| matches!(cell, SAFE | DANGEROUS));
        assert!(is_binary, "the {side} lane has a cell other than 0 or 1");
        lane
    });
    assert!(lanes[LEFT][0] == SAFE, "the starting cell is not safe");
    (lanes, k)
}
