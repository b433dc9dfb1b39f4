//! Differences that are hard to see: of spacing, of letter case, and between letters that look alike.

/// A kind of difference to overlook.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Spacing,
    LetterCase,
}

const FOLDS: [(Fold, &str); 2] = [(Fold::Spacing, "spacing"), (Fold::LetterCase, "letter case")];

/// The kinds of difference between two texts, if they have no others. Else none.
pub fn only_differences(output: &[u8], answer: &[u8]) -> Vec<&'static str> {
    let (Ok(output), Ok(answer)) = (std::str::from_utf8(output), std::str::from_utf8(answer))
    else {
        return Vec::new();
    };
    let (output, answer) = (output.trim_end(), answer.trim_end());
    let agree = |left_out| folded(output, left_out).eq(folded(answer, left_out));
    if !agree(None) {
        return Vec::new();
    }
    FOLDS.into_iter().filter(|&(fold, _)| !agree(Some(fold))).map(|(_, name)| name).collect()
}

/// The first characters at which two words differ, by number, unless both are ASCII.
pub fn code_points(found: &[u8], expected: &[u8]) -> Option<String> {
    let [found, expected] = [found, expected].map(std::str::from_utf8);
    let (found, expected) =
        found.ok()?.chars().zip(expected.ok()?.chars()).find(|(a, b)| a != b)?;
    (!found.is_ascii() || !expected.is_ascii()).then(|| {
        format!(
            "at the first difference, U+{:04X} should be U+{:04X}",
            found as u32, expected as u32
        )
    })
}

/// A text with every fold made but one.
fn folded(text: &str, left_out: Option<Fold>) -> impl Iterator<Item = char> + '_ {
    let makes = move |fold| left_out != Some(fold);
    let is_spacing = |c: char| c.is_whitespace() || c == '\u{200b}';
    text.chars().filter(move |&c| !(makes(Fold::Spacing) && is_spacing(c))).map(move |c| {
        if makes(Fold::LetterCase) {
            c.to_lowercase().next().unwrap_or(c)
        } else {
            c
        }
    })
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
            ("да  нет", "ДА нет", "spacing, letter case"),
            ("e\u{300}", "é", ""),
            ("Yes 1", "YES 2", ""),
        ] {
            assert_eq!(only_differences(output.as_bytes(), answer.as_bytes()).join(", "), kinds);
        }
        assert!(only_differences(b"\xff ", b"\xfe").is_empty());
    }

    #[test]
    fn numbers_only_the_letters_that_may_look_alike() {
        let hint = code_points("Y\u{415}S".as_bytes(), b"YES").unwrap();
        assert!(hint.ends_with("U+0415 should be U+0045"), "{hint}");
        assert_eq!(code_points("é1".as_bytes(), "é2".as_bytes()), None);
    }
}
