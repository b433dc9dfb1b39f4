//! Differences that are hard to see: of spacing, of letter case, and between letters that look alike.

/// The kinds of difference between two texts, if they have no others.
pub fn only_differences(output: &[u8], answer: &[u8]) -> Option<&'static str> {
    let [output, answer] = [output, answer].map(std::str::from_utf8);
    let texts = [output.ok()?.trim_end(), answer.ok()?.trim_end()];
    let agree = |fold: &dyn Fn(&str) -> String| fold(texts[0]) == fold(texts[1]);
    let squeezed = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\u{200b}', "");
    if texts[0] == texts[1] || !agree(&|text| squeezed(text).to_lowercase()) {
        None
    } else if agree(&squeezed) {
        Some("spacing")
    } else if agree(&str::to_lowercase) {
        Some("letter case")
    } else {
        Some("spacing and letter case")
    }
}

/// The first characters at which two words differ, by number, unless both are ASCII.
pub fn code_points(found: &[u8], expected: &[u8]) -> Option<String> {
    let [found, expected] = [found, expected].map(std::str::from_utf8);
    let mut pairs = found.ok()?.trim_ascii().chars().zip(expected.ok()?.trim_ascii().chars());
    let (found, expected) = pairs.find(|(a, b)| a != b).filter(|(a, b)| !a.max(b).is_ascii())?;
    let [found, expected] = [found, expected].map(u32::from);
    Some(format!("at the first difference, U+{found:04X} should be U+{expected:04X}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_each_kind_that_is_there_and_no_other() {
        for (output, answer, kinds) in [
            ("1\n2", "1 2\n", "spacing"),
            ("1\u{a0}2", "1 2", "spacing"),
            ("Yes", "YES\n", "letter case"),
            ("да  нет", "ДА нет", "spacing and letter case"),
            ("e\u{300}", "é", ""),
            ("Yes 1", "YES 2", ""),
        ] {
            assert_eq!(only_differences(output.as_bytes(), answer.as_bytes()).unwrap_or(""), kinds);
        }
        assert!(only_differences(b"\xff ", b"\xfe").is_none());
    }

    #[test]
    fn numbers_only_the_letters_that_may_look_alike() {
        let hint = code_points("Y\u{415}S".as_bytes(), b"YES").unwrap();
        assert!(hint.ends_with("U+0415 should be U+0045"), "{hint}");
        assert_eq!(code_points("é1".as_bytes(), "é2".as_bytes()), None);
    }
}
