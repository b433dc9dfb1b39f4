//! A maximum flow through a residual network, by push–relabel: highest node first, with the gap
//! rule and global relabelling.
//!
//! Flow may pile up at a node, and runs downhill from there in one lump. So a stretch that many
//! paths share is passed once for all of them.

use super::residual::{Arc, Residual};

/// The height of a node that has no way left to the target.
const CUT_OFF: u32 = u32::MAX;

/// Pushes up to `limit` along the arcs for which `allows(from, arc)` holds, and returns the amount.
pub(super) fn push_relabel<C: Copy + Default>(
    network: &mut Residual<C>,
    source: usize,
    sink: usize,
    limit: i64,
    allows: impl Fn(usize, &Arc<C>) -> bool,
) -> i64 {
    let mut preflow = Preflow { excess: vec![0; network.nodes()], network, allows };
    preflow.excess[source] = limit;
    for position in 0..preflow.network.arcs(source).len() {
        let arc = &preflow.network.arcs(source)[position];
        if arc.to as usize != source && (preflow.allows)(source, arc) {
            preflow.push(source, position);
        }
    }
    while !preflow.drain(sink) {}
    let pushed = std::mem::take(&mut preflow.excess[sink]);
    while !preflow.drain(source) {}
    pushed
}

struct Preflow<'a, C, F> {
    network: &'a mut Residual<C>,
    /// What has entered each node and not left. It adds up to the limit, so nothing overflows.
    excess: Vec<i64>,
    allows: F,
}

/// The nodes of one height, as the heads of two lists.
#[derive(Clone, Default)]
struct Level {
    /// Those with an excess.
    active: Option<u32>,
    /// All, and those that have since risen.
    arrivals: Option<u32>,
    count: u32,
}

/// The entries of many linked lists: a node, and the next entry.
#[derive(Default)]
struct Lists(Vec<(u32, Option<u32>)>);

/// For each node, a lower bound on the arcs between it and the target.
#[derive(Default)]
struct Heights {
    of: Vec<u32>,
    levels: Vec<Level>,
    lists: Lists,
}

impl<C: Copy + Default, F: Fn(usize, &Arc<C>) -> bool> Preflow<'_, C, F> {
    /// Moves excess towards `target`, and tells whether all has arrived that can. It gives up once
    /// it has done the work of a search, for by then the heights are worth measuring again.
    fn drain(&mut self, target: usize) -> bool {
        let mut heights = self.measure(target);
        let mut cursors = vec![0; self.excess.len()];
        let (mut work, most_work) = (0, 4 * self.excess.len() + 2 * self.network.edge_count());
        let mut top = heights.levels.len() - 1;
        while top > 0 && work < most_work {
            let Some(node) = heights.lists.pop(&mut heights.levels[top].active) else {
                top -= 1;
                continue;
            };
            let degree = self.network.arcs(node).len();
            while cursors[node] < degree && self.excess[node] > 0 {
                let arc = &self.network.arcs(node)[cursors[node]];
                let is_downhill = heights.of[arc.to as usize] == top as u32 - 1;
                if is_downhill && arc.room > 0 && (self.allows)(node, arc) {
                    if self.excess[arc.to as usize] == 0 {
                        heights.lists.push(&mut heights.levels[top - 1].active, arc.to as usize);
                    }
                    self.push(node, cursors[node]);
                    work += 1;
                }
                cursors[node] += usize::from(self.excess[node] > 0);
            }
            if self.excess[node] > 0 {
                let open = self.network.open_arcs(node).filter(|arc| (self.allows)(node, arc));
                let lowest = open.map(|arc| heights.of[arc.to as usize]).min();
                top = heights.raise(node, lowest.unwrap_or(CUT_OFF));
                (cursors[node], work) = (0, work + degree + 4);
            }
        }
        top == 0
    }

    /// Sends all that fits along the arc at `position` of `node`.
    fn push(&mut self, node: usize, position: usize) {
        let arc = self.network.arcs(node)[position];
        let amount = arc.room.min(self.excess[node]);
        self.network.draw(self.network.twin_slot(&arc), amount);
        self.excess[node] -= amount;
        self.excess[arc.to as usize] += amount;
    }

    /// The exact heights, by a search back from `target`.
    fn measure(&self, target: usize) -> Heights {
        let mut heights = Heights { of: vec![CUT_OFF; self.excess.len()], ..Heights::default() };
        heights.place(target, 0, false);
        let (mut queue, mut done) = (vec![target], 0);
        while let Some(&node) = queue.get(done) {
            for arc in self.network.arcs(node) {
                let from = arc.to as usize;
                let is_new = heights.of[from] == CUT_OFF && (self.allows)(node, arc);
                if is_new && self.network.twin(arc).room > 0 {
                    heights.place(from, heights.of[node] + 1, self.excess[from] > 0);
                    queue.push(from);
                }
            }
            done += 1;
        }
        heights
    }
}

impl Heights {
    fn place(&mut self, node: usize, height: u32, is_active: bool) {
        if height as usize == self.levels.len() {
            self.levels.push(Level::default());
        }
        let level = &mut self.levels[height as usize];
        self.lists.push(&mut level.arrivals, node);
        if is_active {
            self.lists.push(&mut level.active, node);
        }
        level.count += 1;
        self.of[node] = height;
    }

    /// Lifts the highest active node above its `lowest` neighbour, and returns a height that no
    /// active node is above.
    fn raise(&mut self, node: usize, lowest: u32) -> usize {
        let old = std::mem::replace(&mut self.of[node], CUT_OFF) as usize;
        self.levels[old].count -= 1;
        if self.levels[old].count == 0 {
            // No way down leads across an empty level.
            for mut level in self.levels.drain(old..) {
                while let Some(node) = self.lists.pop(&mut level.arrivals) {
                    self.of[node] = CUT_OFF;
                }
            }
            old - 1
        } else if lowest == CUT_OFF {
            old
        } else {
            self.place(node, lowest + 1, true);
            lowest as usize + 1
        }
    }
}

impl Lists {
    #[inline]
    fn push(&mut self, head: &mut Option<u32>, node: usize) {
        let next = head.replace(self.0.len() as u32);
        self.0.push((node as u32, next));
    }

    #[inline]
    fn pop(&mut self, head: &mut Option<u32>) -> Option<usize> {
        let (node, next) = self.0[(*head)? as usize];
        *head = next;
        Some(node as usize)
    }
}
