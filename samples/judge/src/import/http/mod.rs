//! Just enough HTTP to take a JSON `POST` from a browser extension, and to refuse the rest.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

pub const MAX_HEAD_BYTES: u64 = 16 << 10;
pub const MAX_BODY_BYTES: u64 = 16 << 20;

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub status: u16,
    pub reason: String,
}

fn refuse<T>(status: u16, reason: &str) -> Result<T, Refusal> {
    Err(Refusal { status, reason: reason.into() })
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        let (status, reason) = match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => (408, "the request stalled".into()),
            _ => (400, error.to_string()),
        };
        Self { status, reason }
    }
}

/// Reads a request and returns its body.
pub fn read_body(source: impl Read) -> Result<String, Refusal> {
    let mut source = BufReader::new(source);
    let head = Head::read(&mut source)?;
    head.check_sender()?;
    let length = head.body_length()?;
    let mut body = Vec::new();
    if source.take(length).read_to_end(&mut body)? < length as usize {
        return refuse(400, "the body is cut short");
    }
    String::from_utf8(body).or(refuse(400, "the body is not UTF-8"))
}

pub fn response(status: u16, text: &str) -> String {
    let phrase = if status == 200 { "OK" } else { "Refused" };
    let fields = "Connection: close\r\nContent-Type: text/plain; charset=utf-8";
    format!(
        "HTTP/1.1 {status} {phrase}\r\n{fields}\r\nContent-Length: {}\r\n\r\n{text}",
        text.len()
    )
}

/// The fields of a request's head, in lower case.
struct Head(Vec<(String, String)>);

impl Head {
    fn read(source: impl BufRead) -> Result<Self, Refusal> {
        let mut source = source.take(MAX_HEAD_BYTES);
        let mut next_line = || {
            let mut line = Vec::new();
            source.read_until(b'\n', &mut line)?;
            match line.last() {
                Some(b'\n') => Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned()),
                _ if source.limit() == 0 => refuse(431, "the head is larger than 16 KB"),
                _ => refuse(400, "the head is cut short"),
            }
        };
        match Vec::from_iter(next_line()?.split(' '))[..] {
            ["POST", _, "HTTP/1.0" | "HTTP/1.1"] => {}
            [_, _, "HTTP/1.0" | "HTTP/1.1"] => return refuse(405, "only POST is taken"),
            _ => return refuse(400, "this is not HTTP"),
        }
        let mut fields = Vec::new();
        loop {
            let line = next_line()?.to_ascii_lowercase();
            match line.split_once(':') {
                Some((name, value)) if name.bytes().all(|byte| byte.is_ascii_graphic()) => {
                    fields.push((name.to_owned(), value.trim().to_owned()));
                }
                None if line.is_empty() => return Ok(Self(fields)),
                _ => return refuse(400, "a line of the head is malformed"),
            }
        }
    }

    fn field(&self, name: &str) -> Result<Option<&str>, Refusal> {
        let mut values = self.0.iter().filter(|field| field.0 == name).map(|field| &*field.1);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => refuse(400, &format!("the field {name} is given twice")),
        }
    }

    /// A browser names the page behind a request in `Origin`. A page that points its own name at
    /// this machine shows that name in `Host` too.
    fn check_sender(&self) -> Result<(), Refusal> {
        let is_extension = |origin: &str| {
            let scheme = origin.split_once("://").unwrap_or_default().0;
            ["chrome-extension", "moz-extension", "safari-web-extension"].contains(&scheme)
        };
        let is_local = |host: &str| {
            let port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
            ["localhost", "127.0.0.1", "[::1]"].contains(&port.map_or(host, |(name, _)| name))
        };
        if self.field("origin")?.is_none_or(is_extension)
            && self.field("host")?.is_none_or(is_local)
        {
            Ok(())
        } else {
            refuse(403, "it comes from a web page, not from an extension")
        }
    }

    fn body_length(&self) -> Result<u64, Refusal> {
        let media = self.field("content-type")?.and_then(|value| value.split(';').next());
        if media.map(str::trim) != Some("application/json") {
            return refuse(415, "the content type is not application/json");
        }
        let (Some(length), None) =
            (self.field("content-length")?, self.field("transfer-encoding")?)
        else {
            return refuse(411, "the body's length is not given");
        };
        if length.is_empty() || !length.bytes().all(|byte| byte.is_ascii_digit()) {
            return refuse(400, "the body's length is not a number");
        }
        match length.parse() {
            Ok(length @ ..=MAX_BODY_BYTES) => Ok(length),
            _ => refuse(413, "the body is larger than 16 MB"),
        }
    }
}

#[cfg(test)]
mod tests;
