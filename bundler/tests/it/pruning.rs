//! What is unused goes, and nothing that is used does.

use crate::project::{Project, assert_faithful, assert_faithful_with, program};

#[test]
fn a_whole_bundle_is_tidy() {
    let bundle = assert_faithful(
        r#"
//- main.rs
//! The solution comes first.

use snippets::stack::Stack;

fn main() {
    let mut stack = Stack::new();
    stack.push(snippets::math::gcd(12, 18));
    println!("{stack}");
}
//- lib/lib.rs
//! Spare docs.

pub mod math;
pub mod spare;
pub mod stack;
//- lib/spare.rs
pub fn spare() {}
//- lib/math.rs
// Unused things take their comments along.
pub const UNUSED: u32 = 1; // This one too.

/// Spare docs.
#[inline]
pub fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) } // Euclid.
}

#[cfg(test)]
mod spare {}
//- lib/stack.rs
//! Spare docs.

use std::collections::{BTreeMap as Unused, VecDeque};
use std::{cmp::{max as unused_max, min as unused_min}, fmt};
use crate::math::UNUSED;

// A plain comment stays.
/// Spare docs.
pub struct Stack {
    /// Spare docs.
    items: VecDeque<u32>,
}

impl Stack {
    pub fn unused_first(&self) -> Unused<u32, u32> {
        Unused::from([(unused_max(UNUSED, 2), unused_min(1, 2))])
    }

    pub fn new() -> Self {
        Self { items: VecDeque::new() }
    }

    pub fn unused_middle(&self) {}

    pub fn push(&mut self, item: u32) {
        self.items.push_back(item);
    }

    pub fn unused_last(&self) {}
}

impl Stack {
    pub const UNUSED_TOO: u8 = 0;
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.items)
    }
}
"#,
    );
    insta::assert_snapshot!("tidy", bundle);
}

#[test]
fn methods_go_by_use_and_not_by_name() {
    let bundle = assert_faithful(
        r#"
//- main.rs
use snippets::*;
fn main() { println!("{} {}", Left.size(), Size::size(&Right)); }
//- lib/lib.rs
#![allow(dead_code)]
pub struct Left;
pub struct Right;
impl Left { pub fn size(&self) -> &str { "inherent" } }
impl Right { #[allow(dead_code)] pub fn size(&self) -> &str { "unused" } }
pub trait Size {
    fn size(&self) -> &str { "trait" }
    fn unused_required(&self);
    fn unused_provided(&self) {}
}
impl Size for Left { fn unused_required(&self) {} }
impl Size for Right { fn unused_required(&self) {} }
"#,
    );
    assert!(bundle.contains("inherent"));
}

#[test]
fn methods_go_although_an_impl_for_a_std_type_hides_them() {
    assert_faithful(
        r#"
//- main.rs
use snippets::*;
fn main() { let other = u64::from(&Mint(1) + 2); #[cfg(any(unix, windows))] print!("{other}"); println!(); }
//- lib/lib.rs
pub use mint::Mint;
mod mint {
    use std::collections::HashMap as Unused;
    pub struct Mint(pub u32);
    impl Mint { pub fn unused(&self) -> Unused<u8, u8> { unused() } }
    fn unused<T: Default>() -> T { T::default() }
    impl std::ops::Add<u32> for &Mint { type Output = Mint; fn add(self, n: u32) -> Mint { Mint(self.0 + n) } }
    impl From<Mint> for u64 { fn from(mint: Mint) -> u64 { mint.0.into() } }
}
pub mod other { pub fn spare() {} }
"#,
    );
}

#[test]
fn impls_go_with_their_type_or_trait() {
    assert_faithful(
        r#"
//- main.rs
fn main() { let _kept = snippets::kept::Edge(1u8); println!("{}", snippets::other::id()); }
//- lib/lib.rs
pub mod kept {
    pub struct Edge<T>(pub T);
    pub struct T;
    impl<T> Drop for Edge<T> { fn drop(&mut self) { println!("dropped"); } }
    pub trait Unused { fn unused(&self) {} }
    impl<T> Unused for Edge<T> {}
    macro_rules! unused_for { ($($t:ty),*) => { $(impl Unused for $t {})* }; }
    unused_for!(u8, u16);
}
pub mod other {
    pub struct Edge;
    impl Drop for Edge { fn drop(&mut self) { unused_helper() } }
    fn unused_helper() {}
    pub enum UnusedEnum { A }
    pub union UnusedUnion { a: u8 }
    pub type UnusedAlias = UnusedEnum;
    pub static UNUSED: u8 = 0;
    pub fn id() -> u8 { 1 }
}
"#,
    );
}

#[test]
fn what_no_call_shows_still_stays() {
    assert_faithful(
        r#"
//- main.rs
use snippets::*;
fn main() {
    let _guard = Guard;
    let kind = match 2 { LIMIT => "limit", _ => "other" };
    println!("{kind} {:>WIDTH$} {} {}", Level::High as u8, size_of::<Padded>(), <Guard as Has>::Marker::ID);
}
//- lib/lib.rs
pub const LIMIT: u8 = 9;
pub const WIDTH: usize = 4;
pub enum Level { Low, High }
pub struct Padded { pub a: u8, pub b: u64 }
pub struct Guard;
pub enum Marker {}
impl Marker { pub const ID: u8 = 3; }
pub trait Has { type Marker; }
impl Has for Guard { type Marker = Marker; }
pub fn never_called() { impl Drop for Guard { fn drop(&mut self) { println!("dropped"); } } }
"#,
    );
}

#[test]
fn dead_code_that_must_stay_keeps_what_it_calls() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{}", snippets::first()); }
//- lib/lib.rs
struct Helper;
impl Helper { fn get(&self) -> u8 { 2 } fn unused(&self) {} }
macro_rules! constant { ($name:ident = $value:expr) => { pub fn $name() -> u8 { $value } }; }
constant!(first = 1);
constant!(second = Helper.get());
"#,
    );
}

#[test]
fn a_pruned_bundle_that_does_not_compile_is_not_printed() {
    // To rustc, the Kelvin sign is a `K`.
    let project = Project::new(&program(
        r#"fn main() { println!("{}", snippets::used()); }"#,
        "#![allow(warnings)] pub fn used() -> u8 { 1 }
        const K: u8 = 2;
        macro_rules! dead { () => { pub fn dead() -> u8 { \u{212a} } }; }
        dead!();",
    ));
    let (bundle, warnings) = project.run("cp-bundle main.rs --lib lib");
    assert!(warnings.contains("so whole modules were kept"), "{warnings}");
    assert_eq!(bundle, project.quiet("cp-bundle main.rs --lib lib --no-prune"));
    assert_eq!(project.output_of(&bundle, "--edition 2021"), "1\n");
}

#[test]
fn a_trait_that_is_only_imported_keeps_only_its_name() {
    assert_faithful(
        r#"
//- main.rs
#![allow(unused_imports)]
use snippets::{extra::Extra, prelude::Number as _};
fn main() { #[cfg(unix)] print!("unix"); println!("{}", [1, 2].iter().count()); }
//- lib/lib.rs
pub mod prelude { pub use crate::number::Number; }
pub mod extra {
    pub struct UnusedPairs<I>(I);
    pub trait Extra: Iterator + Sized {
        fn unused_pairs(self) -> UnusedPairs<Self> { UnusedPairs(self) }
        fn count(self) -> usize { 0 }
        fn unused_total(self) -> usize;
    }
    impl Extra for std::ops::Range<u8> { fn unused_total(self) -> usize { 0 } }
}
mod number {
    pub trait Number { type Unused; const UNUSED: u8; fn unused(self); }
    impl Number for u8 { type Unused = u8; const UNUSED: u8 = 0; fn unused(self) {} }
}
"#,
    );
}

#[test]
fn a_trait_that_only_a_judge_uses_stays() {
    assert_faithful_with(
        r#"
//- main.rs
#![allow(unused_imports)]
use snippets::Size;
fn main() { #[cfg(ONLINE_JUDGE)] print!("{}", 1u8.size()); println!(); }
//- lib/lib.rs
pub trait Size { fn size(&self) -> u8 { 0 } fn unused(&self) {} }
impl Size for u8 { fn size(&self) -> u8 { 8 } }
"#,
        &["", "--cfg ONLINE_JUDGE"],
    );
}

#[test]
fn a_module_that_only_dead_code_needs_goes_with_all_that_macros_make_in_it() {
    assert_faithful(
        r#"
//- main.rs
fn main() { println!("{}", snippets::sum::plain()); }
//- lib/lib.rs
pub mod sum {
    pub fn plain() -> u32 { 1 }
    pub fn unused() -> u32 { super::residue::unused(super::residue::Unused(1)) }
}
pub mod residue {
    macro_rules! declare { ($name:ident) => { pub struct $name(pub u32); }; }
    declare!(Unused);
    pub fn unused(it: Unused) -> u32 { it.0 }
}
"#,
    );
}

#[test]
fn a_dead_method_that_a_macro_writes_stays_in_its_trait() {
    assert_faithful(
        r#"
//- main.rs
use snippets::*;
fn main() { println!("{}", Sum.zero()); }
//- lib/lib.rs
pub trait Rules { fn zero(&self) -> u8; fn one(&self) -> u8; }
macro_rules! members { ($one:expr) => { fn zero(&self) -> u8 { 0 } fn one(&self) -> u8 { $one } }; }
pub struct Sum;
impl Rules for Sum { members!(1); }
pub struct Unused;
impl Rules for Unused { members!(2); }
"#,
    );
}

/// Each of these lost would leave a program that compiles, and prints something else.
#[test]
fn what_has_a_stand_in_still_stays() {
    assert_faithful(
        r#"
//- main.rs
#![allow(unreachable_patterns)]
use snippets::prelude::*;
trait Size { fn size(&self) -> u8 { 0 } }
impl<T> Size for T {}
struct Shown;
#[automatically_derived]
impl std::fmt::Debug for Shown {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "{}", Bag.size()) }
}
fn limited() -> bool { snippets::import!(); matches!(1, LIMIT) }
fn main() { drop(Bag); println!("{Shown:?} {} {} {:?}", 1.size(), limited(), Some(1)); }
//- lib/lib.rs
pub mod prelude { pub use super::{bag::Bag, shadows::{drop, Some}}; }
pub mod bag { pub struct Bag; }
mod methods { impl super::bag::Bag { pub fn size(&self) -> u8 { 1 } } }
mod local { pub fn never_called() { impl Drop for crate::bag::Bag { fn drop(&mut self) { print!("gone ") } } } }
mod shadows { pub fn drop<T>(_: T) { print!("ours ") } #[derive(Debug)] pub struct Some(pub u8); }
pub mod limits { pub use super::values::LIMIT; }
mod values { pub const LIMIT: u8 = 9; }
#[macro_export] macro_rules! import { () => { use $crate::limits::*; }; }
"#,
    );
}

#[test]
#[cfg(unix)]
fn rustc_is_asked_again_only_if_code_stays_that_it_did_not_follow() {
    use crate::project::TRUST;
    use std::os::unix::fs::PermissionsExt;

    let project = Project::new(
        "//- main.rs\nfn main() { snippets::used() }\n//- count\n#!/bin/sh\necho >>runs\nexec \"$RUSTC\" \"$@\"",
    );
    std::fs::set_permissions(project.root.join("count"), PermissionsExt::from_mode(0o755)).unwrap();
    for (body, runs) in [("", 1), ("#[cfg(elsewhere)] dead();", 2)] {
        project
            .write("lib/lib.rs", format!("pub fn used() {{ {body} }} pub fn dead() {{}}\n{TRUST}"));
        project.write("runs", "");
        let bundle = project.quiet("cp-bundle main.rs --lib lib --rustc ./count");
        assert_eq!((project.read("runs").len(), bundle.contains("fn dead")), (runs, runs == 2));
    }
}

#[test]
fn a_module_stays_that_speaks_to_the_linker() {
    for item in [
        r#"#[link(name = "m")] extern "C" {}"#,
        r#"std::arch::global_asm!("");"#,
        "use std::prelude::v1::global_allocator as heap; #[heap] static A: std::alloc::System = std::alloc::System;",
    ] {
        let library = format!("mod unnamed {{ {item} }} pub fn run() {{}}");
        let project = Project::new(&program("fn main() { snippets::run() }", &library));
        assert!(project.quiet("cp-bundle main.rs --lib lib").contains(item));
    }
}
