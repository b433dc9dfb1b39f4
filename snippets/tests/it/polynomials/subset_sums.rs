use snippets::random::Random;
use snippets::subset_sums::{along_each_bit, subset_sums, superset_sums};
use snippets::subset_sums::{undo_subset_sums, undo_superset_sums};

#[test]
fn agrees_with_trying_every_pair_of_masks_at_any_length() {
    let mut random = Random::new(0);
    for len in (0..70).chain([256, 300]) {
        let values: Vec<u32> = (0..len).map(|_| random.range(0..1000)).collect();
        let at = &|i: usize| values[i];
        let subsets = |mask| (0..len).filter(move |i| i & mask == *i).map(at);
        let supersets = |mask| (0..len).filter(move |i| i & mask == mask).map(at);

        let mut changed = values.clone();
        subset_sums(&mut changed);
        assert_eq!(changed, Vec::from_iter((0..len).map(|mask| subsets(mask).sum::<u32>())));
        undo_subset_sums(&mut changed);
        assert_eq!(changed, values);

        superset_sums(&mut changed);
        assert_eq!(changed, Vec::from_iter((0..len).map(|mask| supersets(mask).sum::<u32>())));
        undo_superset_sums(&mut changed);
        assert_eq!(changed, values);

        along_each_bit(&mut changed, |without, with| *with = (*with).max(*without));
        assert_eq!(changed, Vec::from_iter((0..len).flat_map(|mask| subsets(mask).max())));
    }
}
