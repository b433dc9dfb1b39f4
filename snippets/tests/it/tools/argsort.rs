use crate::inner_panic_message;
use snippets::{argsort::*, random::Random};

#[test]
fn agrees_with_counting_what_comes_before_each_item() {
    let mut random = Random::new(0);
    for len in (0..40).cycle().take(200) {
        let tenths = Vec::from_iter((0..len).map(|_| random.range(-4..=4)));
        let mut order = vec![0; len];
        for i in 0..len {
            order[(0..len).filter(|&j| (tenths[j], j) < (tenths[i], i)).count()] = i;
        }
        let negated =
            |&n: &i32| if n == 0 { random.pick(&[0.0, -0.0]) } else { f64::from(-n) / 10.0 };
        let floats = Vec::from_iter(tenths.iter().map(negated));
        assert_eq!(argsort(&tenths), order);
        assert_eq!(argsort_by_key(&floats, |x| -x), order);
        assert_eq!(argmin(&tenths), order.first().copied());
        assert_eq!(argmax(&floats), order.first().copied());
    }
}

#[test]
fn a_nan_panics() {
    assert!(inner_panic_message(|| argmin([1.0, f64::NAN])).contains("NaN"));
    assert!(inner_panic_message(|| argsort([1.0, f64::NAN])).contains("NaN"));
}
