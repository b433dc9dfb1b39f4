//! The names that a new problem may have.

use crate::files;
use crate::workspace::Workspace;
use crate::Result;

const MAX_LENGTH: usize = 64;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
const CARGO: &str = "alloc build core deps examples incremental proc-macro std test";
const WINDOWS: &str = "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
const TOOLS: &str = "bundler cp-bundle cp-judge judge snippets";

/// Whether a new problem may be called `name`.
pub fn check_free(workspace: &Workspace, name: &str) -> Result {
    let refuse = |why: &str| Err(format!("a problem cannot be called {name:?}: {why}").into());
    if !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    {
        return refuse("start with a letter, and use only ASCII letters, digits, `-` and `_`");
    }
    if name.len() > MAX_LENGTH {
        return refuse(&format!("it is longer than {MAX_LENGTH} characters"));
    }
    let snippets = files::list(&workspace.root.join("snippets/src"))?;
    let snippets: Vec<_> = snippets.iter().map(|p| files::name(&p.with_extension(""))).collect();
    let lock = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let dependencies: Vec<_> = (lock.split("[[package]]"))
        .filter(|package| package.contains("\nsource = "))
        .filter_map(|package| package.split('"').nth(1))
        .collect();
    // Some file systems ignore case, and rustc reads `-` as `_`.
    let fold = |name: &str| name.to_ascii_lowercase().replace('_', "-");
    for (taken, why) in [
        (KEYWORDS, "it is a Rust keyword"),
        (CARGO, "Cargo reserves that name"),
        (WINDOWS, "Windows reserves that name"),
        (TOOLS, "a tool has that name"),
        (&snippets.join(" "), "a snippet has that name"),
        (&dependencies.join(" "), "a dependency has that name"),
        (&workspace.problem_names()?.join(" "), "a problem has that name"),
    ] {
        if taken.split(' ').any(|taken| fold(taken) == fold(name)) {
            return refuse(why);
        }
    }
    Ok(())
}
