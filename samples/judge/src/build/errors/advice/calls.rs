//! A call with the wrong arguments, or with a closure of the wrong shape.

use super::{program, Adviser, Found};
use crate::build::errors::diagnostic::{Diagnostic, Mark};
use crate::catalogue::{Item, Sort};
use crate::text::tokens;

impl<'a> Adviser<'a> {
    /// The library's function, or else its type, whose use is wrong.
    pub(super) fn callee(&self, error: &Diagnostic) -> Option<Found<'a>> {
        if error.code == "E0599" {
            let owner = &self.receiver(error)?.1.name;
            let is_it =
                |it: &Item| it.name == error.main.marked() && it.owner.as_ref() == Some(owner);
            return self.items(is_it).pop();
        }
        let is_of_use = |item: &Item| match item.sort {
            // The wrong number of type arguments, or a type called as a function.
            Sort::Type => matches!(&*error.code, "E0107" | "E0423"),
            sort => sort != Sort::Trait,
        };
        let item_at = |mark: &Mark| {
            let snippet = self.catalogue.listed().find(|snippet| snippet.file == mark.file)?;
            let is_there = |it: &&Item| it.lines.contains(&mark.line) && is_of_use(it);
            Some((snippet, snippet.items().iter().find(is_there)?))
        };
        let mut marks = error.others.iter().chain(error.remarks.iter().flat_map(|it| &it.marks));
        let pointed_at = marks.find_map(item_at);
        pointed_at.or_else(|| self.taker_of_closure(error)).or_else(|| self.constructor(error))
    }

    /// `new`, for a `from` that the type lacks. std gives every type one, from itself.
    fn constructor(&self, error: &Diagnostic) -> Option<Found<'a>> {
        let call = self.program.call_round(&error.main).filter(|_| error.code == "E0308")?;
        let [.., owner, "from"] = call.path[..] else { return None };
        let found = self.items(|item| item.name == "new" && item.owner.as_deref() == Some(owner));
        found.into_iter().find(|(snippet, _)| self.is_bundled(snippet))
    }

    /// rustc does not always say whose parameter such a closure is.
    fn taker_of_closure(&self, error: &Diagnostic) -> Option<Found<'a>> {
        let path = match &*error.code {
            "E0593" => program::segments(&tokens::of(error.main.marked())),
            "E0308" => self.program.call_round(&error.main).filter(|it| it.is_in_closure)?.path,
            _ => return None,
        };
        let (name, qualifiers) = path.split_last()?;
        let mut takers = self.items(|item| item.name == *name && item.signature.takes_a_closure());
        takers.retain(|(snippet, item)| {
            let is_its = |it: &&str| *it == snippet.name || Some(*it) == item.owner.as_deref();
            self.is_bundled(snippet) && qualifiers.last().is_none_or(is_its)
        });
        takers.pop().filter(|_| takers.is_empty())
    }
}
