//! `import`, over real connections to a listener of our own.

use crate::sandbox::{Sandbox, PATIENT};
use bundler::support::json::{quoted, Json};
use insta::assert_snapshot;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

struct Importer {
    process: Child,
    printed: BufReader<ChildStdout>,
    port: u16,
}

impl Importer {
    fn start(sandbox: &Sandbox) -> Self {
        Self::with(sandbox, "")
    }

    fn with(sandbox: &Sandbox, options: &str) -> Self {
        let mut command = sandbox.command(&format!("import --port 0 {options}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let printed = BufReader::new(process.stdout.take().unwrap());
        let mut importer = Self { process, printed, port: 0 };
        let greeting = importer.line();
        let port = greeting.strip_prefix("Listening on 127.0.0.1:").unwrap().split('.').next();
        importer.port = port.unwrap().parse().unwrap();
        importer
    }

    fn line(&mut self) -> String {
        self.printed.by_ref().lines().next().unwrap().unwrap()
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// Imports a page, and returns the first line said about it.
    fn import(&mut self, page: &str) -> String {
        let origin = "Origin: chrome-extension://abcdef\r\n";
        assert_eq!(response(self.send(&post(origin, page))), "200 ");
        std::iter::repeat_with(|| self.line()).find(|line| !line.starts_with(' ')).unwrap()
    }
}

impl Drop for Importer {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// The status and the body.
fn response(stream: TcpStream) -> String {
    let text = std::io::read_to_string(stream).unwrap();
    format!("{}{}", &text[9..13], text.split_once("\r\n\r\n").unwrap().1)
}

fn post(fields: &str, body: &str) -> String {
    let usual = "Host: localhost:10043\r\nContent-Type: application/json";
    format!("POST / HTTP/1.1\r\n{usual}\r\n{fields}Content-Length: {}\r\n\r\n{body}", body.len())
}

fn page(title: &str, url: &str, samples: &[[&str; 2]]) -> String {
    let test = |[input, output]: &[&str; 2]| {
        format!(r#"{{"input":{},"output":{}}}"#, quoted(input), quoted(output))
    };
    let (title, url, tests) =
        (quoted(title), quoted(url), Vec::from_iter(samples.iter().map(test)).join(","));
    format!(
        r#"{{"name":{title},"url":{url},"timeLimit":60000,"memoryLimit":128,"tests":[{tests}],"batch":{{"id":"1","size":1}}}}"#
    )
}

#[test]
fn problems_are_named_from_their_urls() {
    let sandbox = Sandbox::new();
    let mut importer = Importer::start(&sandbox);
    let long = format!("https://example.com/{}/end", "long".repeat(99));
    for (url, name) in [
        ("https://www.acmicpc.net/problem/15558", "boj-15558"),
        ("https://acmicpc.net/problem/15558/", "boj-15558"),
        ("https://codeforces.com/contest/1234/problem/A", "cf-1234-a"),
        ("https://m1.codeforces.com/problemset/problem/1234/A?locale=ru", "cf-1234-a"),
        ("https://codeforces.com/gym/102001/problem/B2#top", "cf-102001-b2"),
        ("https://codeforces.com/group/xY/contest/7/problem/C", "cf-7-c"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "abc300-a"),
        ("https://judge.yosupo.jp/problem/scc", "lc-scc"),
        ("https://judge.yosupo.jp/problem/two_sat", "lc-two-sat"),
        ("https://cses.fi/problemset/task/1068/", "cses-1068"),
        ("https://open.kattis.com/problems/hello", "kattis-hello"),
        ("https://www.luogu.com.cn/problem/P1001", "luogu-p1001"),
        ("http://usaco.org/index.php?page=viewproblem2&cpid=12", "usaco-12"),
        ("http://192.0.2.1:8080/problem/7", "problem-7"),
        ("https://example.com/../../%2e%2e/x", "example-x"),
        ("https://example.com/problem/%EA%B0%80", "example-a-title"),
        ("https://example.com/problem/%EA%B0%81", "example-a-title-2"),
        ("https://atcoder.jp/contests/x/tasks/test", "test-2"),
        (&long, "example-end"),
        ("https://codeforces.com/contest/9/problems", "cf-9-a"),
        (
            "https://www.facebook.com/codingcompetitions/hacker-cup/2023/practice-round/problems/A1",
            "facebook-hacker-cup-2023-practice-round-a1",
        ),
        ("", "problem-a-title"),
    ] {
        let said = importer.import(&page("A. Title", url, &[]));
        assert_eq!(said.split(':').next(), Some(name), "{url}");
    }
    for (title, name) in [("A", "example-round"), ("B", "example-round-2"), ("A", "example-round")]
    {
        let said = importer.import(&page(title, "https://example.com/round", &[]));
        assert_eq!(said.split(':').next(), Some(name));
    }
}

#[test]
fn a_contest_arrives_all_at_once() {
    let sandbox = Sandbox::new().with_plain_template();
    let mut importer = Importer::start(&sandbox);
    let url = |index| format!("https://codeforces.com/contest/1/problem/{index}");
    let pages = ('A'..='Z').map(|index| page("", &url(index), &[["7\n", "7\n"]]));
    let streams = Vec::from_iter(pages.map(|page| importer.send(&post("", &page))));
    for stream in streams {
        assert_eq!(response(stream), "200 ");
        importer.line();
    }
    assert_eq!(sandbox.list("samples").len(), 26);
    sandbox.run("test cf-1-z").exits(0).rules("AC statement-1");
}

#[test]
fn titles_and_samples_stay_text() {
    let sandbox = Sandbox::new();
    let title = "점프 😀 \"\\ ''' {name} */\n[workspace]\r\u{202e}\x1b[2J\0../../x";
    let (url, sample) = ("https://example.com/p\"\n[x]", ["1 가\t😀\\\"\n", "1\n"]);
    let said = Importer::start(&sandbox).import(&page(title, url, &[sample]));
    assert!(said.starts_with("example-p-x: 점프 😀") && !said.contains('\x1b'), "{said}");
    assert_eq!(sandbox.read("samples/example-p-x/statement-1.in"), sample[0]);
    sandbox.run("test example-p-x").exits(0);

    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(&sandbox.root);
    let metadata =
        Json::parse(&String::from_utf8(cargo.output().unwrap().stdout).unwrap()).unwrap();
    let package =
        metadata["packages"].items().iter().find(|p| p["description"].as_str() == Some(title));
    let settings = &package.expect("the title is intact")["metadata"]["judge"];
    assert_eq!(settings["url"].as_str(), Some(url));
    let limits = ["time-limit-ms", "memory-limit-mb"].map(|key| settings[key].as_f64());
    assert_eq!(limits, [Some(60000.0), Some(128.0)]);
}

#[test]
fn importing_again_keeps_the_user_s_work() {
    let sandbox = Sandbox::new();
    let mut importer = Importer::start(&sandbox);
    let url = "https://acmicpc.net/problem/1";
    let first = importer.import(&page("One", url, &[["1\n", "1\n"], ["2\n", "2\n"]]));
    sandbox.problem("boj-1", "// mine", PATIENT);
    sandbox.case("boj-1", "mine", "9\n", "9\n");
    sandbox.case("boj-1", "statement-2", "edited\n", "2\n");
    let again = importer.import(&page("One", url, &[["1\n", "1\n"], ["2\n", "2\n"]]));
    assert_snapshot!("import_twice", [first, again, importer.line()].join("\n"));
    assert_eq!(sandbox.read("problems/boj-1/src/main.rs"), "// mine");
    assert!(sandbox.read("problems/boj-1/Cargo.toml").ends_with(PATIENT));
    let inputs = ["mine", "statement-1", "statement-2", "statement-3"];
    let inputs = inputs.map(|case| sandbox.read(&format!("samples/boj-1/{case}.in")));
    assert_eq!(inputs, ["9\n", "1\n", "edited\n", "2\n"]);
    assert_eq!(sandbox.list("samples/boj-1").len(), 8);
}

#[test]
fn an_interactive_problem_is_not_judged_as_a_plain_one() {
    let sandbox = Sandbox::new();
    let page = page("Guess", "https://acmicpc.net/problem/2", &[["1\n", "1\n"]]);
    Importer::start(&sandbox).import(&page.replacen('{', r#"{"interactive":true,"#, 1));
    sandbox.write("problems/boj-2/src/main.rs", "fn main() { println!(\"1\") }");
    sandbox.run("test boj-2").rules("FAIL statement-1").says("not yet implemented");
}

#[test]
fn bad_requests_are_refused_and_it_listens_on() {
    let sandbox = Sandbox::new();
    let mut importer = Importer::start(&sandbox);
    let good = page("Good", "https://acmicpc.net/problem/3", &[]);
    let valid = post("", &good);
    let requests = [
        ("stalled in the head", "POST / HT".into()),
        ("stalled in the body", valid[..valid.len() - 1].into()),
        ("not HTTP", "hello\r\n\r\n".into()),
        ("preflight", valid.replace("POST", "OPTIONS")),
        ("web page", post("Origin: https://example.com\r\n", &good)),
        ("local web page", post("Origin: http://localhost:10043\r\n", &good)),
        ("sandboxed page", post("origin: null\r\n", &good)),
        ("foreign host", valid.replace("localhost", "localhost.example.com")),
        ("form", valid.replace("application/json", "text/plain")),
        ("no length", valid.replace("Content-Length", "Length")),
        ("two lengths", post("Content-Length: 1\r\n", &good)),
        ("huge body", valid.replace("Length: ", "Length: 99999999999999999999")),
        ("huge head", post(&"A: b\r\n".repeat(3000), &good)),
        ("not JSON", post("", "{oops")),
        ("deep JSON", post("", &"[".repeat(100_000))),
        ("not a problem", post("", "[]")),
        ("bad limit", post("", &good.replace("60000", "-1"))),
        ("bad sample", post("", &good.replace("[]", r#"[{"input":1}]"#))),
    ];
    let streams = requests.map(|(name, request): (_, String)| (name, importer.send(&request)));
    assert!(importer.import(&good.replace('3', "4")).starts_with("boj-4"));
    let report = streams.map(|(name, stream)| format!("{name}: {}", response(stream)));
    assert!(report.iter().all(|line| line.contains(": 4")), "{report:?}");
    assert_snapshot!("import_refusals", report.concat());
    assert!(importer.import(&good.replace('3', "5")).starts_with("boj-5"));
    assert_eq!(sandbox.list("problems"), ["boj-4", "boj-5", "empty"]);
    sandbox.run(&format!("import --port {}", importer.port)).exits(2).says("cannot listen on port");
}

#[test]
fn a_problem_is_recognised_in_any_group_and_under_an_older_name() {
    let sandbox = Sandbox::new();
    let url = "https://codeforces.com/contest/1/problems";
    sandbox.problem("codeforces-1-2", "// mine", &format!("url = \"{url}\""));
    sandbox.edit(
        "problems/codeforces-1-2/Cargo.toml",
        "edition",
        "description = \"B. Two\"\nedition",
    );
    let mut importer = Importer::with(&sandbox, "--group round --template multi");
    assert!(importer.import(&page("B. Two", url, &[["1", "1"]])).starts_with("codeforces-1-2:"));
    assert!(importer.import(&page("C. Three", url, &[["2 5 6", "5\n6"]])).starts_with("cf-1-c:"));
    let own_page = page("C. Три", "https://codeforces.com/contest/1/problem/C", &[]);
    assert!(Importer::start(&sandbox).import(&own_page).starts_with("cf-1-c:"));
    assert_eq!(sandbox.list("problems"), ["codeforces-1-2", "empty", "round"]);
    sandbox.run("test round").exits(0).rules("AC statement-1");
}

#[test]
fn half_a_sample_is_made_whole() {
    let sandbox = Sandbox::new();
    // What a kill leaves before a sample's answer is written, and after.
    for (file, text) in [
        (".statement-1.in.claim", "1\n"),
        ("statement-1.out", "a\n"),
        (".statement-2.in.claim", "2\n"),
        ("statement-4.out", "mine"),
    ] {
        sandbox.write(&format!("samples/boj-1/{file}"), text);
    }
    let samples = [["1\n", "a\n"], ["2\n", "b\n"], ["3\n", "c\n"]];
    Importer::start(&sandbox).import(&page("One", "https://acmicpc.net/problem/1", &samples));
    let read = |file: String| sandbox.read(&format!("samples/boj-1/{file}"));
    let shown = sandbox.list("samples/boj-1").into_iter().filter(|file| !file.starts_with('.'));
    assert_eq!(Vec::from_iter(shown.map(read)), ["1\n", "a\n", "2\n", "b\n", "mine", "3\n", "c\n"]);
}

#[test]
fn named_files_are_filled_in() {
    let sandbox = Sandbox::new();
    let mut importer = Importer::start(&sandbox);
    let mut import = |id: &str, streams: &str| {
        let page = page("Cows", &format!("https://acmicpc.net/problem/{id}"), &[["5\n", "5\n"]]);
        let said = importer.import(&page.replacen('{', &format!("{{{streams},"), 1));
        format!("{said}\n{}\n", importer.line())
    };
    let report = [
        import("1", r#""input":{"type":"regex","pattern":"a.*"},"output":{"type":"stdout"}"#),
        import("2", r#""output":{"type":"file","fileName":"../up"}"#),
        import(
            "3",
            r#""input":{"type":"file","fileName":"cow.in"},"output":{"type":"file","fileName":"cow.out"}"#,
        ),
    ];
    assert_snapshot!("import_files", report.concat() + &importer.line());
    let manifest = sandbox.read("problems/boj-3/Cargo.toml");
    assert!(
        manifest.contains("\ninput-file = \"cow.in\"\noutput-file = \"cow.out\"\n"),
        "{manifest}"
    );
    sandbox.run("test boj-1 boj-2 boj-3").exits(0);
}
