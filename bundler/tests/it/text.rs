//! Literals, comments, names and files in every form.

use crate::project::assert_faithful;

const FORMS: &str = r####"
//- main.rs
fn main() {
    println!("{:?}", snippets::글::all());
    println!("{:?} {}", "snippets::lost
  // own", snippets::글::r#fn(&['x']));
}
//- lib/lib.rs
pub mod 글 {
    /*! spare /* nested */ } */
    /**/ /***/ //// plain "
    /** spare */
    #[doc = "spare"]
    pub fn all() -> impl std::fmt::Debug {
        let chars = ('"', '\'', '\\', '}', '\u{7d}', '한', b'\'', b'{');
        let strings = ("\\", "\" /* ", r"\", r##""# crate::x"##, b"\"}", br#"""#, c"c", cr"\");
        let numbers = (1., 1.0e-3f32, 0x1e-1, (1..3).len(), ((1, 2), 3).0.1);
        (chars, strings, numbers, "first  

    /// third
#[cfg(test)] \
        last")
    }
    pub fn unused<'a>(_: &'a u8) -> char { 'a' }
    pub fn r#fn<'b>(list: &'b [char]) -> char { 'b: { break 'b list[0].max('b') } }
}
"####;

#[test]
fn every_literal_and_comment_form() {
    assert_faithful(FORMS);
}

#[test]
fn files_as_editors_save_them_give_the_same_bundle() {
    let saved = FORMS.replace(".rs\n", ".rs\n\u{feff}#!/bin/run \"it's /*\n").replace('\n', "\r\n");
    let plain = FORMS.replace(".rs\n", ".rs\n\n");
    assert_eq!(assert_faithful(saved.trim_end()), assert_faithful(&plain));
}

#[test]
fn a_last_line_that_is_a_comment_swallows_nothing() {
    assert_faithful(
        r#"
//- main.rs
#![allow(non_snake_case)]
fn main() { let X = snippets::a::A; println!("{X}"); } // end//- lib/lib.rs
pub mod a; // end//- lib/a.rs
pub const A: u8 = 1; // kept
pub const UNUSED: u8 = 2;
// end"#,
    );
}
