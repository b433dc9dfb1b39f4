//! A strict JSON reader, for what Cargo, rustc and Competitive Companion send.

use std::collections::BTreeMap;

const MAX_DEPTH: usize = 128;

/// A JSON value. Looking up what is not there gives `Null`, so lookups chain.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        let mut reader = Reader { rest: text };
        let value = reader.value(0).filter(|_| reader.skip_blanks().is_empty());
        value.ok_or_else(|| format!("invalid JSON at byte {}", text.len() - reader.rest.len()))
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Json::String(text) = self { Some(text) } else { None }
    }

    pub fn as_f64(&self) -> Option<f64> {
        if let Json::Number(number) = self { Some(*number) } else { None }
    }

    /// An array's items; none for any other value.
    pub fn items(&self) -> &[Json] {
        if let Json::Array(items) = self { items } else { &[] }
    }

    /// Whether this is an array that holds `text`.
    pub fn has(&self, text: &str) -> bool {
        self.items().iter().any(|item| item.as_str() == Some(text))
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        if let Json::Object(fields) = self { fields.get(key) } else { None }.unwrap_or(&Json::Null)
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn skip_blanks(&mut self) -> &str {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
        self.rest
    }

    fn eat(&mut self, text: &str) -> Option<()> {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest)
    }

    fn eat_token(&mut self, text: &str) -> Option<()> {
        self.skip_blanks();
        self.eat(text)
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        match self.skip_blanks().bytes().next().filter(|_| depth <= MAX_DEPTH)? {
            b'n' => self.eat("null").map(|()| Json::Null),
            b't' => self.eat("true").map(|()| Json::Bool(true)),
            b'f' => self.eat("false").map(|()| Json::Bool(false)),
            b'"' => self.string().map(Json::String),
            b'[' => self.list("]", |reader| reader.value(depth + 1)).map(Json::Array),
            b'{' => {
                let field = |reader: &mut Self| {
                    let key = reader.string()?;
                    reader.eat_token(":")?;
                    Some((key, reader.value(depth + 1)?))
                };
                Some(Json::Object(self.list("}", field)?.into_iter().collect()))
            }
            _ => self.number().map(Json::Number),
        }
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while self.eat_token(close).is_none() {
            if !items.is_empty() {
                self.eat_token(",")?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    fn number(&mut self) -> Option<f64> {
        let rest = self.rest.trim_start_matches(|c| "0123456789+-.eE".contains(c));
        let text = &self.rest[..self.rest.len() - rest.len()];
        // Rust's own syntax also takes `+1`, `01`, `1.` and `.5`.
        let digits = text.strip_prefix('-').unwrap_or(text);
        let is_digit = |c: char| c.is_ascii_digit();
        let strict = digits.split('.').all(|part| part.starts_with(is_digit))
            && !digits.strip_prefix('0').is_some_and(|more| more.starts_with(is_digit));
        let number = text.parse().ok().filter(|number: &f64| strict && number.is_finite())?;
        self.rest = rest;
        Some(number)
    }

    fn string(&mut self) -> Option<String> {
        self.eat_token("\"")?;
        let mut text = String::new();
        loop {
            let plain = self.rest.find(|c| matches!(c, '"' | '\\' | ..' '))?;
            text += &self.rest[..plain];
            self.rest = &self.rest[plain..];
            let mut units = Vec::new();
            while self.eat("\\").is_some() {
                units.push(self.escape()?);
            }
            text += &String::from_utf16_lossy(&units);
            if units.is_empty() {
                return self.eat("\"").map(|()| text);
            }
        }
    }

    fn escape(&mut self) -> Option<u16> {
        if self.eat("u").is_some() {
            let digits = self.rest.get(..4).filter(|digits| !digits.starts_with('+'))?;
            self.rest = &self.rest[4..];
            return u16::from_str_radix(digits, 16).ok();
        }
        let index = "\"\\/bfnrt".find(self.rest.chars().next()?)?;
        self.rest = &self.rest[1..];
        Some(b"\"\\/\x08\x0c\n\r\t"[index].into())
    }
}
