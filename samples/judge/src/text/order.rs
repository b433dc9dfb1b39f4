//! The order in which names are listed.

use std::cmp::Ordering;

/// The order in which `case-2` comes before `case-10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| {
            let value = &piece[piece.iter().take_while(|&&byte| byte == b'0').count()..];
            (if piece[0].is_ascii_digit() { b'0' } else { piece[0] }, value.len(), value)
        })
    }
    pieces(a).cmp(pieces(b)).then(a.cmp(b))
}
