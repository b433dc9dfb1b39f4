//! Floats and 128-bit integers, beside std's `split` and `parse` and a `BufWriter`.

use crate::timing::{heading, row};
use snippets::random::Random;
use snippets::scanner::{Scan, Scanner};
use snippets::writer::{Print, Writer};
use std::fmt::Display;
use std::hint::black_box;
use std::io::{read_to_string, BufWriter, Write};
use std::str::FromStr;

const COUNT: usize = 500_000;

pub fn run() {
    let mut random = Random::new(1);
    let floats = Vec::from_iter((0..COUNT).map(|_| (random.float() - 0.5) * 2e6));
    let short = Vec::from_iter(floats.iter().map(|float| (float * 1e3).round() / 1e3));
    let mut wide = || (i128::from(random.bits()) << 64) + i128::from(random.bits());
    let wide = Vec::from_iter((0..COUNT).map(|_| wide()));

    heading("500,000 numbers", &["ours", "std"]);
    read_and_write("floats of 17 digits", &floats);
    read_and_write("floats of 9 digits", &short);
    read_and_write("i128", &wide);
    writing(
        "floats to 9 places",
        |out| floats.iter().for_each(|&float| out.float(float, 9)),
        |out| floats.iter().for_each(|float| write!(out, "{float:.9}").unwrap()),
    );
}

fn read_and_write<T: Scan + Print + FromStr + Display>(label: &str, values: &[T]) {
    let text = String::from_iter(values.iter().map(|value| format!("{value}\n")));
    row(&format!("read {label}"), 11, &[true, false], |&is_ours| -> Vec<T> {
        if is_ours {
            return Scanner::new(text.as_bytes()).vec(COUNT);
        }
        let text = read_to_string(text.as_bytes()).unwrap();
        text.split_ascii_whitespace().map(|token| token.parse().ok().unwrap()).collect()
    });
    writing(
        label,
        |out| out.lines(values),
        |out| values.iter().for_each(|value| writeln!(out, "{value}").unwrap()),
    );
}

fn writing(label: &str, ours: impl Fn(&mut Writer<Sink>), by_std: impl Fn(&mut BufWriter<Sink>)) {
    row(&format!("write {label}"), 11, &[true, false], |&is_ours| match is_ours {
        true => ours(&mut Writer::new(Sink)),
        false => by_std(&mut BufWriter::new(Sink)),
    });
}

/// Discards its bytes, without the compiler knowing so.
struct Sink;

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
