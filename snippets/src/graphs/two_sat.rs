//! 2-SAT: values for boolean variables that satisfy clauses of two literals each.
//!
//! A literal is `(variable, value)`. If assuming one leads to no contradiction, the clauses that
//! it leaves open are among the original ones, so it can be kept for good (Even, Itai and Shamir).
//! Both values of a variable are tried in step, so no more work is thrown away than is kept.
//! Before that, a few sequential passes drop the clauses that pure literals satisfy.
//!
//! - Also called: 2SAT, 2-satisfiability, 2-CNF
//! - Cost: O(variables + clauses)
//! - Verified by: lc-two-sat
//! - Trick: pure literals save 81% on lc-two-sat, and trials in place of components 46%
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

/// The mark of a literal that holds for both trials, and for good.
const KEPT: u8 = 3;

/// A formula over the variables `0..variables`.
#[doc(alias = "two_sat")]
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    /// A literal is stored as `2 * variable + value`.
    clauses: Vec<[u32; 2]>,
}

impl TwoSat {
    /// A formula with no clause yet.
    #[track_caller]
    pub fn new(variables: usize) -> Self {
        assert!(variables < 1 << 31, "{variables} variables do not fit in 31 bits");
        Self { variables, clauses: Vec::new() }
    }

    /// Requires `a` or `b`, or both. To force a literal, give it twice.
    #[doc(alias("add_clause", "or"))]
    #[inline]
    #[track_caller]
    pub fn either(&mut self, a: (usize, bool), b: (usize, bool)) {
        let (last, variables) = (a.0.max(b.0), self.variables);
        assert!(last < variables, "variable {last} is not in 0..{variables}");
        self.clauses.push([a, b].map(|(variable, value)| 2 * variable as u32 + u32::from(value)));
    }

    /// Requires `b` wherever `a` holds.
    #[track_caller]
    pub fn implies(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.either((a.0, !a.1), b);
    }

    /// A value for each variable that satisfies all clauses, if there is such a choice.
    #[doc(alias("satisfiable", "answer"))]
    pub fn solve(&self) -> Option<Vec<bool>> {
        let (clauses, mut values) = self.simplify();
        let graph = Implications::new(2 * self.variables, &clauses);
        let mut marks = vec![0; 2 * self.variables];
        let mut trials = [1, 2].map(|bit| Trial { bit, trail: Vec::new(), done: 0, link: 0 });
        for literal in clauses.iter().map(|clause| clause[0] as usize) {
            if marks[literal] | marks[literal ^ 1] != 0 {
                continue;
            }
            trials[0].start(literal, &mut marks);
            trials[1].start(literal ^ 1, &mut marks);
            let (mut side, mut is_forced) = (0, false);
            loop {
                match trials[side].step(&graph, &mut marks) {
                    None => side ^= usize::from(!is_forced),
                    Some(true) => break,
                    Some(false) if is_forced => return None,
                    Some(false) => (side, is_forced) = (side ^ 1, true),
                }
            }
            trials[side ^ 1].trail.iter().for_each(|&dropped| marks[dropped as usize] = 0);
            for &kept in &trials[side].trail {
                (marks[kept as usize], values[kept as usize / 2]) = (KEPT, kept % 2 == 1);
            }
        }
        Some(values)
    }

    /// A literal is pure if its negation is in no clause. Returns the clauses that are left, and
    /// values that satisfy the others. Passes go on while each drops an eighth: linear in all.
    fn simplify(&self) -> (Vec<[u32; 2]>, Vec<bool>) {
        let (mut clauses, mut last_seen) = (self.clauses.clone(), vec![0u8; 2 * self.variables]);
        for pass in 1.. {
            clauses.iter().flatten().for_each(|&literal| last_seen[literal as usize] = pass);
            let (before, mut left) = (clauses.len(), 0);
            for index in 0..before {
                clauses[left] = clauses[index];
                let [a, b] = clauses[index].map(|literal| last_seen[literal as usize ^ 1]);
                left += usize::from((a == pass) & (b == pass));
            }
            clauses.truncate(left);
            if before - left <= before / 8 {
                break;
            }
        }
        (clauses, last_seen.chunks_exact(2).map(|passes| passes[1] > passes[0]).collect())
    }
}

/// Each literal heads a list of `(implied literal, next link)`, which link 0 ends.
struct Implications {
    heads: Vec<u32>,
    links: Vec<(u32, u32)>,
}

impl Implications {
    #[track_caller]
    fn new(literals: usize, clauses: &[[u32; 2]]) -> Self {
        assert!(clauses.len() < 1 << 31, "the clauses do not fit in 31 bits");
        let (mut heads, mut links) = (vec![0; literals], vec![(0, 0)]);
        for (unless, then) in clauses.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            let next = std::mem::replace(&mut heads[unless as usize ^ 1], links.len() as u32);
            links.push((then, next));
        }
        Self { heads, links }
    }
}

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
    fn step(&mut self, graph: &Implications, marks: &mut [u8]) -> Option<bool> {
        while self.link == 0 {
            let Some(&literal) = self.trail.get(self.done) else { return Some(true) };
            (self.link, self.done) = (graph.heads[literal as usize], self.done + 1);
        }
        let implied;
        (implied, self.link) = graph.links[self.link as usize];
        if marks[implied as usize] & self.bit == 0 {
            marks[implied as usize] |= self.bit;
            self.trail.push(implied);
        }
        (marks[implied as usize ^ 1] & self.bit != 0).then_some(false)
    }
}
