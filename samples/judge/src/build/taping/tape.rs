//! A part of each Rust generator, so it keeps to Rust 1.73.
//!
//! If the generator's folder has a `PLAN`, each choice follows that and is written to `LOG`. A
//! choice's *site* is the call that asked for it.
//!
//! Only the sequence that starts from the generator's `SEED` is free to be another. Any other is left
//! alone, and a clone gets what its original got, so the generator could have printed each input.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::ops::RangeInclusive;
use std::panic::Location;
use std::sync::{Mutex, OnceLock};

/// A pivot, and then `SITE HIGH VALUE` for each choice. With no choices, all are drawn as usual.
pub const PLAN: &str = "plan";
/// `SITE LOW HIGH VALUE SOURCE` for each choice. The source is its place in the plan, or -1.
pub const LOG: &str = "choices";

/// A generator that draws more is stopped.
const MAX_CHOICES: usize = 1_000_000;
/// How many choices beyond the plan are the simplest. Later ones are drawn, so that a loop which
/// waits for a new value ends.
const SIMPLE_EXTRAS: usize = 8;

struct Tape {
    /// Where the input has lost items, so that indices above it must move down.
    pivot: i128,
    plan: Vec<[i128; 3]>,
    next: usize,
    extras: usize,
    log: File,
    /// The state that the seed's sequence has reached.
    head: u64,
    /// For each state before that: the ends of its range and what was drawn, and what was chosen.
    past: HashMap<u64, ([i128; 3], i128)>,
}

/// One of `values`. It is what `draw` makes of `state`, unless there is a plan.
#[track_caller]
pub fn choose(
    state: &mut u64,
    values: RangeInclusive<i128>,
    draw: impl FnOnce(&mut u64) -> i128,
) -> i128 {
    static TAPE: OnceLock<Option<Mutex<Tape>>> = OnceLock::new();
    let (before, drawn) = (*state, draw(state));
    let Some(tape) = TAPE.get_or_init(|| Tape::open().map(Mutex::new)) else { return drawn };
    let (mut tape, (low, high)) = (tape.lock().unwrap(), values.into_inner());
    if before == tape.head {
        let caller = Location::caller();
        let site = i128::from(caller.line()) << 32 | i128::from(caller.column());
        let value = tape.choose(site, low, high, drawn);
        tape.head = *state;
        tape.past.insert(before, ([low, high, drawn], value));
        return value;
    }
    match tape.past.get(&before) {
        None => drawn,
        Some(&(question, value)) if question == [low, high, drawn] => value,
        // Two different draws from the same bits are tied in a way that no plan can keep.
        Some(_) => std::process::exit(1),
    }
}

impl Tape {
    fn open() -> Option<Self> {
        let text = fs::read_to_string(PLAN).ok()?;
        let mut numbers = text.split_whitespace().flat_map(str::parse);
        let pivot = numbers.next()?;
        let plan = std::iter::from_fn(|| Some([numbers.next()?, numbers.next()?, numbers.next()?]));
        let log = File::options().append(true).open(LOG).ok()?;
        let (head, past) = (std::env::args().nth(1)?.parse().ok()?, HashMap::new());
        Some(Self { pivot, plan: plan.collect(), next: 0, extras: 0, log, head, past })
    }

    fn choose(&mut self, site: i128, low: i128, high: i128, drawn: i128) -> i128 {
        // What a shortened loop leaves unread is passed over.
        let source = (self.next..self.plan.len()).find(|&at| self.plan[at][0] == site);
        let value = match source {
            Some(at) => self.follow(at, high),
            None => self.improvise(drawn),
        };
        let (value, source) = (value.clamp(low, high), source.map_or(-1, |at| at as i64));
        // Unbuffered, since nothing is sure to be dropped when the generator ends.
        let line = format!("{site} {low} {high} {value} {source}\n");
        self.log.write_all(line.as_bytes()).expect("the judge's log can be written");
        value
    }

    fn follow(&mut self, at: usize, high: i128) -> i128 {
        let [_, old_high, value] = self.plan[at];
        self.next = at + 1;
        if high < old_high && value > self.pivot {
            value.saturating_sub(old_high.saturating_sub(high)).max(self.pivot)
        } else {
            value
        }
    }

    fn improvise(&mut self, drawn: i128) -> i128 {
        self.extras += 1;
        let most = if self.plan.is_empty() { MAX_CHOICES } else { self.plan.len() + 1000 };
        if self.extras > most {
            std::process::exit(1);
        }
        if self.plan.is_empty() || self.extras > SIMPLE_EXTRAS {
            drawn
        } else {
            0
        }
    }
}
