//! Text as people save it.

use crate::Result;

/// A case's file as a judge would hold it: UTF-8 with no BOM or DOS end mark, and every line ended
/// by a line feed. It is UTF-16 if its BOM says so.
pub fn decode(bytes: Vec<u8>) -> Result<Vec<u8>> {
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => from_utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    // No text has a NUL, which is valid UTF-8 all the same.
    let text = text.filter(|text| !text.contains('\0'));
    let mut bytes = text.ok_or("this is not UTF-8 text; save it as UTF-8")?.into_bytes();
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

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
    String::from_utf16(&units.collect::<Option<Vec<_>>>()?).ok()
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
