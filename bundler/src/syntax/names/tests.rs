use super::Names;
use crate::syntax::{Code, Outline};

/// The items that `path` may mean at the root of `source`.
fn meanings(source: &str, path: &str) -> Vec<String> {
    let code = Code::sample(&format!("{source} fn site() {{ START; {path} }}"));
    let outline = Outline::new(&code);
    let at = code.find("START") + ["START", ";"].len();
    let found = Names::new(&outline).resolve(&code.path_at(at), at);
    found.items().map(|id| code.joined(outline[id].span)).collect()
}

#[test]
fn follows_aliases_and_globs_that_go_in_a_circle() {
    let source = "use b::g as h; mod a { pub use super::b::*; pub fn f() {} }
        mod b { pub use crate::a::{*, f as g}; }";
    assert_eq!(meanings(source, "h"), ["pub fn f() {}"]);
    assert_eq!(meanings(source, "a::g"), ["pub fn f() {}"]);
    assert!(meanings(source, "a::absent").is_empty());
}

#[test]
fn a_glob_shows_private_items_only_from_within() {
    let source = "use a::*; struct Outer; mod a { struct Hidden; pub use super::*; }";
    assert!(meanings(source, "Hidden").is_empty());
    assert_eq!(meanings(source, "a::Outer"), ["struct Outer;"]);
}

#[test]
fn keeps_every_meaning_that_a_judge_may_choose() {
    let source = "#[cfg(unix)] const N: u8 = 1; #[cfg(windows)] const N: u8 = 2; make!(N);";
    assert_eq!(meanings(source, "N").len(), 3);
}
