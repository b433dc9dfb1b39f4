//! Text as people save it, and as it is safe to show or to quote.

use crate::Result;
use bundler::json::Json;

/// The most characters of a line, and the most lines of a text, that are shown.
const WIDTH: usize = 160;
pub const HEIGHT: usize = 10;

/// A case's file as a judge would hold it: UTF-8 if it was UTF-16, no BOM or DOS end mark, and
/// every line ended by a line feed.
pub fn decode(mut bytes: Vec<u8>) -> Result<Vec<u8>> {
    match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err("this is UTF-32; save it as UTF-8".into());
        }
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => bytes = from_utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => bytes = from_utf16(&bytes, u16::from_be_bytes)?,
        _ => {}
    }
    while bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    bytes.pop_if(|last| *last == 0x1a);
    let mut bytes = with_line_feeds(bytes);
    if bytes.last().is_some_and(|&last| last != b'\n') {
        bytes.push(b'\n');
    }
    Ok(bytes)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>> {
    let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    let text = String::from_utf16(&units).ok().filter(|_| units.len() * 2 == bytes.len());
    Ok(text.ok_or("this starts as UTF-16 but does not go on so; save it as UTF-8")?.into())
}

/// Turns CRLF and CR CR LF into LF, and CR too if nothing else ends a line.
pub fn with_line_feeds(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut clean = Vec::with_capacity(bytes.len());
    for line in bytes.split(|&byte| byte == end) {
        clean.extend(trim_end(line, b"\r"));
        clean.push(b'\n');
    }
    clean.pop();
    clean
}

pub fn trim_end<'a>(bytes: &'a [u8], blanks: &[u8]) -> &'a [u8] {
    &bytes[..bytes.iter().rposition(|byte| !blanks.contains(byte)).map_or(0, |last| last + 1)]
}

/// One line for a terminal: cut when long, with control and invisible characters spelt out.
pub fn printable(line: &[u8]) -> String {
    let start = &line[..line.len().min(4 * WIDTH + 4)];
    let mut pieces = start.utf8_chunks().flat_map(|chunk| {
        let spelt = |c: char| if is_hidden(c) { c.escape_default().collect() } else { c.into() };
        let invalid = chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}"));
        chunk.valid().chars().map(spelt).chain(invalid)
    });
    let shown: String = pieces.by_ref().take(WIDTH).collect();
    shown + pieces.next().map_or("", |_| "…")
}

/// The first lines, each `printable`.
pub fn excerpt(text: &[u8]) -> String {
    let mut lines = trim_end(text, b"\n").split(|&byte| byte == b'\n');
    let mut shown: Vec<_> = lines.by_ref().take(HEIGHT).map(printable).collect();
    match lines.count() {
        0 => {}
        more => shown.push(format!("… {}", counted(more, "more line"))),
    }
    shown.join("\n")
}

/// Control characters, those of no width, and those that change the direction of text.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{a0}' | '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{feff}')
        || matches!(c, '\u{2066}'..='\u{2069}')
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A string literal that JSON and TOML both read as `text`.
pub fn quoted(text: &str) -> String {
    let escape = |c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if is_hidden(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub fn json(value: &Json) -> String {
    match value {
        Json::Null => "null".into(),
        Json::Bool(truth) => truth.to_string(),
        Json::Number(number) => number.to_string(),
        Json::String(text) => quoted(text),
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(json)).join(",")),
        Json::Object(fields) => {
            let fields = fields.iter().map(|(key, value)| quoted(key) + ":" + &json(value));
            format!("{{{}}}", Vec::from_iter(fields).join(","))
        }
    }
}
