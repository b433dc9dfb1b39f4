//! The ways in which a Rust program is compiled, and which of them a command needs.

use crate::workspace::Settings;

/// The `cfg` that some online judges set.
pub const ONLINE: &str = "ONLINE_JUDGE";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Every build that a verdict rests on.
    Judge,
    /// Those that the problem's online judge may make.
    Submitted,
    /// One build, with overflow checks and debug assertions.
    Checked,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Build {
    pub kind: Kind,
    pub sets_online_judge: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Submitted,
    #[default]
    Checked,
    /// Checked too, and run after the submitted build for its panics. Its speed counts for nothing.
    Audit,
    OptimisedAudit,
}

impl Profile {
    /// Those of the bundle `text`, with the main one first.
    pub(super) fn builds(self, settings: &Settings, text: &str) -> Vec<Build> {
        let kinds: &[Kind] = match self {
            Profile::Checked => return vec![Build::default()],
            Profile::Judge if settings.checked => &[Kind::Submitted, Kind::Audit],
            Profile::Judge | Profile::Submitted => &[Kind::Submitted],
        };
        let ways = match settings.site().sets_online_judge {
            _ if !text.contains(ONLINE) => vec![false],
            Some(is_set) => vec![is_set],
            None => vec![true, false],
        };
        let of_way =
            |sets_online_judge| kinds.iter().map(move |&kind| Build { kind, sets_online_judge });
        ways.into_iter().flat_map(of_way).collect()
    }
}

impl Build {
    /// What the name of the shelf for such builds ends with, and their flags.
    pub(super) fn recipe(self) -> (&'static str, Vec<&'static str>) {
        let checked = |effort| vec![effort, "-Coverflow-checks", "-Cdebug-assertions"];
        let (suffix, mut flags) = match self.kind {
            Kind::Submitted => ("", vec!["-O"]),
            Kind::Checked | Kind::OptimisedAudit => ("-checked", checked("-O")),
            Kind::Audit => ("-audit", checked("-Ccodegen-units=1")),
        };
        flags.extend(self.sets_online_judge.then_some("--cfg=ONLINE_JUDGE"));
        (suffix, flags)
    }
}
