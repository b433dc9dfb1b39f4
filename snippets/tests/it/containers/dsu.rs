use crate::panic_message;
use snippets::{dsu::Dsu, random::Random};

#[test]
fn agrees_with_relabelling() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let len = random.range(1..40);
        let mut dsu = Dsu::new(len);
        // Each item's label is the least item of its group.
        let mut labels: Vec<_> = (0..len).collect();
        for _ in 0..60 {
            let (a, b) = (random.range(0..len), random.range(0..len));
            let (kept, lost) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
            assert_eq!(dsu.same(a, b), kept == lost);
            assert_eq!(dsu.root(a) == dsu.root(b), kept == lost);
            assert_eq!(dsu.join(a, b), kept != lost);
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);

            let members = |label| (0..len).filter(|&i| labels[i] == label).collect::<Vec<_>>();
            assert_eq!((dsu.size(b), labels[dsu.root(b)]), (members(kept).len(), kept));
            let groups: Vec<_> = (0..len).map(members).filter(|group| !group.is_empty()).collect();
            assert_eq!((dsu.len(), dsu.is_empty(), dsu.count()), (len, false, groups.len()));
            assert_eq!((dsu.count(), dsu.groups()), (groups.len(), groups));
        }
    }
}

#[test]
fn joins_a_path_500_000_long_from_either_side() {
    for flipped in [false, true] {
        let mut dsu = Dsu::new(500_000);
        for item in 1..500_000 {
            assert!(if flipped { dsu.join(item, item - 1) } else { dsu.join(item - 1, item) });
        }
        assert_eq!((dsu.size(0), dsu.count()), (500_000, 1));
    }
}

#[test]
fn may_be_empty_but_not_huge() {
    assert!(Dsu::new(0).groups().is_empty() && Dsu::new(0).is_empty());
    assert!(panic_message(|| Dsu::new(1 << 31)).contains("too many"));
    assert!(panic_message(|| Dsu::new(3).join(0, 3)).contains("the index is 3"));
}

#[test]
fn names_an_item_that_is_not_there() {
    let (mut dsu, expected) = (Dsu::new(3), "the index is 4, but the items are 0..3");
    assert_eq!(panic_message(|| dsu.root(4)), expected);
    assert_eq!(panic_message(|| dsu.same(4, 0)), expected);
    assert_eq!(panic_message(|| dsu.size(4)), expected);
}
