//! Work shared among the machine's cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// `work` of each item, in the items' order.
pub fn map<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..cores().min(items.len()) {
            scope.spawn(|| loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { break };
                results[index].get_or_init(|| work(item));
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
