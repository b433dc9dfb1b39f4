//! The suffixes of a sequence in sorted order, and the common prefixes of neighbours.
//!
//! A text is shorter than 2³¹; a string counts in bytes.
//!
//! - Also called: SA-IS, LCP array, Kasai
//! - Cost: O(n), by induced sorting; O(n log n) where items have to be ranked first
//! - Verified by: lc-suffixarray
//! - Trick: marks in place of a table of types, and loops without branches, save 70% on lc-suffixarray
//!
//! ```
//! use snippets::suffix_array::{lcp_array, sorted_suffixes_ord, suffix_array};
//!
//! let word = "banana";
//! let order = suffix_array(word);
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(&word[order[1]..], "ana");
//! assert_eq!(lcp_array(word, &order), [1, 3, 0, 0, 2]);
//! assert_eq!(sorted_suffixes_ord([7, -1, 7]), [1, 2, 0]);
//! ```

/// Up to this length, comparing whole suffixes beats setting up induced sorting.
const SHORT: usize = 20;

/// Where each suffix starts, from the least to the greatest, for bytes, `char`s or `u32`s.
#[doc(alias("sorted_suffixes", "suffix_array_manual", "SuffixArray"))]
#[track_caller]
pub fn suffix_array<T: Copy + Ord + Into<u32>>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    match text.iter().copied().max().map_or(0, Into::into) as usize {
        max if max < text.len() + 256 => widen(sort_suffixes(text, max + 1)),
        _ => sorted_suffixes_ord(text),
    }
}

/// [`suffix_array`] for items of any ordered type.
#[doc(alias("suffix_array_ord", "suffix_array_arbitrary"))]
#[track_caller]
pub fn sorted_suffixes_ord<T: Ord>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    if text.len() <= SHORT {
        return widen(sort_by_comparing(text));
    }
    let mut letters: Vec<_> = text.iter().collect();
    letters.sort_unstable();
    letters.dedup();
    let rank = |item| letters.partition_point(|&letter| letter < item) as u32;
    widen(sort_suffixes(&text.iter().map(rank).collect::<Vec<_>>(), letters.len()))
}

/// For each two neighbours in `order`, the suffix array of `text`, how many items they start with
/// in common.
#[doc(alias("adjacent_lcps", "lcp_array_arbitrary", "lcp"))]
#[track_caller]
pub fn lcp_array<T: PartialEq>(text: impl AsRef<[T]>, order: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    let len = text.len();
    assert!(order.len() == len, "{} suffixes cannot be those of {len} items", order.len());
    assert!(order.iter().all(|&start| start < len), "a suffix is not in 0..{len}");
    // Each suffix's successor in `order`, and then its common prefix with that one.
    let mut links = vec![len as u32; len];
    order.windows(2).for_each(|pair| links[pair[0]] = pair[1] as u32);
    // In text order, a common prefix is at most one shorter than the one before it.
    let mut common = 0;
    for (start, link) in links.iter_mut().enumerate() {
        let (suffix, next) = (&text[start..], &text[*link as usize..]);
        while common < suffix.len().min(next.len()) && suffix[common] == next[common] {
            common += 1;
        }
        *link = common as u32;
        common = common.saturating_sub(1);
    }
    order.windows(2).map(|pair| links[pair[0]] as usize).collect()
}

fn widen(values: Vec<u32>) -> Vec<usize> {
    values.into_iter().map(|value| value as usize).collect()
}

fn sort_by_comparing<T: Ord>(text: &[T]) -> Vec<u32> {
    let mut order: Vec<_> = (0..text.len() as u32).rev().collect();
    // Most pairs differ at once, sooner than the `memcmp` behind a slice's `cmp` gets going.
    order.sort_unstable_by(|&a, &b| text[a as usize..].iter().cmp(&text[b as usize..]));
    order
}

/// SA-IS. A suffix rises if it is less than the next, and otherwise falls; a valley rises after a
/// fall. The order of the valleys induces that of all the rest, and is itself the suffix array of a
/// text at most half as long, so the recursion is shallow.
#[track_caller]
fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    assert!(text.len() < MARK as usize, "the text is not shorter than 2^31");
    if text.len() <= SHORT {
        return sort_by_comparing(text);
    }
    let mut order = vec![0; text.len()];
    let mut bounds = vec![0; alphabet + 1];
    text.iter().for_each(|&item| bounds[item.into() as usize + 1] += 1);
    (0..alphabet).for_each(|letter| bounds[letter + 1] += bounds[letter]);

    let mut valleys = valleys(text);
    if valleys.len() > 1 {
        induce::<T, true>(text, &bounds, &valleys, &mut order);
        let (ranks, distinct) = rank_stretches(text, &valleys, &mut order);
        if distinct < valleys.len() {
            let sorted = sort_suffixes(&ranks, distinct).into_iter();
            valleys = sorted.map(|index| valleys[index as usize]).collect();
        } else {
            valleys.copy_from_slice(&order[..distinct]);
        }
        order.fill(0);
    }
    induce::<T, false>(text, &bounds, &valleys, &mut order);
    order
}

fn valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let (mut valleys, mut count, mut rises) = (vec![0; text.len() / 2 + 1], 0, false);
    for at in (1..text.len()).rev() {
        let previous_rises = (text[at - 1] < text[at]) | (text[at - 1] == text[at]) & rises;
        valleys[count] = at as u32;
        count += usize::from(rises & !previous_rises);
        rises = previous_rises;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// The rank of the stretch from each valley through the next, and how many ranks there are.
/// Takes a draft `order`, and moves its valleys to the front.
fn rank_stretches<T: Ord>(text: &[T], valleys: &[u32], order: &mut [u32]) -> (Vec<u32>, usize) {
    let mut count = 0;
    for at in 0..order.len() {
        order[count] = order[at];
        count += usize::from(order[at] > 0);
    }
    // Valleys are never adjacent, so half a position is a key: to a length, and then to a rank.
    let (sorted, table) = order.split_at_mut(count);
    valleys.windows(2).for_each(|pair| table[pair[0] as usize / 2] = pair[1] - pair[0] + 1);
    table[valleys[count - 1] as usize / 2] = 0;
    let (mut distinct, mut previous) = (0, &text[..1]);
    for &mut valley in sorted {
        let slot = &mut table[valley as usize / 2];
        let stretch = &text[valley as usize..][..*slot as usize];
        distinct += usize::from(!stretch.iter().eq(previous));
        (*slot, previous) = (distinct as u32 - 1, stretch);
    }
    (valleys.iter().map(|&valley| table[valley as usize / 2]).collect(), distinct)
}

/// Set in `order` on a suffix that follows a rising one.
const MARK: u32 = 1 << 31;

/// Fills the zeroed `order` from sorted `valleys`. `bounds` tells where each letter's suffixes go.
/// A `DRAFT` takes valleys in any order, sorts them by their stretches, and erases all else.
fn induce<T: Copy + Ord + Into<u32>, const DRAFT: bool>(
    text: &[T],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    let mut cursors = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut cursors[text[valley as usize].into() as usize];
        *end -= 1;
        order[*end as usize] = valley;
    }

    cursors.copy_from_slice(&bounds[..bounds.len() - 1]);
    let mut place_falling = |order: &mut [u32], at: usize| {
        let start = &mut cursors[text[at].into() as usize];
        let follows_rise = text[at.saturating_sub(1)] < text[at];
        order[*start as usize] = at as u32 + MARK * u32::from(follows_rise);
        *start += 1;
    };
    place_falling(order, text.len() - 1);
    for index in 0..order.len() {
        if (1..MARK).contains(&order[index]) {
            place_falling(order, order[index] as usize - 1);
            if DRAFT {
                order[index] = 0;
            }
        }
    }

    cursors.copy_from_slice(&bounds[1..]);
    for index in (0..order.len()).rev() {
        if order[index] > MARK {
            let at = (order[index] - MARK) as usize - 1;
            order[index] = if DRAFT { 0 } else { at as u32 + 1 };
            let end = &mut cursors[text[at].into() as usize];
            let follows_rise = at > 0 && text[at - 1] <= text[at];
            *end -= 1;
            order[*end as usize] = at as u32 + MARK * u32::from(follows_rise);
        }
    }
}
