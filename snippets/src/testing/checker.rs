//! The frames of a checker, for problems with many right outputs, and of an interactor.
//!
//! Both take testlib's arguments (`INPUT OUTPUT ANSWER`) and give its exit codes. A malformed
//! output is a wrong answer; a malformed input or answer file is a crash of the helper.
//!
//! - Also called: special judge, grader, testlib
//! - Cost: O(1) a byte
//! - Verified by: guess-number, lc-scc, lc-shortest-path
//!
//! ```no_run
//! use snippets::checker::{self, require};
//!
//! // Any divisor but 1 will do.
//! checker::run(|input, output, _answer| {
//!     let number: u64 = input.read();
//!     let divisor = output.within(2..=number)?;
//!     require(number % divisor == 0, format_args!("{divisor} does not divide {number}"))
//! });
//! ```

use super::scanner::Scanner;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::io::{Read, StdinLock};
use std::ops::RangeBounds;
use std::str::FromStr;

/// `Ok`, or why the output is wrong.
pub type Checked<T = ()> = Result<T, String>;

/// What the solution printed, which may be anything.
pub struct Output<R = File>(Scanner<R>);

/// What the solution says in a dialogue.
pub type Solution = Output<StdinLock<'static>>;

impl<R: Read> Output<R> {
    /// The next token, as a `T`. NaN and infinity are no floats: they slip through comparisons.
    #[doc(alias("readDouble", "readToken"))]
    pub fn read<T: FromStr>(&mut self) -> Checked<T> {
        let expected = std::any::type_name::<T>();
        require(!self.0.at_end(), format_args!("expected {expected}, found the end of output"))?;
        let word = self.0.word();
        let text = String::from_utf8_lossy(&word);
        let is_finite = match expected {
            "f32" => text.parse().is_ok_and(f32::is_finite),
            "f64" => text.parse().is_ok_and(f64::is_finite),
            _ => true,
        };
        let value = text.parse().ok().filter(|_| is_finite);
        value.ok_or_else(|| format!("expected {expected}, found `{text:.60}`"))
    }

    /// The next token, as a number in `range`.
    #[doc(alias("readInt", "readLong"))]
    pub fn within<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: impl RangeBounds<T> + Debug,
    ) -> Checked<T> {
        let value = self.read()?;
        require(range.contains(&value), format_args!("{value} is not in {range:?}"))?;
        Ok(value)
    }

    /// Fails if anything is left. In a dialogue, this waits for the solution to end.
    #[doc(alias("readEof", "seekEof"))]
    pub fn end(&mut self) -> Checked {
        require(self.0.at_end(), "the output goes on after the answer")
    }
}

/// Fails with `complaint` unless `condition` holds.
#[doc(alias = "ensuref")]
pub fn require(condition: bool, complaint: impl Display) -> Checked {
    condition.then_some(()).ok_or_else(|| complaint.to_string())
}

/// Calls `check(input, output, answer)`, and exits with 1 if it complains or leaves output unread.
pub fn run(check: impl FnOnce(&mut Scanner<File>, &mut Output, &mut Scanner<File>) -> Checked) {
    let mut output = Output(open_argument(2));
    let checked = check(&mut open_argument(1), &mut output, &mut open_argument(3));
    rule(checked.and_then(|()| output.end()));
}

/// Calls `play(input, solution)`, which replies with `println!`, and exits with 1 if it complains.
///
/// ```no_run
/// use snippets::checker::{self, require};
///
/// checker::interact(|input, solution| {
///     let n: u64 = input.read();
///     println!("{n}");
///     require(solution.read::<u64>()? == 2 * n, "that is not twice as much")
/// });
/// ```
pub fn interact(play: impl FnOnce(&mut Scanner<File>, &mut Solution) -> Checked) {
    rule(play(&mut open_argument(1), &mut Output(Scanner::stdin())));
}

fn open_argument(position: usize) -> Scanner<File> {
    let path = std::env::args_os().nth(position).expect("usage: HELPER INPUT OUTPUT ANSWER");
    Scanner::new(File::open(&path).unwrap_or_else(|error| panic!("{path:?}: {error}")))
}

fn rule(checked: Checked) {
    if let Err(complaint) = checked {
        eprintln!("{complaint}");
        std::process::exit(1);
    }
}
