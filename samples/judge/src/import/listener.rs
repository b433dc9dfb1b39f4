//! Takes pages from the browser, on loopback only.

use super::companion::Page;
use super::http::{self, Refusal};
use crate::Result;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The ports that the extension sends to without being told. Other tools may hold some.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
/// How long a whole request may take.
const PATIENCE: Duration = Duration::from_secs(3);
/// The most requests that are read at once, at each address. More wait their turn.
const MAX_READERS: usize = 100;

/// A page, or why its request was refused.
pub type Arrival = std::result::Result<Page, String>;

/// Listens on `port`, or else on a free one of the extension's. Returns it with all that will arrive.
pub fn listen(port: Option<u16>) -> Result<(u16, Receiver<Arrival>)> {
    let port = port.or_else(|| PORTS.into_iter().find(|&it| bind(it).is_ok())).unwrap_or(PORTS[0]);
    let complain = |why| format!("cannot listen on port {port}: {why}; choose another with --port");
    let (port, listeners) = bind(port).map_err(complain)?;
    let (sender, arrivals) = mpsc::channel();
    for (listener, sender) in listeners.into_iter().zip(std::iter::repeat(sender)) {
        thread::spawn(move || accept(&listener, &sender));
    }
    Ok((port, arrivals))
}

/// Takes a port at both of the addresses that `localhost` may mean.
fn bind(port: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = v4.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        v6 => Ok((port, [v4].into_iter().chain(v6).collect())),
    }
}

/// Each request has a thread while it lasts, so that a stalled one holds up no other.
fn accept(listener: &TcpListener, arrivals: &Sender<Arrival>) {
    let mut readers = VecDeque::<JoinHandle<()>>::new();
    for stream in listener.incoming().flatten() {
        readers.retain(|reader| !reader.is_finished());
        if readers.len() == MAX_READERS {
            _ = readers.pop_front().map(JoinHandle::join);
        }
        let arrivals = arrivals.clone();
        readers.push_back(thread::spawn(move || receive(&stream, &arrivals)));
    }
}

/// Answers before any work is done, since the extension waits only half a second.
fn receive(mut stream: &TcpStream, arrivals: &Sender<Arrival>) {
    let mut source = Timed { stream, deadline: Instant::now() + PATIENCE };
    let page = http::read_body(&mut source).and_then(|body| {
        Page::parse(&body).map_err(|error| Refusal { status: 400, reason: error.to_string() })
    });
    let response = match &page {
        Ok(_) => http::response(200, ""),
        Err(Refusal { status, reason }) => http::response(*status, &format!("{reason}\n")),
    };
    _ = arrivals.send(page.map_err(|refusal| refusal.reason));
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
