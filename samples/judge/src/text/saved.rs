//! Text as people save it.

use crate::Result;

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
