//! Accepts any two equal substrings that are as long as the answer's.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let (s, t) = (input.word(), input.word());
        let (start, end): (usize, usize) = answer.read();
        let mut substring = |len: usize| {
            let start = output.within(0..=len)?;
            output.within(start..=len).map(|end| start..end)
        };
        let (in_s, in_t) = (substring(s.len())?, substring(t.len())?);
        let (claimed, longest) = (in_s.len(), end - start);
        require(s[in_s] == t[in_t], "the two substrings differ")?;
        require(
            claimed == longest,
            format_args!("the longest has {longest} letters, not {claimed}"),
        )
    });
}
