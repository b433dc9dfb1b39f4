//! From how programs ended to who is at fault. Nothing here runs a program or reads a file.

use super::{Ruling, Verdict};
use crate::build::Program;
use crate::files;
use crate::process::{self, Dialogue, Ending, Limits, Outcome, OUTPUT_LIMIT_MB};

/// How a program failed to end well, if it did.
pub fn fault(outcome: &Outcome, limits: Limits) -> Option<Ruling> {
    let (ms, mb) = (limits.time.as_millis(), limits.memory_bytes >> 20);
    let (verdict, reason) = match outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(101) if said(outcome, "panicked at") => {
            (Verdict::RuntimeError, "panicked".into())
        }
        Ending::Exit(code) => (Verdict::RuntimeError, format!("exited with code {code}")),
        Ending::Crash(crash) if crash.is_at_a_shell_limit() => {
            (Verdict::Failure, crash.to_string())
        }
        Ending::Crash(crash) => (Verdict::RuntimeError, crash.to_string()),
        Ending::OutOfStack => stack_overflow(limits.stack_bytes, process::stack_ceiling()),
        Ending::OutOfMemory => (Verdict::MemoryLimit, format!("needed more than {mb} MB")),
        Ending::OutOfTime => (Verdict::TimeLimit, format!("ran for more than {ms} ms")),
        Ending::OutOfOutput => {
            (Verdict::OutputLimit, format!("printed more than {OUTPUT_LIMIT_MB} MB"))
        }
        Ending::Cancelled => (Verdict::Failure, "stopped when the interactor failed".into()),
    };
    Some(Ruling::new(verdict, reason))
}

fn stack_overflow(promised_bytes: u64, ceiling_bytes: u64) -> (Verdict, String) {
    let (promised, ceiling) = (promised_bytes >> 20, ceiling_bytes >> 20);
    if ceiling >= promised {
        return (Verdict::RuntimeError, format!("overflowed its stack of {promised} MB"));
    }
    let reason = format!(
        "overflowed its stack, which the shell's limit cuts from {promised} MB to {ceiling} MB\n\
         see `ulimit -Hs`, or set `stack-limit-mb = {ceiling}` if the judge gives no more"
    );
    (Verdict::Failure, reason)
}

/// The side that failed first gets the blame.
pub fn dialogue_fault(
    dialogue: &Dialogue,
    solution: &Program,
    interactor: &Program,
) -> Option<Ruling> {
    let outcome = &dialogue.solution;
    objection(interactor, &dialogue.interactor).or_else(|| {
        let mut ruling = fault(outcome, solution.limits)?;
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
    solution.cpu_time + interactor.cpu_time < solution.time / 10
}

/// Reads a checker's or an interactor's exit code, as testlib defines them.
pub fn objection(helper: &Program, outcome: &Outcome) -> Option<Ruling> {
    let (verdict, says) = match outcome.ending {
        Ending::Cancelled => return None,
        // Python exits with 1 when it crashes, too.
        Ending::Exit(1) if said(outcome, "Traceback (most recent call last)") => {
            return breakdown(helper, outcome)
        }
        // Wrong answer, presentation error, extra output, partial points, early end of output.
        Ending::Exit(1 | 2 | 4 | 7 | 8) => (Verdict::WrongAnswer, "rejects the output"),
        Ending::Exit(3) => (Verdict::Failure, "finds fault with the case itself"),
        _ => return breakdown(helper, outcome),
    };
    let reason = format!("the {} {says}", helper.role.name());
    Some(Ruling { remarks: helper.trace(&outcome.stderr), ..Ruling::new(verdict, reason) })
}

/// How a helper crashed, if it did.
pub fn breakdown(helper: &Program, outcome: &Outcome) -> Option<Ruling> {
    let how = fault(outcome, helper.limits)?.reason;
    let reason = format!("{} crashed: {how}", files::name(&helper.source));
    Some(Ruling { remarks: helper.trace(&outcome.stderr), ..Ruling::new(Verdict::Failure, reason) })
}

fn said(outcome: &Outcome, words: &str) -> bool {
    String::from_utf8_lossy(&outcome.stderr).contains(words)
}
