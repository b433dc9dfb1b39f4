//! Gives each house an estate of its own, and merges those of every two houses that share a side.

use snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let side = input.read();
    let town = input.grid(side);
    let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let houses = Vec::from_iter(cells.filter(|&(row, column)| town[row][column] == b'1'));
    let mut estates = Vec::from_iter(0..houses.len());
    for (i, a) in houses.iter().enumerate() {
        for (j, b) in houses.iter().enumerate() {
            if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
                let (old, new) = (estates[i], estates[j]);
                estates
                    .iter_mut()
                    .filter(|estate| **estate == old)
                    .for_each(|estate| *estate = new);
            }
        }
    }
    let mut sizes = vec![0; houses.len()];
    estates.iter().for_each(|&estate| sizes[estate] += 1);
    sizes.retain(|&size| size > 0);
    sizes.sort();
    println!("{}", sizes.len());
    sizes.iter().for_each(|size| println!("{size}"));
}
