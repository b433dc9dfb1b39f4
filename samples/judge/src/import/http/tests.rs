//! Seeded property tests of the reader.

use crate::import::http;
use snippets::random::Random;
use std::io::Read;

const ALPHABET: &str = "ab \"\\/\n\r\t\0\x08\x0c\x7fé가😀{}[],:";

fn garble(random: &mut Random, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.range(1..4) {
        let (at, byte) = (random.range(0..bytes.len()), random.pick(b"\"\\u{}[]:,-.e0 \r\n\xff"));
        bytes.splice(at..at + random.range(0..2), [byte]);
    }
    bytes
}

/// Bytes that arrive in pieces of random sizes.
struct Pieces<'a>(&'a [u8], Random);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let size = self.1.range(1..20).min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn read(request: &[u8], random: &mut Random) -> Result<String, u16> {
    let pieces = Pieces(request, Random::new(random.bits()));
    http::read_body(pieces).map_err(|refusal| refusal.status)
}

/// A body, and a request for it with the fields in any order, letter case and spacing.
fn request(random: &mut Random, origin: &str) -> (String, Vec<u8>) {
    let length = random.range(0..40);
    let body = random.string(length, ALPHABET);
    let mut fields = [
        ("Host", random.pick(&["localhost:1327", "127.0.0.1", "[::1]:4244"])),
        ("Content-Type", random.pick(&["application/json", "Application/JSON; charset=utf-8"])),
        ("Content-Length", &body.len().to_string()),
        ("Origin", origin),
        ("User-Agent", "a: b, 가"),
    ];
    random.shuffle(&mut fields);
    let end = random.pick(&["\r\n", "\n"]);
    let lines = fields.map(|(name, value)| {
        let name = random.pick(&[name.into(), name.to_lowercase(), name.to_uppercase()]);
        format!("{name}:{}{value}{end}", random.pick(&["", " ", "\t "]))
    });
    let request = format!("POST / HTTP/1.1{end}{}{end}{body}", lines.concat());
    (body, request.into())
}

#[test]
fn http_reads_a_whole_request_however_it_arrives_and_no_part_of_one() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let (body, whole) = request(&mut random, "moz-extension://1234");
        assert_eq!(read(&whole, &mut random), Ok(body));
        let part = &whole[..random.range(0..whole.len())];
        assert_eq!(read(part, &mut random), Err(400));
        let origin = random.pick(&["null", "", "https://a.example", "https://chrome-extension://"]);
        assert_eq!(read(&request(&mut random, origin).1, &mut random), Err(403));
    }
}

#[test]
fn garbled_http_gives_bytes_that_were_sent_or_a_refusal() {
    let mut random = Random::new(4);
    for _ in 0..20_000 {
        let whole = request(&mut random, "chrome-extension://a").1;
        let garbled = garble(&mut random, &whole);
        match read(&garbled, &mut random) {
            Ok(body) => assert!(String::from_utf8_lossy(&garbled).contains(&format!("\n{body}"))),
            Err(status) => assert!((400..500).contains(&status)),
        }
    }
}

#[test]
fn http_stops_reading_an_endless_request() {
    let head = "POST / HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: ";
    let status = |start: &str| {
        let endless = start.as_bytes().chain(std::io::repeat(b'1'));
        http::read_body(endless).map(|body| body.len()).map_err(|it| it.status)
    };
    assert_eq!(status(head), Err(431));
    assert_eq!(status(&format!("{head}{}\r\n\r\n", 16 << 20)), Ok(16 << 20));
    assert_eq!(status(&format!("{head}{}\r\n\r\n", (16 << 20) + 1)), Err(413));
}
