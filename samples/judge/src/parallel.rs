//! Work shared among the machine's cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// `work` of each item, in the items' order.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    stream(items, work, |results| results.collect())
}

/// Has `receive` take `work` of each item, in the items' order, while the later ones are worked on.
pub fn stream<T: Sync, R: Send, Outcome>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    receive: impl FnOnce(&mut Stream<R>) -> Outcome,
) -> Outcome {
    let (sender, arrivals) = mpsc::channel();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        // The channel closes when the last thread ends, even in a panic, so that nobody waits for ever.
        for sender in std::iter::repeat_n(sender, cores().min(items.len())) {
            let (next, work) = (&next, &work);
            scope.spawn(move || loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { break };
                _ = sender.send((index, work(item)));
            });
        }
        receive(&mut Stream { arrivals, early: BTreeMap::new(), taken: 0 })
    })
}

/// The results of work that may still be going on.
pub struct Stream<R> {
    arrivals: Receiver<(usize, R)>,
    /// Those that came before their turn.
    early: BTreeMap<usize, R>,
    taken: usize,
}

impl<R> Stream<R> {
    /// Waits until no core is at work, and tells whether one may have been since the last result was
    /// taken. The results are still to be taken.
    pub fn finish(&mut self) -> bool {
        let known = self.early.len();
        self.early.extend(&self.arrivals);
        self.early.len() > known
    }
}

impl<R> Iterator for Stream<R> {
    type Item = R;

    fn next(&mut self) -> Option<R> {
        while !self.early.contains_key(&self.taken) {
            self.early.extend([self.arrivals.recv().ok()?]);
        }
        self.taken += 1;
        self.early.remove(&(self.taken - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Mutex;

    #[test]
    fn a_result_is_received_while_later_ones_are_worked_on() {
        let (received, may_go_on) = mpsc::channel();
        let may_go_on = Mutex::new(may_go_on);
        let work = |&item: &u8| {
            if item == 2 {
                may_go_on.lock().unwrap().recv_timeout(std::time::Duration::from_secs(60)).unwrap()
            }
            item * 10
        };
        let results = stream(&[1, 2, 3], work, |results| {
            let first = results.next();
            received.send(()).unwrap();
            assert!(results.finish() && !results.finish());
            Vec::from_iter(first.into_iter().chain(results))
        });
        assert_eq!(results, [10, 20, 30]);
    }
}
