use crate::panic_message;
use crate::trees::functional_graph::{functions, walk};
use snippets::doubling::Doubling;

#[test]
fn agrees_with_walking() {
    for (next, most) in functions().zip((0..35).cycle()) {
        let singles = (0..next.len()).map(|node| vec![node]).collect();
        let trails = Doubling::with_values(&next, most, singles, Vec::new(), |a, b| {
            assert!(a.len() + b.len() <= most);
            [a, b].concat()
        });
        let plain = Doubling::new(&next, most);
        assert_eq!(plain.nodes(), next.len());
        for node in 0..next.len() {
            let walk = walk(&next, node);
            for steps in 0..=most {
                assert_eq!(plain.jump(node, steps), walk[steps]);
                assert_eq!(trails.fold(node, steps), (walk[steps], walk[..steps].to_vec()));
            }
            let found = trails.max_steps(node, |end, trail| {
                assert_eq!(end, walk[trail.len()]);
                trail.len() <= 2 * node
            });
            assert_eq!(found, most.min(2 * node));
        }
    }
}

#[test]
fn takes_the_most_steps_there_are() {
    let counts = Doubling::with_values([1, 0], usize::MAX, vec![1, 1], 0, |a, b| a + b);
    assert_eq!(counts.fold(0, usize::MAX), (1, usize::MAX));
    assert_eq!(counts.max_steps(0, |_, _| true), usize::MAX);
}

#[test]
fn names_a_broken_precondition() {
    let jumps = Doubling::new([0], 5);
    let no_values = || Doubling::with_values([0], 5, vec![], 0, u32::max);
    assert_eq!(panic_message(no_values), "0 values cannot be those of 1 nodes");
    assert_eq!(panic_message(|| Doubling::new([1], 5)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| jumps.jump(1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| jumps.fold(0, 6)), "6 steps are over the most, 5");
    assert_eq!(
        panic_message(|| jumps.max_steps(0, |_, _| false)),
        "the condition must hold for 0 steps"
    );
}
