//! From how programs ended to who is at fault. Nothing here runs a program or reads a file.

use super::{Judgement, Panic, Ruling, Verdict};
use crate::build::Program;
use crate::files;
use crate::process::{self, Dialogue, Ending, Limits, Outcome, OUTPUT_LIMIT_MB};
use crate::workspace::{Settings, UNKNOWN_STACK_MB};

/// How a program failed to end well, if it did.
pub fn fault(outcome: &Outcome, limits: Limits) -> Option<Ruling> {
    let (ms, mb) = (limits.time.as_millis(), limits.memory_bytes >> 20);
    let (verdict, reason) = match outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(101) if outcome.stderr.contains("panicked at") => {
            (Verdict::RuntimeError, "panicked".into())
        }
        Ending::Exit(code) => (Verdict::RuntimeError, format!("exited with code {code}")),
        Ending::OverShellLimit => {
            (Verdict::Failure, "its file is too large for `ulimit -f`".into())
        }
        Ending::Crash(crash) => (Verdict::RuntimeError, process::describe_crash(crash)),
        Ending::OutOfStack if is_in_a_thread(outcome) => {
            (Verdict::RuntimeError, "a thread overflowed its stack".into())
        }
        Ending::OutOfStack => stack_overflow(
            limits.stack_bytes,
            process::stack_ceiling(),
            process::STACK_IS_LINKED_IN,
        ),
        Ending::OutOfMemory => (Verdict::MemoryLimit, format!("needed more than {mb} MB")),
        Ending::OutOfTime => (Verdict::TimeLimit, format!("ran for more than {ms} ms")),
        Ending::OutOfOutput => {
            (Verdict::OutputLimit, format!("printed more than {OUTPUT_LIMIT_MB} MB"))
        }
        Ending::Cancelled => (Verdict::Failure, "stopped when the interactor failed".into()),
    };
    Some(Ruling::new(verdict, reason))
}

fn is_in_a_thread(outcome: &Outcome) -> bool {
    let report = outcome.stderr.lines().rfind(|line| line.ends_with("has overflowed its stack"));
    report.is_some_and(|line| !line.contains("'main'"))
}

/// The online judge's rule that a solution ran into, if it may come as a surprise.
pub fn rule_of_site(outcome: &Outcome, limits: Limits, settings: &Settings) -> Option<String> {
    let site = settings.site();
    let is_guess = site.stack_mb == Some(UNKNOWN_STACK_MB) && settings.stack_limit_mb.is_none();
    match outcome.ending {
        Ending::OutOfMemory if limits.counts_allocated => {
            Some(format!("{} counts all that is allocated, even if it is never touched", site.name))
        }
        Ending::OutOfStack if is_guess && !is_in_a_thread(outcome) => Some(
            "this judge's stack is not known, and may be that small: recurse inside \
             `with_big_stack`, or set `url` or `stack-limit-mb`"
                .into(),
        ),
        _ => None,
    }
}

/// Overturns a clean ruling if the checked build, which ended with `outcome`, panicked.
pub fn take_in_audit(Judgement { ruling, audit, .. }: &mut Judgement, outcome: &Outcome) {
    // A program's own panic hook may print nothing.
    if audit.panic.is_some() || outcome.ending == Ending::Exit(101) {
        let reason = "it panics when built with overflow checks and debug assertions";
        *ruling = Ruling::new(Verdict::RuntimeError, reason);
    }
    let advice = match audit.panic.as_ref().is_some_and(Panic::is_overflow) {
        true => "to wrap on purpose, use `wrapping_mul` and the like, or set `checked = false`",
        _ if ruling.verdict == Verdict::RuntimeError => "`checked = false` leaves that build out",
        _ if outcome.succeeded() => return,
        _ => "the checked build did not get to the end, so it may have missed an overflow",
    };
    ruling.advice.push(advice.into());
}

fn stack_overflow(
    promised_bytes: u64,
    ceiling_bytes: u64,
    is_linked_in: bool,
) -> (Verdict, String) {
    let (promised, ceiling) = (promised_bytes >> 20, ceiling_bytes >> 20);
    if ceiling >= promised {
        return (Verdict::RuntimeError, format!("overflowed its stack of {promised} MB"));
    }
    if is_linked_in {
        let reason = format!("overflowed its stack of {ceiling} MB, the most on this system");
        return (Verdict::RuntimeError, reason);
    }
    let reason = format!(
        "overflowed its stack, which the shell's limit cuts from {promised} MB to {ceiling} MB\n\
         see `ulimit -Hs`, or set `stack-limit-mb = {ceiling}` if the judge gives no more"
    );
    (Verdict::Failure, reason)
}

/// The side that failed first gets the blame.
pub fn dialogue_fault(dialogue: &Dialogue, limits: Limits, interactor: &Program) -> Option<Ruling> {
    let outcome = &dialogue.solution;
    objection(interactor, &dialogue.interactor).or_else(|| {
        let Some(mut ruling) = fault(outcome, limits) else {
            let reason = "its output goes on after the end of the dialogue";
            return dialogue.has_unread_words.then(|| Ruling::new(Verdict::WrongAnswer, reason));
        };
        if outcome.ending == Ending::OutOfTime && dialogue.flooded {
            ruling.reason += ", printing more than the interactor reads";
        } else if outcome.ending == Ending::OutOfTime && waited_in_silence(dialogue) {
            ruling.reason += ", mostly waiting: is a flush missing?";
            if dialogue.transcript.is_empty() {
                ruling.reason +=
                    "\nthe interactor has said nothing either, so look at its flushes too";
            }
        }
        Some(ruling)
    })
}

fn waited_in_silence(Dialogue { solution, interactor, .. }: &Dialogue) -> bool {
    solution.usage.cpu_time + interactor.usage.cpu_time < solution.usage.time / 10
}

/// Reads a checker's or an interactor's exit code, as testlib defines them.
pub fn objection(helper: &Program, outcome: &Outcome) -> Option<Ruling> {
    let is_cpp = files::extension(&helper.source) == "cpp";
    let (verdict, says) = match outcome.ending {
        _ if hidden_crash(outcome).is_some() => return breakdown(helper, outcome),
        Ending::Cancelled => return None,
        // testlib's `_pc(n)` exits with n, which may be any of the other codes.
        Ending::Exit(_) if is_cpp && outcome.stderr.contains("partially correct (") => {
            (Verdict::WrongAnswer, "rejects the output")
        }
        // Wrong answer, presentation error, extra output, partial points, early end of output.
        Ending::Exit(1 | 2 | 4 | 7 | 8) => (Verdict::WrongAnswer, "rejects the output"),
        Ending::Exit(3) => (Verdict::Failure, "finds fault with the case itself"),
        Ending::Exit(42 | 43) => (
            Verdict::Failure,
            "exits as a Kattis validator does, with 42 or 43, but that protocol is another one; \
             it must take INPUT OUTPUT ANSWER, and exit with 0 to accept or 1 to reject",
        ),
        _ => return breakdown(helper, outcome),
    };
    let reason = format!("the {} {says}", helper.role.name());
    Some(Ruling { remarks: helper.trace(&outcome.stderr), ..Ruling::new(verdict, reason) })
}

/// How a helper crashed, if it did.
pub fn breakdown(helper: &Program, outcome: &Outcome) -> Option<Ruling> {
    let how = match (outcome.ending, hidden_crash(outcome)) {
        (Ending::Exit(0) | Ending::Cancelled, Some(how)) => how.into(),
        _ => fault(outcome, helper.limits)?.reason,
    };
    let reason = format!("{} crashed: {how}", files::name(&helper.source));
    Some(Ruling { remarks: helper.trace(&outcome.stderr), ..Ruling::new(Verdict::Failure, reason) })
}

/// A crash that the exit code may not show: Python exits with 1 at one, as a rejection does, and
/// the crash of a thread leaves the code at 0.
fn hidden_crash(outcome: &Outcome) -> Option<&'static str> {
    let stderr = &outcome.stderr;
    if stderr.contains("Traceback (most recent call last)")
        || stderr.contains("Exception in thread ")
    {
        return Some("it raised an exception");
    }
    // To get past a panic of the main thread, a program has to catch it on purpose.
    let is_thread_s_panic = |line: &str| {
        line.starts_with("thread '") && line.contains(" panicked at ") && !line.contains("'main'")
    };
    (outcome.succeeded() && stderr.lines().any(is_thread_s_panic)).then_some("a thread panicked")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shell_is_blamed_for_a_small_stack_only_where_it_sets_the_size() {
        let overflow = |is_linked_in| stack_overflow(1024 << 20, 512 << 20, is_linked_in);
        let reason = "overflowed its stack of 512 MB, the most on this system";
        assert_eq!(overflow(true), (Verdict::RuntimeError, reason.into()));
        assert!(matches!(overflow(false), (Verdict::Failure, why) if why.contains("ulimit")));
    }
}
