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

use super::lookahead::is_blank;
use super::scanner::{Scan, Scanner};
use std::fmt::{Debug, Display};
use std::fs::File;
use std::io::{Read, StdinLock};
use std::ops::RangeBounds;
use std::panic::{self, AssertUnwindSafe};
use std::str::FromStr;

const GOES_ON: &str = "the output goes on after the answer";

/// `Ok`, or why the output is wrong.
pub type Checked<T = ()> = Result<T, String>;

/// What the solution printed, which may be anything.
pub struct Output<R = File>(Scanner<R>);

/// What the solution says in a dialogue.
pub type Solution = Output<StdinLock<'static>>;

impl<R: Read> Output<R> {
    /// As [`Scanner::read`]: a number, a word, a tuple or an array. NaN and infinity are no floats.
    #[doc(alias("readDouble", "readToken"))]
    pub fn read<T: Scan>(&mut self) -> Checked<T> {
        self.scan(Scanner::read)
    }

    /// As [`Scanner::index`].
    pub fn index(&mut self) -> Checked<usize> {
        self.scan(Scanner::index)
    }

    /// As [`Scanner::word`].
    pub fn word(&mut self) -> Checked<Vec<u8>> {
        self.scan(Scanner::word)
    }

    /// As [`Scanner::byte`].
    pub fn byte(&mut self) -> Checked<u8> {
        self.scan(Scanner::byte)
    }

    /// As [`Scanner::char`].
    pub fn char(&mut self) -> Checked<char> {
        self.scan(Scanner::char)
    }

    /// As [`Scanner::line`].
    pub fn line(&mut self) -> Checked<String> {
        self.scan(Scanner::line)
    }

    /// As [`Scanner::array`].
    pub fn array<T: Scan, const N: usize>(&mut self) -> Checked<[T; N]> {
        self.read()
    }

    /// As [`Scanner::vec`]. No room is made ahead, as `count` may be the solution's own claim.
    pub fn vec<T: Scan>(&mut self, count: usize) -> Checked<Vec<T>> {
        self.repeat(count, Scanner::read)
    }

    /// As [`Scanner::matrix`].
    pub fn matrix<T: Scan>(&mut self, rows: usize, columns: usize) -> Checked<Vec<Vec<T>>> {
        self.repeat(rows, |scanner| repeated(columns, || scanner.read()))
    }

    /// As [`Scanner::grid`].
    pub fn grid(&mut self, rows: usize) -> Checked<Vec<Vec<u8>>> {
        self.vec(rows)
    }

    /// As [`Scanner::indices`].
    pub fn indices(&mut self, count: usize) -> Checked<Vec<usize>> {
        self.repeat(count, Scanner::index)
    }

    /// As [`Scanner::edges`].
    pub fn edges(&mut self, count: usize) -> Checked<Vec<(usize, usize)>> {
        self.repeat(count, |scanner| (scanner.index(), scanner.index()))
    }

    /// As [`Scanner::weighted_edges`].
    pub fn weighted_edges<W: Scan>(&mut self, count: usize) -> Checked<Vec<(usize, usize, W)>> {
        self.repeat(count, |scanner| (scanner.index(), scanner.index(), scanner.read()))
    }

    /// As [`Scanner::edges_from_zero`].
    pub fn edges_from_zero(&mut self, count: usize) -> Checked<Vec<(usize, usize)>> {
        self.vec(count)
    }

    /// As [`Scanner::weighted_edges_from_zero`].
    pub fn weighted_edges_from_zero<W: Scan>(
        &mut self,
        count: usize,
    ) -> Checked<Vec<(usize, usize, W)>> {
        self.vec(count)
    }

    /// Every value up to the end of output.
    pub fn rest<T: Scan>(&mut self) -> Checked<Vec<T>> {
        self.scan(|scanner| scanner.rest().collect())
    }

    /// Every line up to the end of output.
    pub fn lines(&mut self) -> Checked<Vec<String>> {
        self.scan(|scanner| scanner.lines().collect())
    }

    /// Whether only blanks are left.
    pub fn at_end(&mut self) -> bool {
        self.0.at_end()
    }

    /// Any other call of the scanner's. What it would panic with is the complaint.
    pub fn scan<T>(&mut self, call: impl FnOnce(&mut Scanner<R>) -> T) -> Checked<T> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| call(&mut self.0)));
        panic::set_hook(report);
        outcome.map_err(|payload| {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("malformed");
            message.replace("the end of input", "the end of output")
        })
    }

    /// The next token, as `str::parse` reads it.
    pub fn parse<T: FromStr>(&mut self) -> Checked<T> {
        // Unlike in `scan`, a panic of `T`'s own parser stays a crash of the helper.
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
        let value = self.parse()?;
        require(range.contains(&value), format_args!("{value} is not in {range:?}"))?;
        Ok(value)
    }

    /// Fails if anything is left. In a dialogue, this waits for the solution to end.
    #[doc(alias("readEof", "seekEof"))]
    pub fn end(&mut self) -> Checked {
        require(self.0.at_end(), GOES_ON)
    }

    fn repeat<T>(&mut self, count: usize, read: impl Fn(&mut Scanner<R>) -> T) -> Checked<Vec<T>> {
        self.scan(|scanner| repeated(count, || read(scanner)))
    }
}

/// Makes no room ahead, unlike the scanner's own calls.
fn repeated<T>(count: usize, mut next: impl FnMut() -> T) -> Vec<T> {
    std::iter::from_fn(|| Some(next())).take(count).collect()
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

/// Calls `play(input, solution)`, which replies with `println!`, and exits with 1 if it complains
/// or the solution has said more than was read.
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
    let mut solution = Output(Scanner::stdin());
    rule(play(&mut open_argument(1), &mut solution));
    // To wait for more would never end beside a solution that reads to the end of its input.
    rule(require(solution.0.ahead.unread().iter().all(|&byte| is_blank(byte)), GOES_ON));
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
