//! Shortest Path: a shortest simple path from s to t in a directed graph.
//!
//! No length is negative, so Dijkstra's search applies. A node changes parent only for a strictly
//! shorter way, so the path is simple even among cycles of length zero. O(N + M log M).

use snippets::{dijkstra::Dijkstra, graph::Graph, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m, s, t): (usize, usize, usize, usize) = input.read();
    let graph = Graph::<u32>::weighted_directed(n, (0..m).map(|_| input.read()));
    let edges = |node| graph.edges(node).map(|(to, length)| (to, u64::from(length)));
    let search = Dijkstra::until(n, [s], edges, |node| node == t);
    let Some((length, path)) = search.distance(t).zip(search.path_to(t)) else {
        return out.line(-1);
    };
    out.line((length, path.len() - 1));
    path.windows(2).for_each(|step| out.line((step[0], step[1])));
}
