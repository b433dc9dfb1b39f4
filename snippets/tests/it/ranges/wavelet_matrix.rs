use crate::panic_message;
use snippets::{random::Random, wavelet_matrix::WaveletMatrix};

#[test]
fn agrees_with_sorting_a_slice() {
    for len in (0..70).chain([127, 128, 129, 256, 300]) {
        let mut random = Random::new(len as u64);
        let spread = random.pick(&[0, 1, 4, 50, i64::MAX]);
        let items: Vec<_> = (0..len).map(|_| random.range(-spread..=spread)).collect();
        let matrix = WaveletMatrix::new(&items);
        assert_eq!((matrix.len(), matrix.is_empty()), (len, len == 0));
        for _ in 0..200 {
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            let mut sorted = items[start..end].to_vec();
            sorted.sort();
            let sorted = sorted.into_iter();
            let k = random.range(0..=end - start + 1);
            assert_eq!(matrix.kth_smallest(start..end, k), sorted.clone().nth(k));
            assert_eq!(matrix.kth_largest(start..end, k), sorted.clone().nth_back(k));

            let reach = spread.saturating_add(1);
            let (low, high) = (random.range(-reach..=reach), random.range(-reach..=reach));
            let inside = sorted.clone().filter(|x| (low..high).contains(x));
            assert_eq!(matrix.count(start..end, low..high), inside.count());
            assert_eq!(
                matrix.count(start..end, low..),
                sorted.clone().filter(|&x| x >= low).count()
            );
            assert_eq!(matrix.at_most(start..end, low), sorted.clone().rfind(|&x| x <= low));
            assert_eq!(matrix.at_least(start..end, low), sorted.clone().find(|&x| x >= low));
        }
    }
}

#[test]
fn holds_any_ordered_type() {
    let words: WaveletMatrix<_> = "the quick brown fox".split(' ').collect();
    assert_eq!((words.kth_smallest(1.., 1), words.count(.., "g"..)), (Some("fox"), 2));
    assert_eq!(words.kth_largest(.., usize::MAX), None);
}

#[test]
fn names_broken_preconditions() {
    let (matrix, expected) = (WaveletMatrix::new(vec![1, 2, 3]), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| matrix.kth_smallest(1..4, 0)), expected);
    assert_eq!(panic_message(|| matrix.kth_largest(1..4, 0)), expected);
    assert_eq!(panic_message(|| matrix.count(1..4, ..)), expected);
    assert_eq!(panic_message(|| matrix.at_most(1..4, 0)), expected);
    assert_eq!(panic_message(|| matrix.at_least(1..4, 0)), expected);
}

#[test]
fn comes_from_a_vector() {
    assert_eq!(WaveletMatrix::from(vec![1, 5, 4]).kth_smallest(1.., 0), Some(4));
}
