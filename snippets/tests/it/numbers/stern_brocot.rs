use snippets::{gcd::gcd, random::Random, stern_brocot::fraction_search};

#[test]
fn agrees_with_trying_every_fraction() {
    let mut random = Random::new(0);
    for _ in 0..1500 {
        let [tops, bottoms, x, y] = [(); 4].map(|()| random.range(0..14u64));
        let slack = random.range(0..2);
        let holds = |top: u64, bottom: u64| top * y < x * bottom + slack;
        let all = (1..=tops).flat_map(|top| (1..=bottoms).map(move |bottom| (top, bottom)));
        let (low, high): (Vec<_>, Vec<_>) =
            all.filter(|&(a, b)| gcd(a, b) == 1).partition(|&(a, b)| holds(a, b));
        let order = |a: &(u64, u64), b: &(u64, u64)| (a.0 * b.1).cmp(&(b.0 * a.1));
        let low = low.into_iter().max_by(order).unwrap_or((0, 1));
        let high = high.into_iter().min_by(order).unwrap_or((1, 0));
        let guarded = |top, bottom| {
            assert!((1..=tops).contains(&top) && (1..=bottoms).contains(&bottom));
            holds(top, bottom)
        };
        assert_eq!(fraction_search(tops, bottoms, guarded), (low, high));
    }
}

#[test]
fn finds_any_fraction_of_64_bits_in_few_tests() {
    const MAX: u64 = u64::MAX;
    let fibonacci = (7_540_113_804_746_346_429, 12_200_160_415_121_876_738);
    for (x, y) in [(1, MAX), (MAX, 1), (MAX - 1, MAX), (MAX, MAX - 1), (1, 1), fibonacci] {
        let mut tests = 0;
        let (low, high) = fraction_search(MAX, MAX, |top, bottom| {
            tests += 1;
            u128::from(top) * u128::from(y) <= u128::from(x) * u128::from(bottom)
        });
        assert_eq!(low, (x, y));
        assert_eq!(u128::from(high.0) * u128::from(y), u128::from(x) * u128::from(high.1) + 1);
        assert!(tests < 200, "{tests}");
    }
}

#[test]
fn ends_even_if_the_condition_wavers() {
    let mut random = Random::new(0);
    let (low, high) = fraction_search(1 << 30, 1 << 30, |_, _| random.chance(0.5));
    assert_eq!(high.0 * low.1, low.0 * high.1 + 1);
}
