//! The checked build of a solution, which is optimised only once that is worth the wait.
//!
//! Without optimisation it compiles in half the time, and a sample runs as soon.

use super::profile::{Build, Kind};
use super::{rust, Program};
use crate::workspace::problem::Problem;
use crate::Result;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// About how long the optimised build takes to make.
const COMPILING: Duration = Duration::from_secs(1);
/// About how many times as long as the submitted build the plain one runs.
const SLOWDOWN: u32 = 20;

pub struct Auditor {
    pub(super) plain: Program,
    optimised: OnceLock<Result<Program>>,
    /// How long the plain build would have taken on all the cases so far.
    spent: Mutex<Duration>,
}

impl Auditor {
    pub(super) fn new(plain: Program) -> Self {
        Self { plain, optimised: OnceLock::new(), spent: Mutex::default() }
    }

    /// The program for a case on which the submitted build took `time` on the CPU.
    pub fn program(&self, problem: &Problem, time: Duration) -> Result<&Program> {
        let mut spent = self.spent.lock().unwrap();
        *spent += time * SLOWDOWN;
        if *spent < COMPILING {
            return Ok(&self.plain);
        }
        let build = Build { kind: Kind::OptimisedAudit, ..self.plain.build };
        let optimise = || rust::one_build(problem, self.plain.role, build, self.plain.bundle());
        self.optimised.get_or_init(optimise).as_ref().map_err(Clone::clone)
    }
}
