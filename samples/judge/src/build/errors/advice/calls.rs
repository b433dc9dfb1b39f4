//! A call with the wrong arguments, or with a closure of the wrong shape.

use super::{Adviser, Found};
use crate::build::errors::mistake::Mistake;
use crate::catalogue::{Item, Sort};
use crate::text::words;
use bundler::support::diagnostic::Mark;

impl<'a> Adviser<'a> {
    /// The library's function, or else its type, whose use is wrong.
    pub(super) fn callee(&self, error: &Mistake) -> Option<Found<'a>> {
        if error.code == "E0599" {
            let owner = &self.receiver(error)?.1.name;
            let is_it = |it: &Item| it.name == error.marked() && it.owner.as_ref() == Some(owner);
            return self.items(is_it).pop();
        }
        let is_of_use = |item: &Item| match item.sort {
            // The wrong number of type arguments, or a type called as a function.
            Sort::Type => matches!(&*error.code, "E0107" | "E0423"),
            sort => sort != Sort::Trait,
        };
        let item_at = |mark: &Mark| {
            let snippet =
                self.catalogue.snippets.iter().find(|snippet| snippet.file == mark.file)?;
            let is_there = |it: &&Item| it.lines.contains(&mark.line) && is_of_use(it);
            Some((snippet, snippet.items().iter().find(is_there)?))
        };
        let mut marks = error.others.iter().chain(error.remarks.iter().flat_map(|it| &it.marks));
        let pointed_at = marks.find_map(item_at);
        pointed_at.or_else(|| self.taker_of_closure(error)).or_else(|| self.constructor(error))
    }

    /// The callee's signature; with how to write a closure of its, or the siblings that may fit.
    pub(super) fn usage(&self, (snippet, callee): Found, error: &Mistake) -> String {
        let mut lines = vec![callee.description()];
        let is_in_closure = self.program.call_round(&error.main).is_none_or(|call| call.1);
        match &*error.code {
            "E0050" | "E0053" | "E0593" | "E0631" => {
                let names = callee.signature.parameters().map(|(name, _)| name);
                lines.extend(
                    names.chain([&*callee.name]).find_map(|it| self.idiom(it)).unwrap_or_default(),
                );
            }
            "E0271" | "E0277" | "E0308" if !is_in_closure => {
                let siblings = snippet.items().iter().filter(|it| are_siblings(it, callee));
                lines.extend(siblings.map(|sibling| format!("or {}", sibling.description())));
            }
            _ => {}
        }
        lines.join("\n")
    }

    /// `new`, for a `from` that the type lacks. std gives every type one, from itself.
    fn constructor(&self, error: &Mistake) -> Option<Found<'a>> {
        let (path, _) = self.program.call_round(&error.main).filter(|_| error.code == "E0308")?;
        let [.., owner, "from"] = path[..] else { return None };
        let found = self.items(|item| item.name == "new" && item.owner.as_deref() == Some(owner));
        found.into_iter().find(|(it, _)| self.is_bundled(it) && !self.program.declares(owner))
    }

    /// rustc does not always say whose parameter such a closure is.
    fn taker_of_closure(&self, error: &Mistake) -> Option<Found<'a>> {
        let path = match &*error.code {
            "E0593" => self.program.call_at(&error.main)?,
            "E0308" => self.program.call_round(&error.main).filter(|call| call.1)?.0,
            _ => return None,
        };
        let (name, qualifiers) = path.split_last()?;
        if self.program.declares(qualifiers.last().unwrap_or(name)) {
            return None;
        }
        let mut takers = self.items(|item| item.name == *name && item.signature.takes_a_closure());
        takers.retain(|(snippet, item)| {
            let is_its = |it: &&str| *it == snippet.module || Some(*it) == item.owner.as_deref();
            self.is_bundled(snippet) && qualifiers.last().is_none_or(is_its)
        });
        takers.pop().filter(|_| takers.is_empty())
    }
}

/// Whether two functions do one job for as many arguments of other types, as `new` and `weighted` do.
fn are_siblings(one: &Item, other: &Item) -> bool {
    let shape = |it: &Item| {
        Vec::from_iter(it.signature.parameters().map(|(name, _)| name.ends_with("self")))
    };
    let types = |it: &Item| Vec::from_iter(it.signature.parameters().map(|(_, it)| it.to_owned()));
    let is_within = |short: &Item, long: &Item| {
        short.name == "new" || words(&short.name).iter().all(|it| words(&long.name).contains(it))
    };
    (&one.owner, shape(one)) == (&other.owner, shape(other))
        && types(one) != types(other)
        && (is_within(one, other) || is_within(other, one))
}
