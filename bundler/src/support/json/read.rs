//! A strict reader.

use super::Json;

const MAX_DEPTH: usize = 128;

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        let mut reader = Reader { rest: text };
        let value = reader.value(0).filter(|_| reader.skip_blanks().is_empty());
        value.ok_or_else(|| format!("invalid JSON at byte {}", text.len() - reader.rest.len()))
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
