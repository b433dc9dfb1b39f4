//! How the snippets look: as a list, and one at a time.

use crate::catalogue::{Catalogue, Snippet};

pub fn by_subject(catalogue: &Catalogue) -> String {
    let listed = Vec::from_iter(catalogue.snippets.iter());
    let section = |snippets: &[&Snippet]| match &*snippets[0].subject {
        "" => rows(snippets),
        subject => format!("# {subject}\n{}", rows(snippets)),
    };
    Vec::from_iter(listed.chunk_by(|a, b| a.subject == b.subject).map(section)).join("\n")
}

/// Any idiom for `phrase`, and the page of the snippet that it names; a row for each other snippet
/// that goes by it; and without a page, the functions that it names.
pub fn matches(catalogue: &Catalogue, phrase: &str) -> Option<String> {
    let (exact, idiom) = (catalogue.exact(phrase), catalogue.idiom(phrase));
    let mut others = catalogue.search(phrase);
    others.retain(|it| exact.is_none_or(|exact| exact.name != it.name));
    others.retain(|it| exact.is_none() && idiom.is_none() || it.mentions(phrase));
    let how = idiom.map(|code| format!("Write it like this:\n{}", indented(&code, 4)));
    let mut sections = vec![
        ("", how.unwrap_or_default()),
        ("", exact.map(page).unwrap_or_default()),
        ("# Also\n", rows(&others)),
        ("# Calls\n", if exact.is_some() { String::new() } else { namesakes(catalogue, phrase) }),
    ];
    sections.retain(|(_, text)| !text.is_empty());
    sections.first_mut()?.0 = "";
    Some(Vec::from_iter(sections.iter().map(|(title, text)| format!("{title}{text}"))).join("\n"))
}

fn rows(snippets: &[&Snippet]) -> String {
    table(snippets.iter().map(|&snippet| (snippet, snippet.summary())).collect())
}

/// Each text beside its snippet's name.
fn table(rows: Vec<(&Snippet, String)>) -> String {
    let width = rows.iter().map(|(snippet, _)| snippet.name.len()).max().unwrap_or(0);
    let hanging = |text| indented(text, width + 2).trim().to_owned();
    rows.iter().map(|(it, text)| format!("{:width$}  {}\n", it.name, hanging(text))).collect()
}

fn page(snippet: &Snippet) -> String {
    let mut page = rows(&[snippet]);
    if snippet.items().is_empty() {
        return page;
    }
    page += &indented(&snippet.manual().join("\n"), 2);
    let mut last_owner = None;
    for item in snippet.items() {
        let owner = item.owner.as_ref().unwrap_or(&item.name);
        if last_owner.replace(owner) != Some(owner) {
            page += "\n";
            if item.owner.is_some() {
                page += &format!("  impl {owner}\n");
            }
        }
        let indent = if item.owner.is_some() { 4 } else { 2 };
        page += &indented(&item.signature.spell(""), indent);
        page += &indented(&item.doc, indent + 4);
        for (field, doc) in &item.fields {
            page += &(indented(field, indent + 2) + &indented(doc, indent + 6));
        }
    }
    page
}

/// The items that have `name`, here or in another library.
fn namesakes(catalogue: &Catalogue, name: &str) -> String {
    let found = catalogue.items().filter(|(_, item)| item.name == name || item.has_alias(name));
    table(found.map(|(snippet, item)| (snippet, item.description())).collect())
}

fn indented(text: &str, columns: usize) -> String {
    text.lines().map(|line| format!("{:columns$}{line}\n", "")).collect()
}
