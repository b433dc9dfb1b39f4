//! Tree Path Composite Sum: for each node, the sum of all nodes' values carried to it through the
//! edges between, each of which maps x to bx + c.
//!
//! An edge maps the sum of `count` values to b × sum + c × count. So a subtree is known by those
//! two numbers, and rerooting finds them for every root. O(N).

use snippets::{modint::ModInt, reroot::Reroot, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let nodes: usize = input.read();
    let values: Vec<Mint> = input.vec(nodes);
    let edges = (1..nodes).map(|_| input.read::<(usize, usize, (Mint, Mint))>());
    let totals = Reroot::weighted(nodes, edges)
        .merge((Mint::new(0), 0u32), |a, b| (a.0 + b.0, a.1 + b.1))
        .add_node(|(sum, count), node| (sum + values[node], count + 1))
        .add_edge(|(sum, count), _, _, (b, c)| (b * sum + c * count, count));
    Writer::stdout().row(totals.iter().map(|&(sum, _)| sum));
}
