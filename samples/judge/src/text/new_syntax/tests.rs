use super::new_syntax;

/// Statements that Rust 1.73 refuses, after the version that first takes each.
const NEW: &str = r##"
80 match 5 { 0..10 => {} _ => {} }
80 match 5 { 20 => {} -5..-1 | 7 => {} _ => {} }
80 match (5, 'a') { (n @ ..10, _) if n > 0 => {} _ => {} }
80 match 5u8 { 9 => drop(0..5), u8::MIN..u8::MAX => {} _ => {} }
80 match (0..1) { std::ops::Range { start: 0..5, .. } => {} _ => {} }
80 if let Some(0..10) = Some(5) {}
80 let _ = matches!('a', 'a'..'z',);
95 match 5 { n if let Some(_) = Some(n) => {} _ => {} }
79 let _ = [const { Vec::<u8>::new() }; 2];
79 fn f(_: impl Iterator<Item: Copy>) {}
75 trait T { fn f(&self) -> impl Copy; }
77 let _ = c"a";
81 #[expect(unused)] let a = 1;
82 #[unsafe(no_mangle)] fn f() {}
82 unsafe extern "C" {}
82 let a = 1; let _ = &raw const a;
82 fn f(_: &u8) -> impl Copy + use<> {}
89 let _: [u8; _] = [1, 2];
"##;

/// Statements that it takes, though they look like those.
const OLD: &str = r##"
match 5 { 0..=9 => {} 10.. => {} _ => {} }
match 5 { 0 => for _ in 0..5 {}, 1 => { for _ in 0..5 {} } n if (0..5).contains(&n) => {} _ => {} }
match 5 { 0 => drop::<Result<_, u8>>(Ok(0..5)), _ => if let Some(_) = Some(0..5) {} }
match [1, 2] { [1, ..] | [.., 1] => {} [_a, _rest @ ..] => {} }
match 5 { 1.. if true => {} _ => {} }
if let 1.. = 5 { for _ in 0..5 {} }
let (a, ..) = (0..5, 1); let _ = [1, 2][..a.start];
let _ = matches!((0..5).next(), Some(n) if (0..5).contains(&n));
macro_rules! each { ($r:expr => $b:expr) => {}; } each!(0..5 => 1); each! { 0..5 => 1 }
thread_local! { static A: u8 = const { 1 }; }
struct S<T: Copy>(T); impl<T: Copy> S<T> { fn f() -> impl Copy {} }
trait T<A: Copy> { fn f() { fn g() -> impl Copy {} } }
fn f(_: impl for<'a> Fn(&'a u8)) { fn g() -> impl Copy {} }
unsafe extern "C" fn f() {}
let (raw, c) = (1, "match 5 { 0..10 => c\"\" }"); let _ = (&raw, c); // const { 1 }
"##;

fn found(statements: &str) -> Vec<(usize, u32)> {
    let program = format!("fn main() {{\r\n{statements}\r\n}}");
    new_syntax(&program).iter().map(|it| (it.line, it.since)).collect()
}

#[test]
fn finds_each_kind_once_at_its_line() {
    for (since, statements) in NEW.trim().lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(found(statements), [(2, since.parse().unwrap())], "{statements}");
    }
}

#[test]
fn lets_older_syntax_and_broken_source_through() {
    for statements in OLD.trim().lines().chain(["}}", "((", "\"", "matches!()", "match 1 { => }"]) {
        assert_eq!(found(statements), [], "{statements}");
    }
}
