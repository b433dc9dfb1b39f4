//! Counts the walks of 0, 1, 2, … seconds that end at each point of a line with room to spare.

use snippets::scanner::Scanner;

fn main() {
    let (n, k): (usize, usize) = Scanner::stdin().read();
    let mut walks = vec![0u64; 2 * n.max(k) + 10];
    walks[n] = 1;
    let mut seconds = 0;
    while walks[k] == 0 {
        let mut longer = vec![0u64; walks.len()];
        for (x, &count) in walks.iter().enumerate() {
            for next in [x.wrapping_sub(1), x + 1, 2 * x] {
                // Roundabout walks are countless, but none of them is the first at K.
                if let Some(total) = longer.get_mut(next) {
                    *total = total.saturating_add(count);
                }
            }
        }
        (walks, seconds) = (longer, seconds + 1);
    }
    println!("{seconds}\n{}", walks[k]);
}
