//! Times rivals in turn, so that a busy spell slows them alike.

use std::hint::black_box;
use std::time::Instant;

/// Starts a table whose columns are in milliseconds.
pub fn heading(title: &str, columns: &[&str]) {
    let columns = String::from_iter(columns.iter().map(|column| format!(" {column:>12}")));
    println!("\n{:44}{columns}", format!("{title}, ms"));
}

/// Prints the median time of `work` on each of `contenders`.
pub fn row<C, T>(label: &str, rounds: usize, contenders: &[C], work: impl Fn(&C) -> T) {
    let mut times = vec![Vec::new(); contenders.len()];
    for index in (0..contenders.len()).cycle().take(rounds * contenders.len()) {
        let start = Instant::now();
        black_box(work(&contenders[index]));
        times[index].push(start.elapsed());
    }
    print!("{label:44}");
    for mut times in times {
        times.sort();
        print!(" {:12.2}", times[rounds / 2].as_secs_f64() * 1e3);
    }
    println!();
}
