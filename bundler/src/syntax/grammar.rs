//! As much of Rust's grammar as bundling needs: where items, macro calls and paths start and end.

use super::code::Code;
use super::lexer::Kind;
use super::position::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Module,
    Type,
    Trait,
    Alias,
    Function,
    Constant,
    Macro,
    Impl,
    Use,
    ExternCrate,
    /// A macro call among the items of a module.
    Call,
}

/// Keywords that may stand before a path, a `!` or a `<` without being part of it.
#[rustfmt::skip]
fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "as" | "break" | "const" | "dyn" | "else" | "for" | "if" | "impl" | "in" | "let" | "match"
            | "move" | "mut" | "pub" | "return" | "use" | "where" | "while"
    )
}

/// Items.
impl Code {
    pub fn is_identifier(&self, at: Pos) -> bool {
        self.is(at, Kind::Word) && !is_keyword(self.text(at))
    }

    /// The kind of item whose keyword is at `at`, and the position of its name.
    pub fn item_at(&self, at: Pos) -> Option<(ItemKind, Pos)> {
        let name =
            at + 1 + usize::from(["mut", "!", "crate"].iter().any(|it| self.reads(at + 1, &[it])));
        let kind = match self.text(at) {
            "impl" if self.begins_statement(self.qualifiers_start(at)) => ItemKind::Impl,
            "use" if self.text(at + 1) != "<" => ItemKind::Use,
            "mod" => ItemKind::Module,
            "struct" | "enum" => ItemKind::Type,
            "union" if self.is_identifier(name) => ItemKind::Type,
            "trait" => ItemKind::Trait,
            "type" => ItemKind::Alias,
            "fn" => ItemKind::Function,
            "const" | "static" if matches!(self.text(at - 1), "<" | "," | "*") => return None,
            "const" | "static" if self.text(name + 1) == ":" || self.text(name) == "$" => {
                ItemKind::Constant
            }
            "macro_rules" => ItemKind::Macro,
            "extern" if self.text(at + 1) == "crate" => ItemKind::ExternCrate,
            _ => return None,
        };
        let is_named = self.is(name, Kind::Word) || self.text(name) == "$";
        let is_item = is_named || matches!(kind, ItemKind::Impl | ItemKind::Use);
        (is_item && self.text(at - 1) != "$").then_some((kind, name))
    }

    fn begins_statement(&self, at: Pos) -> bool {
        let borders_repetition =
            [["$", "("], [")", "*"], [")", "+"]].iter().any(|edge| self.follows(at, edge));
        borders_repetition
            || matches!(self.text(at - 1), "" | "{" | "}" | ";" | "]")
            || self.is(at - 1, Kind::Doc)
    }

    /// Where `pub(crate) const unsafe` and the like start, before the keyword at `at`.
    pub fn qualifiers_start(&self, mut at: Pos) -> Pos {
        loop {
            let last = at - 1;
            at = match self.text(last) {
                "pub" | "const" | "unsafe" | "async" | "extern" => last,
                ")" if self.text(self.partner(last) - 1) == "pub" => self.partner(last),
                _ if self.is(last, Kind::Literal) && self.text(last - 1) == "extern" => last,
                _ => return at,
            };
        }
    }

    /// The start of the item whose keyword is at `at`, with its attributes.
    pub fn item_start(&self, at: Pos) -> Pos {
        self.attributes_of(at).last().map_or(self.qualifiers_start(at), |first| first.span.start)
    }

    /// The end of the item whose keyword is at `at`.
    pub fn item_end(&self, at: Pos, kind: ItemKind) -> Pos {
        let has_body = !matches!(kind, ItemKind::Constant | ItemKind::Alias | ItemKind::Use);
        // Braces before `>` or `,` are a const argument.
        let is_body = |at| self.text(at) == "{" && !matches!(self.text(self.skip(at)), ">" | ",");
        self.end_of_first(at, |at| self.text(at) == ";" || has_body && is_body(at))
    }

    /// The `mod` of `mod name {`, for the brace at `open`.
    pub fn module_keyword(&self, open: Pos) -> Option<Pos> {
        let name = open - 1;
        self.last_of(name - 1, &["mod"])
    }

    /// Whether nothing but modules holds `at`.
    pub fn in_modules_only(&self, at: Pos) -> bool {
        self.groups_round(at).all(|open| self.module_keyword(open).is_some())
    }
}

/// Macros.
impl Code {
    /// The name of the macro that is called with the group at `open`.
    pub fn callee(&self, open: Pos) -> Option<Pos> {
        let bang = open - 1;
        let is_call = self.is(open, Kind::Open) && self.reads(bang, &["!"]);
        Some(bang - 1).filter(|&name| is_call && self.is_identifier(name))
    }

    /// The opening bracket of the arguments, if a macro is called at `name`.
    pub fn call_arguments(&self, name: Pos) -> Option<Pos> {
        let bang = name + 1;
        Some(bang + 1).filter(|&open| self.callee(open).is_some())
    }

    pub fn is_call(&self, name: Pos) -> bool {
        self.call_arguments(name).is_some()
    }

    /// Whether a macro is called at `name` with no path before it.
    pub fn is_bare_call(&self, name: Pos) -> bool {
        self.is_call(name) && !matches!(self.text(name - 1), "::" | "$")
    }

    /// The `macro_rules` of `macro_rules! name {`, for the bracket at `open`.
    pub fn macro_keyword(&self, open: Pos) -> Option<Pos> {
        let (name, opening) = (open - 1, ["macro_rules", "!"]);
        self.follows(name, &opening).then(|| name - opening.len())
    }

    /// The `macro_rules` of the outermost definition that holds `at`.
    pub fn macro_round(&self, at: Pos) -> Option<Pos> {
        self.groups_round(at).filter_map(|open| self.macro_keyword(open)).last()
    }

    /// What follows a `feature =` at `at`, unless that is a variable's.
    pub fn feature_value(&self, at: Pos) -> Option<Pos> {
        Some(self.last_of(at, &["feature", "="]).filter(|_| self.text(at - 1) != "let")? + 1)
    }

    /// Whether `at` is in a macro's definition or in a call's arguments.
    pub fn in_macro(&self, at: Pos) -> bool {
        self.groups_round(at).any(|open| self.callee(open).or(self.macro_keyword(open)).is_some())
    }

    pub fn in_macro_body(&self, at: Pos) -> bool {
        self.groups_round(at).any(|open| self.macro_keyword(open).is_some())
    }

    /// The names of the macros in whose arguments `at` stands, from the nearest.
    pub fn callees_round(&self, at: Pos) -> impl Iterator<Item = &str> {
        self.groups_round(at).filter_map(|open| self.callee(open)).map(|name| self.name(name))
    }
}

/// Paths.
impl Code {
    /// Whether the token at `at` is a `::` that nothing leads to.
    pub fn is_leading_colons(&self, at: Pos) -> bool {
        let closes_generics = || self.text(at - 1) == ">" && self[at].before().is_empty();
        self.text(at) == "::" && !self.is_identifier(at - 1) && !closes_generics()
    }

    /// The segments of the path that starts at `at`; none if no path does.
    pub fn path_at(&self, at: Pos) -> Vec<Pos> {
        let is_variable = self.text(at - 1) == "$" && self.text(at) != "crate";
        let starts = !is_variable && !matches!(self.text(at - 1), "::" | "." | "fn" | "mod");
        let next = |&segment: &Pos| Some(self.last_of(segment + 1, &["::"])? + 1);
        let segments = std::iter::successors(starts.then_some(at), next);
        segments.take_while(|&segment| self.is_identifier(segment)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_runs_from_its_attributes_to_its_body_or_semicolon() {
        for (keyword, item) in [
            ("fn", "#[inline] pub(in a) unsafe extern \"C\" fn f() -> A<{ 1 }> { b; }"),
            ("static", "/** Docs. */ static mut S: T = T { a: 1 };"),
            ("struct", "#[a] #[b] struct S(u8);"),
            ("impl", "unsafe impl<const N: usize> Send for A<N> {}"),
        ] {
            let code = Code::sample(&format!("#![inner] {item} mod next {{}}"));
            let at = code.find(keyword);
            let end = code.item_end(at, code.item_at(at).unwrap().0);
            assert_eq!(code.joined(code.item_start(at).to(end)), item);
        }
    }

    #[test]
    fn a_keyword_in_a_type_starts_no_item() {
        let code = Code::sample("x: impl A + use<T>, y: *const B, z: fn(u8), $type C");
        assert!(code.positions().all(|at| code.item_at(at).is_none()));
    }

    #[test]
    fn paths_and_calls() {
        let code = Code::sample("if !(a::b::<c>::d) { $e::f; g.h; i::j![k] }");
        let paths = code.positions().map(|at| code.path_at(at)).filter(|path| !path.is_empty());
        let spelt = |path: Vec<Pos>| String::from_iter(path.iter().map(|&at| code.text(at)));
        assert_eq!(Vec::from_iter(paths.map(spelt)), ["ab", "c", "g", "ij", "k"]);
        assert!(code.positions().filter(|&at| code.is_call(at)).eq([code.find("j")]));
    }
}
