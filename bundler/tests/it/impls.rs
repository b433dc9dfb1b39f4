//! Impls, which no word need name: without one, a method may fall back on another.

use crate::project::{assert_faithful, program};

/// `show` gives 0 for whatever has no impl of its own.
const SHOW: &str = "pub trait Show: Sized { fn show(self) -> u8 { 0 } } impl<T> Show for &T {}";

#[test]
fn impls_stay_although_their_headers_seem_to_name_a_dead_type() {
    assert_faithful(&program(
        r#"use snippets::show::Show;
        fn main() {
            let boxed: Box<dyn Iterator<Item = u8>> = Box::new(0..1);
            print!("{:?}", [(1..4).show(), [1u8; 2].show(), (1u8, 1u8).show(), boxed.show()])
        }"#,
        "pub struct Range;
        pub mod show { pub trait Show: Sized { fn show(self) -> u8 { 0 } } impl<T> Show for &T {} }
        mod hidden { use {crate::*, std::ops::Range}; impl show::Show for Range<i32> { fn show(self) -> u8 { 1 } } }
        mod namesakes {
            struct Item;
            type Twice<Item> = (Item, Item);
            impl crate::show::Show for Twice<u8> { fn show(self) -> u8 { 3 } }
            impl crate::show::Show for Box<dyn Iterator<Item = u8>> { fn show(self) -> u8 { 4 } }
        }
        mod sized {
            struct Pair;
            impl Pair { const LEN: usize = 2; }
            impl crate::show::Show for [u8; Pair::LEN] { fn show(self) -> u8 { 2 } }
        }",
    ));
}

#[test]
fn impls_stay_that_come_by_way_of_two_macros() {
    assert_faithful(&program(
        "fn main() { let _guards = (snippets::Made, snippets::Written); println!() }",
        r#"macro_rules! declare { ($name:ident) => { pub struct $name; }; }
        declare!(Made);
        mod log {
            struct Log;
            impl Log { fn say() { print!("made ") } }
            macro_rules! on_drop { ($of:ty, $log:ty) => { impl Drop for $of { fn drop(&mut self) { <$log>::say() } } }; }
            on_drop!(crate::Made, Log);
        }
        pub struct Written;
        macro_rules! define { ($name:ident) => {
            macro_rules! $name { () => { impl Drop for crate::Written { fn drop(&mut self) { print!("written") } } }; }
        }; }
        define!(guard);
        mod guarded { guard!(); }"#,
    ));
}

#[test]
fn an_impl_stays_whose_type_a_macro_gives() {
    assert_faithful(&program(
        r#"use snippets::Show; fn main() { print!("{}", 1u8.show()) }"#,
        "pub trait Show: Sized { fn show(self) -> u8 { 0 } }
        impl<T> Show for &T {}
        struct Small;
        macro_rules! storage { (Small) => { u8 }; }
        impl Show for storage!(Small) { fn show(self) -> u8 { 1 } }",
    ));
}

#[test]
fn an_impl_stays_for_a_type_that_only_inference_chooses() {
    assert_faithful(&program(
        r#"use snippets::Show; fn main() { print!("{}", None.show()) }"#,
        &format!(
            "{SHOW} mod far {{
                pub struct Far;
                impl crate::Show for Option<Far> {{ fn show(self) -> u8 {{ 1 }} }}
            }}"
        ),
    ));
}

#[test]
fn an_as_ref_stays_whose_target_only_inference_chooses() {
    assert_faithful(&program(
        r#"fn main() { print!("{}", std::mem::ManuallyDrop::new(snippets::one()).as_ref().is_some()) }"#,
        "pub fn one() -> Option<u8> { Some(1) }
        mod far {
            pub struct Far;
            impl Far { pub fn is_some(&self) -> bool { false } }
            impl AsRef<Far> for std::mem::ManuallyDrop<Option<u8>> { fn as_ref(&self) -> &Far { &Far } }
        }",
    ));
}

#[test]
fn an_impl_stays_whatever_brings_the_name_of_its_type() {
    for import in [
        "use crate::ranges::Range;",
        "use crate::ranges::*;",
        "use std::ops::*; #[cfg(any())] struct Range;",
        "macro_rules! import { ($m:ident) => { use std::$m::*; }; } import!(ops);",
        "macro_rules! alias { ($it:ident) => { type $it<T> = std::ops::$it<T>; }; } alias!(Range);",
    ] {
        assert_faithful(&program(
            r#"use snippets::Show; fn main() { print!("{}", (1..4).show()) }"#,
            &format!(
                "{SHOW} pub mod own {{ pub struct Range; }} mod ranges {{ pub use std::ops::*; }}
                mod far {{ {import} impl crate::Show for Range<i32> {{ fn show(self) -> u8 {{ 1 }} }} }}"
            ),
        ));
    }
}

#[test]
fn an_impl_stays_wherever_it_is_written() {
    for place in [
        "fn f() { assert!({ IMPL true }) }",
        "thread_local! { static A: () = { IMPL }; }",
        "macro_rules! make { () => {{ IMPL }}; } const A: () = make!();",
        "struct A; macro_rules! make { ($body:tt) => { impl A $body IMPL }; } make!({});",
    ] {
        let place = place.replace("IMPL", "impl crate::Show for u8 { fn show(self) -> u8 { 1 } }");
        assert_faithful(&program(
            r#"use snippets::Show; fn main() { print!("{}", 1u8.show()) }"#,
            &format!("{SHOW} mod far {{ {place} }}"),
        ));
    }
}

#[test]
fn what_only_a_header_or_one_of_std_s_macros_holds_stays() {
    assert_faithful(&program(
        r#"fn main() { print!("{}", snippets::get([1, 2])) }"#,
        "pub trait Pair {}
        const fn len() -> usize { 2 }
        impl Pair for [u8; len()] {}
        const fn other_len() -> usize { 3 }
        macro_rules! other_len { () => { other_len() }; }
        impl Pair for u8 where [u8; other_len!()]: Sized {}
        thread_local! { static ONE: u8 = 1; }
        pub fn get(_: impl Pair) -> u8 { ONE.with(|it| *it) }",
    ));
}

#[test]
fn a_parameter_with_an_attribute_is_no_type_of_its_name() {
    assert_faithful(&program(
        r#"use snippets::traits::*; fn main() { print!("{}", (&&1u8).rank()) }"#,
        "pub mod traits {
            pub trait Near { fn rank(&self) -> u8; }
            pub trait Far { fn rank(&self) -> u8 { 2 } } impl Far for u8 {}
        }
        mod all {
            struct Item;
            impl<#[allow(warnings)] Item> crate::traits::Near for &Item { fn rank(&self) -> u8 { 1 } }
        }",
    ));
}

#[test]
fn a_macro_may_be_given_the_keyword_of_an_impl() {
    for (rule, call) in [
        ("($($head:tt)*) => { $($head)* BODY }", "impl Drop for crate::a::Guard"),
        ("($word:tt, $of:ty) => { $word Drop for $of BODY }", "impl, crate::a::Guard"),
    ] {
        let rule = rule.replace("BODY", r#"{ fn drop(&mut self) { print!("gone") } }"#);
        assert_faithful(&program(
            "fn main() { let _guard = snippets::a::Guard; }",
            &format!(
                "pub mod a {{ pub struct Guard; }} mod b {{ macro_rules! make {{ {rule} }} make!({call}); }}"
            ),
        ));
    }
}
