use snippets::{edge_list::EdgeList, graph::Graph, scanner::Scanner};

fn pairs<Form>(edges: impl EdgeList<(usize, usize), Form>) -> Vec<(usize, usize)> {
    edges.into_edges().collect()
}

fn triples<W, Form>(edges: impl EdgeList<(usize, usize, W), Form>) -> Vec<(usize, usize, W)> {
    edges.into_edges().collect()
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn every_form_gives_the_same_edges() {
    let array = [(2, 0), (0, 1), (1, 1)];
    let (vec, slice) = (array.to_vec(), &array[..]);
    let owned = [pairs(array), pairs(vec.clone()), pairs(vec.iter().copied())];
    let borrowed = [pairs(&array), pairs(&vec), pairs(slice), pairs(&slice), pairs(vec.iter())];
    let graphs = [pairs(&Graph::directed(3, &vec)), pairs(&Graph::undirected(3, &vec))];
    assert!(owned.iter().chain(&borrowed).chain(&graphs).all(|edges| *edges == array));
    assert_eq!(pairs([]), []);
}

#[test]
fn a_weighted_graph_gives_its_edges_with_or_without_weights() {
    let edges = vec![(2, 0, 0.5), (0, 1, 1.5)];
    let graph = Graph::weighted_undirected(3, &edges);
    assert_eq!(triples(&graph), edges);
    assert_eq!(pairs(&graph), [(2, 0), (0, 1)]);
}

#[test]
fn what_to_read_is_inferred() {
    let mut input = Scanner::new("0 1  1 2  3 4 -5".as_bytes());
    assert_eq!(pairs((0..1).map(|_| input.read())), [(0, 1)]);
    let edges = input.vec(1);
    assert_eq!(pairs(&edges), [(1, 2)]);
    assert_eq!(triples::<i8, _>(input.vec(1)), [(3, 4, -5)]);
}
