//! The line that ends a bundle, by which it is told from a file that somebody wrote.

use crate::load::{LIBRARY_OPENING, as_rustc_reads};
use crate::syntax::{Code, CrateId, Pos};
use std::path::Path;

const OPENING: &str = "// Bundled by cp-bundle for Rust edition ";

/// `program` and its mark. The mark comes last, so that the solution keeps its line numbers.
pub fn marked(program: &str, edition: &str) -> String {
    let line_end = if program.ends_with('\n') { "" } else { "\n" };
    format!("{program}{line_end}{OPENING}{edition} (checksum {:08x}).\n", checksum(program))
}

/// Whether `text` is a bundle that nobody has edited, so that replacing it by `new` loses nothing.
pub fn is_untouched(text: &str, new: &str) -> bool {
    let text = as_rustc_reads(text);
    let is_new_but_for_mark = program_of(new).is_some_and(|it| it.trim_end() == text.trim_end());
    let is_intact = |(program, edition)| marked(program, edition).trim_end() == text.trim_end();
    text.is_empty() || is_new_but_for_mark || split(&text).is_some_and(is_intact)
}

/// What the bundle of the text `solution` will be if it needs the same library code as the `earlier`
/// bundle, and no change itself. That takes no time, so compiling can begin while the bundler works.
pub fn forecast(solution: &str, earlier: &str) -> Option<String> {
    let (program, edition) = split(earlier)?;
    let libraries =
        program.rfind(&format!("\n\n{LIBRARY_OPENING} ")).map_or("\n", |at| &program[at..]);
    Some(marked(&[as_rustc_reads(solution).trim_end(), libraries].concat(), edition))
}

/// A bundle without its mark.
pub fn program_of(text: &str) -> Option<&str> {
    split(text).map(|(program, _)| program)
}

/// The program before the last mark, and the edition in that mark.
fn split(text: &str) -> Option<(&str, &str)> {
    let (program, mark) = text.rsplit_once(OPENING)?;
    Some((program, mark.split_once(' ')?.0))
}

/// FNV-1a, of all but the style of line ends and the last blanks, which editors change unasked.
fn checksum(program: &str) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    let bytes = program.trim_end().bytes().filter(|&byte| byte != b'\r');
    bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
}

/// The first release wrote no mark. Its bundles end in a library's module, which is not indented. So do
/// its pasted blocks, but their modules have a name and an import of their own.
pub fn is_unmarked_bundle(text: &str) -> bool {
    let Some((above, library)) = text.rsplit_once(&format!("\n{LIBRARY_OPENING} ")) else {
        return false;
    };
    let Some((name, body)) = library.split_once(" {") else { return false };
    let mut lines_above = above.trim_end().lines().rev();
    let is_pasted = name.starts_with("pasted_")
        || lines_above.next().is_some_and(|line| line.starts_with(&format!("use {name}::")))
            && lines_above.next() == Some("#[allow(unused_imports)]");
    let is_indented =
        body.starts_with([' ', '\t']) || body.starts_with("\n ") || body.starts_with("\n\t");
    !is_pasted && !is_indented && is_one_block(&format!("{{{body}"))
}

/// Whether nothing, not even a comment, follows the group that `text` starts with.
fn is_one_block(text: &str) -> bool {
    Code::parse(text.into(), Path::new(""), CrateId::SOLUTION).is_ok_and(|code| {
        let (close, end) = (code.partner(Pos::FIRST), code.end());
        close + 1 == end && code[close].after().is_empty() && code[end].before().trim().is_empty()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "fn main() { snippets::f() }\n";
    const LIBRARY: &str = "\n#[allow(unused, warnings)]\nmod snippets {\npub fn f() { '}'; }\n}\n";
    const PASTED: &str = "#[allow(unused_imports)]\nuse pasted_dsu::dsu;\n\n\
        #[allow(unused, warnings)]\nmod pasted_dsu {\npub mod dsu {}\n}\n";

    fn loses_nothing(text: &str) -> bool {
        is_untouched(text, &marked("fn main() { new() }", "2021"))
    }

    fn may_replace(text: &str) -> bool {
        loses_nothing(text) || is_unmarked_bundle(text)
    }

    #[test]
    fn the_mark_is_a_line_of_its_own_with_the_edition() {
        // FNV-1a's published value for "a".
        let expected = "a\n// Bundled by cp-bundle for Rust edition 2024 (checksum e40c292c).\n";
        assert_eq!([marked("a", "2024"), marked("a\n", "2024")], [expected; 2]);
    }

    #[test]
    fn a_forecast_is_the_new_solution_with_the_earlier_library() {
        let edited = "\u{feff}fn main() {\r\n    snippets::f();\r\n} // New.\r\n\r\n";
        let plain = "fn main() {\n    snippets::f();\n} // New.\n";
        for library in [LIBRARY, ""] {
            let earlier = marked(&[MAIN, library].concat(), "2024");
            assert_eq!(
                forecast(edited, &earlier),
                Some(marked(&[plain, library].concat(), "2024"))
            );
        }
        assert_eq!(forecast(edited, MAIN), None);
    }

    #[test]
    fn a_bundle_is_ours_until_it_is_edited() {
        let bundle = marked(&[MAIN, PASTED].concat(), "2018");
        assert!(loses_nothing(&bundle));
        assert!(may_replace(&format!("\u{feff}{}", bundle.replace('\n', "\r\n").trim_end())));
        assert!(!may_replace(&bundle.replace("f()", "g()")));
        assert!(!may_replace(&marked(r#"const A: &str = "a";"#, "2021").replace("a\"", "a \"")));
        assert!(!may_replace(&format!("fn mine() {{}}\n{bundle}")));
        assert!(!may_replace(&format!("{bundle}// My notes.\n")));
    }

    #[test]
    fn an_unmarked_bundle_is_told_from_a_file_with_a_pasted_block() {
        assert!(may_replace(&[MAIN, LIBRARY].concat()));
        assert!(!loses_nothing(&[MAIN, LIBRARY].concat()));
        assert!(may_replace(&[MAIN, PASTED, LIBRARY].concat()));
        assert!(may_replace("fn main() { new() }\n"));
        let renamed = PASTED.replace("pasted_dsu", "library");
        let indented = LIBRARY.replace("\npub", "\n    pub");
        for mine in [
            [MAIN, "", ""],
            [MAIN, PASTED, ""],
            [PASTED, MAIN, ""],
            [MAIN, &renamed, ""],
            [MAIN, &indented, ""],
            [MAIN, LIBRARY, PASTED],
            [MAIN, LIBRARY, "fn mine() {}\n"],
            [MAIN, LIBRARY, "// My notes {}\n"],
        ] {
            assert!(!may_replace(&mine.concat()), "{mine:?}");
        }
    }
}
