//! Tomatoes: after how many days is a whole box ripe, if each day ripens those beside a ripe one?
//!
//! A tomato ripens on the day that is its distance from the nearest ripe one. One breadth-first
//! search from all the ripe tomatoes at once finds every such distance, and the last day is the
//! greatest of them. O(NM).

use snippets::{bfs::Bfs, grid::SIDES, grid_map::GridMap, scanner::Scanner, writer::Writer};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;

fn main() {
    let mut input = Scanner::stdin();
    let (columns, rows) = input.read();
    let store = input.number_map(rows, columns);
    Writer::stdout().line_or(days_to_ripen(&store), -1);
}

fn days_to_ripen(store: &GridMap<i8>) -> Option<usize> {
    let tomatoes = store.values();
    let all = |kind| (0..store.nodes()).filter(move |&node| tomatoes[node] == kind);
    let ripening = Bfs::explore(store.nodes(), all(RIPE), |node, _day| {
        store.neighbours(node, &SIDES).filter(|&next| tomatoes[next] == UNRIPE)
    });
    all(UNRIPE).all(|node| ripening.distance(node).is_some()).then_some(ripening.depth())
}
