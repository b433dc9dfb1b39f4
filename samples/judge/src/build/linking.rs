//! The crates that a bundle leaves out: linking Cargo's build of them, and whether a judge has them.

use crate::wire::Wire;
use crate::workspace::cache::Input;
use crate::workspace::site::Site;
use bundler::{Bundle, LeftOut, Reason};
use std::path::PathBuf;

#[derive(Clone)]
pub struct Links {
    /// For rustc.
    pub flags: Vec<String>,
    /// Why the online judge would refuse the bundle, if it is known to lack a crate.
    pub refusal: Option<String>,
}

record!(Links: flags, refusal);

impl Links {
    /// With a warning for each crate that `site` may or may not have.
    pub fn of(bundle: &Bundle, site: Site) -> (Self, Vec<String>) {
        let is_lacking = |it: &&LeftOut| match site.has_crates {
            Some(true) => matches!(it.reason, Reason::NotPlain(_)),
            known => known.is_some(),
        };
        let refusal =
            bundle.left_out.iter().find(is_lacking).map(|LeftOut { name, reason, .. }| {
                let cure = match (reason, site.has_crates) {
                    (Reason::Asked, _) => "take it off the `leave-out` setting",
                    (_, Some(true)) => {
                        "make it plain, or list it in `leave-out` if the judge does have it"
                    }
                    _ => "make it plain, or do without it",
                };
                format!("{} has no crate `{name}`, which is left out: {reason}; {cure}", site.name)
            });
        let doubts = bundle.left_out.iter().filter(|_| site.has_crates.is_none()).map(|it| {
            format!("the judge must have `{}`, which is left out: {}", it.name, it.reason)
        });
        let warnings = doubts.chain(refusal.clone()).collect();
        (Self { flags: bundle.link_flags.clone(), refusal }, warnings)
    }

    /// The files that are linked, as they are now.
    pub fn inputs(&self) -> Vec<Input> {
        let files =
            self.flags.iter().filter_map(|it| it.strip_prefix("--extern=")?.split_once('='));
        files.map(|(_, file)| Input::read(PathBuf::from(file))).collect()
    }
}
