//! Text as it is safe to put in JSON or TOML.

use super::is_hidden;
use bundler::json::Json;

/// A string literal that JSON and TOML both read as `text`.
pub fn quoted(text: &str) -> String {
    let escape = |c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if is_hidden(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub fn json(value: &Json) -> String {
    match value {
        Json::Null => "null".into(),
        Json::Bool(truth) => truth.to_string(),
        Json::Number(number) => number.to_string(),
        Json::String(text) => quoted(text),
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(json)).join(",")),
        Json::Object(fields) => {
            let fields = fields.iter().map(|(key, value)| quoted(key) + ":" + &json(value));
            format!("{{{}}}", Vec::from_iter(fields).join(","))
        }
    }
}
