//! Accepts the answer's components in any order, with their nodes in any order.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let n: usize = input.read();
        let (claimed, count): (usize, usize) = (output.read()?, answer.read());
        require(claimed == count, format_args!("there are {count} components, not {claimed}"))?;
        let mut expected = std::collections::HashSet::new();
        for _ in 0..count {
            let size = answer.read();
            expected.insert(sorted(answer.vec(size)));
        }
        for place in 1..=count {
            let size = output.within(1..=n)?;
            let nodes = (0..size).map(|_| output.within(0..n)).collect::<Result<_, _>>()?;
            let is_right = expected.remove(&sorted(nodes));
            require(is_right, format_args!("group {place} is no component, or is listed twice"))?;
        }
        Ok(())
    });
}

fn sorted(mut nodes: Vec<usize>) -> Vec<usize> {
    nodes.sort_unstable();
    nodes
}
