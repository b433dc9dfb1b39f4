//! Numbers for tuples and arrays of small values, so that no state is packed by hand.
//!
//! Bounds have the shape of the states that they hold:
//!
//! | Bounds | States |
//! |---|---|
//! | `n` | each `usize` in `0..n` |
//! | `a..b`, `a..=b` | integers of any type, negative ones too |
//! | `false..=true` | `bool`s |
//! | a `Grid`, `Grid3` or `&GridMap` | its positions |
//! | a tuple of up to 8, or an array | tuples or arrays of those, in any nesting |
//!
//! - Also called: mixed radix, state encoding, flattening, multi-dimensional index
//! - Cost: a multiplication a part to number a state, and a division a part for the way back
//! - Verified by: boj-1194, boj-12851, boj-14442, boj-2667
//!
//! ```
//! use snippets::bounds::Bounds;
//!
//! let bounds = (3, -1..=1, false..=true);
//! assert_eq!(bounds.size(), 18);
//! assert_eq!((bounds.number((1, -1, true)), bounds.number((3, 0, true))), (Some(7), None));
//! assert_eq!(bounds.state(7), (1, -1, true));
//! ```

use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A set of states, numbered from 0 in ascending order. A state's parts are its number's digits.
pub trait Bounds: Clone + Debug {
    /// What lies within these bounds.
    type State: Copy + Debug;

    /// How many states there are, or `usize::MAX` if there are too many to number.
    fn size(&self) -> usize;

    /// `number` with the digits of `state` put after its own, if `state` is within the bounds.
    fn push_digits(&self, number: usize, state: Self::State) -> Option<usize>;

    /// Takes the last state's digits off `number`.
    fn pop_digits(&self, number: &mut usize) -> Self::State;

    /// The number of `state`, if it is within the bounds.
    #[inline(always)]
    fn number(&self, state: Self::State) -> Option<usize> {
        self.push_digits(0, state)
    }

    /// The state with this number.
    #[inline(always)]
    #[track_caller]
    fn state(&self, mut number: usize) -> Self::State {
        assert!(number < self.size(), "number {number} is not in 0..{}", self.size());
        self.pop_digits(&mut number)
    }
}

/// The size of `bounds`, whose states must have 32-bit numbers.
#[track_caller]
pub(super) fn checked_size(bounds: impl Bounds) -> usize {
    assert!(bounds.size() < u32::MAX as usize, "the states of {bounds:?} do not fit in 32 bits");
    bounds.size()
}

/// The number of `state`, which must be within `bounds`.
#[inline(always)]
#[track_caller]
pub(super) fn checked_number<B: Bounds>(bounds: &B, state: B::State) -> usize {
    match bounds.number(state) {
        Some(number) => number,
        None => outside(bounds.clone(), state),
    }
}

/// Takes copies, so that the caller may keep both in registers.
#[cold]
#[inline(never)]
#[track_caller]
fn outside<B: Bounds>(bounds: B, state: B::State) -> ! {
    panic!("{state:?} is not within {bounds:?}")
}

impl Bounds for usize {
    type State = usize;

    fn size(&self) -> usize {
        *self
    }

    #[inline(always)]
    fn push_digits(&self, number: usize, state: usize) -> Option<usize> {
        (state < *self).then(|| number * self + state)
    }

    #[inline(always)]
    fn pop_digits(&self, number: &mut usize) -> usize {
        let digit = *number % self;
        *number /= self;
        digit
    }
}

/// What a range of states can be made of: an integer of up to 64 bits, or a `bool`.
pub trait Discrete: Copy + Debug + PartialOrd {
    /// How many steps lead up from `start`, which is not greater.
    fn steps_from(self, start: Self) -> usize;

    /// The value so many steps up.
    fn after(self, steps: usize) -> Self;
}

macro_rules! discrete_integers {
    ($($Integer:ty),+) => {$(
        impl Discrete for $Integer {
            #[inline(always)]
            fn steps_from(self, start: Self) -> usize {
                usize::try_from((self as u64).wrapping_sub(start as u64)).unwrap_or(usize::MAX)
            }

            #[inline(always)]
            fn after(self, steps: usize) -> Self {
                self.wrapping_add(steps as Self)
            }
        }
    )+};
}

discrete_integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl Discrete for bool {
    #[inline(always)]
    fn steps_from(self, start: Self) -> usize {
        usize::from(self != start)
    }

    #[inline(always)]
    fn after(self, steps: usize) -> Self {
        self || steps > 0
    }
}

impl<T: Discrete> Bounds for Range<T> {
    type State = T;

    #[inline(always)]
    fn size(&self) -> usize {
        if self.is_empty() {
            return 0;
        }
        self.end.steps_from(self.start)
    }

    #[inline(always)]
    fn push_digits(&self, number: usize, state: T) -> Option<usize> {
        self.contains(&state).then(|| number * self.size() + state.steps_from(self.start))
    }

    #[inline(always)]
    fn pop_digits(&self, number: &mut usize) -> T {
        self.start.after(self.size().pop_digits(number))
    }
}

impl<T: Discrete> Bounds for RangeInclusive<T> {
    type State = T;

    #[inline(always)]
    fn size(&self) -> usize {
        if self.start() > self.end() {
            return 0;
        }
        self.end().steps_from(*self.start()).saturating_add(1)
    }

    #[inline(always)]
    fn push_digits(&self, number: usize, state: T) -> Option<usize> {
        let (first, last) = (*self.start(), *self.end());
        let is_within = first <= state && state <= last;
        is_within.then(|| number * (last.steps_from(first) + 1) + state.steps_from(first))
    }

    #[inline(always)]
    fn pop_digits(&self, number: &mut usize) -> T {
        self.start().after(self.size().pop_digits(number))
    }
}

impl<B: Bounds, const N: usize> Bounds for [B; N] {
    type State = [B::State; N];

    fn size(&self) -> usize {
        self.iter().map(B::size).fold(1, usize::saturating_mul)
    }

    #[inline(always)]
    fn push_digits(&self, mut number: usize, state: Self::State) -> Option<usize> {
        for part in 0..N {
            number = self[part].push_digits(number, state[part])?;
        }
        Some(number)
    }

    #[inline(always)]
    fn pop_digits(&self, number: &mut usize) -> Self::State {
        let mut state = std::array::from_fn(|from_end| self[N - 1 - from_end].pop_digits(number));
        state.reverse();
        state
    }
}

/// Takes each part's type, name and index, and then the names from last to first.
macro_rules! tuple_bounds {
    ($($Part:ident $part:ident $index:tt),+; $($backwards:ident)+) => {
        impl<$($Part: Bounds),+> Bounds for ($($Part,)+) {
            type State = ($($Part::State,)+);

            fn size(&self) -> usize {
                1usize$(.saturating_mul(self.$index.size()))+
            }

            #[inline(always)]
            fn push_digits(&self, mut number: usize, state: Self::State) -> Option<usize> {
                $(number = self.$index.push_digits(number, state.$index)?;)+
                Some(number)
            }

            #[inline(always)]
            fn pop_digits(&self, number: &mut usize) -> Self::State {
                let ($($part,)+) = self;
                $(let $backwards = $backwards.pop_digits(number);)+
                ($($part,)+)
            }
        }
    };
}

tuple_bounds!(A a 0, B b 1; b a);
tuple_bounds!(A a 0, B b 1, C c 2; c b a);
tuple_bounds!(A a 0, B b 1, C c 2, D d 3; d c b a);
tuple_bounds!(A a 0, B b 1, C c 2, D d 3, E e 4; e d c b a);
tuple_bounds!(A a 0, B b 1, C c 2, D d 3, E e 4, F f 5; f e d c b a);
tuple_bounds!(A a 0, B b 1, C c 2, D d 3, E e 4, F f 5, G g 6; g f e d c b a);
tuple_bounds!(A a 0, B b 1, C c 2, D d 3, E e 4, F f 5, G g 6, H h 7; h g f e d c b a);

mod grid {
    use super::super::grid::Grid;
    use super::Bounds;

    impl Bounds for Grid {
        type State = (usize, usize);

        fn size(&self) -> usize {
            self.nodes()
        }

        #[inline(always)]
        fn push_digits(&self, number: usize, position: Self::State) -> Option<usize> {
            self.shape().push_digits(number, position)
        }

        #[inline(always)]
        fn pop_digits(&self, number: &mut usize) -> Self::State {
            self.shape().pop_digits(number)
        }
    }
}

mod grid3 {
    use super::super::grid3::Grid3;
    use super::Bounds;

    impl Bounds for Grid3 {
        type State = (usize, usize, usize);

        fn size(&self) -> usize {
            self.nodes()
        }

        #[inline(always)]
        fn push_digits(&self, number: usize, position: Self::State) -> Option<usize> {
            self.shape().push_digits(number, position)
        }

        #[inline(always)]
        fn pop_digits(&self, number: &mut usize) -> Self::State {
            self.shape().pop_digits(number)
        }
    }
}
