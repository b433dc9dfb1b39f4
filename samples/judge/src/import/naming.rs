//! The name that a page's problem has here.

use super::companion::Page;
use crate::workspace::layout::Layout;
use crate::{files, text};
use bundler::support::json::quoted;
use std::fs;
use std::path::{Path, PathBuf};

/// The most of a URL or a title that a name takes.
const MAX_GUESS: usize = 36;

const FILLER: &str = "contest contests en index index.php problem problems problemset show task \
    tasks view viewproblem2";

/// The folder that a page's problem has already, under whatever name it was stored.
pub fn stored(layout: &Layout, page: &Page) -> Option<PathBuf> {
    let (code, folders) = (code(page), || layout.folders.iter());
    let by_code = folders().find(|folder| Some(files::name(folder)) == code);
    by_code.or_else(|| folders().find(|folder| was_made_from(page, folder))).cloned()
}

/// Reads the manifest as text, since Cargo is too slow to ask for each page of a contest.
fn was_made_from(page: &Page, folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    if !manifest.contains(&quoted(&page.settings.url)) {
        return false;
    }
    // One URL may hold a whole contest, so the title has to agree too, or else the folder's name.
    if manifest.contains("\ndescription") {
        manifest.contains(&quoted(&page.title))
    } else if page.settings.url.is_empty() {
        files::name(folder) == guess(page)
    } else {
        page.title.trim().is_empty() || files::name(folder).starts_with(&guess(page))
    }
}

/// What a new problem is called, unless that is taken.
pub fn name(page: &Page) -> String {
    code(page).unwrap_or_else(|| guess(page))
}

/// The judge's own code for the problem, which is the same on each of its pages.
fn code(page: &Page) -> Option<String> {
    let url = page.settings.url.to_ascii_lowercase();
    let (host, path, _) = text::url_parts(&url);
    let code = match (site(host), &path[..]) {
        ("acmicpc", ["problem", id]) | ("boj", [id]) => vec!["boj", id],
        ("codeforces", ["problemset", "problem" | "gymproblem", contest, index])
        | ("codeforces", [.., "contest" | "gym", contest, "problem", index]) => {
            vec!["cf", contest, index]
        }
        // "Complete problemset", where only a title such as "B2. Name" tells the problems apart.
        ("codeforces", [.., "contest" | "gym", contest, "problems"]) => {
            let (index, _) = page.title.trim().split_once(". ")?;
            let is_index =
                matches!(index.len(), 1..=3) && index.bytes().all(|it| it.is_ascii_alphanumeric());
            is_index.then(|| vec!["cf", contest, index])?
        }
        ("atcoder", ["contests", _, "tasks", task]) if task.starts_with(char::is_alphabetic) => {
            vec![*task]
        }
        ("yosupo", ["problem", name]) => vec!["lc", name],
        ("cses", [.., "problemset", "task", id]) => vec!["cses", id],
        _ => return None,
    };
    (code.concat().len() <= 48 && !code.concat().contains('%')).then(|| slug(code))
}

/// Words from the URL or the title, which another problem may share.
fn guess(page: &Page) -> String {
    let url = page.settings.url.to_ascii_lowercase();
    let (host, path, query) = text::url_parts(&url);
    let values = query.split('&').map(|pair| pair.rsplit('=').next().unwrap_or(pair));
    let is_telling = |part: &&str| !part.contains('%') && !FILLER.split(' ').any(|it| it == *part);
    let from_url = slug(path.into_iter().chain(values).filter(is_telling));
    let words = [from_url, slug([&*page.title])].into_iter().find(|words| !words.is_empty());
    let site = Some(site(host)).filter(|it| it.starts_with(|c: char| c.is_ascii_alphabetic()));
    slug([
        &*format!("{:.20}", site.unwrap_or("problem")),
        words.as_deref().map_or("problem", last_words),
    ])
}

/// The end of a URL tells the most. A word is cut only if it is too long alone.
fn last_words(slug: &str) -> &str {
    let Some(excess) = slug.len().checked_sub(MAX_GUESS + 1) else { return slug };
    slug[excess..].split_once('-').map_or(&slug[excess + 1..], |(_, whole_words)| whole_words)
}

/// `kattis` of `open.kattis.com`, and `luogu` of `www.luogu.com.cn`.
fn site(host: &str) -> &str {
    let labels: Vec<_> = host.split('.').collect();
    let is_suffix = |label: &&&str| ["ac", "co", "com", "edu", "net", "org"].contains(label);
    labels.iter().rev().skip(1).find(|label| !is_suffix(label)).unwrap_or(&labels[0])
}

/// The ASCII words of `parts`, joined by hyphens.
fn slug<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let words = parts.into_iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_ascii_lowercase()
}
