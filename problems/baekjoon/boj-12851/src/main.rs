//! Hide and seek: how soon can one get from N to K by x − 1, x + 1 and 2x, and in how many ways?
//!
//! The quickest ways to a point are those to the points a second nearer, each with one more move.
//! So a breadth-first search can add them up, level by level.
//!
//! Going below 0 never helps. Nor does doubling to K + 2 or beyond and walking back, since one step
//! back before the doubling saves two after it. So the points up to max(N, K + 1) are enough.

use snippets::{scanner::Scanner, search::Search};

fn main() {
    let (n, k) = Scanner::stdin().read();
    let (seconds, ways) = quickest_ways(n, k);
    println!("{seconds}\n{ways}");
}

fn quickest_ways(n: i32, k: i32) -> (usize, u64) {
    let line = 0..=n.max(k + 1);
    let search = Search::within(line.clone(), [n]).until(|x| x == k);
    let quickest = search.count_shortest_paths(|x, moves| {
        moves.extend([x - 1, x + 1, 2 * x].into_iter().filter(|next| line.contains(next)));
    });
    quickest.expect("steps alone lead to K")
}
