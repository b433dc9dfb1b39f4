//! `import`: listens for Competitive Companion, and makes a problem of each page that it sends.

use super::Command;
use crate::import::companion::{Name, Page};
use crate::import::http::{self, Refusal};
use crate::ui::args::Args;
use crate::ui::terminal;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::workspace::{names, saving, scaffold};
use crate::{files, text, Result};
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// The ports that the extension sends to without being told. Other tools may hold some.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
/// How long a whole request may take.
const PATIENCE: Duration = Duration::from_secs(3);
/// The requests that are read at once, at each address. More wait their turn.
const READERS: usize = 100;

pub const COMMAND: Command = Command {
    name: "import",
    arguments: "[--port PORT]",
    summary: "Receive problems from Competitive Companion, until Ctrl-C.",
    run: import,
};

fn import(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let ports = args.parsed("--port", "a port number")?.map_or(PORTS.into(), |port| vec![port]);
    let [] = args.exactly()?;
    let (port, listeners) = listen(&ports)?;
    let (sender, pages) = mpsc::channel();
    for listener in listeners.iter().flat_map(|listener| [listener; READERS]) {
        let (listener, sender) = (Arc::clone(listener), sender.clone());
        thread::spawn(move || listener.incoming().flatten().for_each(|s| receive(&s, &sender)));
    }
    say!("Listening on 127.0.0.1:{port}. Click Competitive Companion's button; Ctrl-C stops.");
    for page in pages {
        if let Err(error) = save(workspace, &page) {
            terminal::error(&format!("{}: {error}", text::printable(page.title.as_bytes())));
        }
    }
    Ok(true)
}

/// Takes the first port that is free, at both of the addresses that `localhost` may mean.
fn listen(ports: &[u16]) -> Result<(u16, Vec<Arc<TcpListener>>)> {
    let bind = |port| -> io::Result<_> {
        let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = v4.local_addr()?.port();
        match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
            v6 => Ok((port, [v4].into_iter().chain(v6).map(Arc::new).collect())),
        }
    };
    let mut complaint = String::new();
    for &port in ports {
        match bind(port) {
            Ok(bound) => return Ok(bound),
            Err(error) => complaint = format!("cannot listen on port {port}: {error}"),
        }
    }
    Err(format!("{complaint}; choose another with --port").into())
}

/// Answers before any work is done, since the extension waits only half a second.
fn receive(mut stream: &TcpStream, pages: &Sender<Page>) {
    let mut source = Timed { stream, deadline: Instant::now() + PATIENCE };
    let page = http::read_body(&mut source, stream).and_then(|body| {
        Page::parse(&body).map_err(|error| Refusal { status: 400, reason: error.to_string() })
    });
    let response = match page {
        Ok(page) => {
            _ = pages.send(page);
            http::response(200, "")
        }
        Err(Refusal { status, reason }) => {
            terminal::note(&format!("Refused a request: {reason}"));
            http::response(status, &(reason + "\n"))
        }
    };
    _ = stream.write_all(response.as_bytes());
    // Closing with bytes unread would reset the connection, and could lose the response.
    _ = stream.shutdown(Shutdown::Write);
    _ = io::copy(&mut source, &mut io::sink());
}

/// A stream with one deadline for all its reads, which a trickle of bytes cannot put off.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        let left = left.filter(|left| !left.is_zero()).ok_or(ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

fn save(workspace: &Workspace, page: &Page) -> Result {
    let problem = Problem {
        workspace,
        name: choose_name(workspace, page)?,
        settings: page.settings.clone(),
        second_source: None,
    };
    let is_new = !problem.folder().exists();
    if is_new {
        let helpers = if page.is_interactive { &[Role::Interactor][..] } else { &[] };
        scaffold::problem(
            &problem,
            Some(&page.title).filter(|t| !t.trim().is_empty()).map(|t| &**t),
            helpers,
        )?;
    }
    let mut added = 0;
    for [input, answer] in &page.samples {
        let names = (1..).map(|number| format!("statement-{number}"));
        let saved =
            saving::save(&problem.samples(), names, input.as_bytes(), Some(answer.as_bytes()));
        added += usize::from(saved?.1);
    }
    let mut lines = vec![format!(
        "{}: {} ({} ms, {} MB), {}",
        problem.name,
        text::printable(page.title.as_bytes()),
        page.settings.time_limit_ms,
        page.settings.memory_limit_mb,
        text::counted(added, if is_new { "sample" } else { "new sample" })
    )];
    if !is_new {
        lines.push("It was here already: its code, settings and cases are kept.".into());
    } else if page.is_interactive {
        let interactor = files::shown(&problem.source(Role::Interactor));
        lines.push(format!(
            "It is interactive: fill in {interactor}, and give it its secrets as cases."
        ));
    }
    if page.uses_files {
        lines.push("Its judge uses named files; here it is judged on stdin and stdout.".into());
    }
    say!("{}", lines.join("\n  "));
    Ok(())
}

/// The name that this page had before, or else a free one.
fn choose_name(workspace: &Workspace, page: &Page) -> Result<String> {
    let (stem, is_code) = match page.name() {
        Name::Code(code) => (code, true),
        Name::Guess(guess) => (guess, false),
    };
    let fits = |name: &String| {
        match fs::read_to_string(workspace.problem_folder(name).join("Cargo.toml")) {
            Ok(_) if is_code => true,
            // One URL may hold a whole contest, so the title has to agree too.
            Ok(manifest) => {
                manifest.contains(&text::quoted(&page.settings.url))
                    && (manifest.contains(&text::quoted(&page.title))
                        || !manifest.contains("\ndescription"))
            }
            Err(_) => names::check_free(workspace, name).is_ok(),
        }
    };
    let mut names = [stem.clone()].into_iter().chain((2..1000).map(|n| format!("{stem}-{n}")));
    names.find(fits).ok_or(format!("no name like `{stem}` is free").into())
}
