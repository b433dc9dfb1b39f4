//! Settles `test` and `feature` conditions, and drops what only rustdoc and lints read.

use crate::error::Result;
use crate::syntax::{Attribute, Code, Edits, Kind, Pos, Span};
use std::collections::BTreeSet;

/// Library attributes that add nothing to a bundle, or that only a crate's root may have.
const DROPPED: [&str; 9] = [
    "doc",
    "warn",
    "deny",
    "forbid",
    "no_std",
    "crate_name",
    "crate_type",
    "recursion_limit",
    "type_length_limit",
];

enum Truth {
    Known(bool),
    /// It depends on the judge, by this condition.
    Open(String),
}

pub fn settle(code: &Code, features: &BTreeSet<String>) -> Result<Code> {
    let mut settler = Settler { code, features, edits: Edits::new(code) };
    for at in code.positions() {
        if settler.edits.is_changed(at) {
            continue;
        } else if let Some(open) = code.last_of(at, &["cfg", "!", "("]) {
            settler.restate(open + 1);
        } else if let Some(attribute) = code.attribute_at(at) {
            if !settler.drop_if_inert(attribute) {
                settler.settle_attribute(attribute);
            }
        } else {
            settler.settle_loose_feature(at)?;
        }
    }
    settler.edits.apply()
}

struct Settler<'a> {
    code: &'a Code,
    features: &'a BTreeSet<String>,
    edits: Edits<'a>,
}

impl Settler<'_> {
    /// Tells whether `attribute` does nothing in a bundle, and if so takes it out of a library.
    fn drop_if_inert(&mut self, attribute: Attribute) -> bool {
        let (code, at) = (self.code, attribute.span.start);
        let is_comment = code.is(at, Kind::Doc);
        let may_go = code[at].krate.is_library()
            && if is_comment { !self.is_argument(at) } else { !code.in_macro(at) };
        let adds_only_docs = code.arguments_of(attribute, "cfg_attr").is_some_and(|open| {
            code.list(open).skip(1).all(|added| code.text(added.start) == "doc")
        });
        let is_inert =
            is_comment || DROPPED.contains(&code.text(attribute.name)) || adds_only_docs && may_go;
        if is_inert && may_go {
            self.edits.lift(attribute.span);
        }
        is_inert
    }

    /// Applies a `#[test]`, `#[cfg]` or `#[cfg_attr]` whose condition is known.
    fn settle_attribute(&mut self, attribute: Attribute) {
        let (code, at) = (self.code, attribute.span.start);
        let (name, open) = (code.text(attribute.name), attribute.input().start);
        let truth = match name {
            "test" | "bench" if attribute.input().is_empty() => Truth::Known(false),
            "cfg" | "cfg_attr" if code.text(open) == "(" => self.restate(open + 1),
            _ => return,
        };
        let Truth::Known(holds) = truth else { return };
        match (name, holds) {
            _ if self.is_argument(at) || self.shapes_a_rule(at) => {}
            ("cfg_attr", true) => self.unwrap_cfg_attr(attribute),
            ("cfg_attr", false) | (_, true) => self.edits.lift(attribute.span),
            _ if code.is_inner(attribute) => {
                self.edits.remove(at.to(code.end_of_first(at, |_| false)))
            }
            _ => self.edits.remove(code.item_start(at).to(code.attached_end(at))),
        }
    }

    /// Whether a macro is given `at`, and may match on it. Two of std's only pass it through.
    fn is_argument(&self, at: Pos) -> bool {
        self.code.callees_round(at).any(|name| !matches!(name, "thread_local" | "vec"))
    }

    /// Whether `at` is in a macro's matcher or in one of its repetitions.
    fn shapes_a_rule(&self, at: Pos) -> bool {
        let code = self.code;
        let is_matcher = |open| code.text(code.skip(open)) == "=>";
        let is_repetition = |open: Pos| code.text(open - 1) == "$";
        code.groups_round(at)
            .any(|open| (is_matcher(open) || is_repetition(open)) && code.in_macro(open))
    }

    /// Turns `#[cfg_attr(true, a, b)]` into `#[a] #[b]`.
    fn unwrap_cfg_attr(&mut self, attribute: Attribute) {
        let (code, open) = (self.code, attribute.input().start);
        let close = code.partner(open);
        let mut commas = code.siblings(open + 1).filter(|&at| code.text(at) == ",");
        let Some(first) = commas.next().filter(|&first| first + 1 < close) else {
            return self.edits.lift(attribute.span);
        };
        self.edits.lift(attribute.name.to(first + 1));
        self.edits.lift(close.alone());
        for comma in commas {
            if comma + 1 == close {
                self.edits.lift(comma.alone());
            } else {
                self.edits.replace(comma, if code.is_inner(attribute) { "] #![" } else { "] #[" });
            }
        }
    }

    /// Settles a `feature = "…"` that a macro or an outer `cfg_attr` may yet make a condition of.
    /// One that is off needs no help.
    fn settle_loose_feature(&mut self, at: Pos) -> Result<()> {
        let code = self.code;
        let Some(value) = self.feature_value(at) else { return Ok(()) };
        if self.features.is_empty() {
            return Ok(());
        }
        let in_condition =
            code.groups_round(at).any(|open| matches!(code.text(open - 1), "cfg" | "cfg_attr"));
        if in_condition && code.text(value) == "$" {
            return Err(code[at].place().error("cannot settle a feature that a macro names"));
        }
        let is_on = code.is(value, Kind::Literal) && self.features.contains(code.unquoted(value));
        if is_on && (in_condition || code.in_macro(at)) {
            self.rewrite(at.to(value + 1), "all()");
        }
        Ok(())
    }

    /// Evaluates the condition at `start`, and rewrites it so that no feature is left in it.
    fn restate(&mut self, start: Pos) -> Truth {
        let (truth, condition) = (self.evaluate(start), self.condition_at(start));
        let is_ours = |at| {
            self.feature_value(at).is_some()
                || matches!(self.code.text(at), "test" | "doc" | "doctest")
        };
        if condition.iter().any(is_ours) {
            match &truth {
                Truth::Known(holds) => {
                    self.rewrite(condition, if *holds { "all()" } else { "any()" })
                }
                Truth::Open(rest) => self.rewrite(condition, rest),
            }
        }
        truth
    }

    fn evaluate(&self, start: Pos) -> Truth {
        let (code, condition) = (self.code, self.condition_at(start));
        let is_plain = condition.iter().all(|at| code.text(at) != "$");
        if let Some(value) = self.feature_value(start).filter(|_| is_plain) {
            return Truth::Known(self.features.contains(code.unquoted(value)));
        }
        let open = start + 1;
        match (code.text(start), code.text(open)) {
            ("test" | "doc" | "doctest", _) => Truth::Known(false),
            ("not", "(") => match self.evaluate(open + 1) {
                Truth::Known(holds) => Truth::Known(!holds),
                Truth::Open(rest) => Truth::Open(format!("not({rest})")),
            },
            (operator @ ("all" | "any"), "(") if is_plain => {
                combine(operator, code.list(open).map(|part| self.evaluate(part.start)))
            }
            _ => Truth::Open(code.joined(condition)),
        }
    }

    fn condition_at(&self, start: Pos) -> Span {
        let parts = self.code.siblings(start).take_while(|&at| self.code.text(at) != ",");
        start.to(parts.last().map_or(start, |last| self.code.skip(last)))
    }

    /// The name of a feature of this crate. Those in a library's exported macro are left for `link`.
    fn feature_value(&self, at: Pos) -> Option<Pos> {
        let code = self.code;
        let value = code.feature_value(at)?;
        let export = code.macro_round(at).and_then(|it| code.attribute_named(it, "macro_export"));
        (export.is_none() || !code[at].krate.is_library()).then_some(value)
    }

    fn rewrite(&mut self, span: Span, text: &str) {
        self.edits.replace(span.start, text);
        self.edits.lift((span.start + 1).to(span.end));
    }
}

/// `operator` is `all` or `any`.
fn combine(operator: &str, parts: impl Iterator<Item = Truth>) -> Truth {
    let decisive = operator == "any";
    let mut open = Vec::new();
    for part in parts {
        match part {
            Truth::Known(holds) if holds == decisive => return part,
            Truth::Known(_) => {}
            Truth::Open(condition) => open.push(condition),
        }
    }
    match open.len() {
        0 => Truth::Known(!decisive),
        1 => Truth::Open(open.remove(0)),
        _ => Truth::Open(format!("{operator}({})", open.join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_known_goes_and_the_rest_is_left_for_the_judge() {
        for (source, expected) in [
            (r#"#[cfg(feature = "on")] fn a() {}"#, "fn a() {}"),
            (r#"#[cfg(any(test, feature = "off"))] fn a() {}"#, ""),
            (r#"#[cfg(all(not(test), unix))] fn a() {}"#, "#[cfg(unix)] fn a() {}"),
            (
                r#"#[cfg_attr(feature = "on", cold, inline,)] fn a() {}"#,
                "#[cold] #[inline] fn a() {}",
            ),
            (r#"cfg!(not(feature = "off"))"#, "cfg!(all())"),
            ("m! { #[cfg(test)] a }", "m! { #[cfg(any())] a }"),
            ("/** Docs. */ #[deny(unused)] fn a() {}", "fn a() {}"),
        ] {
            let settled = settle(&Code::sample(source), &["on".into()].into()).unwrap();
            assert_eq!(settled.render().0.replace(' ', ""), expected.replace(' ', ""));
        }
    }
}
