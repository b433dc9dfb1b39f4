//! The flags that a Rust program is compiled with.

use crate::workspace::role::Role;
use crate::workspace::site::Site;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the problem's online judge builds.
    Judge,
    /// With overflow checks and debug assertions.
    Checked,
    /// With `-O` alone, as most judges build.
    Plain,
}

impl Profile {
    pub fn new(checked: bool) -> Self {
        if checked {
            Profile::Checked
        } else {
            Profile::Judge
        }
    }

    pub(super) fn flags(self, url: &str) -> &'static [&'static str] {
        match self {
            Profile::Checked => &["-O", "-Coverflow-checks", "-Cdebug-assertions"],
            Profile::Judge if Site::of(url).is_none_or(|site| site.sets_online_judge) => {
                &["-O", "--cfg", "ONLINE_JUDGE"]
            }
            Profile::Judge | Profile::Plain => &["-O"],
        }
    }

    /// The name under which a problem's cache keeps such builds.
    pub(super) fn shelf(self, role: Role) -> String {
        match self {
            Profile::Judge => role.name().into(),
            Profile::Checked => format!("{}-checked", role.name()),
            Profile::Plain => format!("{}-plain", role.name()),
        }
    }

    /// A warning, if `source` may depend on a flag that is only a guess.
    pub(super) fn doubt(self, url: &str, source: &str) -> Option<String> {
        let is_guess = self == Profile::Judge && Site::of(url).is_none();
        (is_guess && source.contains("ONLINE_JUDGE")).then(|| {
            "ONLINE_JUDGE is set here, but only Codeforces is known to set it, and `url` names no \
             judge that we know"
                .into()
        })
    }
}
