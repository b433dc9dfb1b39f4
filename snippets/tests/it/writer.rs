use crate::panic_message;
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
    let message = panic_message(|| Writer::new(&mut [0u8; 1][..]).line(12));
    assert!(message.starts_with("output: "), "{message}");
}
