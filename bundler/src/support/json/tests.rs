//! Seeded property tests.

use super::{Json, quoted};
use snippets::random::Random;

const ALPHABET: &str = "ab \"\\/\n\r\t\0\x08\x0c\x7fé가😀{}[],:";

/// A JSON string in which every character but plain ASCII is a `\u` escape.
fn literal(text: &str) -> String {
    let escape = |unit: u16| match char::from_u32(unit.into()) {
        Some(c @ (' ' | '#'..='[' | ']'..='~')) => c.into(),
        _ => format!("\\u{unit:04X}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
}

/// A string, and one of the ways to write it.
fn string(random: &mut Random) -> (String, String) {
    let length = random.range(0..8);
    let text = random.string(length, ALPHABET);
    let spell = |c: char| match "\"\\/\x08\x0c\n\r\t".find(c) {
        Some(at) if random.chance(0.5) => format!("\\{}", &"\"\\/bfnrt"[at..=at]),
        None if c >= ' ' && random.chance(0.5) => c.into(),
        _ => literal(&c.to_string()).trim_matches('"').into(),
    };
    let written = format!("\"{}\"", text.chars().map(spell).collect::<String>());
    (text, written)
}

/// A value, and one of the ways to write it.
fn value(random: &mut Random, depth: usize) -> (Json, String) {
    let count = random.range(0..4);
    let (value, written) = match random.range(0..if depth == 0 { 4 } else { 6 }) {
        0 => random.pick(
            &[(Json::Null, "null"), (Json::Bool(true), "true"), (Json::Bool(false), "false")]
                .map(|(value, text)| (value, text.into())),
        ),
        1 | 2 => {
            let number = f64::from(random.range(-9999..9999)) * random.pick(&[1.0, 1e-7, 1e20]);
            let forms = [format!("{number}"), format!("{number:e}"), format!("{number:E}")];
            (Json::Number(number), random.pick(&forms))
        }
        3 => {
            let (text, written) = string(random);
            (Json::String(text), written)
        }
        4 => {
            let (items, written): (_, Vec<_>) =
                (0..count).map(|_| value(random, depth - 1)).unzip();
            (Json::Array(items), format!("[{}]", written.join(",")))
        }
        _ => {
            let field = |_| {
                let ((key, quoted), (value, written)) = (string(random), value(random, depth - 1));
                ((key, value), format!("{quoted} :{written}"))
            };
            let (fields, written): (_, Vec<_>) = (0..count).map(field).unzip();
            (Json::Object(fields), format!("{{ {}}}", written.join(",")))
        }
    };
    (value, random.string(count % 2, " \t\r\n") + &written + &random.string(count / 2, " \t\r\n"))
}

fn garble(random: &mut Random, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.range(1..4) {
        let (at, byte) = (random.range(0..bytes.len()), random.pick(b"\"\\u{}[]:,-.e0 \r\n\xff"));
        bytes.splice(at..at + random.range(0..2), [byte]);
    }
    bytes
}

#[test]
fn json_reads_back_what_was_written_and_refuses_any_part_of_it() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let (value, written) = value(&mut random, 3);
        assert_eq!(Json::parse(&written), Ok(value), "{written}");
        let whole = format!("[{written}]");
        for (end, _) in whole.char_indices() {
            assert!(Json::parse(&whole[..end]).is_err(), "{}", &whole[..end]);
        }
        assert!(Json::parse(&format!("{whole}{written}")).is_err());
    }
}

#[test]
fn garbled_json_means_the_same_inside_an_array_or_is_an_error() {
    let mut random = Random::new(2);
    for _ in 0..20_000 {
        let written = value(&mut random, 3).1;
        let garbled =
            String::from_utf8_lossy(&garble(&mut random, written.as_bytes())).into_owned();
        match Json::parse(&garbled) {
            Ok(value) => {
                assert_eq!(Json::parse(&format!("[{garbled}]")), Ok(Json::Array(vec![value])))
            }
            Err(error) => assert!(error.starts_with("invalid JSON at byte"), "{error}"),
        }
    }
}

#[test]
fn json_is_strict() {
    let wrong =
        r#"01 +1 1. .5 - 1e 1e999 NaN nul [1,] [,1] {"a":1,} {a:1} {"a"} 'a' "\x" "\u12" "\u+123""#;
    for text in wrong.split(' ').chain(["", "\"\n\"", "[1 2]"]) {
        assert!(Json::parse(text).is_err(), "{text}");
    }
}

#[test]
fn json_reads_back_what_it_prints() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let value = value(&mut random, 3).0;
        assert_eq!(Json::parse(&value.to_string()), Ok(value));
    }
}

#[test]
fn quoting_spells_out_what_toml_forbids_or_nobody_sees() {
    assert_eq!(quoted("\"가\\\n\x7f\u{202e}"), r#""\"가\\\u000a\u007f\u202e""#);
}
