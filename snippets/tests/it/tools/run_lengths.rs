use snippets::{random::Random, run_lengths::run_lengths};

#[test]
fn the_runs_spell_the_sequence_and_none_could_be_longer() {
    let mut random = Random::new(0);
    for len in (0..30).cycle().take(300) {
        let word = random.string(len, "aab");
        let runs = Vec::from_iter(run_lengths(word.chars()));
        let spelt = runs.iter().map(|&(letter, len)| letter.to_string().repeat(len));
        assert_eq!(String::from_iter(spelt), word);
        assert!(runs.iter().all(|run| run.1 > 0) && runs.windows(2).all(|it| it[0].0 != it[1].0));
    }
}

#[test]
fn takes_a_borrowed_list_or_an_endless_iterator() {
    assert_eq!(Vec::from_iter(run_lengths(&vec![0.0, -0.0, 0.1])), [(&0.0, 2), (&0.1, 1)]);
    assert_eq!(run_lengths((0..).map(|n| n / 3)).nth(4), Some((4, 3)));
}
