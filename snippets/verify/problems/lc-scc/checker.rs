//! Accepts the components in any topological order, with their nodes in any order.
//!
//! If no edge leads back to an earlier group, no component is split. If there are also as many
//! groups as components, and none is empty, each group is one component.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let (n, m): (usize, usize) = input.read();
        let (claimed, count): (usize, usize) = (output.read()?, answer.read());
        require(claimed == count, format_args!("there are {count} components, not {claimed}"))?;
        let mut groups = vec![None; n];
        for group in 0..count {
            for _ in 0..output.within(1..=n)? {
                let node = output.within(0..n)?;
                let is_new = groups[node].replace(group).is_none();
                require(is_new, format_args!("node {node} is listed twice"))?;
            }
        }
        if let Some(node) = groups.iter().position(Option::is_none) {
            return Err(format!("node {node} is not listed"));
        }
        input.vec::<(usize, usize)>(m).into_iter().try_for_each(|(from, to)| {
            require(groups[from] <= groups[to], format_args!("edge {from} {to} leads backwards"))
        })
    });
}
