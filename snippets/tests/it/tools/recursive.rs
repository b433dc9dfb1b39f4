use snippets::recursive;

#[test]
fn changes_variables_before_between_and_after_calls() {
    let (mut moves, mut calls) = (Vec::new(), 0);
    recursive!(hanoi, [moves, calls], |discs: u32, from: u8, to: u8| {
        *calls += 1;
        if discs == 0 {
            return;
        }
        hanoi!(discs - 1, from, 6 - from - to);
        moves.push((from, to));
        hanoi!(discs - 1, 6 - from - to, to);
    });
    hanoi!(2, 1, 3);
    assert_eq!((&moves[..], calls), (&[(1, 2), (1, 3), (2, 3)][..], 7));
    moves.clear();
    hanoi!(10, 1, 3);
    assert_eq!(moves.len(), 1023);
}

#[test]
fn a_call_can_be_an_argument_or_be_stored() {
    recursive!(ackermann, |m: u32, n: u32| -> u32 {
        match (m, n) {
            (0, _) => n + 1,
            (_, 0) => ackermann!(m - 1, 1),
            _ => ackermann!(m - 1, ackermann!(m, n - 1)),
        }
    });
    let children = [vec![1, 2], vec![3], vec![], vec![]];
    let mut sizes = vec![1usize; children.len()];
    recursive!(size, [sizes], |node: usize| -> usize {
        for &child in &children[node] {
            sizes[node] += size!(child);
        }
        sizes[node]
    });
    assert_eq!((ackermann!(2, 3), size!(0)), (9, 4));
    assert_eq!(sizes, [4, 2, 1, 1]);
}

#[test]
fn takes_references() {
    let mut reversed = String::new();
    recursive!(reverse, [reversed], |text: &str| {
        if !text.is_empty() {
            reverse!(&text[1..]);
            reversed.push_str(&text[..1]);
        }
    });
    reverse!("abc");
    assert_eq!(reversed, "cba");
}
