use snippets::{ordered_float::OrderedFloat, scanner::Scanner, writer::Writer};
use std::hash::{BuildHasher, BuildHasherDefault};

#[test]
fn order_and_hash_follow_rank() {
    let (infinity, nan) = (f64::INFINITY, f64::NAN);
    let values = [-infinity, -1.5, -0.0, 0.0, 5e-324, 2.0, infinity, nan, -nan].map(OrderedFloat);
    let ranked = || values.into_iter().zip([0, 1, 2, 2, 3, 4, 5, 6, 6]);
    let hasher = BuildHasherDefault::<std::collections::hash_map::DefaultHasher>::default();
    for (a, i) in ranked() {
        for (b, j) in ranked() {
            assert_eq!((a.cmp(&b), a < b, a == b), (i.cmp(&j), i < j, i == j));
            assert_eq!(hasher.hash_one(a) == hasher.hash_one(b), i == j);
        }
    }
}

#[test]
fn computes_like_a_float() {
    let (mut a, b) = (OrderedFloat::from(3.0), OrderedFloat(0.5));
    assert_eq!([a + b, a - b, a * 2.0, a / b, -a].map(f64::from), [3.5, 2.5, 6.0, 6.0, -3.0]);
    a += b;
    a *= 4.0;
    a -= 1.0;
    a /= b;
    assert_eq!(format!("{:.2}", [a, b].into_iter().sum::<OrderedFloat>()), "26.50");
}

#[test]
fn reads_and_prints() {
    let mut text = Vec::new();
    Writer::new(&mut text).put(Scanner::new(&b"-0.25"[..]).read::<OrderedFloat>());
    assert_eq!(String::from_utf8(text).unwrap().parse(), Ok(-0.25));
}
