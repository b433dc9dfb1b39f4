//! The product of ranges or lists: nested loops as one iterator, to a fixed depth or any.
//!
//! The last factor changes fastest, as an innermost loop does.
//!
//! - Also called: iproduct, itertools.product, nested loops, all tuples, odometer
//! - Cost: O(1) a pair or triple, and O(k) a choice from k factors
//! - Verified by: tests only
//!
//! ```
//! use snippets::cartesian_product::{cartesian_product, cartesian_product_of};
//!
//! let pairs: Vec<_> = cartesian_product(0..2, 'a'..='b').collect();
//! assert_eq!(pairs, [(0, 'a'), (0, 'b'), (1, 'a'), (1, 'b')]);
//!
//! let dice = cartesian_product_of(vec![1..=6; 3]);
//! assert_eq!(dice.filter(|throws| throws.iter().sum::<i32>() == 4).count(), 3);
//! ```

/// Every pair of an item of `first` and one of `second`.
#[doc(alias("iproduct", "product"))]
pub fn cartesian_product<A: Clone, B>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    first.into_iter().flat_map(move |a| second.clone().into_iter().map(move |b| (a.clone(), b)))
}

/// Every triple of an item of each.
pub fn cartesian_product3<A: Clone, B: Clone, C>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B> + Clone,
    third: impl IntoIterator<Item = C> + Clone,
) -> impl Iterator<Item = (A, B, C)> {
    cartesian_product(cartesian_product(first, second), third).map(|((a, b), c)| (a, b, c))
}

/// Every way to take one item from each of `factors`. With no factors there is one way.
#[doc(alias = "multi_cartesian_product")]
pub fn cartesian_product_of<T: Clone>(
    factors: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
) -> impl Iterator<Item = Vec<T>> {
    let factors: Vec<Vec<T>> = factors.into_iter().map(Vec::from_iter).collect();
    let mut next = factors.iter().all(|factor| !factor.is_empty()).then(|| vec![0; factors.len()]);
    std::iter::from_fn(move || {
        let mut places = next.take()?;
        let choice = factors.iter().zip(&places).map(|(factor, &at)| factor[at].clone()).collect();
        if let Some(moved) = (0..places.len()).rfind(|&k| places[k] + 1 < factors[k].len()) {
            places[moved] += 1;
            places[moved + 1..].fill(0);
            next = Some(places);
        }
        Some(choice)
    })
}
