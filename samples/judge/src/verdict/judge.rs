//! Runs the programs of one case: the solution, and its interactor or checker.

use super::compare::Rules;
use super::{classify, Audit, Judgement, Printed, Ruling, Said, Verdict};
use crate::build::{roomy_limits, Program, Programs};
use crate::process::{Ending, Launch, Limits, Outcome, Runner, ANSWER, INPUT, OUTPUT, REMARKS};
use crate::workspace::{Comparison, Problem, Role, Settings};
use crate::{files, text, At, Result};
use std::time::Duration;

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

    /// Judges the solution in every build that counts. The usage is the submitted build's.
    pub fn case(&mut self, input: Vec<u8>, answer: Option<Vec<u8>>) -> Result<Judgement> {
        let mut judgement = self.case_with(self.programs.solution(), input, answer)?;
        let Some(plain) = self.programs.other_way() else { return Ok(judgement) };
        let mut way = "with";
        if judgement.is_clean() {
            let second =
                self.case_with(plain, judgement.input.clone(), judgement.answer.clone())?;
            if second.is_clean() {
                return Ok(judgement);
            }
            (way, judgement) = ("without", second);
        }
        let why = "both ways must pass, unless `url` names a judge whose way is known";
        judgement.ruling.advice.push(format!("this is built {way} ONLINE_JUDGE; {why}"));
        Ok(judgement)
    }

    fn case_with(
        &mut self,
        solution: &Program,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> Result<Judgement> {
        self.runner.write(INPUT, &input)?;
        self.runner.write(ANSWER, answer.as_deref().unwrap_or_default())?;
        let Run { outcome, said, fault } = self.run(solution, solution.limits, &input)?;
        let ruling = match fault {
            Some(fault) => fault,
            None => self.rule_on(&said, answer.as_deref())?,
        };
        let (usage, stderr) = (outcome.usage, solution.trace(&outcome.stderr));
        let mut judgement =
            Judgement { ruling, usage, input, answer, said, stderr, audit: Audit::default() };
        self.look_closer(solution, &mut judgement)?;
        Ok(judgement)
    }

    /// Runs the case that was just judged again, for what that run could not show.
    fn look_closer(&mut self, solution: &Program, judgement: &mut Judgement) -> Result {
        if solution.is_metered && judgement.is_clean() {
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
            Some(interactor) => self.converse(launch, interactor)?,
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
    pub fn against_brute(&mut self, input: Vec<u8>) -> Result<Judgement> {
        match self.programs.get(Role::Brute) {
            Some(brute) => match self.ask(brute, &[], Some(&input))? {
                Ok(answer) => self.case(input, Some(answer)),
                Err(ruling) => Ok(Judgement::unrun(ruling, input)),
            },
            None if self.programs.get(Role::Interactor).is_some() => self.case(input, None),
            // The checker has to do without one.
            None => self.case(input, Some(Vec::new())),
        }
    }

    fn ask(&mut self, helper: &Program, args: &[&str], input: Option<&[u8]>) -> Result<Printed> {
        input.map_or(Ok(()), |input| self.runner.write(INPUT, input))?;
        let outcome = self.runner.run(helper.launch(args), input.map(|_| INPUT), OUTPUT)?;
        Ok(match classify::breakdown(helper, &outcome) {
            Some(breakdown) => Err(breakdown),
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

    fn converse(&mut self, solution: Launch, interactor: &Program) -> Result<Run> {
        self.runner.write(OUTPUT, b"")?;
        let (limits, partner) = (solution.limits, interactor.launch(&TESTLIB_ARGUMENTS));
        let dialogue = self.runner.dialogue(solution, partner)?;
        let fault = classify::dialogue_fault(&dialogue, limits, interactor);
        Ok(Run { outcome: dialogue.solution, said: Said::Dialogue(dialogue.transcript), fault })
    }

    /// Rules on a solution that has ended well.
    fn rule_on(&mut self, said: &Said, answer: Option<&[u8]>) -> Result<Ruling> {
        let Settings { compare: comparison, tolerance, .. } = self.problem.settings;
        let objection = match (said, answer, self.programs.get(Role::Checker)) {
            _ if comparison == Comparison::None => {
                Some(Ruling::new(Verdict::Ran, "not compared, as `compare` is \"none\""))
            }
            (Said::Output(_), None, checker) => {
                let hint =
                    checker.map_or("", |_| "; an empty one will do, if the checker reads none");
                let reason = format!("not compared, as the case has no answer{hint}");
                Some(Ruling::new(Verdict::Ran, reason))
            }
            (_, _, Some(checker)) => return self.consult(checker),
            (Said::Dialogue(_), _, None) => None,
            (Said::Output(output), Some(answer), None) => {
                Rules { comparison, tolerance }.difference(output, answer).map(|difference| {
                    let ruling = Ruling::new(Verdict::WrongAnswer, &difference.description);
                    Ruling { difference: Some(difference), ..ruling }
                })
            }
        };
        Ok(objection.unwrap_or(Ruling::new(Verdict::Accepted, "")))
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
