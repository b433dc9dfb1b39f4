//! Cuts Rust source into tokens.

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// White space, a plain comment or a shebang. No token has this kind.
    Trivia,
    /// A doc comment.
    Doc,
    /// An identifier or a keyword.
    Word,
    /// A literal or a lifetime. A float's point is a piece of its own.
    Literal,
    /// One mark, or one of `::`, `=>`, `->`, `..` and `...`.
    Punct,
    /// `(`, `[` or `{`.
    Open,
    /// `)`, `]` or `}`.
    Close,
}

/// A piece that is not trivia.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the source.
    pub start: usize,
    /// From 1.
    pub line: u32,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The byte offset and the cause of a fault.
pub type Fault = (usize, &'static str);

pub fn tokens(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let (mut tokens, mut line) = (Vec::with_capacity(source.len() / 3), 1);
    let mut start = shebang_len(source);
    while let Some(&byte) = source.as_bytes().get(start) {
        // Half of all pieces are these.
        if matches!(byte, b' ' | b'\n') {
            (start, line) = (start + 1, line + u32::from(byte == b'\n'));
            continue;
        }
        let (kind, len) = piece(&source[start..]).map_err(|cause| (start, cause))?;
        let text = &source[start..start + len];
        if kind != Kind::Trivia {
            tokens.push(Token { kind, text, start, line });
        }
        if matches!(kind, Kind::Trivia | Kind::Literal | Kind::Doc) {
            line += line_ends(text) as u32;
        }
        start += len;
    }
    Ok(tokens)
}

pub fn line_ends(text: &str) -> usize {
    // Sums that fit in a byte are made sixteen at a time.
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.as_bytes().chunks(128).map(count).map(usize::from).sum()
}

/// A first line that starts with `#!` is no code, unless that opens an attribute.
pub fn shebang_len(source: &str) -> usize {
    let Some(mut rest) = source.strip_prefix("#!") else { return 0 };
    while let Ok((Kind::Trivia, len)) = piece(rest) {
        rest = &rest[len..];
    }
    if rest.starts_with('[') { 0 } else { line_len(source) }
}

// A call for each token would cost a sixth of all parsing.
#[inline(always)]
fn piece(text: &str) -> Result<(Kind, usize), &'static str> {
    let comment = |doc: bool, len| (if doc { Kind::Doc } else { Kind::Trivia }, len);

    Ok(match text.as_bytes() {
        [] => return Err("the file ends too early"),
        [b'/', b'/', rest @ ..] => {
            comment(matches!(rest, [b'/' | b'!', ..]) && !rest.starts_with(b"//"), line_len(text))
        }
        [b'/', b'*', rest @ ..] => {
            let doc = matches!(rest, [b'*' | b'!', ..]) && !matches!(rest, [b'*', b'*' | b'/', ..]);
            comment(doc, block_comment_len(text).ok_or("this comment never ends")?)
        }
        [b'"', ..] => (Kind::Literal, quoted_len(text).ok_or("this string never ends")?),
        [b'\'', ..] => (Kind::Literal, char_len(text).ok_or("this character never ends")?),
        [b'(' | b'[' | b'{', ..] => (Kind::Open, 1),
        [b')' | b']' | b'}', ..] => (Kind::Close, 1),
        [b'.', b'.', b'.', ..] => (Kind::Punct, 3),
        [b':', b':', ..] | [b'=' | b'-', b'>', ..] | [b'.', b'.', ..] => (Kind::Punct, 2),
        [b'0'..=b'9', ..] => (Kind::Literal, run_len(text, is_word_char)),
        [byte, ..] if byte.is_ascii_punctuation() && !b"_\\`".contains(byte) => (Kind::Punct, 1),
        _ if text.starts_with(is_word_char) => prefixed(text).ok_or("this string never ends")?,
        _ if text.starts_with(is_space) => (Kind::Trivia, run_len(text, is_space)),
        _ => return Err("this character cannot stand in Rust code"),
    })
}

/// A word, or the literal or raw identifier that it begins.
fn prefixed(text: &str) -> Option<(Kind, usize)> {
    let word = run_len(text, is_word_char);
    if !matches!(text.as_bytes().get(word), Some(b'#' | b'"' | b'\'')) {
        return Some((Kind::Word, word));
    }
    let hashes = run_len(&text[word..], |c| c == '#');
    let rest = &text[word + hashes..];
    Some(match (&text[..word], hashes, rest.bytes().next()) {
        ("r" | "br" | "cr", ..256, Some(b'"')) => {
            let end = rest[1..].find(&format!("\"{}", "#".repeat(hashes)))?;
            (Kind::Literal, word + 2 * hashes + end + 2)
        }
        ("b" | "c", 0, Some(b'"')) | ("b", 0, Some(b'\'')) => {
            (Kind::Literal, word + quoted_len(rest)?)
        }
        ("r", 1, _) if rest.starts_with(is_word_char) => {
            (Kind::Word, 2 + run_len(rest, is_word_char))
        }
        _ => (Kind::Word, word),
    })
}

fn quoted_len(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn char_len(text: &str) -> Option<usize> {
    let name = run_len(&text[1..], is_word_char);
    let is_lifetime = name > 0 && !text[1 + name..].starts_with('\'');
    if is_lifetime { Some(1 + name) } else { quoted_len(text) }
}

fn block_comment_len(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

fn line_len(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn run_len(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

/// Wider than Rust's rule outside ASCII, where rustc has the last word.
pub fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !is_space(c)
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, tokens};
    use snippets::random::Random;

    #[test]
    fn each_form_is_one_piece() {
        for (kind, forms) in [
            (
                Literal,
                &[r#""\"//""#, r##"br#"""#"##, r"'\''", "b'\"'", "'한'", "'a", "0x1e_u8"][..],
            ),
            (Word, &["r#fn", "r", "한글", "_"]),
            (Trivia, &["/* /* */ */", "/**/", "/***/", "//// a", "#!/bin/run", " \t\n"]),
            (Doc, &["/// a", "//! a", "/** a */", "/*! a */"]),
            (Punct, &["::", "=>", "->", "..", "$"]),
        ] {
            for &form in forms {
                let found =
                    Vec::from_iter(tokens(form).unwrap().iter().map(|it| (it.kind, it.text)));
                assert_eq!(found, Vec::from_iter((kind != Trivia).then_some((kind, form))));
            }
        }
    }

    #[test]
    fn tokens_know_their_places() {
        let scraps = "\" ' r#\" \"# b' \\ /* */ // /// \n #! [ ] :: : = > é 1. 'a r b word";
        let scraps = Vec::from_iter(scraps.split(' ').chain([" "]));
        let (mut random, mut valid) = (Random::new(1), 0);
        for _ in 0..30_000 {
            let source: String = (0..random.range(0..12)).map(|_| random.pick(&scraps)).collect();
            match tokens(&source) {
                Ok(tokens) => {
                    assert!(tokens.is_sorted_by(|first, next| first.end() <= next.start));
                    for token in tokens {
                        assert_eq!(&source[token.start..token.end()], token.text);
                        assert_eq!(source[..token.start].split('\n').count(), token.line as usize);
                    }
                    valid += 1;
                }
                Err((offset, _)) => assert!(source.is_char_boundary(offset)),
            }
        }
        assert!((10_000..29_000).contains(&valid), "{valid} inputs were valid");
    }
}
