//! Differences that are hard to see: of spacing, letter case and Unicode form.

/// A kind of difference to overlook.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Spacing,
    LetterCase,
    UnicodeForm,
}

const FOLDS: [(Fold, &str); 3] = [
    (Fold::Spacing, "spacing"),
    (Fold::LetterCase, "letter case"),
    (Fold::UnicodeForm, "Unicode form"),
];

/// Combining marks, the letters that hold each, and those letters without it.
const ACCENTS: [(char, &str, &str); 15] = [
    ('\u{300}', "àèìòù", "aeiou"),
    ('\u{301}', "áéíóúýćĺńŕśźάέήίόύώ", "aeiouyclnrszαεηιουω"),
    ('\u{302}', "âêîôûĉĝĥĵŝŵŷ", "aeioucghjswy"),
    ('\u{303}', "ãñõĩũ", "anoiu"),
    ('\u{304}', "āēīōū", "aeiou"),
    ('\u{306}', "ăĕğĭŏŭйў", "aegiouиу"),
    ('\u{307}', "ċėġż", "cegz"),
    ('\u{308}', "äëïöüÿёї", "aeiouyеі"),
    ('\u{30a}', "åů", "au"),
    ('\u{30b}', "őű", "ou"),
    ('\u{30c}', "čďěľňřšťž", "cdelnrstz"),
    ('\u{327}', "çģķļņŗşţ", "cgklnrst"),
    ('\u{328}', "ąęįų", "aeiu"),
    (
        '\u{3099}',
        "がぎぐげござじずぜぞだぢづでどばびぶべぼガギグゲゴザジズゼゾダヂヅデドバビブベボヴ",
        "かきくけこさしすせそたちつてとはひふへほカキクケコサシスセソタチツテトハヒフヘホウ",
    ),
    ('\u{309a}', "ぱぴぷぺぽパピプペポ", "はひふへほハヒフヘホ"),
];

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

/// A text with every fold made but one.
fn folded(text: &str, left_out: Option<Fold>) -> impl Iterator<Item = char> + '_ {
    let makes = move |fold| left_out != Some(fold);
    let is_spacing = |c: char| c.is_whitespace() || c == '\u{200b}';
    text.chars()
        .filter(move |&c| !(makes(Fold::Spacing) && is_spacing(c)))
        .flat_map(move |c| if makes(Fold::UnicodeForm) { decomposed(c) } else { alone(c) })
        .flatten()
        .map(move |c| if makes(Fold::LetterCase) { lower(c) } else { c })
}

/// A character's parts. std has no normalisation, so this knows only the commonest scripts.
fn decomposed(c: char) -> [Option<char>; 3] {
    match c {
        '\0'..='\u{7f}' => alone(c),
        '가'..='힣' => {
            // Syllables are numbered by 19 initials, 21 vowels, and 27 finals or none.
            let number = c as u32 - '가' as u32;
            let (initial, vowel, last) = (number / (21 * 28), number / 28 % 21, number % 28);
            let last = char::from_u32(0x11a7 + last).filter(|_| last > 0);
            [char::from_u32(0x1100 + initial), char::from_u32(0x1161 + vowel), last]
        }
        '！'..='～' => [char::from_u32(c as u32 - '！' as u32 + '!' as u32), None, None],
        _ => unaccented(c).map_or(alone(c), |(base, mark)| [Some(base), Some(mark), None]),
    }
}

fn unaccented(letter: char) -> Option<(char, char)> {
    ACCENTS.into_iter().find_map(|(mark, accented, bases)| {
        let (_, base) = accented.chars().zip(bases.chars()).find(|&(it, _)| it == lower(letter))?;
        Some((if letter.is_uppercase() { base.to_uppercase().next()? } else { base }, mark))
    })
}

fn alone(c: char) -> [Option<char>; 3] {
    [Some(c), None, None]
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::only_differences;

    #[test]
    fn names_each_kind_that_is_there_and_no_other() {
        for (output, answer, kinds) in [
            ("1\n2", "1 2\n", "spacing"),
            ("1\u{a0}2", "1 2", "spacing"),
            ("Yes", "YES\n", "letter case"),
            ("да  нет", "ДА нет", "spacing, letter case"),
            ("E\u{301}te\u{301}", "Été", "Unicode form"),
            ("\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}", "한그", "Unicode form"),
            ("か\u{3099}１", "が1", "Unicode form"),
            ("e\u{300}", "é", ""),
            ("Yes 1", "YES 2", ""),
        ] {
            assert_eq!(only_differences(output.as_bytes(), answer.as_bytes()).join(", "), kinds);
        }
        assert!(only_differences(b"\xff ", b"\xfe").is_empty());
    }
}
