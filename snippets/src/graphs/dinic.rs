//! A maximum flow through a residual network, by Dinic's algorithm for as long as that is quick.

use super::push_relabel::push_relabel;
use super::residual::{Arc, Residual};

const UNSEEN: u32 = u32::MAX;

/// After this many phases, or a quarter as many steps for each node and edge, push–relabel takes
/// over. Dinic's search walks a long stretch again for each path that shares it.
const MOST_PHASES: u64 = 12;

/// A node on the way back from the sink: the flow that is asked of it, and that it has found.
struct Demand {
    node: usize,
    wanted: i64,
    found: i64,
}

/// Pushes up to `limit` along the arcs for which `allows(from, arc)` holds. It must hold for both
/// arcs of an edge, or for neither.
pub(super) fn push<C: Copy + Default>(
    network: &mut Residual<C>,
    (source, sink): (usize, usize),
    limit: i64,
    allows: impl Fn(usize, &Arc<C>) -> bool,
) -> i64 {
    let steps_a_phase = (network.nodes() + network.edge_count()) as u64 / 4 + 1;
    // Paths of unit capacity share no edge, and take O(√edges) phases.
    let mut steps = if network.is_unit() { u64::MAX } else { MOST_PHASES * steps_a_phase };
    let mut pushed = 0;
    while pushed < limit {
        let Some(levels) = levels(network, source, sink, &allows) else { break };
        if steps == 0 {
            return pushed + push_relabel(network, source, sink, limit - pushed, allows);
        }
        pushed += blocking_flow(network, sink, limit - pushed, &levels, &mut steps, &allows);
        steps = steps.saturating_sub(steps_a_phase);
    }
    pushed
}

/// Distances from the source, as far out as the sink, if there is a way there.
fn levels<C: Copy + Default>(
    network: &Residual<C>,
    source: usize,
    sink: usize,
    allows: impl Fn(usize, &Arc<C>) -> bool,
) -> Option<Vec<u32>> {
    let (mut levels, mut queue) =
        (vec![UNSEEN; network.nodes()], Vec::with_capacity(network.nodes()));
    levels[source] = 0;
    queue.push(source as u32);
    let mut done = 0;
    while levels[sink] == UNSEEN {
        let node = *queue.get(done)? as usize;
        for arc in network.arcs(node) {
            if levels[arc.to as usize] == UNSEEN && arc.room > 0 && allows(node, arc) {
                levels[arc.to as usize] = levels[node] + 1;
                queue.push(arc.to);
            }
        }
        done += 1;
    }
    Some(levels)
}

/// Fills every shortest path, unless the `steps` run out. The search runs back from the sink, and a
/// node gathers all it can before it passes that on.
fn blocking_flow<C: Copy + Default>(
    network: &mut Residual<C>,
    sink: usize,
    limit: i64,
    levels: &[u32],
    steps: &mut u64,
    allows: impl Fn(usize, &Arc<C>) -> bool,
) -> i64 {
    let mut cursors = vec![0; network.nodes()];
    let (mut demand, mut waiting) = (Demand { node: sink, wanted: limit, found: 0 }, Vec::new());
    loop {
        let Demand { node, wanted, found } = demand;
        if found < wanted && *steps > 0 {
            let untried = &network.arcs(node)[cursors[node] as usize..];
            let feeds = |arc: &Arc<C>| {
                levels[arc.to as usize] == levels[node] - 1
                    && allows(node, arc)
                    && network.twin(arc).room > 0
            };
            let skipped = untried.iter().position(feeds);
            cursors[node] += skipped.unwrap_or(untried.len()) as u32;
            if skipped.is_some() {
                let (from, arc) = network.inflow(network.slot(node as u32, cursors[node]));
                let wanted = arc.room.min(wanted - found);
                let is_source = levels[from] == 0;
                waiting.push(demand);
                demand = Demand { node: from, wanted, found: if is_source { wanted } else { 0 } };
                *steps -= 1;
                continue;
            }
        }
        let Some(asker) = waiting.pop() else { return found };
        network.draw(network.slot(asker.node as u32, cursors[asker.node]), found);
        cursors[asker.node] += u32::from(found < wanted);
        demand = Demand { found: asker.found + found, ..asker };
    }
}
