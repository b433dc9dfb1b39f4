//! `time`: runs the solution on the generator's largest input, and tells how its time grows.

use super::stress::{prepare, typed_name};
use crate::process::Usage;
use crate::ui::{report, Args, Extent};
use crate::verdict::{Judge, Timings, Verdict};
use crate::workspace::{Role, Workspace};
use crate::{files, Result};
use std::num::NonZeroU64;

/// Other programs disturb the CPU's time least, but Windows counts it in steps of 16 ms.
const BY_CPU: bool = !cfg!(windows);

pub fn time(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let size = args.last()?;
    let complaint = format!("SIZE is a whole number above 0, such as 200000 or 2e5, not `{size}`");
    let full = parse_size(&size).ok_or_else(|| args.misuse(&complaint))?;
    let problem = &super::named_or_here(workspace, &args)?;
    let helpers = [Role::Generator, Role::Interactor];
    let Some(programs) = &prepare(problem, &helpers[..1], &helpers)? else { return Ok(false) };
    let mut judge = Judge::start(problem, programs)?;

    let (mut timings, mut previous_input) = (Timings::default(), None);
    let (mut peak, mut kept) = (Usage::default(), None);
    while let Some(size) = if timings.0.is_empty() { Some(full) } else { timings.next_size() } {
        let subject = format!("size {size:<0$}", full.to_string().len());
        let input = match judge.largest_input(size)? {
            Ok(input) if previous_input.as_ref() != Some(&input) => input,
            Ok(_) => {
                say!("The generator prints the same at size {size}: does it use its SIZE?");
                break;
            }
            Err(broke) if size == full => {
                say!("{}", report::case(&subject, &broke, Extent::BRIEF));
                return Ok(false);
            }
            // It need not know sizes that small.
            Err(_) => break,
        };
        let subject = format!("{subject} {:9} bytes", input.len());
        let judgement = judge.case((&input, None))?;
        let (verdict, usage) = (judgement.ruling.verdict, judgement.usage);
        let is_well = judgement.is_clean();
        if is_well || kept.is_some() && verdict == Verdict::TimeLimit {
            say!("{}", report::entry(verdict, &format!("{subject} {}", report::usage(usage)), ""));
        } else {
            say!("{}", report::case(&subject, &judgement, Extent::BRIEF));
            let path =
                workspace.target.join("inputs").join(&problem.name).join(format!("{size}.in"));
            files::replace(&path, &judgement.input)?;
            say!("Kept as {}", files::shown(&path));
            kept = Some(path);
        }
        if !is_well && verdict != Verdict::TimeLimit {
            break;
        }
        let time = if BY_CPU { usage.cpu_time } else { usage.time };
        timings.0.push((size, is_well.then_some(time)));
        (peak, previous_input) = (peak.max(usage), Some(judgement.input));
    }

    tell_growth(&timings, full);
    match kept.as_ref().and_then(|path| path.parent()) {
        Some(folder) => {
            say!("Judge: just test {} --cases {}", typed_name(problem), files::shown(folder));
        }
        None => say!(
            "Within the limits: {} ms of {}, and {:.1} MB of {}. No answer was compared.",
            peak.time.as_millis(),
            problem.settings.time_limit_ms,
            peak.peak_bytes as f64 / f64::from(1 << 20),
            problem.settings.memory_limit_mb,
        ),
    }
    Ok(kept.is_none())
}

/// As statements and programs write one: `200000`, `200_000` or `2e5`.
fn parse_size(word: &str) -> Option<u64> {
    let word = word.replace('_', "");
    let (digits, zeros) = word.split_once('e').unwrap_or((&word, "0"));
    digits.parse::<NonZeroU64>().ok()?.get().checked_mul(10u64.checked_pow(zeros.parse().ok()?)?)
}

fn tell_growth(timings: &Timings, full: u64) {
    let Some((exponent, seconds)) = timings.growth(full) else {
        if timings.0.iter().any(|(_, time)| time.is_some()) {
            say!("Too few runs took long enough to tell how the time grows.");
        }
        return;
    };
    let kind = match exponent {
        ..0.6 => "less than linear",
        0.6..1.4 => "about linear",
        1.4..1.7 => "between linear and quadratic",
        1.7..2.5 => "quadratic",
        2.5..3.5 => "cubic",
        _ => "worse than cubic",
    };
    let clock = if BY_CPU { "CPU time" } else { "time" };
    say!("The {clock} grows as size^{:.1}, which is {kind}.", exponent.max(0.0));
    if timings.0[0].1.is_none() {
        say!("At that rate, size {full} takes about {seconds:.1} s.");
    }
}
