//! A maximum flow through a residual network, by push–relabel from both ends.
//!
//! All edges of the source and the sink are filled, which leaves some nodes with a surplus and some
//! with a lack. Either kind can run downhill to the other, in lumps that merge, so a stretch that
//! many paths share is passed once for all of them. They take turns: many small lumps find a large
//! one in a round, where the large one would need a round for each of them.

use super::residual::{Arc, Residual};
use super::take_back::take_back;
use std::collections::BinaryHeap;

/// The height of a node from which no lump of the other kind can be reached.
const CUT_OFF: u32 = u32::MAX;

/// After so many rounds only surpluses move. Then heights never fall, which bounds the work.
const ROUNDS_IN_TURN: usize = 64;

/// Pushes up to `limit` along the arcs for which `allows(from, arc)` holds, and returns the amount.
pub(super) fn push_relabel<C: Copy + Default>(
    network: &mut Residual<C>,
    source: usize,
    sink: usize,
    limit: i64,
    allows: impl Fn(usize, &Arc<C>) -> bool,
) -> i64 {
    let (rooms_before, excess) = (network.rooms(), vec![0; network.nodes()]);
    let mut lumps = Lumps { network, ends: [source, sink], excess, is_pulling: false, allows };
    lumps.fill_edges(source, limit);
    lumps.turn();
    lumps.fill_edges(sink, limit);
    for round in 0.. {
        if round < ROUNDS_IN_TURN || lumps.is_pulling {
            lumps.turn();
        }
        if lumps.run_downhill() {
            break;
        }
    }
    if lumps.is_pulling {
        lumps.turn();
    }
    take_back(lumps.network, &rooms_before, lumps.excess, [source, sink], limit)
}

struct Lumps<'a, C, F> {
    network: &'a mut Residual<C>,
    /// The source and the sink are always cut off, so that no flow passes through them.
    ends: [usize; 2],
    /// By node, its surplus, or while pulling its lack. Many edges may bring more than an `i64`.
    excess: Vec<i128>,
    /// Whether it is the lacks that move, against the edges.
    is_pulling: bool,
    allows: F,
}

impl<C: Copy + Default, F: Fn(usize, &Arc<C>) -> bool> Lumps<'_, C, F> {
    fn turn(&mut self) {
        self.is_pulling = !self.is_pulling;
        self.excess.iter_mut().for_each(|excess| *excess = -*excess);
    }

    /// How much excess can move from `node` along `arc`, or else back along it.
    #[inline]
    fn room(&self, node: usize, arc: &Arc<C>, is_back: bool) -> i64 {
        match (self.allows)(node, arc) {
            false => 0,
            true if is_back == self.is_pulling => arc.room,
            true => self.network.twin(arc).room,
        }
    }

    /// Moves up to `most` of excess from `node` along `arc`.
    #[inline]
    fn push(&mut self, node: usize, arc: &Arc<C>, most: i128) {
        let amount = most.min(self.room(node, arc, false).into());
        let flow = if self.is_pulling { -amount } else { amount };
        self.network.draw(self.network.twin_slot(arc), flow as i64);
        self.excess[node] -= amount;
        self.excess[arc.to as usize] += amount;
    }

    fn fill_edges(&mut self, end: usize, limit: i64) {
        for position in 0..self.network.arcs(end).len() {
            let arc = self.network.arcs(end)[position];
            if arc.to as usize != end {
                self.push(end, &arc, limit.into());
            }
        }
    }

    /// One round, which tells whether all excess has arrived that can. It gives up once it has done
    /// the work of a search, for by then the heights are worth measuring again.
    fn run_downhill(&mut self) -> bool {
        let nodes = self.excess.len();
        let (mut heights, mut cursors) = (self.heights(), vec![0; nodes]);
        let mut waiting = Vec::from_iter((0..nodes).filter(|&node| self.excess[node] > 0));
        let (mut work, most_work) = (0, nodes + self.network.edge_count() / 2);
        while !waiting.is_empty() && work < most_work {
            // A wave goes from the highest node down. One that has to rise waits for the next, so
            // that a lump which is stuck holds up no other.
            let movable = waiting.drain(..).filter(|&node| (heights[node] as usize) < nodes);
            let mut wave = BinaryHeap::from_iter(movable.map(|node| (heights[node], node as u32)));
            while let Some((height, node)) = wave.pop() {
                let node = node as usize;
                let degree = self.network.arcs(node).len();
                while cursors[node] < degree && self.excess[node] > 0 {
                    let arc = self.network.arcs(node)[cursors[node]];
                    let next = arc.to as usize;
                    if heights[next] < height && self.room(node, &arc, false) > 0 {
                        let was_idle = self.excess[next] <= 0;
                        self.push(node, &arc, self.excess[node]);
                        if was_idle && self.excess[next] > 0 {
                            wave.push((heights[next], arc.to));
                        }
                        work += 1;
                    }
                    cursors[node] += usize::from(self.excess[node] > 0);
                }
                if self.excess[node] > 0 {
                    let arcs = self.network.arcs(node).iter();
                    let open = arcs.filter(|arc| self.room(node, arc, false) > 0);
                    let lowest = open.map(|arc| heights[arc.to as usize]).min();
                    heights[node] = lowest.unwrap_or(CUT_OFF).saturating_add(1);
                    (cursors[node], work) = (0, work + degree + 4);
                    waiting.push(node);
                }
            }
        }
        waiting.is_empty()
    }

    /// For each node, the fewest arcs that its excess would take to a lump of the other kind.
    fn heights(&self) -> Vec<u32> {
        let is_inner = |node: &usize| !self.ends.contains(node);
        let inner = (0..self.excess.len()).filter(is_inner);
        let mut queue = Vec::from_iter(inner.filter(|&node| self.excess[node] < 0));
        let (mut heights, mut done) = (vec![CUT_OFF; self.excess.len()], 0);
        queue.iter().for_each(|&node| heights[node] = 0);
        while let Some(&node) = queue.get(done) {
            for arc in self.network.arcs(node) {
                let from = arc.to as usize;
                if heights[from] == CUT_OFF && is_inner(&from) && self.room(node, arc, true) > 0 {
                    heights[from] = heights[node] + 1;
                    queue.push(from);
                }
            }
            done += 1;
        }
        heights
    }
}
