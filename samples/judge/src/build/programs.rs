//! The programs of one problem.
//!
//! The solution's checked build is optimised only once that is worth the wait. Without optimisation
//! it compiles in half the time, and a sample runs as soon.

use super::profile::{Build, Kind};
use super::{rust, Program};
use crate::workspace::{Problem, Role};
use crate::Result;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// About how long the optimised build takes to make.
const COMPILING: Duration = Duration::from_secs(1);
/// About how many times as long as the submitted build the plain one runs.
const SLOWDOWN: u32 = 20;

pub struct Programs {
    /// The solution's main build comes first.
    all: Vec<Program>,
    /// Without `ONLINE_JUDGE`, and with it.
    optimised: [OnceLock<Result<Program>>; 2],
    /// How long the plain checked builds would have taken on all the cases so far.
    spent: Mutex<Duration>,
}

impl Programs {
    pub(super) fn new(all: Vec<Program>) -> Self {
        Self { all, optimised: Default::default(), spent: Mutex::default() }
    }

    pub fn get(&self, role: Role) -> Option<&Program> {
        self.all.iter().find(|program| program.role == role)
    }

    pub fn solution(&self) -> &Program {
        &self.all[0]
    }

    /// A second build that has to pass, if it is not known how the judge builds.
    pub fn other_way(&self) -> Option<&Program> {
        self.all[1..].iter().find(|it| it.build.kind == Kind::Submitted)
    }

    /// The checked build that goes with `solution`, for a case on which that took `time` on the CPU.
    pub fn audit(
        &self,
        problem: &Problem,
        solution: &Program,
        time: Duration,
    ) -> Result<Option<&Program>> {
        let build = |kind| Build { kind, ..solution.build };
        let plain = self.all.iter().find(|it| it.build == build(Kind::Audit));
        let mut spent = self.spent.lock().unwrap();
        *spent += time * SLOWDOWN;
        if plain.is_none() || *spent < COMPILING {
            return Ok(plain);
        }
        let optimise = || {
            rust::one_build(problem, solution.role, build(Kind::OptimisedAudit), solution.bundle())
        };
        let optimised = &self.optimised[usize::from(solution.build.sets_online_judge)];
        optimised.get_or_init(optimise).as_ref().map(Some).map_err(Clone::clone)
    }

    /// Every file that went into their bundles.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.all.iter().flat_map(|it| &it.submission).flat_map(|bundle| &bundle.inputs)
    }
}
