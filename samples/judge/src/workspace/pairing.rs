//! Which files make a case, by their names alone, in the layouts that people download and save.
//!
//! | Input | Answer |
//! |---|---|
//! | `NAME.in`, `NAME.in.txt` | `NAME.out`, `NAME.ans`, `NAME.out.txt` |
//! | `NAME.input` | `NAME.output`, `NAME.answer` |
//! | `01` | `01.a` |
//! | `input1.txt` | `output1.txt` |
//! | `in/NAME.txt`, `in/NAME.in` | `out/NAME.txt`, `out/NAME.out` |

use super::Case;
use crate::files;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Input,
    Answer,
}

/// The words for each part, longest first.
const WORDS: [(&str, Part); 6] = [
    ("input", Part::Input),
    ("in", Part::Input),
    ("output", Part::Answer),
    ("out", Part::Answer),
    ("answer", Part::Answer),
    ("ans", Part::Answer),
];

/// Other words that make a file look like a part of a case.
const TELLING_WORDS: [&str; 6] = ["inp", "exp", "expected", "sample", "test", "case"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layout {
    Extension,
    Prefix,
    Folders,
}

/// What a file's path says of it.
struct Label<'a> {
    file: &'a Path,
    part: Part,
    layout: Layout,
    /// What it shares with the other part, but for letter case.
    key: String,
    /// What to call its case.
    name: String,
    is_txt: bool,
}

/// Pairs up files that are below `top`. An input may have no answer, and a `.out` or `.ans` file no
/// input.
pub fn cases(top: &Path, files: &[PathBuf]) -> Vec<Case> {
    let paths = Vec::from_iter(files.iter().map(|file| files::below(top, file)));
    let (listing, mut groups) = (Listing::of(&paths), BTreeMap::<_, Vec<Label>>::new());
    for label in files.iter().zip(&paths).filter_map(|(file, path)| listing.label(file, path)) {
        groups.entry((label.layout, label.key.to_lowercase())).or_default().push(label);
    }
    let mut cases = Vec::from_iter(groups.values().flat_map(|group| pair_up(group)));
    let mut uses = BTreeMap::<String, usize>::new();
    cases.iter().for_each(|case| *uses.entry(case.name.clone()).or_default() += 1);
    for case in cases.iter_mut().filter(|case| uses[&case.name] > 1) {
        case.name = case.files().take(1).map(|file| files::below(top, file)).collect();
    }
    cases
}

/// Whether a file that is in no pair may still have been meant for one.
pub fn looks_like_a_case(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut names = path.rsplit('/');
    let (file, folder) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    let is_telling = |word: &str| {
        let word = word.strip_suffix('s').filter(|_| word != "ans").unwrap_or(word);
        part_named(word).is_some() || TELLING_WORDS.contains(&word)
    };
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    file.split(|c: char| !c.is_alphabetic()).any(is_telling)
        || part_named(folder).is_some()
        || is_number(stem) && ["txt", "dat", "a"].contains(&extension)
}

/// Whether a file or folder is called `NAME.in`, `NAME.out` or `NAME.ans`.
pub fn has_case_extension(path: &Path) -> bool {
    matches!(&*files::extension(path).to_ascii_lowercase(), "in" | "out" | "ans")
}

/// Where several inputs share a key, as `a.in` and `A.in` do, each takes the answers spelt like it.
fn pair_up(group: &[Label]) -> Vec<Case> {
    let (inputs, answers): (Vec<_>, Vec<_>) = group.iter().partition(|it| it.part == Part::Input);
    let belongs = |answer: &Label, input: &Label| {
        inputs.len() == 1 || (&answer.key, answer.is_txt) == (&input.key, input.is_txt)
    };
    let pair = |Label { name, .. }: &Label, input_path, answer_paths| {
        let subfolder = name.split_once('/').map(|(subfolder, _)| subfolder.into());
        Case { name: name.clone(), subfolder, input_path, answer_paths }
    };
    let whole = inputs.iter().map(|input| {
        let answers = answers.iter().filter(|answer| belongs(answer, input));
        pair(input, Some(input.file.into()), answers.map(|answer| answer.file.into()).collect())
    });
    let is_alone = |answer| !inputs.iter().any(|input| belongs(answer, input));
    let orphans = answers.iter().filter(|it| has_case_extension(it.file) && is_alone(it));
    whole.chain(orphans.map(|answer| pair(answer, None, vec![answer.file.into()]))).collect()
}

/// What the paths say together.
struct Listing {
    /// Every path, in lower case.
    paths: BTreeSet<String>,
    /// The folders that hold both an `in/` and an `out/`, each with its last `/`.
    divided: BTreeSet<String>,
}

impl Listing {
    fn of(paths: &[String]) -> Self {
        let holding = |wanted: Part| {
            let sides = paths.iter().flat_map(|path| sides(path));
            BTreeSet::from_iter(sides.filter(|side| side.part == wanted).map(|it| it.above.into()))
        };
        let divided = &holding(Part::Input) & &holding(Part::Answer);
        Self { paths: paths.iter().map(|path| path.to_lowercase()).collect(), divided }
    }

    fn label<'a>(&self, file: &'a Path, path: &str) -> Option<Label<'a>> {
        let side = sides(path).find(|side| self.divided.contains(side.above));
        let path = side.as_ref().map_or(path.into(), |side| [side.above, side.below].concat());
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let (name, is_txt) = without_txt(name);
        let label = |part, layout, key: &str, name: &str| {
            let (key, name) = ([folder, key].concat(), [folder, name].concat());
            Some(Label { file, part, layout, key, name, is_txt })
        };
        let is_bare = is_txt || !name.contains('.');
        match (side, by_extension(name), by_prefix(name).filter(|_| is_bare)) {
            (Some(side), Some((_, stem)), _) => label(side.part, Layout::Folders, stem, stem),
            (Some(side), _, Some((_, rest))) => label(side.part, Layout::Folders, rest, name),
            (Some(side), ..) if is_bare => label(side.part, Layout::Folders, name, name),
            (None, Some((part, stem)), _) => label(part, Layout::Extension, stem, stem),
            _ if self.is_polygon_input(&path) => label(Part::Input, Layout::Extension, name, name),
            (None, _, Some((part, rest))) => label(part, Layout::Prefix, rest, name),
            _ => None,
        }
    }

    fn is_polygon_input(&self, path: &str) -> bool {
        let name = path.rsplit('/').next().unwrap_or(path);
        is_number(name) || self.paths.contains(&(path.to_lowercase() + ".a"))
    }
}

/// A folder on a path that is named for a part, such as `in`.
struct Side<'a> {
    above: &'a str,
    part: Part,
    below: &'a str,
}

fn sides(path: &str) -> impl Iterator<Item = Side<'_>> {
    path.match_indices('/').filter_map(|(slash, _)| {
        let start = path[..slash].rfind('/').map_or(0, |before| before + 1);
        let part = part_named(&path[start..slash])?;
        Some(Side { above: &path[..start], part, below: &path[slash + 1..] })
    })
}

/// Notepad adds `.txt`, even to a name that has it.
fn without_txt(name: &str) -> (&str, bool) {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("txt") => {
            (without_txt(stem).0, true)
        }
        _ => (name, false),
    }
}

fn by_extension(name: &str) -> Option<(Part, &str)> {
    let (stem, extension) = name.rsplit_once('.')?;
    let polygon = extension.eq_ignore_ascii_case("a").then_some(Part::Answer);
    Some((part_named(extension).or(polygon)?, stem))
}

fn by_prefix(name: &str) -> Option<(Part, &str)> {
    WORDS.into_iter().find_map(|(word, part)| {
        let (start, rest) = name.split_at_checked(word.len())?;
        (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic))
            .then_some((part, rest))
    })
}

fn part_named(name: &str) -> Option<Part> {
    WORDS.into_iter().find(|(word, _)| name.eq_ignore_ascii_case(word)).map(|(_, part)| part)
}

fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair as `NAME: INPUT ANSWER…`.
    fn paired(paths: &str) -> String {
        let show = |case: &Case| {
            let input = case.input_path.as_deref().unwrap_or("-".as_ref());
            let start = format!("{}: {}", case.name, input.display());
            case.answer_paths.iter().fold(start, |row, it| format!("{row} {}", it.display()))
        };
        let paths = Vec::from_iter(paths.split(' ').map(PathBuf::from));
        Vec::from_iter(cases("".as_ref(), &paths).iter().map(show)).join(", ")
    }

    #[test]
    fn pairs_every_layout_in_any_letter_case() {
        for (paths, name) in [
            ("a.b.in a.b.out", "a.b"),
            ("g/1.in g/1.ans", "g/1"),
            ("Big.IN big.Out", "Big"),
            ("1.in.txt 1.OUT.TXT", "1"),
            ("1.in 1.out.txt.txt", "1"),
            ("01 01.a", "01"),
            ("input1 input1.A", "input1"),
            ("input1.txt Output1.txt", "input1"),
            ("input.txt output.txt", "input"),
            ("in_2.txt ans_2.txt", "in_2"),
            ("in/x.in out/x.out", "x"),
            ("A/IN/x.txt A/Out/x.txt", "A/x"),
            ("in/x.in out/x.in", "x"),
            ("in/g/x out/g/x", "g/x"),
            ("input/input00.txt output/output00.txt", "input00"),
            ("input/1.in input/1.out", "input/1"),
        ] {
            assert_eq!(paired(paths), format!("{name}: {paths}"));
        }
    }

    #[test]
    fn no_input_hides_another() {
        assert_eq!(paired("a.in A.in a.out A.out"), "a: a.in a.out, A: A.in A.out");
        assert_eq!(
            paired("1.in 1.out 1.in.txt 1.out.txt in/1.txt out/1.txt"),
            "1.in: 1.in 1.out, 1.in.txt: 1.in.txt 1.out.txt, in/1.txt: in/1.txt out/1.txt"
        );
    }

    #[test]
    fn half_a_case_is_kept_unless_it_may_be_something_else() {
        assert_eq!(paired("1.in 2.out output.txt lib.a index.txt"), "1: 1.in, 2: - 2.out");
    }

    #[test]
    fn tells_what_looks_like_a_case() {
        for path in ["1.in.bak", "2.OUT~", "3.txt", "04.a", "tests.zip", "in/x.md", "x.ans.gz"] {
            assert!(looks_like_a_case(path), "{path}");
        }
        for path in ["notes.txt", "1.png", "1.desc", "testdata.yaml", "tests/main.rs", "lib.a"] {
            assert!(!looks_like_a_case(path), "{path}");
        }
    }
}
