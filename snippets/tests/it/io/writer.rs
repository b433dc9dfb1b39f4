use crate::inner_panic_message;
use snippets::{random::Random, writer::Writer};
use std::io::BufWriter;

fn written(write: impl FnOnce(&mut Writer<&mut Vec<u8>>)) -> String {
    let mut text = Vec::new();
    write(&mut Writer::new(&mut text));
    String::from_utf8(text).unwrap()
}

#[test]
fn writes_every_integer_type_as_std_does() {
    let mut random = Random::new(0);
    macro_rules! check {
        ($($type:ty),+) => {$(
            let mut values = vec![<$type>::MIN, <$type>::MAX];
            let powers = (0..).map_while(|exponent| <$type>::checked_pow(10, exponent));
            values.extend(powers.flat_map(|power| [power - 1, power, power.wrapping_neg()]));
            for _ in 0..30_000 {
                let bits = u128::from(random.bits()) << 64 | u128::from(random.bits());
                values.push(bits as $type >> random.range(0..<$type>::BITS));
            }
            let expected: Vec<_> = values.iter().map(<$type>::to_string).collect();
            assert!(written(|out| out.row(&values)) == expected.join(" ") + "\n", stringify!($type));
        )+};
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
}

#[test]
fn writes_text_tuples_and_floats() {
    let text = written(|out| {
        out.line(("a", '가', String::from("c"), -4));
        out.row([0; 0]);
        out.bytes(b"#.");
        for (value, precision) in [(1.0 / 3.0, 4), (-0.0001, 2), (-2.75, 0), (1e20, 1)] {
            out.byte(b' ');
            out.float(value, precision);
        }
        write!(out, "{:>3}", 7);
    });
    assert_eq!(text, "a 가 c -4\n\n#. 0.3333 0.00 -3 100000000000000000000.0  7");
}

#[test]
fn rounds_floats_as_std_does() {
    let mut random = Random::new(0);
    for _ in 0..50_000 {
        let tie = f64::from(random.range(0..1 << 20)) / f64::from(1 << random.range(0..20));
        let any = random.float() * 2f64.powi(random.range(-90..70));
        let odd = random.pick(&[0.0, 5e-324, f64::MAX, f64::INFINITY, 0.95, 9.9999999, 0.5]);
        let (value, precision) = (random.pick(&[tie, any, any, odd]), random.range(0..23));
        let digits = format!("{value:.precision$}");
        assert_eq!(written(|out| out.float(value, precision)), digits);
        let sign = if digits.parse() == Ok(0.0) { "" } else { "-" };
        assert_eq!(written(|out| out.float(-value, precision)), format!("{sign}{digits}"));
    }
}

#[test]
fn a_plain_float_loses_nothing_and_has_no_exponent() {
    let mut random = Random::new(0);
    for value in (0..5000).map(|_| f64::from_bits(random.bits())).filter(|x| x.is_finite()) {
        let text = written(|out| out.put(value));
        assert!(text.parse() == Ok(value) && !text.contains('e'), "{text}");
    }
    assert_eq!(
        written(|out| out.put((-0.0, -0f32, 0.1f32, 1e21))),
        "0 0 0.1 1000000000000000000000"
    );
}

#[test]
fn writes_words_sequences_and_answers() {
    let word = b"ab".to_vec();
    let text = written(|out| {
        out.line((&word, &word[1..], b"cd", vec!['가', 'e'], 5u8, [1, 2], vec![3, 4], Some(7)));
        out.row(&word);
        out.row([Some((1, 2)), None]);
        out.line_or(Some(1), "none");
        out.line_or(None::<u8>, "none");
        out.yes_no(true);
        out.yes_no(false);
        out.lines(1..3);
        out.grid([&word, &word]);
        out.grid(vec![['#', '.']]);
        out.matrix(vec![vec![1u8, 2], vec![]]);
    });
    let lines = "ab b cd 가e 5 1 2 3 4 7|97 98|1 2 -1|1|none|Yes|No|1|2|ab|ab|#.|1 2||";
    assert_eq!(text, lines.replace('|', "\n"));
}

#[test]
fn small_numbers_do_not_pass_for_a_word() {
    for number in (0..32u8).filter(|number| !b"\t\n\r".contains(number)) {
        assert!(inner_panic_message(|| written(|out| out.line([65, number]))).contains("`row`"));
    }
    assert_eq!(written(|out| out.put(b"a\tb\r\n")), "a\tb\r\n");
}

#[test]
fn loses_nothing_at_the_end_of_the_buffer() {
    for len in (1 << 16) - 40..(1 << 16) + 40 {
        let long = "x".repeat(len);
        let expected = format!("{long} {} {long}\n", i64::MIN);
        assert!(written(|out| out.line((&long, i64::MIN, &long))) == expected, "after {len} bytes");
    }
}

#[test]
fn flush_goes_through_a_buffered_sink() {
    let mut sink = BufWriter::new(Vec::new());
    let mut out = Writer::new(&mut sink);
    out.put("? 1");
    out.flush();
    std::mem::forget(out);
    assert_eq!(sink.get_ref(), b"? 1");
}

#[test]
fn a_failing_sink_panics() {
    let message = inner_panic_message(|| Writer::new(&mut [0u8; 1][..]).line(12));
    assert!(message.starts_with("output: "), "{message}");
}
