use crate::panic_message;
use snippets::{potential_dsu::PotentialDsu, random::Random};
use std::fmt::Debug;
use std::ops::{Add, Sub};

/// The map x → ±x + shift. Adding composes, which does not commute.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Motion {
    mirrored: bool,
    shift: i64,
}

impl Add for Motion {
    type Output = Self;

    fn add(self, inner: Self) -> Self {
        let shift = self.shift + if self.mirrored { -inner.shift } else { inner.shift };
        Self { mirrored: self.mirrored != inner.mirrored, shift }
    }
}

impl Sub for Motion {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + if other.mirrored { other } else { Self { shift: -other.shift, ..other } }
    }
}

fn compare_with_relabelling<T>(pick: impl Fn(&mut Random) -> T)
where
    T: Copy + Debug + Default + PartialEq + Add<Output = T> + Sub<Output = T> + 'static,
{
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let len = random.range(1..40);
        let mut dsu = PotentialDsu::new(len);
        // Each item has its group's label, and a value that fits every accepted claim.
        let mut items: Vec<_> = (0..len).map(|label| (label, T::default())).collect();
        for _ in 0..100 {
            let (a, b, claim) = (random.range(0..len), random.range(0..len), pick(&mut random));
            let ((a_label, a_value), (b_label, b_value)) = (items[a], items[b]);
            let known = (a_label == b_label).then_some(T::default() - b_value + a_value);
            assert_eq!((dsu.difference(a, b), dsu.same(a, b)), (known, known.is_some()));
            assert_eq!(dsu.relate(a, b, claim), known.unwrap_or(claim) == claim);
            for item in items.iter_mut().filter(|item| item.0 == a_label && known.is_none()) {
                *item = (b_label, b_value + claim - a_value + item.1);
            }
            let size = items.iter().filter(|item| item.0 == b_label).count();
            let count = (0..len).filter(|&item| items[item].0 == item).count();
            assert_eq!((dsu.size(a), dsu.count(), items[dsu.root(a)].0), (size, count, b_label));
        }
    }
}

#[test]
fn agrees_with_relabelling_on_integers() {
    compare_with_relabelling(|random| random.range(-2..=2));
}

#[test]
fn agrees_with_relabelling_on_a_group_that_does_not_commute() {
    compare_with_relabelling(|random| Motion {
        mirrored: random.chance(0.5),
        shift: random.range(-2..=2),
    });
}

#[test]
fn relates_a_path_500_000_long() {
    let mut dsu = PotentialDsu::<i64>::new(500_000);
    assert!((1..500_000).all(|item| dsu.relate(item, item - 1, 1_000_000_000)));
    assert_eq!((dsu.difference(0, 499_999), dsu.len()), (Some(-499_999_000_000_000), 500_000));
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let (mut dsu, expected) = (PotentialDsu::new(0), "index 0 is not in 0..0");
    assert!(dsu.is_empty());
    assert_eq!(panic_message(|| dsu.relate(0, 0, 1)), expected);
    assert_eq!(panic_message(|| dsu.difference(0, 0)), expected);
    assert_eq!(panic_message(|| dsu.same(0, 0)), expected);
    assert_eq!(panic_message(|| dsu.size(0)), expected);
    assert!(panic_message(|| PotentialDsu::<i8>::new(1 << 31)).contains("too many"));
}

#[test]
fn tenths_at_any_scale_agree_with_whole_numbers_within_a_tolerance() {
    let mut random = Random::new(1);
    for step in [1e-3, 0.1, 0.3, 99_999.9] {
        let (mut exact, mut rounded) = (PotentialDsu::new(20), PotentialDsu::new(20));
        for _ in 0..500 {
            let (a, b, claim) = (random.range(0..20), random.range(0..20), random.range(-3..=3));
            let is_accepted = rounded.relate_within(a, b, f64::from(claim) * step, 1e-6);
            assert_eq!(is_accepted, exact.relate(a, b, claim));
        }
    }
}

#[test]
fn tenths_agree_with_whole_numbers_up_to_a_billion() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (len, spread) =
            (random.pick(&[3, 30, 2000]), random.pick(&[9, 9999, 10_000_000_000i64]));
        // Values far apart beside close ones, whose differences lose most of their digits.
        let tenths = Vec::from_iter(
            (0..len).map(|_| random.pick(&[0, spread / 3, spread]) + random.range(0..9)),
        );
        let (mut exact, mut rounded) = (PotentialDsu::new(len), PotentialDsu::new(len));
        for _ in 0..3 * len {
            let (a, b) = (random.range(0..len), random.range(0..len));
            let slip = if exact.same(a, b) { random.pick(&[0, 0, 1, -1]) } else { 0 };
            let claim = tenths[a] - tenths[b] + slip;
            assert_eq!(rounded.relate(a, b, claim as f64 / 10.0), exact.relate(a, b, claim));
        }
    }
}

#[test]
fn a_long_path_of_floats_forgives_only_rounding() {
    let mut path = PotentialDsu::<f64>::new(100_001);
    assert!((0..100_000).all(|item| path.relate(item + 1, item, 0.1)));
    assert!(path.relate(100_000, 0, 10_000.0) && !path.relate(100_000, 0, 10_000.000_01));

    let mut singles = PotentialDsu::<f32>::new(3);
    assert!(singles.relate(1, 0, 0.1) && singles.relate(2, 1, 0.6));
    assert!(singles.relate(2, 0, 0.7) && !singles.relate(2, 0, 0.7001));
    for bad in [f64::NAN, f64::INFINITY] {
        assert_eq!(panic_message(|| path.relate(0, 1, bad)), "a difference is infinite or NaN");
    }
}
