use crate::panic_message;
use snippets::scanner::{OneBased, Scan, Scanner};
use snippets::{modint::ModInt, random::Random};
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read};

/// Hands out `text` in pieces of random sizes, with interruptions between them. A BOM comes whole.
struct Choppy {
    text: io::Cursor<Vec<u8>>,
    random: Random,
    longest: usize,
}

impl Read for Choppy {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.chance(0.1) {
            return Err(ErrorKind::Interrupted.into());
        }
        let at_bom = self.text.position() == 0 && self.text.get_ref().starts_with(b"\xef\xbb\xbf");
        let len =
            self.random.range(1..=self.longest).clamp(if at_bom { 3 } else { 1 }, buffer.len());
        self.text.read(&mut buffer[..len])
    }
}

/// Scanners that each get the same `text`, cut in different ways.
fn cuts(text: impl AsRef<[u8]>) -> impl Iterator<Item = Scanner<Choppy>> {
    [1, 2, 3, 9, 40, 1 << 20].into_iter().map(move |longest| {
        let text = io::Cursor::new(text.as_ref().to_vec());
        Scanner::new(Choppy { text, random: Random::new(longest as u64), longest })
    })
}

fn assert_refused<T: Scan>(token: &str) {
    let expected = format!("expected {}, found `{token}`", std::any::type_name::<T>());
    for mut input in cuts(format!("{token} 1\n")) {
        assert_eq!(panic_message(|| input.read::<T>()), expected);
    }
}

fn assert_reads<T: Scan + ToString + PartialEq + Debug>(values: &[T]) {
    let mut random = Random::new(1);
    let mut text = String::new();
    for value in values {
        let written = value.to_string();
        let digits = written.trim_start_matches('-');
        text += random.pick(&[" ", "\n", "\r\n", "\r\r\n", " \t ", "\n\n\x0b\x0c"]);
        text += if digits == written { random.pick(&["", "", "", "+"]) } else { "-" };
        text += &("0".repeat(random.pick(&[0, 0, 0, 0, 1, 8, 50])) + digits);
    }
    for mut input in cuts(text) {
        assert_eq!(input.rest::<T>().collect::<Vec<_>>(), values);
    }
}

#[test]
fn reads_every_integer_type_at_every_length_and_refuses_overflow() {
    let mut random = Random::new(0);
    macro_rules! check {
        ($($type:ty),+) => {$(
            let mut values = vec![<$type>::MIN, <$type>::MAX, 0];
            for _ in 0..5000 {
                let bits = u128::from(random.bits()) << 64 | u128::from(random.bits());
                values.push(bits as $type >> random.range(0..<$type>::BITS));
            }
            assert_reads(&values);
            // No limit ends in 9, so one more in the last place is one step past it.
            for limit in [<$type>::MAX, <$type>::MIN].into_iter().filter(|&limit| limit != 0) {
                let mut past = limit.to_string().into_bytes();
                *past.last_mut().unwrap() += 1;
                assert_refused::<$type>(std::str::from_utf8(&past).unwrap());
                assert_refused::<$type>(&format!("{limit}0"));
            }
        )+};
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
}

#[test]
fn twenty_digits_are_read_only_if_they_fit() {
    let mut random = Random::new(0);
    for _ in 0..300 {
        let token = random.string(1, "0112359") + &random.string(19, "0123456789");
        match token.parse::<u64>() {
            Ok(value) => assert_reads(&[value, 0]),
            Err(_) => assert_refused::<u64>(&token),
        }
    }
}

#[test]
fn reads_residues_of_about_nine_digits_and_refuses_a_stray_byte_among_them() {
    type Mint = ModInt<900_000_011>;
    let mut random = Random::new(0);
    let (mut text, mut residues) = (String::new(), Vec::new());
    for len in (6..=11).cycle().take(3000) {
        let token = random.string(len, "0123456789");
        residues.push((token.parse::<u64>().unwrap() % 900_000_011) as u32);
        text += random.pick(&[" ", " ", "\n", "\r\n"]);
        text += &token;
    }
    for mut input in cuts(text) {
        assert_eq!(Vec::from_iter(input.rest().map(Mint::value)), residues);
    }
    for (place, stray) in (0..10).flat_map(|place| ['/', ':', 'é'].map(|stray| (place, stray))) {
        let mut token = "12345678901"[..place.max(8)].to_owned();
        token.insert(place, stray);
        let text = format!("1 {token} 1");
        let message = panic_message(|| Scanner::new(text.as_bytes()).vec::<Mint>(2));
        assert!(message.ends_with(&format!("found `{token}`")), "{message}");
    }
}

#[test]
fn reads_floats_to_the_bit_as_std_does() {
    let mut random = Random::new(0);
    let mut tokens = Vec::from(["0", "-0.0", "5.", ".5", "-.5", "+1.5", "1e3"].map(String::from));
    tokens.extend(["9".repeat(19), format!(".{}1", "0".repeat(18))]);
    for _ in 0..20_000 {
        let (len, alphabet) = (random.range(1..23), random.pick(&["0123456789", "09", "0001"]));
        let mut digits = random.string(len, alphabet);
        digits.insert(random.range(0..=len), '.');
        tokens.push(format!("{}{digits}", random.pick(&["", "-"])));
        // Halfway between two floats of either width, or next to that.
        let tie = (random.bits() >> random.pick(&[10, 39]) | 1) << random.range(0..9);
        tokens.push(format!("{}{}", tie - random.range(0..2), random.pick(&["", ".0", ".01"])));
    }
    let text = tokens.join(" ");
    let (mut wide, mut narrow) = (Scanner::new(text.as_bytes()), Scanner::new(text.as_bytes()));
    for token in &tokens {
        assert_eq!(
            wide.read::<f64>().to_bits(),
            token.parse::<f64>().unwrap().to_bits(),
            "{token}"
        );
        assert_eq!(
            narrow.read::<f32>().to_bits(),
            token.parse::<f32>().unwrap().to_bits(),
            "{token}"
        );
    }
}

#[test]
fn refuses_what_is_not_a_number() {
    for token in
        ["-", "+", "--1", "1-", "1.5", "1,000", "0x10", "12345678x", "1:", "1/", "1\u{0}2", "５"]
    {
        assert_refused::<i64>(token);
        assert_refused::<u32>(token);
    }
    assert_refused::<u64>("-1");
    assert_refused::<char>("ab");
    for token in ["nan", "inf", "1e999", "1,5", ".", "-", "-.", "1.2.3", "1..", "1.-2"] {
        assert_refused::<f64>(token);
    }
}

#[test]
fn says_what_was_expected_at_the_end_of_input() {
    for mut input in cuts(" \r\n\x1a") {
        assert_eq!(panic_message(|| input.read::<i8>()), "expected i8, found the end of input");
        assert_eq!(panic_message(|| input.word()), "expected a word, found the end of input");
        assert_eq!(panic_message(|| input.char()), "expected a character, found the end of input");
        assert_eq!(panic_message(|| input.line()), "expected a line, found the end of input");
    }
}

#[test]
fn reads_every_shape_however_the_file_was_saved() {
    let clean = "2 -1.5e2 L word\n1 2\n3 4\n#.\n.#\n7 8 9\nx가🦀\n5 rest of it\n6\n  next\n\nlast";
    let saved = [
        clean.to_owned(),
        format!("\u{feff}{clean}\n"),
        clean.replace('\n', "\r\n") + "\r\n\x1a",
        clean.replace('\n', "\r\r\n") + "\x1a",
    ];
    for mut input in saved.into_iter().flat_map(cuts) {
        assert_eq!(input.read::<(u8, f64, char, String)>(), (2, -150.0, 'L', "word".into()));
        assert_eq!(input.matrix::<i32>(2, 2), [[1, 2], [3, 4]]);
        assert_eq!(input.grid(2), [b"#.", b".#"]);
        assert_eq!(input.array::<u8, 3>(), [7, 8, 9]);
        assert_eq!((input.byte(), input.char(), input.char()), (b'x', '가', '🦀'));
        assert_eq!((input.read(), input.line()), (5, "rest of it".into()));
        assert_eq!(input.vec::<u8>(1), [6]);
        assert_eq!(input.lines().collect::<Vec<_>>(), ["  next", "", "last"]);
        assert!(input.at_end());
    }
}

#[test]
fn reads_words_arrays_and_long_tuples_in_any_nesting() {
    type Eight = (u8, i8, u8, u8, u8, u8, u8, char);
    for mut input in cuts("ab 1 2 c 3 4 d  1 -2 3 4 5 6 7 h  xyz") {
        let nested: (Vec<u8>, [([i32; 2], String); 2]) = input.read();
        assert_eq!(nested, (b"ab".into(), [([1, 2], "c".into()), ([3, 4], "d".into())]));
        assert_eq!(input.read::<Eight>(), (1, -2, 3, 4, 5, 6, 7, 'h'));
        assert!(input.with_word(|word| word == b"xyz"));
    }
}

#[test]
fn reads_a_word_as_characters() {
    for mut input in cuts("a가b #. .#") {
        assert_eq!(input.read::<Vec<char>>(), ['a', '가', 'b']);
        assert_eq!(input.vec::<Vec<char>>(2), [['#', '.'], ['.', '#']]);
    }
}

#[test]
fn counts_indices_from_one_and_refuses_zero() {
    for mut input in cuts("1  2 3  4 5  6 7 -8  9 0  0 1  1 0 5  0") {
        assert_eq!((input.index(), input.indices(2)), (0, vec![1, 2]));
        assert_eq!((input.edges(1), input.weighted_edges(1)), (vec![(3, 4)], vec![(5, 6, -8)]));
        assert_eq!(input.read::<(OneBased, u8)>(), (OneBased(8), 0));
        let refusal = "expected an index that counts from 1, found `0`";
        assert_eq!(panic_message(|| input.edges(1)), refusal);
        assert_eq!(panic_message(|| input.read::<[(u8, OneBased, OneBased); 1]>()), refusal);
        assert_eq!(panic_message(|| input.matrix::<OneBased>(2, 1)), refusal);
    }
}

#[test]
fn at_end_leaves_indentation_and_blank_lines() {
    let wide = " ".repeat(150_000) + "w";
    let lines = ["", "  a", "", " ", "\tb ", &wide];
    for ending in ["\n", "\r\n"] {
        for mut input in cuts(format!("\u{feff}7 {ending}{}{ending} {ending}", lines.join(ending)))
        {
            assert_eq!(input.read::<u8>(), 7);
            let mut found = Vec::new();
            while !input.at_end() {
                found.push(input.line());
            }
            assert!(found == lines);
        }
    }
}

/// At a step for each blank line that is left, this would take many minutes.
#[test]
fn at_end_does_not_search_the_same_blank_lines_again() {
    let text = "\n".repeat(300_000) + "x\n" + &"\n".repeat(70_000) + "y\n\n";
    let (mut input, mut lines) = (Scanner::new(text.as_bytes()), 0);
    while !input.at_end() {
        input.line();
        lines += 1;
    }
    assert_eq!(lines, 370_002);
}

#[test]
fn reads_edges_that_count_from_zero() {
    for mut input in cuts("0 1  2 0  0 3 -4") {
        assert_eq!(input.edges_from_zero(2), [(0, 1), (2, 0)]);
        assert_eq!(input.weighted_edges_from_zero(1), [(0, 3, -4)]);
    }
}

#[test]
fn a_negative_zero_is_unsigned_too() {
    assert_eq!(Scanner::new("-0 -00".as_bytes()).read::<(u8, u64)>(), (0, 0));
}

#[test]
#[allow(clippy::redundant_closure)] // The closure is the caller that the panic names.
fn a_second_scanner_of_stdin_panics_while_the_first_lives() {
    let first = Scanner::stdin();
    for _ in 0..2 {
        assert!(panic_message(|| Scanner::stdin()).contains("pass `&mut input` round"));
    }
    drop(first);
    Scanner::stdin();
}

#[test]
fn skips_only_a_whole_bom_at_the_start() {
    cuts("\u{feff}").for_each(|mut input| assert!(input.at_end()));
    cuts("\u{feff}\nb").for_each(|mut input| assert_eq!(input.line(), ""));
    cuts(b"\xef\xbb").for_each(|mut input| assert_eq!(input.word(), b"\xef\xbb"));
    cuts("a\u{feff}").for_each(|mut input| assert_eq!(input.line(), "a\u{feff}"));
}

#[test]
fn reads_tokens_longer_than_the_buffer() {
    let zeros = "0".repeat(150_000);
    for mut input in cuts(format!("{zeros} -{zeros}7 0.5{zeros}\n{zeros} {zeros}")) {
        assert!(input.word() == zeros.as_bytes());
        assert_eq!(input.read::<(i8, f32)>(), (-7, 0.5));
        assert!(input.line() == format!("{zeros} {zeros}"));
    }
}

#[test]
fn never_reads_past_the_token_asked_for() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::new(ErrorKind::WouldBlock, "nothing more was sent"))
        }
    }
    let sent = |text: &'static str| Scanner::new(text.as_bytes().chain(Silent));
    assert_eq!(sent("1\n").read::<u8>(), 1);
    assert_eq!(sent("1.5\r").read::<f32>(), 1.5);
    assert_eq!(sent("yes ").word(), b"yes");
    assert_eq!(sent("é").char(), 'é');
    assert_eq!(sent("a b\n").line(), "a b");
    assert!(panic_message(|| sent("1").read::<u8>()).contains("nothing more was sent"));
}
