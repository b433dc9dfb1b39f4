//! The suffixes of a sequence in sorted order, and the common prefixes of neighbours.
//!
//! Positions are `u32`, and a text is shorter than 2³¹.
//!
//! - Cost: O(n), by induced sorting; O(n log n) where items have to be ranked first
//! - Verified by: lc-suffixarray
//!
//! ```
//! use snippets::suffix_array::{lcp_array, suffix_array, suffix_array_ord};
//!
//! let order = suffix_array(b"banana");
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(lcp_array(b"banana", &order), [1, 3, 0, 0, 2]);
//! assert_eq!(suffix_array_ord(&[7, -1, 7]), [1, 2, 0]);
//! ```

/// Where each suffix starts, from the least to the greatest, for bytes, `char`s or `u32`s.
pub fn suffix_array<T: Copy + Ord + Into<u32>>(text: &[T]) -> Vec<u32> {
    match text.iter().copied().max().map_or(0, Into::into) as usize {
        max if max < text.len() + 256 => sort_suffixes(text, max + 1),
        _ => suffix_array_ord(text),
    }
}

/// [`suffix_array`] for items of any ordered type.
pub fn suffix_array_ord<T: Ord>(text: &[T]) -> Vec<u32> {
    let mut letters: Vec<_> = text.iter().collect();
    letters.sort_unstable();
    letters.dedup();
    let rank = |item| letters.partition_point(|&letter| letter < item) as u32;
    sort_suffixes(&text.iter().map(rank).collect::<Vec<_>>(), letters.len())
}

/// For each two neighbours in `order`, the suffix array of `text`, how many items they start with
/// in common.
pub fn lcp_array<T: PartialEq>(text: &[T], order: &[u32]) -> Vec<u32> {
    let len = text.len();
    assert!(order.len() == len, "{} suffixes cannot be those of {len} items", order.len());
    // In text order, a common prefix is at most one shorter than the one before it.
    let mut links = vec![len as u32; len];
    order.windows(2).for_each(|pair| links[pair[0] as usize] = pair[1]);
    let mut common = 0;
    for (start, link) in links.iter_mut().enumerate() {
        let pairs = text[start..].iter().zip(&text[*link as usize..]).skip(common);
        common += pairs.take_while(|(a, b)| a == b).count();
        *link = common as u32;
        common = common.saturating_sub(1);
    }
    order.windows(2).map(|pair| links[pair[0] as usize]).collect()
}

// SA-IS. A suffix rises if it is less than the next, and otherwise falls. A valley is one that
// rises after a fall. The order of the valleys induces that of all the rest, and is itself the
// suffix array of a text at most half as long.
fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    let len = text.len();
    assert!(len < MARK as usize, "the text is not shorter than 2^31");
    if len < 2 {
        return vec![0; len];
    }
    let mut bounds = vec![0; alphabet + 1];
    text.iter().for_each(|&item| bounds[item.into() as usize + 1] += 1);
    (0..alphabet).for_each(|letter| bounds[letter + 1] += bounds[letter]);

    let (mut valleys, mut count, mut rises) = (vec![0; len / 2 + 1], 0, false);
    for at in (1..len).rev() {
        let previous_rises = (text[at - 1] < text[at]) | (text[at - 1] == text[at]) & rises;
        valleys[count] = at as u32;
        count += usize::from(rises & !previous_rises);
        rises = previous_rises;
    }
    valleys.truncate(count);
    valleys.reverse();

    let mut order = vec![0; len + 1];
    let mut sorted = valleys.clone();
    if count > 1 {
        induce::<T, true>(text, &bounds, &valleys, &mut order);
        // The stretches from each valley through the next are now in order. Rank them.
        let mut found = 0;
        for at in 0..len {
            let entry = order[at];
            order[found] = entry;
            found += usize::from(entry.wrapping_sub(1) < MARK);
        }
        let (stretches, by_half) = order.split_at_mut(count);
        // Valleys are never adjacent, so half a position is a key.
        valleys.windows(2).for_each(|pair| by_half[pair[0] as usize / 2] = pair[1] - pair[0] + 1);
        by_half[valleys[count - 1] as usize / 2] = 0;
        let (mut ranks, mut previous) = (0, &text[..1]);
        for &valley in &*stretches {
            let slot = &mut by_half[valley as usize / 2];
            let stretch = &text[valley as usize..][..*slot as usize];
            ranks += u32::from(
                stretch.len() != previous.len()
                    || stretch.iter().zip(previous).any(|(a, b)| a != b),
            );
            (*slot, previous) = (ranks - 1, stretch);
        }
        if ranks as usize == count {
            sorted.copy_from_slice(stretches);
        } else {
            sorted.iter_mut().for_each(|valley| *valley = by_half[*valley as usize / 2]);
            sorted = sort_suffixes(&sorted, ranks as usize);
            sorted.iter_mut().for_each(|index| *index = valleys[*index as usize]);
        }
        order.fill(0);
    }
    induce::<T, false>(text, &bounds, &sorted, &mut order);
    order.truncate(len);
    order
}

// Set on an entry whose preceding suffix rises.
const MARK: u32 = 1 << 31;

fn induce<T: Copy + Ord + Into<u32>, const DRAFT: bool>(
    text: &[T],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    let len = text.len();
    let letter = |at: usize| text[at].into() as usize;
    let mut ends = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut ends[letter(valley as usize)];
        *end -= 1;
        order[*end as usize] = valley;
    }
    let mut starts = ends;
    starts.copy_from_slice(&bounds[..bounds.len() - 1]);
    let mut fall = |order: &mut [u32], at: usize| {
        let start = &mut starts[letter(at)];
        order[*start as usize] =
            at as u32 | MARK * u32::from(text[at.saturating_sub(1)] < text[at]);
        *start += 1;
    };
    fall(order, len - 1);
    for index in 0..len {
        let entry = order[index];
        if entry as i32 > 0 {
            fall(order, entry as usize - 1);
            if DRAFT {
                order[index] = 0;
            }
        }
    }
    let mut ends = starts;
    ends.copy_from_slice(&bounds[1..]);
    for index in (0..len).rev() {
        let entry = order[index];
        if entry > MARK {
            order[index] = if DRAFT { 0 } else { entry - MARK };
            let at = (entry - MARK) as usize - 1;
            let end = &mut ends[letter(at)];
            *end -= 1;
            order[*end as usize] =
                at as u32 | MARK * u32::from((at > 0) & (text[at.saturating_sub(1)] <= text[at]));
        }
    }
}
