use crate::panic_message;
use snippets::weight::Weight;

#[test]
fn a_sum_is_exact_or_refused() {
    for (a, b) in (i8::MIN..=i8::MAX).flat_map(|a| (i8::MIN..=i8::MAX).map(move |b| (a, b))) {
        let sum = i32::from(a) + i32::from(b);
        assert_eq!(a.finite_sum(b).map(i32::from), (-128..127).contains(&sum).then_some(sum));
    }
    assert_eq!([1.0, f64::MAX, f64::NAN].map(|x| x.finite_sum(x)), [Some(2.0), None, None]);
    assert_eq!(panic_message(|| 200u8.plus(100)), "200 + 100 overflows u8");
}
