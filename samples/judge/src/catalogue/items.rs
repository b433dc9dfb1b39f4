//! What a snippet offers: its public items, but for those that its docs hide.

use super::signature::{self, Signature};
use crate::text::tokens::{self, Kind, Token};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Type,
    Trait,
    Function,
    Constant,
    Macro,
    /// A function or a constant of a type.
    Method,
    TraitMethod,
}

pub struct Item {
    pub sort: Sort,
    pub name: String,
    /// The type or the trait of a method.
    pub owner: Option<String>,
    /// From `#[doc(alias)]`: what other libraries call it.
    pub aliases: Vec<String>,
    pub signature: Signature,
    /// The first line of its doc, and the rest of that line's last sentence.
    pub summary: String,
    /// All of its doc.
    pub doc: String,
    /// A type's variants or public fields: each one's declaration and doc.
    pub fields: Vec<(String, String)>,
    /// Where its signature stands.
    pub lines: RangeInclusive<usize>,
}

impl Item {
    /// Its signature, with its owner's name in it, and its summary below.
    pub fn description(&self) -> String {
        let qualifier = self.owner.as_ref().map(|owner| format!("{owner}::")).unwrap_or_default();
        format!("{}\n    {}", self.signature.spell(&qualifier), self.summary).trim_end().into()
    }

    pub fn has_alias(&self, name: &str) -> bool {
        self.aliases.iter().any(|alias| alias.trim_end_matches('!') == name)
    }
}

/// In the order of `source`.
pub fn public_items(source: &str) -> Vec<Item> {
    let tokens = tokens::of(source);
    let declarations = declarations(&tokens);
    let is_withheld = |name: &str| {
        let is_it = |it: &&Declaration| it.sort() == Some(Sort::Type) && it.name() == name;
        declarations.iter().find(is_it).is_some_and(|it| !it.is_offered())
    };
    let mut items = Vec::new();
    for declaration in &declarations {
        if declaration.is_offered() {
            items.extend(declaration.sort().map(|sort| declaration.item(sort, None)));
        }
        items.extend(declaration.methods());
    }
    items.retain(|item| !item.owner.as_deref().is_some_and(is_withheld));
    items
}

pub fn is_hidden(attributes: &[Token]) -> bool {
    tokens::places(attributes, &["doc", "(", "hidden"]).next().is_some()
}

/// Any item, public or not.
struct Declaration<'a> {
    /// With its docs.
    attributes: &'a [Token<'a>],
    is_public: bool,
    /// From its keyword up to its body. It is not empty.
    head: &'a [Token<'a>],
    body: &'a [Token<'a>],
}

fn declarations<'a>(mut rest: &'a [Token<'a>]) -> Vec<Declaration<'a>> {
    let mut found = Vec::new();
    while !rest.is_empty() {
        let (attributes, item) = rest.split_at(attributes_len(rest));
        let (head, end) = item.split_at(head_len(item));
        let (body, after) = match end {
            [first, ..] if first.text == "{" => tokens::group(end),
            _ => (&[][..], end.get(1..).unwrap_or_default()),
        };
        rest = after;
        let keyword = (0..head.len()).find(|&at| {
            KEYWORDS.contains(&head[at].text) && !tokens::starts_with(&head[at..], &["const", "fn"])
        });
        found.extend(keyword.map(|at| Declaration {
            attributes,
            is_public: is_public(head),
            head: &head[at..],
            body,
        }));
    }
    found
}

fn is_public(item: &[Token]) -> bool {
    tokens::starts_with(item, &["pub"]) && !tokens::starts_with(item, &["pub", "("])
}

const KEYWORDS: [&str; 10] =
    ["const", "enum", "fn", "impl", "macro_rules", "mod", "static", "struct", "trait", "type"];

fn attributes_len(tokens: &[Token]) -> usize {
    let mut rest = tokens;
    loop {
        rest = match rest {
            [first, after @ ..] if first.kind == Kind::Doc || matches!(first.text, "#" | "!") => {
                after
            }
            [first, ..] if first.text == "[" => tokens::group(rest).1,
            _ => return tokens.len() - rest.len(),
        }
    }
}

fn head_len(tokens: &[Token]) -> usize {
    let mut rest = tokens;
    while let Some(first) = rest.first().filter(|first| !matches!(first.text, "{" | ";")) {
        rest = if first.kind == Kind::Open { tokens::group(rest).1 } else { &rest[1..] };
    }
    tokens.len() - rest.len()
}

impl Declaration<'_> {
    fn sort(&self) -> Option<Sort> {
        match self.head[0].text {
            "struct" | "enum" | "type" => Some(Sort::Type),
            "trait" => Some(Sort::Trait),
            "fn" => Some(Sort::Function),
            "const" | "static" => Some(Sort::Constant),
            "macro_rules" => Some(Sort::Macro),
            _ => None,
        }
    }

    fn name(&self) -> &str {
        self.head[1..].iter().find(|token| token.kind == Kind::Word).map_or("", |token| token.text)
    }

    fn is_offered(&self) -> bool {
        let is_exported = self.attributes.iter().any(|token| token.text == "macro_export");
        (self.is_public || is_exported) && !is_hidden(self.attributes)
    }

    fn methods(&self) -> Vec<Item> {
        let members = || declarations(self.body).into_iter();
        match self.head[0].text {
            "impl" if !is_hidden(self.attributes) => members()
                .filter(Declaration::is_offered)
                .map(|member| member.item(Sort::Method, Some(self)))
                .collect(),
            "trait" if self.is_offered() => members()
                .filter(|member| !is_hidden(member.attributes))
                .map(|member| member.item(Sort::TraitMethod, Some(self)))
                .collect(),
            // An inner module may add methods to a type, but its traits are sealed away.
            "mod" => members()
                .filter(|member| member.head[0].text != "trait")
                .flat_map(|member| member.methods())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The trait that it is, or the type that it is an `impl` of.
    fn owner(&self) -> &str {
        if self.head[0].text == "trait" {
            return self.name();
        }
        let mut rest = &self.head[1..];
        if tokens::starts_with(rest, &["<"]) {
            rest = rest.get(tokens::find_outside(&rest[1..], &[">"]) + 2..).unwrap_or_default();
        }
        rest[..tokens::find_outside(rest, &["<", "where"])].last().map_or("", |token| token.text)
    }

    fn item(&self, sort: Sort, parent: Option<&Self>) -> Item {
        Item {
            sort,
            name: self.name().into(),
            owner: parent.map(|parent| parent.owner().into()),
            aliases: self.aliases(),
            signature: signature::of(self.head, parent.map_or(&[], |parent| parent.head)),
            summary: self.summary(),
            doc: doc(self.attributes),
            fields: self.fields(),
            lines: self.head[0].line..=self.head[self.head.len() - 1].line,
        }
    }

    fn aliases(&self) -> Vec<String> {
        let lists = tokens::places(self.attributes, &["doc", "(", "alias"]);
        let listed = lists.flat_map(|at| tokens::group(&self.attributes[at + 1..]).0);
        let strings = listed.filter(|token| token.kind == Kind::Literal);
        strings.map(|token| token.text.trim_matches('"').into()).collect()
    }

    fn fields(&self) -> Vec<(String, String)> {
        let mut rest = if self.sort() == Some(Sort::Type) { self.body } else { &[] };
        let mut fields = Vec::new();
        while !rest.is_empty() {
            let (attributes, tail) = rest.split_at(attributes_len(rest));
            let (field, after) = tail.split_at(tokens::find_outside(tail, &[","]));
            if (self.head[0].text == "enum" || is_public(field)) && !is_hidden(attributes) {
                fields.push((tokens::spell(field), doc(attributes)));
            }
            rest = after.get(1..).unwrap_or_default();
        }
        fields
    }

    fn summary(&self) -> String {
        let doc = doc(self.attributes);
        let paragraph = Vec::from_iter(doc.lines().take_while(|line| !line.is_empty()));
        let (text, first_len) = (paragraph.join(" "), paragraph.first().map_or(0, |it| it.len()));
        let mut sentence_ends = text.match_indices(". ").map(|(at, _)| at + 1);
        text[..sentence_ends.find(|&end| end >= first_len).unwrap_or(text.len())].into()
    }
}

fn doc(attributes: &[Token]) -> String {
    let lines = attributes.iter().filter_map(|token| token.text.strip_prefix("///"));
    let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end());
    without_links(&Vec::from_iter(lines).join("\n"))
}

/// Leaves the `` `name` `` of each of rustdoc's links.
pub fn without_links(text: &str) -> String {
    let mut pieces = text.split("[`");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |plain, piece| match piece.split_once("`]") {
        Some((name, rest)) => {
            let past_target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
            format!("{plain}`{name}`{}", past_target.map_or(rest, |(_, rest)| rest))
        }
        None => format!("{plain}[`{piece}"),
    })
}
