use snippets::memoize::memoize;
use std::cell::Cell;

#[test]
fn runs_the_body_once_for_each_argument() {
    let runs = Cell::new(0);
    let mut fibonacci = memoize(|fibonacci, n: u64| {
        runs.set(runs.get() + 1);
        if n < 2 {
            n
        } else {
            fibonacci(n - 1) + fibonacci(n - 2)
        }
    });
    assert_eq!((fibonacci(90), runs.get()), (2_880_067_194_370_816_120, 91));
    let (mut current, mut next) = (0, 1);
    for n in 0..=90 {
        assert_eq!(fibonacci(n), current);
        (current, next) = (next, current + next);
    }
    assert_eq!(runs.get(), 91);
}

#[test]
fn takes_and_gives_owned_values() {
    let mut mirror = memoize(|mirror, word: String| match word.get(1..) {
        Some(rest) => format!("{}{}", mirror(rest.into()), &word[..1]),
        None => word,
    });
    assert_eq!(mirror("abc".into()), "cba");
}
