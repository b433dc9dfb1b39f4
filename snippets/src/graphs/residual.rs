//! The residual network under `max_flow` and `min_cost_flow`.

use std::ops::Range;

/// One direction of an edge. What it carries is its twin's room.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arc<C> {
    pub(super) to: u32,
    /// The twin's position among the arcs that leave `to`.
    twin: u32,
    pub(super) room: i64,
    pub(super) cost: C,
}

/// The stretch of slots that holds a node's arcs.
#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    start: u32,
    len: u32,
    capacity: u32,
    /// The arcs that are still to be placed here.
    awaited: u32,
}

/// A network with or without costs.
#[derive(Clone, Debug)]
pub(super) struct Residual<C> {
    /// Each node's arcs lie side by side, and move to the end when they outgrow their stretch.
    slots: Vec<Arc<C>>,
    stretches: Vec<Stretch>,
    /// For each edge that has been placed, its first node and its position among that node's arcs.
    places: Vec<(u32, u32)>,
    /// The later edges, as their forward and backward arcs.
    pending: Vec<[Arc<C>; 2]>,
    /// The largest capacity that any edge has had.
    widest: i64,
}

impl<C: Copy + Default> Residual<C> {
    #[track_caller]
    pub(super) fn new(nodes: usize) -> Self {
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        let stretches = vec![Stretch::default(); nodes];
        let pending = Vec::with_capacity(16);
        Self { slots: Vec::new(), stretches, places: Vec::new(), pending, widest: 0 }
    }

    pub(super) fn nodes(&self) -> usize {
        self.stretches.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.places.len() + self.pending.len()
    }

    /// Whether no edge has had a capacity above 1.
    pub(super) fn is_unit(&self) -> bool {
        self.widest <= 1
    }

    #[inline]
    #[track_caller]
    pub(super) fn add_edge(&mut self, from: usize, to: usize, room: i64, costs: [C; 2]) -> usize {
        self.check(from.max(to));
        assert!(room >= 0, "capacity {room} is negative");
        self.widest = self.widest.max(room);
        let arc = |to: usize, room, cost| Arc { to: to as u32, twin: 0, room, cost };
        self.pending.push([arc(to, room, costs[0]), arc(from, 0, costs[1])]);
        self.stretches[from].awaited += 1;
        self.stretches[to].awaited += 1;
        self.edge_count() - 1
    }

    /// An edge's forward and backward arcs.
    #[track_caller]
    pub(super) fn edge(&self, edge: usize) -> [Arc<C>; 2] {
        match self.slots_of(edge) {
            Some(slots) => slots.map(|slot| self.slots[slot]),
            None => self.pending[edge - self.places.len()],
        }
    }

    #[track_caller]
    pub(super) fn set_rooms(&mut self, edge: usize, rooms: [i64; 2]) {
        let slots = self.slots_of(edge);
        self.widest = self.widest.max(rooms[0] + rooms[1]);
        for (side, room) in rooms.into_iter().enumerate() {
            match slots {
                Some(slots) => self.slots[slots[side]].room = room,
                None => self.pending[edge - self.places.len()][side].room = room,
            }
        }
    }

    /// The slots of an edge's arcs, unless it is pending.
    #[track_caller]
    fn slots_of(&self, edge: usize) -> Option<[usize; 2]> {
        assert!(edge < self.edge_count(), "edge {edge} is not in 0..{}", self.edge_count());
        let &(from, position) = self.places.get(edge)?;
        let ahead = self.slot(from, position);
        Some([ahead, self.twin_slot(&self.slots[ahead])])
    }

    #[track_caller]
    pub(super) fn check(&self, node: usize) {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
    }

    #[track_caller]
    pub(super) fn prepare(&mut self, source: usize, sink: usize, limit: i64) {
        self.check(source.max(sink));
        assert!(source != sink, "node {source} is both source and sink");
        assert!(limit >= 0, "limit {limit} is negative");
        self.place_pending();
    }

    /// Panics if `amount` is all that was pushed only because an `i64` holds no more.
    #[track_caller]
    pub(super) fn check_amount(&self, amount: i64, source: usize, sink: usize) {
        let is_all = amount < i64::MAX || !self.reached_from(source)[sink];
        assert!(is_all, "the flow overflows i64: lower the capacities that stand for infinity");
    }

    /// For each node, whether arcs with room lead to it from `source`.
    pub(super) fn reached_from(&self, source: usize) -> Vec<bool> {
        let (mut reached, mut stack) = (vec![false; self.nodes()], vec![source]);
        reached[source] = true;
        while let Some(node) = stack.pop() {
            for arc in self.open_arcs(node) {
                if !std::mem::replace(&mut reached[arc.to as usize], true) {
                    stack.push(arc.to as usize);
                }
            }
        }
        reached
    }

    /// Gives the pending edges their slots, as all that follows needs.
    pub(super) fn place_pending(&mut self) {
        self.slots.reserve(2 * self.pending.len());
        for stretch in &mut self.stretches {
            let needed = stretch.len + std::mem::take(&mut stretch.awaited);
            if needed > stretch.capacity {
                let (start, capacity) = (self.slots.len(), needed.max(2 * stretch.len));
                let end = u32::try_from(start + capacity as usize).expect("too many edges");
                self.slots.extend_from_within(stretch.used());
                self.slots.resize(end as usize, Arc::default());
                (stretch.start, stretch.capacity) = (start as u32, capacity);
            }
        }
        self.places.reserve(self.pending.len());
        for [ahead, back] in std::mem::take(&mut self.pending) {
            let (from, to) = (back.to, ahead.to);
            let [at_from, at_to] = [from, to].map(|node| {
                self.stretches[node as usize].len += 1;
                self.stretches[node as usize].len - 1
            });
            let slots = [self.slot(from, at_from), self.slot(to, at_to)];
            self.slots[slots[0]] = Arc { twin: at_to, ..ahead };
            self.slots[slots[1]] = Arc { twin: at_from, ..back };
            self.places.push((from, at_from));
        }
    }

    /// The room of the arc in each slot.
    pub(super) fn rooms(&self) -> Vec<i64> {
        self.slots.iter().map(|arc| arc.room).collect()
    }

    #[inline]
    pub(super) fn arcs(&self, node: usize) -> &[Arc<C>] {
        &self.slots[self.stretches[node].used()]
    }

    #[inline]
    pub(super) fn open_arcs(&self, node: usize) -> impl Iterator<Item = &Arc<C>> + '_ {
        self.arcs(node).iter().filter(|arc| arc.room > 0)
    }

    #[inline]
    pub(super) fn twin(&self, arc: &Arc<C>) -> &Arc<C> {
        &self.slots[self.twin_slot(arc)]
    }

    #[inline]
    pub(super) fn twin_slot(&self, arc: &Arc<C>) -> usize {
        self.slot(arc.to, arc.twin)
    }

    /// The arc that enters a node by way of the node's arc in `slot`, and where it comes from.
    #[inline]
    pub(super) fn inflow(&self, slot: usize) -> (usize, &Arc<C>) {
        let back = &self.slots[slot];
        (back.to as usize, self.twin(back))
    }

    /// Sends `amount` along the [`inflow`](Self::inflow) of `slot`.
    #[inline]
    pub(super) fn draw(&mut self, slot: usize, amount: i64) {
        let twin = self.twin_slot(&self.slots[slot]);
        self.slots[twin].room -= amount;
        self.slots[slot].room += amount;
    }

    #[inline]
    pub(super) fn slot(&self, node: u32, position: u32) -> usize {
        (self.stretches[node as usize].start + position) as usize
    }
}

impl Stretch {
    #[inline]
    fn used(&self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// An iterator over a network's edges. Unlike an `impl Iterator`, it ends its borrow at its last use.
#[derive(Clone, Debug)]
pub struct Edges<'a, Network, Edge> {
    pub(super) network: &'a Network,
    pub(super) numbers: Range<usize>,
    pub(super) edge: fn(&Network, usize) -> Edge,
}

impl<Network, Edge> Iterator for Edges<'_, Network, Edge> {
    type Item = Edge;

    fn next(&mut self) -> Option<Edge> {
        Some((self.edge)(self.network, self.numbers.next()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl<Network, Edge> ExactSizeIterator for Edges<'_, Network, Edge> {}
