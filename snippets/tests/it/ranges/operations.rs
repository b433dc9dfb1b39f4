use snippets::operations::{Changes, Operations};
use snippets::{random::Random, sequence::Sequence};

/// Bytes fold to their sum in a wider type, and a change assigns.
#[derive(Clone)]
struct AssignedSums;

impl Operations<u8> for AssignedSums {
    type Fold = usize;
    type Change = Option<u8>;
    type Waiting = Option<u8>;

    fn identity(&self) -> usize {
        0
    }

    fn single(&self, &item: &u8) -> usize {
        item.into()
    }

    fn combine(&self, left: usize, right: usize) -> usize {
        left + right
    }

    fn no_change(&self) -> Option<u8> {
        None
    }

    fn apply_to_item(&self, change: Option<u8>, item: &mut u8) {
        *item = change.unwrap_or(*item);
    }

    fn apply(&self, change: Option<u8>, sum: usize, count: usize) -> usize {
        change.map_or(sum, |item| usize::from(item) * count)
    }

    fn compose(&self, Changes { earlier, later }: Changes<Option<u8>>) -> Option<u8> {
        later.or(earlier)
    }
}

#[test]
fn folds_of_another_type_agree_with_a_vector() {
    let mut random = Random::new(0);
    let mut items = vec![255; 1000];
    let mut sequence: Sequence<u8, AssignedSums> =
        Sequence::with_rules(items.clone(), AssignedSums);
    for _ in 0..2000 {
        let (start, item) = (random.range(0..=1000), random.bits() as u8);
        let end = random.range(start..=1000);
        let part = &mut items[start..end];
        assert_eq!(sequence.fold(start..end), part.iter().map(|&item| usize::from(item)).sum());
        if random.chance(0.3) {
            sequence.apply(start..end, Some(item));
            part.fill(item);
        } else {
            sequence.reverse(start..end);
            part.reverse();
        }
    }
    assert_eq!(sequence.to_vec(), items);
}
