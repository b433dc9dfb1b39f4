//! The bridges of an undirected graph, and the two-edge-connected components that they join.
//!
//! A bridge is an edge on no cycle, so that taking it away parts its ends. Edges are known by their
//! places in the list. Loops and parallel edges are allowed.
//!
//! - Also called: cut edges, 2-edge-connected components, bridge tree
//! - Cost: O(nodes + edges)
//! - Verified by: lc-two-edge-connected-components
//!
//! ```
//! use snippets::bridges::Bridges;
//!
//! let bridges = Bridges::new(4, [(0, 1), (1, 2), (2, 0), (2, 3)]);
//! assert_eq!((bridges.edges(), bridges.component_count()), (&[3][..], 2));
//! assert_eq!([0, 1, 2, 3].map(|node| bridges.component(node)), [0, 0, 0, 1]);
//! assert_eq!(bridges.members(0).collect::<Vec<_>>(), [0, 1, 2]);
//! ```

use super::{edge_list::EdgeList, graph::Graph, lowlink::lowlinks};

/// The bridges, and the components that are left without them.
#[doc(alias = "TwoEdgeConnectedComponents")]
#[derive(Clone, Debug)]
pub struct Bridges {
    edges: Vec<usize>,
    components: Vec<u32>,
    /// Leads from each component to its nodes.
    members: Graph,
}

impl Bridges {
    /// Finds the bridges among two-way edges.
    #[track_caller]
    pub fn new<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        let graph = Graph::undirected(nodes, edges);
        let visits = lowlinks(&graph);
        let (mut components, mut count) = (vec![0; nodes], 0);
        for (rank, visit) in visits.iter().enumerate() {
            components[visit.node()] = match visit.parent() {
                // An edge from the subtree to a node above closes a cycle through the parent.
                Some(parent) if visit.low() < rank => components[visits[parent].node()],
                _ => {
                    count += 1;
                    count - 1
                }
            };
        }
        let is_bridge = |(a, b, ()): (usize, usize, ())| components[a] != components[b];
        let numbered = graph.edge_list().enumerate();
        let edges = numbered.filter_map(|(edge, ends)| is_bridge(ends).then_some(edge)).collect();
        let memberships =
            components.iter().zip(0..).map(|(&component, node)| (component, node, ()));
        let members = Graph::build(count as usize, memberships.collect(), false);
        Self { edges, components, members }
    }

    /// The bridges, ascending.
    pub fn edges(&self) -> &[usize] {
        &self.edges
    }

    /// How many two-edge-connected components there are.
    pub fn component_count(&self) -> usize {
        self.members.nodes()
    }

    /// The number of the component that holds `node`. An edge is a bridge if its ends' differ.
    #[track_caller]
    pub fn component(&self, node: usize) -> usize {
        let nodes = self.components.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        self.components[node] as usize
    }

    /// The nodes of a component, ascending. Its `len()` is the component's size.
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        assert!(
            component < self.component_count(),
            "component {component} is not in 0..{}",
            self.component_count()
        );
        self.members.neighbours(component)
    }
}
