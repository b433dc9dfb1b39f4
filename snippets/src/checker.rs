//! The frame of a checker, for problems with many right outputs.
//!
//! It takes testlib's arguments (`INPUT OUTPUT ANSWER`) and gives its exit codes. A malformed
//! output is a wrong answer; a malformed input or answer file is a crash of the checker.
//!
//! - Cost: O(1) a byte
//! - Verified by: lc-scc, lc-shortest-path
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
use std::ops::RangeBounds;
use std::str::FromStr;

/// `Ok`, or why the output is wrong.
pub type Checked<T = ()> = Result<T, String>;

/// What the solution printed, which may be anything.
pub struct Output(Scanner<File>);

impl Output {
    /// The next token, as a `T`.
    pub fn read<T: FromStr>(&mut self) -> Checked<T> {
        let expected = std::any::type_name::<T>();
        require(!self.0.at_end(), format_args!("expected {expected}, found the end of output"))?;
        let word = self.0.word();
        let text = String::from_utf8_lossy(&word);
        text.parse().map_err(|_| format!("expected {expected}, found `{text:.60}`"))
    }

    /// The next token, as a number in `range`.
    pub fn within<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: impl RangeBounds<T> + Debug,
    ) -> Checked<T> {
        let value = self.read()?;
        require(range.contains(&value), format_args!("{value} is not in {range:?}"))?;
        Ok(value)
    }
}

/// Fails with `complaint` unless `condition` holds.
pub fn require(condition: bool, complaint: impl Display) -> Checked {
    condition.then_some(()).ok_or_else(|| complaint.to_string())
}

/// Calls `check(input, output, answer)`, and exits with 1 if it complains or leaves output unread.
pub fn run(check: impl FnOnce(&mut Scanner<File>, &mut Output, &mut Scanner<File>) -> Checked) {
    let open = |position| {
        let path = std::env::args_os().nth(position).expect("usage: checker INPUT OUTPUT ANSWER");
        Scanner::new(File::open(&path).unwrap_or_else(|error| panic!("{path:?}: {error}")))
    };
    let mut output = Output(open(2));
    let checked = check(&mut open(1), &mut output, &mut open(3))
        .and_then(|()| require(output.0.at_end(), "the output goes on after the answer"));
    if let Err(complaint) = checked {
        eprintln!("{complaint}");
        std::process::exit(1);
    }
}
