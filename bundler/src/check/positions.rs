//! Warns where a program asks for its own file, module or line, which bundling changes.

use crate::syntax::{Code, Pos};

pub fn position_warnings(code: &Code) -> impl Iterator<Item = String> {
    let calls = code.positions().filter(|&at| code.is_bare_call(at) && has_moved(code, at));
    calls.map(|at| {
        code[at].place().error(format!("`{}!` has another value in a bundle", code.text(at))).0
    })
}

fn has_moved(code: &Code, call: Pos) -> bool {
    match code.text(call) {
        "file" | "module_path" | "column" => true,
        // In a macro it gives the caller's line, and the solution's lines stay where they were.
        "line" if code[call].krate.is_library() => {
            let body = code.groups_round(call).find(|&open| code.macro_keyword(open).is_some());
            body.is_none_or(|body| is_called_by_library(code, code.text(body - 1)))
        }
        _ => false,
    }
}

/// Linking may have put the library's name before `macro_name`, and not before a call.
fn is_called_by_library(code: &Code, macro_name: &str) -> bool {
    let mut calls = code.positions().filter(|&at| code.is_call(at) && code[at].krate.is_library());
    calls.any(|at| !code.in_macro_body(at) && macro_name.ends_with(code.text(at)))
}
