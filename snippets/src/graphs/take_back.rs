//! The end of push–relabel: each surplus and lack that is left goes back the way that it came.

use super::residual::Residual;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Finished,
}

/// What has flowed since the slots of a network had `rooms_before`.
struct NewFlow<'a, C> {
    network: &'a mut Residual<C>,
    rooms_before: &'a [i64],
}

/// Takes back new flow until only the source and the sink have an `excess`, and the sink's is at most
/// `limit`, and returns that. No new flow enters the source or leaves the sink.
pub(super) fn take_back<C: Copy + Default>(
    network: &mut Residual<C>,
    rooms_before: &[i64],
    mut excess: Vec<i128>,
    [source, sink]: [usize; 2],
    limit: i64,
) -> i64 {
    let mut flow = NewFlow { network, rooms_before };
    let order = flow.downstream_order();
    for &node in &order {
        if excess[node] < 0 && node != source {
            flow.balance(node, &mut excess);
        }
    }
    let arrived = excess[sink].min(limit.into());
    excess[sink] -= arrived;
    for &node in order.iter().rev() {
        if excess[node] > 0 {
            flow.balance(node, &mut excess);
        }
    }
    arrived as i64
}

impl<C: Copy + Default> NewFlow<'_, C> {
    /// Passes a surplus on to the nodes that sent it, or a lack to those that were sent too much.
    fn balance(&mut self, node: usize, excess: &mut [i128]) {
        for position in 0..self.network.arcs(node).len() {
            let (other, entering) = self.entering(node, position);
            let amount = excess[node].clamp(entering.min(0).into(), entering.max(0).into());
            self.take_back(node, position, amount as i64);
            excess[node] -= amount;
            excess[other] += amount;
        }
    }

    /// Where the arc at `position` of `node` leads, and how much has come from there. That is
    /// negative if flow has left.
    fn entering(&self, node: usize, position: usize) -> (usize, i64) {
        let arc = &self.network.arcs(node)[position];
        let slot = self.network.slot(node as u32, position as u32);
        (arc.to as usize, arc.room - self.rooms_before[slot])
    }

    fn take_back(&mut self, node: usize, position: usize, amount: i64) {
        self.network.draw(self.network.slot(node as u32, position as u32), -amount);
    }

    /// The nodes, each after all that send to it, by a search upstream that cancels each cycle.
    fn downstream_order(&mut self) -> Vec<usize> {
        let nodes = self.network.nodes();
        let (mut marks, mut cursors) = (vec![Mark::Unseen; nodes], vec![0; nodes]);
        let (mut order, mut path) = (Vec::with_capacity(nodes), Vec::new());
        for root in 0..nodes {
            path.extend((marks[root] == Mark::Unseen).then_some(root));
            while let Some(&node) = path.last() {
                marks[node] = Mark::OnPath;
                if cursors[node] == self.network.arcs(node).len() {
                    marks[node] = Mark::Finished;
                    order.extend(path.pop());
                    continue;
                }
                let (from, amount) = self.entering(node, cursors[node]);
                if amount <= 0 || marks[from] == Mark::Finished {
                    cursors[node] += 1;
                } else if marks[from] == Mark::Unseen {
                    path.push(from);
                } else {
                    let start = path.iter().rposition(|&node| node == from).unwrap();
                    self.cancel(&path[start..], &cursors);
                    path.drain(start + 1..).for_each(|node| marks[node] = Mark::Unseen);
                }
            }
        }
        order
    }

    /// Takes back what goes round `cycle`, whose arcs are at its nodes' `cursors`.
    fn cancel(&mut self, cycle: &[usize], cursors: &[usize]) {
        let least = cycle.iter().map(|&node| self.entering(node, cursors[node]).1).min().unwrap();
        cycle.iter().for_each(|&node| self.take_back(node, cursors[node], least));
    }
}
