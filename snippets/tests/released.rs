//! A frozen program, written against the first release. It must compile and pass for ever, so
//! never edit it. It leaves every type that it can to inference, which a wider signature would break.

#![allow(clippy::all)]

use snippets::bfs::Bfs;
use snippets::grid::{Grid, SIDES};
use snippets::modint::ModInt;
use snippets::scanner::{Scan, Scanner};
use snippets::writer::{Print, Writer};
use snippets::*;
use std::io::{Read, Write};

type Mint = ModInt<998_244_353>;

fn scanner(text: &str) -> Scanner<&[u8]> {
    Scanner::new(text.as_bytes())
}

#[test]
fn input_and_output() {
    struct Own(i64);
    impl Scan for Own {
        fn scan(input: &mut Scanner<impl Read>) -> Self {
            Own(input.read())
        }
    }
    impl Print for Own {
        fn print(&self, out: &mut Writer<impl Write>) {
            out.put(self.0);
        }
    }
    let source = String::from("1 2 3 ab 4 5 rest\n");
    let mut input = scanner(&source);
    let ([a, b], word) = ([input.read::<Own>(), input.read()], (input.byte(), input.word()));
    let pair = input.array::<u8, 2>();
    let line = input.line();
    drop(source);
    let mut text = Vec::new();
    let mut out = Writer::new(&mut text);
    out.line((a, &b, word.0, &line));
    out.row(&word.1);
    out.row(pair);
    out.float(0.5, 2);
    drop(out);
    assert_eq!(text, b"1 2 51 rest\n97 98\n4 5\n0.50");
}

#[test]
fn numbers() {
    let mut input = scanner("12 18  4 6  10 1000  3 10  4 3 2 1  12  7");
    assert_eq!(gcd::gcd(input.read(), input.read()), 6);
    assert_eq!(gcd::lcm(input.read(), input.read()), 12);
    assert_eq!(gcd::gcd(10_000_000_000, 15).pow(2), 25);
    assert_eq!(pow_mod::pow_mod(2, input.read(), input.read()), 24);
    assert_eq!(gcd::inverse_mod(input.read(), input.read()), Some(7));
    assert_eq!(floor_sum::floor_sum(input.read(), input.read(), input.read(), input.read()), 4);
    assert_eq!(factor::factors(input.read()), [2, 2, 3]);
    assert_eq!(sieve::primes_up_to(input.read()), [2, 3, 5, 7]);
    let residue: u32 = (Mint::new(1) / 2 * 6 - 1).pow(3).into();
    assert_eq!((residue, binomial::Binomials::<Mint>::new(5).choose(5, 2).value()), (8, 10));
    let ones = [Mint::new(1); 2];
    assert_eq!(convolution::convolve_mod(&ones, &ones, Mint::modulus())[1].value(), 2);
    assert_eq!(convolution::convolve_exact(&[1, -1], &[1, 1]), [1, 0, -1]);
}

#[test]
fn ranges_and_containers() {
    let mut input = scanner("0 2  0 2  0 2  0 2  0 2");
    assert_eq!(fenwick::Fenwick::new(vec![3, 1, 4]).sum(input.read()..input.read()), 4);
    assert_eq!(range_min::RangeMin::new(vec![3, 1, 4]).min(input.read()..input.read()), 1);
    let tree = segtree::Segtree::new(vec![3, 1, 4], 0, |a, b| a + b);
    assert_eq!(tree.fold(input.read()..input.read()), 4);
    let (add, zeros) = (|a, b| a + b, vec![0i64; 3]);
    let mut lazy =
        lazy_segtree::LazySegtree::new(zeros, i64::MIN, i64::max, 0, |a, b, _| a + b, add);
    lazy.apply(input.read()..input.read(), 5);
    assert_eq!(lazy.fold(1..3), 5);
    let mut groups = dsu::Dsu::new(3);
    assert!(groups.join(input.read(), input.read()) && groups.group_count() == 2);
    let mut queue = queue::Queue::default();
    queue.push(7u8);
    assert!(queue.start_level() && queue.pop_in_level() == Some(7));
    assert_eq!(sliding_min::window_minima(&[2, 1, 3], 2), [1, 1]);
}

#[test]
fn graphs() {
    let mut input = scanner("0 1 1 2  0 1 1 2  0 1 1 2  0");
    let path = graph::Graph::directed(3, (0..2).map(|_| input.read()));
    assert_eq!(lca::Lca::new(3, 0, input.vec(2)).distance(0, 2), 2);
    assert_eq!(matching::Matching::new(2, 3, input.rest().take(2)).size(), 2);
    assert_eq!(Bfs::explore(3, [input.read()], |node, _| path.neighbours(node)).depth(), 2);
    assert_eq!(scc::Scc::new(3, |node| path.neighbours(node)).count(), 3);
    assert_eq!(toposort::order(3, |node| path.neighbours(node)), Some(vec![0, 1, 2]));
    let free = bfs01::Bfs01::explore(3, [0], |node| path.neighbours(node).map(|to| (to, 0)));
    assert_eq!(free.distance(2), Some(0));
    let roads = graph::Graph::weighted_undirected(2, [(0, 1, 5u64)]);
    assert_eq!(dijkstra::Dijkstra::explore(2, [1], |node| roads.edges(node)).distance(0), Some(5));
    let grid = Grid::new(2, 2);
    let corner = Bfs::until(4, [0], |node, _| grid.neighbours(node, &SIDES), |node| node == 3);
    assert_eq!(corner.distance(3), Some(2));
}

#[test]
fn flows_and_strings() {
    let mut input = scanner("0 1 5  0 1 5 2");
    let mut network = max_flow::MaxFlow::new(2);
    network.add_edge(input.read(), input.read(), input.read());
    assert_eq!(network.flow(0, 1), 5);
    let mut network = min_cost_flow::MinCostFlow::new(2);
    network.add_edge(input.read(), input.read(), input.read(), input.read());
    assert_eq!(network.flow(0, 1), (5, 10));
    assert_eq!(assignment::cheapest_assignment(&[[1, 2], [1, 9]]), (3, vec![1, 0]));
    let order: Vec<u32> = suffix_array::suffix_array(b"aba");
    assert_eq!(suffix_array::lcp_array(b"aba", &order).into_iter().sum::<u32>(), 1);
    assert_eq!(z_array::z_array(b"aba"), [3u32, 0, 1]);
}
