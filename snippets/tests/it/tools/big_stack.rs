use crate::panic_message;
use snippets::big_stack::{with_big_stack, with_stack_mib};
use std::hint::black_box;
use std::panic::catch_unwind;

fn depth(levels: u32) -> u32 {
    let frame = black_box([1; 16]);
    levels.checked_sub(1).map_or(0, |rest| depth(rest) + black_box(&frame)[0])
}

#[test]
fn recurses_deeply_and_borrows_from_the_caller() {
    let mut reached = 0;
    with_big_stack(|| reached = depth(500_000));
    assert_eq!((reached, with_stack_mib(64, || depth(100_000))), (500_000, 100_000));
}

#[test]
fn passes_a_panic_on() {
    let payload = catch_unwind(|| with_big_stack(|| panic!("inside"))).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&"inside"));
}

#[test]
fn refuses_an_impossible_size() {
    assert_eq!(panic_message(|| with_stack_mib(usize::MAX, || ())), "the stack's size overflows");
}
