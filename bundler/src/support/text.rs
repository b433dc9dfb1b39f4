//! Help with what people type and read.

/// Control characters, those of no width, and those that change the direction of text.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{a0}' | '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{feff}')
        || matches!(c, '\u{2066}'..='\u{2069}')
}

/// "; did you mean `x`?" for the [`nearest`] candidate, or nothing.
pub fn suggestion(name: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    nearest(name, candidates).map(|best| format!("; did you mean `{best}`?")).unwrap_or_default()
}

/// The candidate that is nearest to `name`, if it is within a few slips.
pub fn nearest(name: &str, among: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let scored = among.into_iter().map(|c| (slips(name, c.as_ref()), c.as_ref().to_owned()));
    let best =
        scored.min().filter(|(slips, best)| *slips <= 1 + best.len() / 4 && *slips < best.len());
    best.map(|(_, best)| best)
}

/// The edit distance, whatever the letter case. Only the start of a very long `typed` counts.
fn slips(typed: &str, meant: &str) -> usize {
    let mut row: Vec<_> = (0..=meant.chars().count()).collect();
    for a in typed.chars().take(64) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, b) in meant.chars().enumerate() {
            let replaced = diagonal + usize::from(!a.eq_ignore_ascii_case(&b));
            diagonal = row[j + 1];
            row[j + 1] = replaced.min(diagonal.min(row[j]) + 1);
        }
    }
    row[row.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::suggestion;

    #[test]
    fn suggests_the_nearest_name_if_it_is_near() {
        let names = ["bfs", "dijkstra", "x"];
        assert_eq!(suggestion("Dijkstar", names), "; did you mean `dijkstra`?");
        assert_eq!(suggestion("dfs", names), "; did you mean `bfs`?");
        assert_eq!(suggestion("fenwick", names), "");
        assert_eq!(suggestion("y", names), "");
    }
}
