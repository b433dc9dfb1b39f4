//! An item's declaration, as its user needs it.

use crate::text::tokens::{self, Token};

/// A longer function gets a line for each parameter.
const WIDTH: usize = 92;

pub struct Signature {
    /// `fn `, `struct ` or the like.
    keyword: String,
    /// From its name up to its parameters, if it has any.
    start: String,
    parameters: Vec<String>,
    end: String,
}

/// `head` runs from an item's keyword to its body, and `parent` likewise for its `impl`.
pub fn of(head: &[Token], parent: &[Token]) -> Signature {
    let (keyword, rest) = (head[0].text, &head[1..]);
    let plain = |keyword: String, start| Signature {
        keyword,
        start,
        parameters: Vec::new(),
        end: String::new(),
    };
    let up_to = |texts| tokens::spell(&rest[..tokens::find_outside(rest, texts)]);
    match keyword {
        "fn" => function(rest, parent),
        "macro_rules" => {
            plain(String::new(), rest.last().map_or("", |it| it.text).to_owned() + "!")
        }
        "type" => plain("type ".into(), tokens::spell(rest)),
        // A tuple struct's fields may be private.
        "struct" if !rest.iter().any(|it| it.text == "pub") => {
            plain("struct ".into(), up_to(&["("]))
        }
        _ => plain(format!("{keyword} "), up_to(&["="])),
    }
}

fn function(head: &[Token], parent: &[Token]) -> Signature {
    let (start, rest) = head.split_at(tokens::find_outside(head, &["("]));
    let (mut list, end) = tokens::group(rest);
    let mut parameters = Vec::new();
    while !list.is_empty() {
        let (parameter, rest) = list.split_at(tokens::find_outside(list, &[","]));
        parameters.push(spell_parameter(parameter, parent));
        list = rest.get(1..).unwrap_or_default();
    }
    let (start, end) = (tokens::spell(start) + "(", format!(") {}", tokens::spell(end)));
    Signature { keyword: "fn ".into(), start, parameters, end: end.trim_end().into() }
}

/// A closure whose shape only the `impl` tells is given that shape here.
fn spell_parameter(parameter: &[Token], parent: &[Token]) -> String {
    let shape = |name| {
        let bound = &parent[tokens::places(parent, &[name, ":"]).last()? + 2..];
        let bound = tokens::spell(&bound[..tokens::find_outside(bound, &[",", ">"])]);
        bound.starts_with("Fn").then_some(bound)
    };
    let spelt = match parameter {
        [pattern @ .., colon, name] if colon.text == ":" => {
            shape(name.text).map(|shape| format!("{}: impl {shape}", tokens::spell(pattern)))
        }
        _ => None,
    };
    spelt.unwrap_or_else(|| tokens::spell(parameter)).trim_start_matches("mut ").into()
}

impl Signature {
    /// With `qualifier`, such as `Dsu::`, before its name.
    pub fn spell(&self, qualifier: &str) -> String {
        let Self { keyword, start, parameters, end } = self;
        let line = format!("{keyword}{qualifier}{start}{}{end}", parameters.join(", "));
        if line.chars().count() <= WIDTH || parameters.len() < 2 {
            return line;
        }
        format!("{keyword}{qualifier}{start}\n    {},\n{end}", parameters.join(",\n    "))
    }

    /// Each one's pattern and type.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parameters.iter().map(|it| it.split_once(": ").unwrap_or((it, "")))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.contains(name))
    }

    pub fn takes_a_closure(&self) -> bool {
        self.spell("").contains(" Fn")
    }
}
