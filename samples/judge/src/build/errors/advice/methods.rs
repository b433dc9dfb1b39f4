//! A method or a field that its type does not offer.

use super::{akin, among_own, any, named, see, Adviser, Found, Helps};
use crate::build::errors::mistake::Mistake;
use crate::catalogue::Sort;

impl<'a> Adviser<'a> {
    pub(super) fn on_unknown_method(&self, error: &Mistake) -> Helps {
        let name = error.marked();
        if type_name(error).is_some_and(|name| self.program.declares(name)) {
            return None;
        }
        let Some((snippet, owner)) = self.receiver(error) else {
            return self.for_type_of_std(name, error);
        };
        let methods = self.items(|item| item.owner.as_ref() == Some(&owner.name));
        let told = |start: &str, found: &[Found], end: &str| {
            let names = Vec::from_iter(found.iter().map(|(_, it)| &*it.name)).join("` or `");
            let descriptions = Vec::from_iter(found.iter().map(|(_, it)| it.description()));
            Some(vec![format!("{start} `{names}`{end}\n{}", descriptions.join("\n"))])
        };
        match named(name, &methods) {
            Some(all) if all[0].1.name != name => return told("here it is", &all, ""),
            Some(all) if error.code != "E0599" => return told("call the method", &all[..1], ""),
            // It is there, but not for these type arguments; rustc says why.
            Some(_) => return None,
            None => {}
        }
        let elsewhere = self.items(|item| match item.sort {
            Sort::TraitMethod => error.names_unimported_trait(item.owner.as_deref().unwrap_or("")),
            sort => sort == Sort::Function && item.signature.mentions(&owner.name),
        });
        if let Some(elsewhere) = named(name, &elsewhere) {
            return any(elsewhere.into_iter().map(|found| self.in_place_of_method(name, found)));
        }
        if let Some(other) = self.catalogue.module(name) {
            return Some(vec![format!("`{name}` is a snippet of its own; {}", see(other))]);
        }
        match &akin(name, &methods)[..] {
            // rustc may know of a field, or of a method that comes through `Deref` or a trait.
            [] if error.suggests_code() && error.message.starts_with("no method") => None,
            [] => {
                let names = Vec::from_iter(methods.iter().map(|(_, item)| &*item.name));
                Some(vec![format!("`{}` has {}\n{}", owner.name, names.join(", "), see(snippet))])
            }
            all => told("did you mean", all, "?"),
        }
    }

    /// An idiom, an extension trait or a function that does what a method of a number or a slice would.
    fn for_type_of_std(&self, name: &str, error: &Mistake) -> Helps {
        // As in an `Option`, the receiver may only be wrapped.
        let is_wrapped = error.remarks.iter().any(|it| it.message.contains("exists on the type"));
        if is_wrapped || !matches!(&*error.code, "E0599" | "E0658" | "E0689") {
            return None;
        }
        if let Some(helps) = among_own(name, self.program.trait_methods()) {
            return helps;
        }
        let of_sort = |sort| named(name, &self.items(|item| item.sort == sort));
        self.idiom(name).or_else(|| {
            let found = of_sort(Sort::TraitMethod).or_else(|| of_sort(Sort::Function));
            let mut found = found.filter(|_| error.code == "E0599" && !error.suggests_std())?;
            // With its trait in scope and its name right, the receiver is at fault.
            found.retain(|&it| it.1.name != name || it.1.owner.is_none() || !self.is_imported(it));
            any(found.into_iter().map(|found| self.in_place_of_method(name, found)))
        })
    }

    fn in_place_of_method(&self, typed: &str, found @ (snippet, item): Found) -> String {
        match item.sort {
            Sort::Function => {
                let path = format!("{}::{}", snippet.path(), item.name);
                format!("here it is a function, `{path}`\n{}", item.description())
            }
            _ => self.pointer(typed, found),
        }
    }

    /// The library's type that an error about a method or a field is about.
    pub(super) fn receiver(&self, error: &Mistake) -> Option<Found<'a>> {
        let types = self.items(|item| item.sort == Sort::Type);
        let mut types = types.into_iter().filter(|(snippet, _)| self.is_bundled(snippet));
        match type_name(error) {
            Some(name) if self.program.declares(name) => None,
            Some(name) => types.find(|(_, item)| item.name == name),
            // Of a private method, rustc gives only the place.
            None => types.find(|(it, _)| error.others.iter().any(|mark| mark.file == it.file)),
        }
    }
}

/// The bare name of that type, unless rustc says that it is from std.
fn type_name(error: &Mistake) -> Option<&str> {
    let mut quoted = error.message.split('`').skip(1).step_by(2);
    let spelt = quoted.find(|quoted| *quoted != error.marked())?;
    let path = spelt.split('<').next()?.rsplit([' ', '&']).next()?;
    if path.starts_with("std::") {
        Some(path)
    } else {
        path.rsplit(':').next()
    }
}
