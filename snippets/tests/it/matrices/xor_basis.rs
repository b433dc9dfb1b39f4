use snippets::{random::Random, xor_basis::XorBasis};
use std::collections::BTreeSet;

#[test]
fn agrees_with_listing_every_xor() {
    let mut random = Random::new(0);
    for _ in 0..300 {
        let mask = random.pick(&[0b11111, 0b111 << 61 | 0b101, u64::MAX]);
        let (mut basis, mut xors) = (XorBasis::new(), BTreeSet::from([0]));
        for _ in 0..7 {
            let value = random.bits() & mask;
            let with_value = BTreeSet::from_iter(xors.iter().map(|xor| xor ^ value));
            assert_eq!(Some(&basis.max_xor(value)), with_value.last());
            assert_eq!(Some(&basis.min_xor(value)), with_value.first());
            assert_eq!(
                (basis.contains(value), basis.is_empty()),
                (xors == with_value, xors.len() == 1)
            );
            assert_eq!(basis.insert(value), !xors.contains(&value));
            xors.extend(with_value);
            assert_eq!((1 << basis.len(), Some(&basis.max())), (xors.len(), xors.last()));
            assert!((0..).map_while(|index| basis.kth(index)).eq(xors.iter().copied()));
            assert_eq!(XorBasis::from_iter(basis.iter()), basis);
        }
    }
}

#[test]
fn a_full_basis_has_every_number() {
    let basis = XorBasis::from_iter((0..64).map(|shift| u64::MAX >> shift));
    assert_eq!((basis.len(), basis.kth(u64::MAX), basis.kth(5)), (64, Some(u64::MAX), Some(5)));
}

#[test]
fn its_iterator_lets_go_of_the_basis() {
    let mut basis = XorBasis::from_iter([4]);
    if let Some(least) = basis.iter().next() {
        basis.insert(least + 1);
    }
    assert!(basis.iter().eq([1, 4]));
}
