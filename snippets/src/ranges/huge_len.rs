//! The length of a tree that stores only what differs, and so may outgrow a 32-bit `usize`.

/// There the caller's cast has already cut a length such as 10¹² or 10¹⁸. What is left of those, or
/// of a float, is past 2³¹, while 10⁹ and 2·10⁹ are not.
#[track_caller]
pub(super) fn checked(len: usize) -> usize {
    let may_be_cut = usize::BITS < 64 && len as u64 > 1 << 31;
    assert!(!may_be_cut, "a length past 2^31 needs a 64-bit usize");
    len
}
