//! What a snippet offers: its public items, but for those that its docs hide.

use super::signature::Signature;
use super::spans::{find_outside, members, spell};
use crate::text;
use bundler::support::syntax::{ItemId, ItemKind, Kind, Span, Tree, ROOT};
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
        format!("{}\n    {}", self.signature.spell(&qualifier), self.summary()).trim_end().into()
    }

    /// The first line of its doc, and the rest of that line's last sentence.
    pub fn summary(&self) -> String {
        let paragraph = Vec::from_iter(self.doc.lines().take_while(|line| !line.is_empty()));
        let (text, first_len) = (paragraph.join(" "), paragraph.first().map_or(0, |it| it.len()));
        let mut sentence_ends = text.match_indices(". ").map(|(at, _)| at + 1);
        text[..sentence_ends.find(|&end| end >= first_len).unwrap_or(text.len())].into()
    }

    pub fn has_alias(&self, name: &str) -> bool {
        self.aliases.iter().any(|alias| alias.trim_end_matches('!') == name)
    }
}

/// In the order of `source`.
pub fn public_items(source: &str) -> Vec<Item> {
    let tree = &text::parse(source);
    let is_withheld = |name: &str| {
        let is_it = |&id: &ItemId| tree[id].parent == ROOT && tree[id].name == name;
        tree.of_kind(ItemKind::Type).find(is_it).is_some_and(|id| !is_offered(tree, id))
    };
    let items = (ROOT + 1..tree.items.len()).filter_map(|id| Some(item(tree, id, sort(tree, id)?)));
    items.filter(|item| !item.owner.as_deref().is_some_and(is_withheld)).collect()
}

/// Nothing, if a user cannot name it. An inner module may add methods to a type, but its own items
/// are sealed away.
fn sort(tree: &Tree, id: ItemId) -> Option<Sort> {
    use ItemKind::*;
    let parent = tree[id].parent;
    let is_shown = !is_hidden(tree, id) && (parent == ROOT || !is_hidden(tree, parent));
    Some(match (tree[parent].kind, tree[id].kind) {
        _ if !is_shown || tree.holders(parent).any(|it| tree[it].kind != Module) => return None,
        (Trait, Function | Constant | Alias)
            if tree[parent].parent == ROOT && is_public(tree, parent) =>
        {
            Sort::TraitMethod
        }
        (Impl, Function | Constant) if is_public(tree, id) => Sort::Method,
        _ if parent != ROOT || !is_offered(tree, id) => return None,
        (_, Type | Alias) => Sort::Type,
        (_, Trait) => Sort::Trait,
        (_, Function) => Sort::Function,
        (_, Constant) => Sort::Constant,
        (_, Macro) => Sort::Macro,
        _ => return None,
    })
}

/// To every crate, unlike `pub(crate)`.
fn is_public(tree: &Tree, id: ItemId) -> bool {
    tree[id].is_public
        && !(tree[id].span.start..tree[id].keyword).any(|at| tree.reads(at, &["pub", "("]))
}

fn is_hidden(tree: &Tree, id: ItemId) -> bool {
    hides(tree, tree[id].span.start..tree[id].keyword)
}

fn hides(tree: &Tree, mut attributes: Span) -> bool {
    attributes.any(|at| tree.reads(at, &["doc", "(", "hidden"]))
}

pub fn is_offered(tree: &Tree, id: ItemId) -> bool {
    (is_public(tree, id) || tree.attributes(id, "macro_export").count() > 0) && !is_hidden(tree, id)
}

fn item(tree: &Tree, id: ItemId, sort: Sort) -> Item {
    // From its keyword up to its body.
    let head = |id: ItemId| tree[id].keyword..tree[id].body.unwrap_or(tree[id].span.end - 1);
    let parent = Some(tree[id].parent).filter(|&parent| parent != ROOT);
    let aliases = tree.attributes(id, "doc").filter(|it| tree.text(it.start + 4) == "alias");
    let aliases = aliases.flatten().filter(|&at| tree.is(at, Kind::Literal));
    Item {
        sort,
        name: tree[id].name.into(),
        owner: parent.map(|parent| owner(tree, head(parent)).into()),
        aliases: aliases.map(|at| tree.text(at).trim_matches('"').into()).collect(),
        signature: Signature::of(tree, head(id), parent.map_or(0..0, head)),
        doc: doc(tree, tree[id].span.start..tree[id].keyword),
        fields: if sort == Sort::Type { fields(tree, id) } else { Vec::new() },
        lines: tree.line(head(id).start)..=tree.line(head(id).end - 1),
    }
}

/// The trait that `head` declares, or the type that it is an `impl` of.
fn owner<'a>(tree: &Tree<'a>, Span { mut start, end }: Span) -> &'a str {
    if tree.text(start + 1) == "<" {
        start = find_outside(tree, start + 2..end, &[">"]);
    }
    tree.before(find_outside(tree, start + 1..end, &["<", ":", "where"]))
}

fn fields(tree: &Tree, id: ItemId) -> Vec<(String, String)> {
    let field = |Span { start, end }| {
        let first = std::iter::successors(Some(start), |&at| tree.attribute_end(at)).last()?;
        let is_public = tree.text(first) == "pub" && tree.text(first + 1) != "(";
        ((tree.text(tree[id].keyword) == "enum" || is_public) && !hides(tree, start..first))
            .then(|| (spell(tree, first..end), doc(tree, start..first)))
    };
    tree[id].body.into_iter().flat_map(|open| members(tree, open)).filter_map(field).collect()
}

fn doc(tree: &Tree, attributes: Span) -> String {
    let lines = attributes.filter_map(|at| tree.text(at).strip_prefix("///"));
    let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end());
    without_links(&Vec::from_iter(lines).join("\n"))
}

/// Leaves the `` `name` `` of each of rustdoc's links.
pub fn without_links(text: &str) -> String {
    text::rewritten(text, "[`", |piece| {
        let (name, rest) = piece.split_once("`]")?;
        let past_target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        Some(format!("`{name}`{}", past_target.map_or(rest, |(_, rest)| rest)))
    })
}
