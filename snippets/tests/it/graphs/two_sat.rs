use crate::{oracles::graphs::DEEP, panic_message};
use snippets::{random::Random, two_sat::TwoSat};

#[test]
fn agrees_with_trying_every_choice_after_each_clause() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let variables = random.range(1..=10);
        let mut formula = TwoSat::new(variables);
        let choice = |bits: u32| (0..variables).map(|i| bits >> i & 1 == 1).collect::<Vec<_>>();
        let mut models: Vec<_> = (0..1 << variables).map(choice).collect();
        while !models.is_empty() {
            assert!(models.contains(&formula.solve().unwrap()));
            let [a, b] = [(); 2].map(|()| (random.range(0..variables), random.chance(0.5)));
            if random.chance(0.5) {
                formula.either(a, b);
                models.retain(|values| values[a.0] == a.1 || values[b.0] == b.1);
            } else {
                formula.implies(a, b);
                models.retain(|values| values[a.0] != a.1 || values[b.0] == b.1);
            }
        }
        assert_eq!(formula.solve(), None);
    }
}

#[test]
fn satisfies_large_formulas_with_a_planted_solution() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let planted: Vec<_> = (0..300).map(|_| random.chance(0.5)).collect();
        let mut literal = || (random.range(0..300), random.chance(0.5));
        let mut clauses: Vec<_> = (0..300 + 5 * seed).map(|_| [literal(), literal()]).collect();
        clauses.retain(|clause| clause.iter().any(|&(x, value)| planted[x] == value));
        let mut formula = TwoSat::new(300);
        clauses.iter().for_each(|&[a, b]| formula.either(a, b));
        let values = formula.solve().unwrap();
        assert!(clauses.iter().all(|clause| clause.iter().any(|&(x, value)| values[x] == value)));
    }
}

#[test]
fn follows_a_deep_chain_of_implications() {
    let mut formula = TwoSat::new(DEEP);
    (1..DEEP).for_each(|x| formula.implies((x - 1, true), (x, true)));
    formula.either((0, true), (0, true));
    assert!(formula.solve() == Some(vec![true; DEEP]));
    formula.implies((DEEP - 1, true), (0, false));
    assert!(formula.solve().is_none());
}

#[test]
fn takes_no_variables_and_names_one_out_of_range() {
    assert_eq!(TwoSat::new(0).solve(), Some(vec![]));
    let message = panic_message(|| TwoSat::new(2).either((0, true), (2, false)));
    assert_eq!(message, "variable 2 is not in 0..2");
}
