//! JSON, as Cargo, rustc, editors and Competitive Companion speak it.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
pub use write::quoted;

/// A JSON value. Looking up what is not there gives `Null`, so lookups chain.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    pub fn as_str(&self) -> Option<&str> {
        if let Json::String(text) = self { Some(text) } else { None }
    }

    /// A string's text; empty for any other value.
    pub fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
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
