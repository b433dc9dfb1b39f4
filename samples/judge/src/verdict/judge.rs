//! Runs the programs of one case: the solution, and its interactor or checker.

use super::compare::Rules;
use super::{classify, Audit, Judgement, Printed, Ruling, Said, Verdict};
use crate::build::{is_metered, roomy_limits, Program, Programs};
use crate::process::{Ending, Launch, Limits, Outcome, Runner};
use crate::workspace::{Case, Comparison, Problem, Role, Settings, Texts};
use crate::{files, text, At, Result};
use std::time::Duration;

/// The files of a run, in the runner's folder.
const INPUT: &str = "input";
const OUTPUT: &str = "output";
const ANSWER: &str = "answer";
const REMARKS: &str = "remarks";
/// What testlib gives a checker or an interactor.
const TESTLIB_ARGUMENTS: [&str; 3] = [INPUT, OUTPUT, ANSWER];
/// The folder in which a solution starts, so that it cannot pass by reading a file of ours.
const OWN_FOLDER: &str = "solution";

pub struct Judge<'a> {
    pub problem: &'a Problem<'a>,
    pub programs: &'a Programs,
    pub runner: Runner,
}

/// The solution's part in a case.
struct Run {
    outcome: Outcome,
    said: Said,
    fault: Option<Ruling>,
}

impl<'a> Judge<'a> {
    pub fn start(problem: &'a Problem<'a>, programs: &'a Programs) -> Result<Self> {
        Ok(Self { problem, programs, runner: Runner::start(&problem.workspace.cache())? })
    }

    /// An error is that case's FAIL.
    pub fn stored(&mut self, case: &Case) -> Judgement {
        let judged = case.input().and_then(|input| self.case((&input, case.answer()?.as_deref())));
        judged.unwrap_or_else(|it| Judgement::unrun(Ruling::new(Verdict::Failure, it.to_string())))
    }

    /// Judges the solution in every build that counts. The usage is the submitted build's.
    pub fn case(&mut self, texts: Texts) -> Result<Judgement> {
        let mut judgement = self.case_with(self.programs.solution(), texts)?;
        let Some(plain) = self.programs.other_way() else { return Ok(judgement) };
        let mut way = "with";
        if judgement.is_clean() {
            match self.case_with(plain, texts)? {
                second if second.is_clean() => return Ok(judgement),
                second => (way, judgement) = ("without", second),
            }
        }
        let why = "both ways must pass, unless `url` names a judge whose way is known";
        judgement.ruling.advice.push(format!("this is built {way} ONLINE_JUDGE; {why}"));
        Ok(judgement)
    }

    fn case_with(&mut self, solution: &Program, (input, answer): Texts) -> Result<Judgement> {
        self.runner.write(INPUT, input)?;
        self.runner.write(ANSWER, answer.unwrap_or_default())?;
        let Run { outcome, said, fault } = self.run(solution, solution.limits, input)?;
        let ruling = fault.map_or_else(|| self.rule_on(&said, answer), Ok)?;
        let (input, answer) = (input.into(), answer.map(Vec::from));
        let (usage, said, stderr) = (outcome.usage, Some(said), solution.trace(&outcome.stderr));
        let mut judgement =
            Judgement { usage, input, answer, said, stderr, ..Judgement::unrun(ruling) };
        self.look_closer(solution, &mut judgement)?;
        Ok(judgement)
    }

    /// Runs the case that was just judged again, for what that run could not show.
    fn look_closer(&mut self, solution: &Program, judgement: &mut Judgement) -> Result {
        if is_metered(&self.problem.settings) && judgement.is_clean() {
            let time = roomy_limits(&self.problem.settings).time;
            let limits = Limits { time, counts_allocated: true, ..solution.limits };
            let Run { outcome, fault, .. } = self.run(solution, limits, &judgement.input)?;
            judgement.usage.peak_bytes = judgement.usage.peak_bytes.max(outcome.usage.peak_bytes);
            if let Some(fault) = fault.filter(|it| it.verdict == Verdict::MemoryLimit) {
                judgement.ruling = fault;
            }
        }
        // Before a deadline there is no time to make a faster build.
        let time = self.runner.deadline.map_or(judgement.usage.cpu_time, |_| Duration::ZERO);
        let Some(mut checked) = self.programs.audit(self.problem, solution, time)? else {
            return Ok(());
        };
        // A failure may be a loop or a recursion with no end, which is not worth a long wait.
        let limits = match judgement.ruling.verdict {
            Verdict::Accepted | Verdict::Ran | Verdict::WrongAnswer => checked.limits,
            Verdict::TimeLimit => Limits { time: solution.limits.time / 4, ..checked.limits },
            _ => Limits { memory_bytes: solution.limits.memory_bytes, ..checked.limits },
        };
        let mut run = self.run(checked, limits, &judgement.input)?;
        // Unoptimised code needs many times the stack and the time, and may stop short of an overflow.
        let is_cut = matches!(run.outcome.ending, Ending::OutOfStack | Ending::OutOfTime);
        if is_cut && judgement.is_clean() && self.runner.deadline.is_none() {
            let optimised = self.programs.audit(self.problem, solution, limits.time)?;
            if let Some(optimised) = optimised.filter(|it| it.build != checked.build) {
                (checked, run) = (optimised, self.run(optimised, limits, &judgement.input)?);
            }
        }
        let Run { outcome, said, fault } = run;
        judgement.audit = Audit::new(&judgement.stderr, &checked.trace(&outcome.stderr));
        if judgement.is_clean() {
            classify::take_in_audit(judgement, &outcome);
        } else if fault.is_none() && judgement.ruling.verdict == Verdict::WrongAnswer {
            let ruling = self.rule_on(&said, judgement.answer.as_deref())?;
            judgement.audit.is_accepted = ruling.verdict == Verdict::Accepted;
        }
        Ok(())
    }

    fn run(&mut self, solution: &Program, limits: Limits, input: &[u8]) -> Result<Run> {
        let folder = Some(self.runner.empty_folder(OWN_FOLDER)?);
        let launch = Launch { limits, folder, ..solution.launch(&[]) };
        let mut run = match self.programs.get(Role::Interactor) {
            Some(interactor) => {
                self.runner.write(OUTPUT, b"")?;
                let talk = self.runner.dialogue(launch, interactor.launch(&TESTLIB_ARGUMENTS))?;
                let fault = classify::dialogue_fault(&talk, limits, interactor);
                Run { outcome: talk.solution, said: Said::Dialogue(talk.transcript), fault }
            }
            None => self.run_alone(launch, input)?,
        };
        if let Some(fault) = &mut run.fault {
            let settings = &self.problem.settings;
            fault.advice.extend(classify::rule_of_site(&run.outcome, limits, settings));
        }
        Ok(run)
    }

    pub fn generate(&mut self, seed: u64, size: u64) -> Result<Printed> {
        let generator = self.programs.get(Role::Generator).ok_or("the generator is missing")?;
        self.ask(generator, &[&seed.to_string(), &size.to_string()], None)
    }

    /// Judges the solution on `input`, whose answer is the brute force's.
    pub fn against_brute(&mut self, input: &[u8]) -> Result<Judgement> {
        let brute = self.programs.get(Role::Brute);
        match brute.map(|brute| self.ask(brute, &[], Some(input))).transpose()? {
            Some(Ok(answer)) => self.case((input, Some(&answer))),
            Some(Err(broke)) => Ok(Judgement { input: input.into(), ..broke }),
            None if self.programs.get(Role::Interactor).is_some() => self.case((input, None)),
            // The checker has to do without one.
            None => self.case((input, Some(b""))),
        }
    }

    fn ask(&mut self, helper: &Program, args: &[&str], input: Option<&[u8]>) -> Result<Printed> {
        input.map_or(Ok(()), |input| self.runner.write(INPUT, input))?;
        let outcome = self.runner.run(helper.launch(args), input.map(|_| INPUT), OUTPUT)?;
        Ok(match classify::breakdown(helper, &outcome) {
            Some(breakdown) => Err(Judgement::unrun(breakdown)),
            // As it would be read back from a saved case.
            None => Ok(text::decode(self.runner.read(OUTPUT)?).at(&helper.source)?),
        })
    }

    fn run_alone(&mut self, launch: Launch, input: &[u8]) -> Result<Run> {
        let Settings { input_file, output_file, .. } = &self.problem.settings;
        let in_own_folder = |file: &String| format!("{OWN_FOLDER}/{file}");
        let limits = launch.limits;
        if let Some(file) = input_file {
            self.runner.write(&in_own_folder(file), input)?;
        }
        let outcome = self.runner.run(launch, input_file.is_none().then_some(INPUT), OUTPUT)?;
        let mut fault = classify::fault(&outcome, limits);
        if let Some(file) = output_file {
            let written = self.runner.path(&in_own_folder(file));
            if written.is_file() {
                files::rename(&written, &self.runner.path(OUTPUT)).at(&written)?;
            } else {
                let reason = format!("wrote no {file}, which is this problem's `output-file`");
                fault.get_or_insert(Ruling::new(Verdict::WrongAnswer, reason));
            }
        }
        let said = Said::Output(text::with_line_feeds(self.runner.read(OUTPUT)?));
        Ok(Run { outcome, said, fault })
    }

    /// Rules on a solution that has ended well.
    fn rule_on(&mut self, said: &Said, answer: Option<&[u8]>) -> Result<Ruling> {
        let Settings { compare: comparison, tolerance, .. } = self.problem.settings;
        let unjudged = |why| Ruling::new(Verdict::Ran, format!("not compared, as {why}"));
        let accepted = Ruling::new(Verdict::Accepted, "");
        Ok(match (said, answer, self.programs.get(Role::Checker)) {
            _ if comparison == Comparison::None => unjudged("`compare` is \"none\""),
            (Said::Output(_), None, None) => unjudged("the case has no answer"),
            (Said::Output(_), None, Some(_)) => {
                unjudged("the case has no answer; an empty one will do, if the checker reads none")
            }
            (_, _, Some(checker)) => self.consult(checker)?,
            (Said::Dialogue(_), _, None) => accepted,
            (Said::Output(output), Some(answer), None) => {
                let difference = Rules { comparison, tolerance }.difference(output, answer);
                difference.map_or(accepted, |(reason, marks)| Ruling {
                    marks: Some(marks),
                    ..Ruling::new(Verdict::WrongAnswer, reason)
                })
            }
        })
    }

    fn consult(&mut self, checker: &Program) -> Result<Ruling> {
        let mut outcome = self.runner.run(checker.launch(&TESTLIB_ARGUMENTS), None, REMARKS)?;
        // A checker written in haste gives its reasons on stdout.
        outcome.stderr.insert_str(0, &String::from_utf8_lossy(&self.runner.read(REMARKS)?));
        Ok(classify::objection(checker, &outcome).unwrap_or_else(|| Ruling {
            remarks: checker.trace(&outcome.stderr),
            ..Ruling::new(Verdict::Accepted, "the checker accepts the output")
        }))
    }
}
