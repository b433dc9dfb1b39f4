//! All palindromes in a sequence, by Manacher's algorithm.
//!
//! A sequence of n items has 2n − 1 centres: centre `2i` is item `i`, and centre `2i + 1` is the
//! gap after it. A text is a string, which counts in bytes, or a slice shorter than 2³².
//!
//! - Also called: longest palindromic substring
//! - Cost: O(n) to build, O(1) to test a range
//! - Verified by: lc-enumerate-palindromes
//!
//! ```
//! use snippets::manacher::Manacher;
//!
//! let palindromes = Manacher::new("abbab");
//! assert_eq!(palindromes.lengths().collect::<Vec<_>>(), [1, 0, 1, 4, 1, 0, 3, 0, 1]);
//! assert_eq!((palindromes.longest(), palindromes.count()), (0..4, 8));
//! assert!(palindromes.is_palindrome(2..) && !palindromes.is_palindrome(1..=3));
//! ```

use super::index_range::IndexRange;
use std::iter::{Enumerate, Map};
use std::{ops::Range, slice::Iter};

/// Unlike an `impl Iterator`, a named one lets go of its borrow at its last use.
type Ranges<'a> = Map<Enumerate<Iter<'a, u32>>, fn((usize, &u32)) -> Range<usize>>;

/// The longest palindrome at each centre.
#[derive(Clone, Debug)]
pub struct Manacher {
    lengths: Vec<u32>,
}

impl Manacher {
    /// Finds the palindromes of `text`.
    #[track_caller]
    pub fn new<T: PartialEq>(text: impl AsRef<[T]>) -> Self {
        let text = text.as_ref();
        assert!(u32::try_from(text.len()).is_ok(), "the text is not shorter than 2^32");
        let mut lengths = vec![0; (2 * text.len()).saturating_sub(1)];
        // Of the palindromes so far, the one at `leader` ends last, at `reach`.
        let (mut leader, mut reach) = (0, 0);
        for centre in 0..lengths.len() {
            let mut end = centre / 2 + 1;
            if end < reach {
                // Inside the leader, this centre looks like its mirror image.
                let mirrored = lengths[2 * leader - centre];
                end = reach.min(span(centre, mirrored).end);
            }
            let mut start = centre + 1 - end;
            if end >= reach {
                while start > 0 && end < text.len() && text[start - 1] == text[end] {
                    (start, end) = (start - 1, end + 1);
                }
                (leader, reach) = (centre, end);
            }
            lengths[centre] = (end - start) as u32;
        }
        Self { lengths }
    }

    /// The length of the longest palindrome at each centre.
    #[doc(alias = "radii")]
    pub fn lengths(&self) -> Map<Iter<'_, u32>, fn(&u32) -> usize> {
        self.lengths.iter().map(|&len| len as usize)
    }

    /// Where the longest palindrome at each centre lies.
    pub fn ranges(&self) -> Ranges<'_> {
        self.lengths.iter().enumerate().map(|(centre, &len)| span(centre, len))
    }

    /// Whether the items in `range` read the same both ways. An empty range does.
    #[track_caller]
    pub fn is_palindrome(&self, range: impl IndexRange) -> bool {
        let range = range.within(self.lengths.len().div_ceil(2));
        range.is_empty() || self.lengths[range.start + range.end - 1] as usize >= range.len()
    }

    /// The first of the longest palindromes. O(n).
    pub fn longest(&self) -> Range<usize> {
        self.ranges().rev().max_by_key(Range::len).unwrap_or(0..0)
    }

    /// How many ranges, empty ones aside, are palindromes. O(n).
    pub fn count(&self) -> usize {
        self.lengths().map(|len| len.div_ceil(2)).sum()
    }
}

#[inline]
fn span(centre: usize, len: u32) -> Range<usize> {
    let end = (centre + 1 + len as usize) / 2;
    end - len as usize..end
}
