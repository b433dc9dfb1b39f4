//! `Queue` beside std's `VecDeque`.

use crate::timing::{heading, row};
use snippets::queue::Queue;
use std::{collections::VecDeque, hint::black_box};

pub fn run() {
    heading("10 million pushes", &["Queue", "VecDeque"]);
    for waiting in [2, 1000, 1_000_000] {
        macro_rules! churn {
            ($queue:expr, $push:ident, $pop:ident) => {{
                let mut queue = $queue;
                (0..black_box(waiting)).for_each(|item: u32| queue.$push(item));
                let mut sum = 0u32;
                for item in waiting..10_000_000 {
                    sum = sum.wrapping_add(queue.$pop().unwrap());
                    queue.$push(item);
                }
                sum
            }};
        }
        row(&format!("{waiting} waiting"), 11, &[true, false], |&is_ours| match is_ours {
            true => churn!(Queue::new(), push, pop),
            false => churn!(VecDeque::new(), push_back, pop_front),
        });
    }
}
