//! A checker reads its arguments and exits, so each test runs itself again to be one.

use snippets::checker::{self, require, Checked, Output};
use snippets::random::Random;
use std::fmt::Debug;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

const AS_HELPER: &str = "SNIPPETS_TEST_AS_HELPER";

/// Runs `helper` and ends, if this process is one that `consult` started.
fn act_as(helper: impl FnOnce()) {
    if std::env::var_os(AS_HELPER).is_some() {
        helper();
        std::process::exit(0);
    }
}

/// The exit code and the stderr of this test's helper. It gets `output` on stdin as well.
fn consult(input: &str, output: impl AsRef<[u8]>, answer: &str) -> (i32, String) {
    let test = std::thread::current().name().unwrap().to_owned();
    let name = format!("{} {}", test.replace("::", "-"), std::process::id());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    let files = ["input", "output", "answer"].map(|name| folder.join(name));
    for (file, text) in files.iter().zip([input.as_bytes(), output.as_ref(), answer.as_bytes()]) {
        fs::write(file, text).unwrap();
    }
    let mut helper = Command::new(std::env::current_exe().unwrap());
    // The harness takes the three paths for names of tests.
    helper.args(&files).args([&test, "--exact", "--nocapture"]).env(AS_HELPER, "1");
    let ran = helper.stdin(File::open(&files[1]).unwrap()).stdout(Stdio::null()).output().unwrap();
    // Windows removes no file that is open.
    drop(helper);
    fs::remove_dir_all(folder).unwrap();
    (ran.status.code().unwrap(), String::from_utf8(ran.stderr).unwrap())
}

/// Asserts that `read` makes of each token what `oracle` does, whatever blanks are between them.
fn assert_reads<T: Debug>(
    tokens: &[String],
    read: impl Fn(&mut Output) -> Checked<T>,
    oracle: impl Fn(&str) -> Option<T>,
) {
    act_as(|| {
        checker::run(|input, output, _| {
            (0..input.read::<usize>()).for_each(|_| eprintln!("{:?}", read(output).ok()));
            Ok(())
        })
    });
    let mut random = Random::new(1);
    let mut spaced = |token| format!("{token}{}", random.pick(&[" ", "\n", "\r\n", " \t\n\n"]));
    let output: String = tokens.iter().map(&mut spaced).collect();
    let (code, said) = consult(&tokens.len().to_string(), output.trim_end(), "");
    assert_eq!((code, said.lines().count()), (0, tokens.len()));
    for (token, said) in tokens.iter().zip(said.lines()) {
        assert_eq!(said, format!("{:?}", oracle(token)), "{token}");
    }
    let accepted = said.matches("Some").count();
    assert!((tokens.len() / 10..tokens.len() * 9 / 10).contains(&accepted), "{accepted} passed");
}

/// An optional sign and then digits.
fn integer(token: &str) -> Option<i128> {
    let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
    let append = |value: i128, digit: char| Some(value * 10 + i128::from(digit.to_digit(10)?));
    let magnitude = digits.chars().try_fold(0, append).filter(|_| !digits.is_empty())?;
    Some(if token.starts_with('-') { -magnitude } else { magnitude })
}

/// A decimal of up to six places, in millionths.
fn millionths(token: &str) -> Option<i128> {
    let (whole, places) = token.split_once('.').unwrap_or((token, ""));
    let has_digit = token.contains(|c: char| c.is_ascii_digit());
    integer(&format!("{whole}{places:0<6}")).filter(|_| has_digit && !places.contains(['+', '-']))
}

#[test]
fn integers_are_read_if_they_are_well_formed_and_in_range() {
    let mut random = Random::new(2);
    let mut tokens = ["-40", "-41", "99", "100", "127", "128", "256", "-", "+", "1.0", "1e1", "１"]
        .map(String::from)
        .to_vec();
    tokens.extend((0..1500).map(|at| random.string(1 + at % 4, "0123456789-+x")));
    let oracle =
        |token: &str| integer(token).filter(|it| (-40..100).contains(it)).map(|it| it as i8);
    assert_reads(&tokens, |output| output.within(-40i8..100), oracle);
}

#[test]
fn floats_are_in_range_exactly_when_their_decimals_are() {
    let mut random = Random::new(3);
    let ends = [-300_000, 999_999_900_000];
    let mut values = Vec::from_iter(ends.iter().flat_map(|end| [end - 1, *end, end + 1, -end]));
    values.extend((0..1000).map(|at| random.range(-99..=99) * 10i64.pow(3 + at % 9)));
    let decimal = |value: &i64| {
        let sign = if *value < 0 { "-" } else { "" };
        format!("{sign}{}.{:06}", value.abs() / 1_000_000, value.abs() % 1_000_000)
    };
    let mut tokens = Vec::from_iter(values.iter().map(decimal));
    tokens.extend((0..300).map(|at| random.string(1 + at % 4, "0123..+,x")));
    let oracle = |token: &str| {
        let exact = millionths(token).filter(|&it| ends[0] <= it as i64 && it as i64 <= ends[1])?;
        // Both are exact as floats, so their quotient is the nearest float to the decimal.
        Some(exact as f64 / 1e6)
    };
    assert_reads(&tokens, |output| output.within(-0.3..=999_999.9), oracle);
}

#[test]
fn what_would_slip_through_a_comparison_is_no_float() {
    act_as(|| {
        checker::run(|_, output, answer| {
            let (wide, narrow) = (output.read::<f64>()?, f64::from(output.read::<f32>()?));
            let right: f64 = answer.read();
            // As a careless checker has it: NaN is never greater.
            let is_far = (wide - right).abs() > 1e-6 || (narrow - right).abs() > 1e-6;
            require(!is_far, "too far")
        })
    });
    assert_eq!(consult("", "0.1000009 1E-1", "0.1"), (0, String::new()));
    assert_eq!(consult("", "0.1000011 .1", "0.1"), (1, "too far\n".into()));
    assert_eq!(consult("", "0.1 -0.1", "0.1"), (1, "too far\n".into()));
    for (output, complaint) in [
        ("NaN 0.1", "expected f64, found `NaN`\n"),
        ("-inf 0.1", "expected f64, found `-inf`\n"),
        ("1e309 0.1", "expected f64, found `1e309`\n"),
        ("0.1 nan", "expected f32, found `nan`\n"),
        ("0.1 1e39", "expected f32, found `1e39`\n"),
    ] {
        assert_eq!(consult("", output, "0.1"), (1, complaint.into()));
    }
}

#[test]
fn a_bad_output_is_wrong_and_a_bad_case_is_a_crash() {
    act_as(|| {
        checker::run(|input, output, answer| {
            let (number, least): (u64, u64) = (input.read(), answer.read());
            let divisor = output.within(least..=number)?;
            require(number % divisor == 0, format_args!("{divisor} does not divide {number}"))
        })
    });
    let long = "9".repeat(100_000);
    for (output, code, complaint) in [
        (&b"3"[..], 0, String::new()),
        ("\u{feff} 4\r\n\r\n".as_bytes(), 0, String::new()),
        (b"5", 1, "5 does not divide 12\n".into()),
        (b"1", 1, "1 is not in 2..=12\n".into()),
        (b"3 0", 1, "the output goes on after the answer\n".into()),
        (b" \n", 1, "expected u64, found the end of output\n".into()),
        (b"3\0\xff", 1, "expected u64, found `3\0\u{fffd}`\n".into()),
        (long.as_bytes(), 1, format!("expected u64, found `{}`\n", &long[..60])),
    ] {
        assert_eq!(consult("12", output, "2"), (code, complaint));
    }
    assert_eq!([consult("twelve", "3", "2").0, consult("12", "3", "").0], [101; 2]);
}

#[test]
fn an_interactor_reads_the_solution_from_stdin_and_refuses_what_follows() {
    act_as(|| {
        checker::interact(|input, solution| {
            require(solution.read::<u8>()? == 2 * input.read::<u8>(), "not twice as much")
        })
    });
    assert_eq!(consult("4", "8 \r\n\n", ""), (0, String::new()));
    assert_eq!(consult("4", "8 9", ""), (1, "the output goes on after the answer\n".into()));
    assert_eq!(consult("4", "9", ""), (1, "not twice as much\n".into()));
    assert_eq!(consult("4", "", ""), (1, "expected u8, found the end of output\n".into()));
}

#[test]
fn an_output_is_read_with_the_calls_of_a_scanner() {
    act_as(|| {
        checker::run(|_, output, _| {
            let (count, word): (usize, Vec<char>) = output.read()?;
            let (numbers, edges) = (output.vec::<i8>(count)?, output.edges(1)?);
            let (grid, is_so) = (output.grid(2)?, output.parse::<bool>()?);
            eprint!("{word:?} {numbers:?} {edges:?} {grid:?} {is_so} {:?}", output.rest::<u8>()?);
            Ok(())
        })
    });
    let read = "['a', 'b'] [-1, 2] [(2, 3)] [[35], [46]] true [5, 6]";
    assert_eq!(consult("", "2 ab -1 2 3 4 # . true 5 6", ""), (0, read.into()));
    for (output, complaint) in [
        ("1000000000000000 a 1", "expected i8, found the end of output\n"),
        ("1 a 128", "expected i8, found `128`\n"),
        ("0 a 0 1", "expected an index that counts from 1, found `0`\n"),
        ("0 a 1 1 # . true x", "expected u8, found `x`\n"),
    ] {
        assert_eq!(consult("", output, ""), (1, complaint.into()));
    }
}
