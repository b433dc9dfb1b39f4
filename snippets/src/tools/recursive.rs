//! A recursive closure that can change the variables around it.
//!
//! `recursive!(name, [changed…], |arguments| body)` defines `name!(…)`, to call from the body and
//! after it. The body reads any variable, and sees the listed ones as `&mut`, so a number among
//! them needs a `*`. They are lent anew to each call, which keeps this safe and leaves them free
//! between calls. An empty list may be left out. For a depth beyond some ten thousand, see
//! `big_stack`.
//!
//! - Also called: recursive lambda, DFS closure, y combinator, backtracking
//! - Cost: one indirect call a level
//! - Verified by: tests only
//!
//! ```
//! use snippets::recursive;
//!
//! let neighbours = [vec![1], vec![0, 2], vec![1], vec![]];
//! let (mut seen, mut order) = (vec![false; 4], Vec::new());
//! recursive!(visit, [seen, order], |node: usize| -> usize {
//!     seen[node] = true;
//!     let mut size = 1;
//!     for &next in &neighbours[node] {
//!         if !seen[next] {
//!             size += visit!(next);
//!         }
//!     }
//!     order.push(node);
//!     size
//! });
//! assert_eq!((visit!(0), seen[3], visit!(3)), (3, false, 1));
//! assert_eq!(order, [2, 1, 0, 3]);
//! ```

/// Defines a recursive closure as a macro: see [the module](mod@crate::recursive).
#[macro_export]
macro_rules! recursive {
    (
        $name:ident,
        [$($changed:ident),* $(,)?],
        |$($argument:ident: $Argument:ty),+ $(,)?| $(-> $Result:ty)? $body:block $(,)?
    ) => {
        #[allow(non_camel_case_types)]
        let body = {
            // A closure cannot name its own type, so it is handed itself behind `dyn`. Each changed
            // variable gives its name to the parameter that stands for its type.
            struct Itself<'a, A, R, $($changed),*>(&'a dyn Fn(&Self, A, $(&mut $changed),*) -> R);

            // Tells the compiler the variables' types before it reads the body.
            fn typed<A, R, $($changed,)* F>($(_: &$changed,)* body: F) -> F
            where
                F: Fn(&Itself<A, R, $($changed),*>, A, $(&mut $changed),*) -> R,
            {
                body
            }

            let body = typed(
                $(&$changed,)*
                |itself, ($($argument,)+): ($($Argument,)+), $($changed),*| $(-> $Result)? {
                    $crate::recursive!(@define $name, ($), itself.0, (itself), $($changed),*);
                    $body
                },
            );
            (body, Itself)
        };
        $crate::recursive!(@define $name, ($), body.0, (&body.1(&body.0)), $(&mut $changed),*);
    };
    ($name:ident, |$($closure:tt)+) => {
        $crate::recursive!($name, [], |$($closure)+);
    };
    // A macro can write one with repetitions only if it is given the dollar sign as an argument.
    (@define $name:ident, ($dollar:tt), $body:expr, ($itself:expr), $($lent:expr),*) => {
        macro_rules! $name {
            ($dollar($dollar argument:expr),+ $dollar(,)?) => {
                ($body)($itself, ($dollar($dollar argument,)+), $($lent),*)
            };
        }
    };
}
