//! A writer: `Display` prints a value on one line.

use super::Json;
use crate::support::text::is_hidden;
use std::fmt;

/// A string literal that JSON and TOML both read as `text`.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => literal.extend(['\\', c]),
            _ if is_hidden(c) => literal += &format!("\\u{:04x}", u32::from(c)),
            _ => literal.push(c),
        }
    }
    literal + "\""
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(truth) => write!(f, "{truth}"),
            Json::Number(number) => write!(f, "{number}"),
            Json::String(text) => f.write_str(&quoted(text)),
            Json::Array(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Json::to_string)).join(","))
            }
            Json::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| format!("{}:{value}", quoted(key)));
                write!(f, "{{{}}}", Vec::from_iter(fields).join(","))
            }
        }
    }
}
