//! The generators, brute forces and interactor tell a right solution from a wrong one.

use crate::sandbox::Sandbox;

#[test]
fn stress_passes_each_baekjoon_solution_and_finds_an_off_by_one() {
    for (name, wrong) in [
        ("boj-15558", include_str!("../../fixtures/wrong/boj-15558.rs")),
        ("boj-20304", include_str!("../../fixtures/wrong/boj-20304.rs")),
    ] {
        let Some(sandbox) = Sandbox::with_shipped(name, "stress") else { continue };
        let path = format!("problems/{name}/src/bin/wrong.rs");
        sandbox.write(&path, wrong);
        sandbox
            .run(&format!("stress {path} --seed 5000"))
            .exits(1)
            .rules("WA seed")
            .says("Saved as");
        sandbox.run(&format!("test {name} --checked")).exits(0).says("1 of 1 case accepted");
        sandbox.run(&format!("stress {name} --seed 5000 --count 200")).exits(0);
    }
}

#[test]
fn the_interactor_rejects_wrong_play_and_needs_no_brute_force() {
    let Some(sandbox) = Sandbox::with_shipped("guess-number", "play") else { return };
    sandbox.run("stress guess-number --seed 0 --count 50").exits(0);
    let plays = [
        ("! 7", "the number is 9, not 7"),
        ("? 1 ? 2 ? 3 ? 4 ? 5 ! 9", "more than 4 questions"),
        ("? x", "found `x`"),
        ("= 9", "found `=`"),
        ("? 1", "found the end of output"),
        ("! 9 9", "goes on after the answer"),
    ];
    // N, from 9 up, chooses the play.
    let read = "snippets::scanner::Scanner::stdin().read::<usize>()";
    let moves = plays.map(|(moves, _)| moves);
    let path = "problems/guess-number/src/bin/wrong.rs";
    sandbox.write(path, format!("fn main() {{ println!(\"{{}}\", {moves:?}[{read} - 9]) }}"));
    for (n, (_, complaint)) in (9..).zip(plays) {
        sandbox.write("samples/guess-number/1.in", format!("{n} 9"));
        sandbox.run(&format!("test {path} --checked")).rules("WA 1").says(complaint);
    }
}
