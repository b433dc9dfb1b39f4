use snippets::cartesian_product::{cartesian_product, cartesian_product3, cartesian_product_of};

#[test]
fn agrees_with_nested_loops_for_every_small_size() {
    for sizes in 0..64 {
        let (a, b, c) = (sizes / 16, sizes / 4 % 4, sizes % 4);
        let (mut pairs, mut triples) = (Vec::new(), Vec::new());
        for i in 0..a {
            for j in 1..=b {
                pairs.push((i, j));
                triples.extend((-c..0).map(|k| (i, j, k)));
            }
        }
        assert_eq!(Vec::from_iter(cartesian_product(0..a, 1..=b)), pairs);
        assert_eq!(Vec::from_iter(cartesian_product3(0..a, 1..=b, -c..0)), triples);
        let lists = Vec::from_iter(triples.into_iter().map(<[i32; 3]>::from));
        assert_eq!(Vec::from_iter(cartesian_product_of([0..a, 1..b + 1, -c..0])), lists);
    }
}

#[test]
fn takes_borrowed_lists_and_no_factors() {
    let words = vec![String::from("a"), String::from("b")];
    assert_eq!(cartesian_product(&words, &words).nth(2), Some((&words[1], &words[0])));
    assert_eq!(Vec::from_iter(cartesian_product_of(Vec::<Vec<u8>>::new())), [[]]);
}
