//! Judges one case: runs the solution, then the comparison, checker or interactor.

pub mod compare;

use crate::build::compile::{Program, Programs};
use crate::process::{Ending, Launch, Limits, Outcome, Runner, OUTPUT_LIMIT_MB};
use crate::process::{ANSWER, INPUT, OUTPUT, REMARKS};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::settings::Settings;
use crate::{text, Result};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    /// Not the solution's fault: a helper program or a case is broken.
    Failure,
}

pub struct Judgement {
    pub verdict: Verdict,
    /// Why it was not accepted.
    pub reason: String,
    /// What else helps to see why, as titles and excerpts.
    pub exhibits: Vec<(&'static str, String)>,
    pub time: Duration,
    pub peak_bytes: u64,
}

/// The limits of a problem's program. Helpers get more than the solution.
pub fn limits(settings: &Settings, role: Role) -> Limits {
    let (ms, mb) = match role {
        Role::Solution => (settings.time_limit_ms, settings.memory_limit_mb),
        _ => (settings.time_limit_ms * 2 + 10_000, settings.memory_limit_mb.max(2048)),
    };
    Limits { time: Duration::from_millis(ms), memory_bytes: mb << 20, stack_bytes: mb << 20 }
}

pub struct Judge<'a> {
    pub problem: &'a Problem<'a>,
    pub programs: &'a Programs,
    pub runner: &'a mut Runner,
}

impl Judge<'_> {
    /// Judges the solution on the runner's `INPUT` and `ANSWER` files.
    pub fn case(&mut self) -> Result<Judgement> {
        let solution = self.programs.solution();
        let launch = self.launch(solution, &[]);
        let (outcome, objection) = match self.programs.get(Role::Interactor) {
            None => (self.runner.run(launch, Some(INPUT), OUTPUT)?, None),
            Some(interactor) => {
                self.runner.write(OUTPUT, b"")?;
                let partner = self.launch(interactor, &[INPUT, OUTPUT, ANSWER]);
                let dialogue = self.runner.dialogue(launch, partner)?;
                (dialogue.solution, self.objection(interactor, &dialogue.interactor))
            }
        };
        let (verdict, reason) = match objection.or_else(|| self.fault(solution, &outcome)) {
            Some(fault) => fault,
            None => self.check()?.unwrap_or((Verdict::Accepted, String::new())),
        };
        let exhibits = self.exhibits(verdict, &outcome)?;
        Ok(Judgement {
            verdict,
            reason,
            exhibits,
            time: outcome.time,
            peak_bytes: outcome.peak_bytes,
        })
    }

    /// Runs a generator or a brute force into the file `stdout`. Returns how it broke, if it did.
    pub fn prepare(
        &mut self,
        helper: &Program,
        args: &[&str],
        stdin: Option<&str>,
        stdout: &str,
    ) -> Result<Option<String>> {
        let outcome = self.runner.run(self.launch(helper, args), stdin, stdout)?;
        Ok(self.breakdown(helper, &outcome))
    }

    fn launch(&self, program: &Program, args: &[&str]) -> Launch {
        let limits = limits(&self.problem.settings, program.role);
        Launch {
            binary: program.binary.clone(),
            args: args.iter().map(From::from).collect(),
            folder: None,
            limits,
        }
    }

    fn exhibits(&self, verdict: Verdict, outcome: &Outcome) -> Result<Vec<(&'static str, String)>> {
        let mut exhibits = Vec::new();
        if verdict != Verdict::Accepted {
            if !outcome.stderr.is_empty() {
                exhibits.push(("stderr", last_words(self.programs.solution(), &outcome.stderr)));
            }
            let compared =
                verdict == Verdict::WrongAnswer && self.programs.get(Role::Interactor).is_none();
            for file in if compared { &[INPUT, OUTPUT, ANSWER][..] } else { &[INPUT] } {
                exhibits
                    .push((*file, text::excerpt(&text::with_line_feeds(self.runner.read(file)?))));
            }
        }
        Ok(exhibits)
    }

    fn check(&mut self) -> Result<Option<(Verdict, String)>> {
        if let Some(checker) = self.programs.get(Role::Checker) {
            let launch = self.launch(checker, &[INPUT, OUTPUT, ANSWER]);
            let ruling = self.runner.run(launch, None, REMARKS)?;
            return Ok(self.objection(checker, &ruling));
        }
        if self.programs.get(Role::Interactor).is_some() {
            return Ok(None);
        }
        let read = |file| self.runner.read(file).map(text::with_line_feeds);
        let tolerance = self.problem.settings.tolerance;
        let difference = compare::difference(&read(OUTPUT)?, &read(ANSWER)?, tolerance);
        Ok(difference.map(|difference| (Verdict::WrongAnswer, difference)))
    }

    /// Reads a checker's or an interactor's exit code, as testlib defines them.
    fn objection(&self, helper: &Program, ruling: &Outcome) -> Option<(Verdict, String)> {
        let name = helper.role.name();
        let (verdict, says) = match ruling.ending {
            Ending::Cancelled => return None,
            // Wrong answer, presentation error, extra output, partial points, early end of output.
            Ending::Exit(1 | 2 | 4 | 7 | 8) => (Verdict::WrongAnswer, "rejects the output"),
            Ending::Exit(3) => (Verdict::Failure, "finds fault with the case itself"),
            _ => return Some((Verdict::Failure, self.breakdown(helper, ruling)?)),
        };
        let remarks = last_words(helper, &ruling.stderr);
        let colon = if remarks.is_empty() { "" } else { ": " };
        Some((verdict, format!("the {name} {says}{colon}{remarks}")))
    }

    fn breakdown(&self, helper: &Program, outcome: &Outcome) -> Option<String> {
        let (_, how) = self.fault(helper, outcome)?;
        let words = last_words(helper, &outcome.stderr);
        Some(format!("{} crashed: {how}\n{words}", helper.role.file()).trim_end().into())
    }

    /// How a program failed to end well.
    fn fault(&self, program: &Program, outcome: &Outcome) -> Option<(Verdict, String)> {
        let limits = limits(&self.problem.settings, program.role);
        let (ms, mb) = (limits.time.as_millis(), limits.memory_bytes >> 20);
        let over_memory = (Verdict::MemoryLimit, format!("needed more than {mb} MB"));
        let said = |words: &str| String::from_utf8_lossy(&outcome.stderr).contains(words);
        Some(match outcome.ending {
            Ending::Exit(0) => return None,
            Ending::Exit(101) if said("panicked at") => (Verdict::RuntimeError, "panicked".into()),
            Ending::Exit(code) => (Verdict::RuntimeError, format!("exited with code {code}")),
            Ending::OutOfStack => (Verdict::RuntimeError, "overflowed its stack".into()),
            Ending::Crash(crash) => (Verdict::RuntimeError, crash.to_string()),
            Ending::OutOfMemory => over_memory,
            Ending::OutOfTime => {
                let in_dialogue = self.programs.get(Role::Interactor).is_some();
                let waited = in_dialogue && outcome.cpu_time < outcome.time / 10;
                let hint = if waited { ", mostly waiting: is a flush missing?" } else { "" };
                (Verdict::TimeLimit, format!("ran for more than {ms} ms{hint}"))
            }
            Ending::OutOfOutput => {
                (Verdict::OutputLimit, format!("printed more than {OUTPUT_LIMIT_MB} MB"))
            }
            Ending::Cancelled => (Verdict::Failure, "stopped when the interactor failed".into()),
        })
    }
}

/// The end of a program's stderr, from no later than its panic, at the user's own lines.
fn last_words(program: &Program, stderr: &[u8]) -> String {
    let stderr = program.submission.trace(&String::from_utf8_lossy(stderr));
    let is_noise =
        |line: &str| line.is_empty() || line.starts_with("note: run with `RUST_BACKTRACE");
    let lines: Vec<_> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let panic = lines.iter().position(|line| line.contains("panicked at")).unwrap_or(usize::MAX);
    let first = lines.len().saturating_sub(text::HEIGHT).min(panic);
    let cut = if first > 0 { "…\n" } else { "" };
    cut.to_owned() + &text::excerpt(lines[first..].join("\n").as_bytes())
}
