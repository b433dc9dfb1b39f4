//! 2-SAT: values for boolean variables that satisfy clauses of two literals each.
//!
//! A literal is `(variable, value)`. If assuming one leads to no contradiction, the clauses that
//! it leaves open are among the original ones, so it can be kept for good (Even, Itai and Shamir).
//! Both values of a variable are tried in step, so no more work is thrown away than is kept.
//!
//! - Cost: O(variables + clauses)
//! - Verified by: lc-two-sat
//!
//! ```
//! use snippets::two_sat::TwoSat;
//!
//! let mut formula = TwoSat::new(2);
//! formula.either((0, true), (1, true));
//! formula.implies((0, true), (1, true));
//! formula.either((0, false), (0, false));
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! formula.implies((1, true), (0, true));
//! assert_eq!(formula.solve(), None);
//! ```

/// A formula over the variables `0..variables`.
#[derive(Clone)]
pub struct TwoSat {
    /// Literal `2 * variable + value` heads a list of `(implied literal, next link)`; 0 ends it.
    heads: Vec<u32>,
    links: Vec<(u32, u32)>,
}

impl TwoSat {
    /// A formula with no clause yet.
    pub fn new(variables: usize) -> Self {
        assert!(variables < 1 << 31, "{variables} variables do not fit in 31 bits");
        Self { heads: vec![0; 2 * variables], links: vec![(0, 0)] }
    }

    /// Requires `a` or `b`, or both. To force a literal, give it twice.
    #[inline]
    pub fn either(&mut self, a: (usize, bool), b: (usize, bool)) {
        let (last, variables) = (a.0.max(b.0), self.heads.len() / 2);
        assert!(last < variables, "variable {last} is not in 0..{variables}");
        assert!(self.links.len() < u32::MAX as usize, "the clauses do not fit in 31 bits");
        let [a, b] = [a, b].map(|(variable, value)| 2 * variable + usize::from(value));
        for (from, to) in [(a ^ 1, b), (b ^ 1, a)] {
            let next = std::mem::replace(&mut self.heads[from], self.links.len() as u32);
            self.links.push((to as u32, next));
        }
    }

    /// Requires `b` wherever `a` holds.
    pub fn implies(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.either((a.0, !a.1), b);
    }

    /// A value for each variable that satisfies all clauses, if there is such a choice.
    pub fn solve(&self) -> Option<Vec<bool>> {
        let mut marks = vec![0; self.heads.len()];
        let mut trials = [1, 2].map(|bit| Trial { bit, trail: Vec::new(), done: 0, link: 0 });
        for off in (0..marks.len()).step_by(2) {
            if marks[off] | marks[off + 1] != 0 {
                continue;
            } else if (self.heads[off] == 0) | (self.heads[off + 1] == 0) {
                // A literal that implies nothing needs no trial.
                marks[off + usize::from(self.heads[off] != 0)] = KEPT;
                continue;
            }
            trials[0].start(off, &mut marks);
            trials[1].start(off + 1, &mut marks);
            let mut side = 0;
            let winner = loop {
                match trials[side].step(self, &mut marks) {
                    None => side ^= 1,
                    Some(true) => break side,
                    Some(false) => {
                        let mut steps =
                            std::iter::repeat_with(|| trials[side ^ 1].step(self, &mut marks));
                        break steps.find_map(|end| end)?.then_some(side ^ 1)?;
                    }
                }
            };
            trials[winner ^ 1].trail.iter().for_each(|&literal| marks[literal as usize] = 0);
            trials[winner].trail.iter().for_each(|&literal| marks[literal as usize] = KEPT);
        }
        Some(marks.chunks_exact(2).map(|pair| pair[1] == KEPT).collect())
    }
}

/// The mark of a literal that holds for both trials, and for good.
const KEPT: u8 = 3;

/// A breadth-first search for all that one assumption implies.
struct Trial {
    /// Set in the marks of the literals in `trail`.
    bit: u8,
    trail: Vec<u32>,
    done: usize,
    link: u32,
}

impl Trial {
    fn start(&mut self, literal: usize, marks: &mut [u8]) {
        (self.done, self.link, marks[literal]) = (0, 0, self.bit);
        self.trail.clear();
        self.trail.push(literal as u32);
    }

    /// Follows one implication. At the end, tells whether the assumption is free of contradiction.
    #[inline(always)]
    fn step(&mut self, formula: &TwoSat, marks: &mut [u8]) -> Option<bool> {
        while self.link == 0 {
            let Some(&literal) = self.trail.get(self.done) else { return Some(true) };
            (self.link, self.done) = (formula.heads[literal as usize], self.done + 1);
        }
        let implied;
        (implied, self.link) = formula.links[self.link as usize];
        if marks[implied as usize] & self.bit == 0 {
            marks[implied as usize] |= self.bit;
            self.trail.push(implied);
        }
        (marks[implied as usize ^ 1] & self.bit != 0).then_some(false)
    }
}
