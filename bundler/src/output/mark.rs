//! The line that ends a bundle, by which it is told from a file that somebody wrote.

use crate::load::{LIBRARY_OPENING, as_rustc_reads};

const OPENING: &str = "// Bundled by cp-bundle for Rust edition ";

/// `program` and its mark. The mark comes last, so that the solution keeps its line numbers.
pub fn marked(program: &str, edition: &str) -> String {
    let line_end = if program.ends_with('\n') { "" } else { "\n" };
    format!("{program}{line_end}{OPENING}{edition} (checksum {:08x}).\n", checksum(program))
}

/// Whether `text` is a bundle that nobody has edited, so that replacing it loses nothing.
pub fn is_untouched(text: &str) -> bool {
    let text = as_rustc_reads(text);
    let is_intact = |(program, edition)| marked(program, edition).trim_end() == text.trim_end();
    text.is_empty() || split(&text).is_some_and(is_intact)
}

/// What the bundle of the text `solution` will be if it needs the same library code as the `earlier`
/// bundle, and no change itself. That takes no time, so compiling can begin while the bundler works.
pub fn forecast(solution: &str, earlier: &str) -> Option<String> {
    let (program, edition) = split(earlier)?;
    let mut tails = program.match_indices(LIBRARY_OPENING).map(|(at, _)| &program[at..]);
    let libraries =
        tails.find(|it| !it[LIBRARY_OPENING.len()..].starts_with("pasted_")).unwrap_or("\n");
    Some(marked(&[as_rustc_reads(solution).trim_end(), libraries].concat(), edition))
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

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "fn main() { snippets::f() }\n";
    const LIBRARY: &str = "\n#[allow(unused, warnings)]\nmod snippets {\npub fn f() { '}'; }\n}\n";
    const PASTED: &str = "#[allow(unused_imports)]\nuse pasted_dsu::dsu;\n\n\
        #[allow(unused, warnings)]\nmod pasted_dsu {\npub mod dsu {}\n}\n";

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
        assert!(is_untouched(&bundle));
        assert!(is_untouched(&format!("\u{feff}{}", bundle.replace('\n', "\r\n").trim_end())));
        assert!(!is_untouched(&bundle.replace("f()", "g()")));
        assert!(!is_untouched(&marked(r#"const A: &str = "a";"#, "2021").replace("a\"", "a \"")));
        assert!(!is_untouched(&format!("fn mine() {{}}\n{bundle}")));
        assert!(!is_untouched(&format!("{bundle}// My notes.\n")));
        assert!(!is_untouched(&[MAIN, LIBRARY].concat()));
    }
}
