//! What only a whole process shows: the order of output, its end, and dialogues.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// The fixture, built in a folder of its own.
struct Program(PathBuf);

impl Program {
    fn build(name: &str, flags: &[&str], outlet: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let folder = folder.join(format!("{name}-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        for (file, text) in [
            ("main.rs", include_str!("../../fixtures/standard_streams.rs")),
            ("big_stack.rs", include_str!("../../../src/tools/big_stack.rs")),
            ("lookahead.rs", include_str!("../../../src/io/lookahead.rs")),
            ("outlet.rs", outlet),
            ("scanner.rs", include_str!("../../../src/io/scanner.rs")),
            ("writer.rs", include_str!("../../../src/io/writer.rs")),
        ] {
            fs::write(folder.join(file), text).unwrap();
        }
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["main.rs", "--edition=2021", "-o", "main.exe"]).args(flags);
        assert!(rustc.current_dir(&folder).status().unwrap().success());
        Self(folder)
    }

    fn start(&self, way: &str) -> Child {
        let mut command = Command::new(self.0.join("main.exe"));
        command.arg(way).current_dir(&self.0).stderr(Stdio::null());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    fn prints(&self, way: &str, input: &str) -> String {
        let mut child = self.start(way);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    }

    fn assert_counts(&self, way: &str, count: u32) {
        let expected = String::from_iter((0..count).map(|number| format!("{number}\n")));
        assert!(self.prints(way, "") == expected, "{way}");
    }

    fn assert_right_on_one_thread(&self) {
        self.assert_counts("short-runs", 500);
        self.assert_counts("long-runs", 120_000);
        assert_eq!(self.prints("within-a-line", ""), "a1b 2\n3\n");
        assert_eq!(self.prints("exit", ""), "1\n2");
        assert_eq!(self.prints("panic", ""), "1\n");
        let input = format!("30000\n{}the end\n", "123 ".repeat(30_000));
        assert_eq!(self.prints("scanners", &input), "3690000 the end\n");
        self.assert_asks_before_it_waits();
    }

    fn assert_asks_before_it_waits(&self) {
        let mut child = self.start("dialogue");
        let (questions, asked) = std::sync::mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        std::thread::spawn(move || lines.map(Result::unwrap).try_for_each(|it| questions.send(it)));
        for (question, reply) in [("1", "10\n"), ("11", "20\r\n"), ("21", "30 \n")] {
            assert_eq!(asked.recv_timeout(Duration::from_secs(60)).unwrap(), question);
            child.stdin.as_mut().unwrap().write_all(reply.as_bytes()).unwrap();
        }
        assert!(child.wait().unwrap().success());
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

const OUTLET: &str = include_str!("../../../src/io/outlet.rs");

#[test]
fn output_comes_whole_and_in_order_where_it_is_pasted() {
    let program = Program::build("pasted", &[], OUTLET);
    program.assert_right_on_one_thread();
    program.assert_counts("threads", 200);
    assert_eq!(program.prints("no-thread", ""), "in place\n");
    assert_eq!(program.prints("abort", ""), "", "std's buffer was not found, so output is slow");
}

#[test]
fn output_comes_whole_and_in_order_in_a_submission() {
    Program::build("submitted", &["-O", "--cfg=single_threaded"], OUTLET)
        .assert_right_on_one_thread();
}

#[test]
fn output_comes_whole_and_in_order_on_a_std_of_another_layout() {
    let outlet = OUTLET.replace("STD_CAPACITY: usize = 1024", "STD_CAPACITY: usize = 1 << 20");
    let program = Program::build("fallback", &[], &outlet);
    program.assert_right_on_one_thread();
    program.assert_counts("threads", 200);
    assert_eq!(program.prints("abort", ""), "1\n");
}
