//! Work shared among the machine's cores.

use std::sync::mpsc::{self, Receiver};
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};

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
    // A panic closes its item's channel, so that nobody waits for ever.
    let (senders, results): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.iter().zip(senders));
    let serve = || {
        let jobs = std::iter::from_fn(|| queue.lock().unwrap().next());
        jobs.for_each(|(item, sender)| _ = sender.send(work(item)));
    };
    thread::scope(|scope| {
        let workers = (0..cores().min(items.len())).map(|_| scope.spawn(serve)).collect();
        receive(&mut Stream { results: results.into_iter(), workers })
    })
}

/// The results of work that may still be going on.
pub struct Stream<'a, R> {
    results: std::vec::IntoIter<Receiver<R>>,
    workers: Vec<ScopedJoinHandle<'a, ()>>,
}

impl<R> Stream<'_, R> {
    /// Waits until no core is at work, and tells whether one may have been since the last result was
    /// taken. The results are still to be taken.
    pub fn finish(&mut self) -> bool {
        let may_be_busy = !self.workers.is_empty() && self.results.len() > 0;
        self.workers.drain(..).for_each(|worker| worker.join().unwrap());
        may_be_busy
    }
}

impl<R> Iterator for Stream<'_, R> {
    type Item = R;

    fn next(&mut self) -> Option<R> {
        self.results.next()?.recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
