//! What a generator chose, and what it is to choose. `build::taping` has its side of this.

use std::fmt::Write;

/// One value from `low..=high`.
#[derive(Clone, Copy, Hash, PartialEq)]
pub struct Choice {
    /// The call that asked for it.
    pub site: i128,
    pub low: i128,
    pub high: i128,
    pub value: i128,
}

impl Choice {
    fn simplest(self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// How far it is from the simplest that it could be.
    pub fn excess(self) -> i128 {
        (self.value - self.simplest()).abs()
    }

    /// Moves it `steps` nearer to the simplest.
    pub fn ease(&mut self, steps: i128) {
        self.value -= steps * (self.value - self.simplest()).signum();
    }
}

/// The choices to make. The first is the generator's `SIZE`.
#[derive(Hash)]
pub struct Plan {
    pub choices: Vec<Choice>,
    /// A value above this moves down with the top of its range, as an index does when earlier
    /// items go.
    pub pivot: Option<i128>,
}

impl Plan {
    pub fn of(choices: Vec<Choice>) -> Self {
        Self { choices, pivot: None }
    }

    /// With only its size, so that the generator draws as its seed has it.
    pub fn unplanned(size: u64) -> Self {
        Self::of(vec![Choice { site: 0, low: 1, high: size.into(), value: size.into() }])
    }

    pub fn size(&self) -> i128 {
        self.choices[0].value
    }

    pub fn text(&self) -> String {
        let mut text = format!("{}\n", self.pivot.unwrap_or(i128::MAX));
        for Choice { site, high, value, .. } in &self.choices[1..] {
            _ = writeln!(text, "{site} {high} {value}");
        }
        text
    }
}

/// What came of a plan.
pub struct Run {
    pub input: Vec<u8>,
    pub choices: Vec<Choice>,
    /// For each choice of the plan, the top of the range that it was used in, if it was used.
    pub highs: Vec<Option<i128>>,
}

impl Run {
    pub fn read(plan: &Plan, input: Vec<u8>, log: &str) -> Option<Self> {
        let (size, mut highs) = (plan.choices[0], vec![None; plan.choices.len()]);
        let mut choices = vec![size];
        highs[0] = Some(size.high);
        for line in log.lines() {
            let numbers = Vec::from_iter(line.split(' ').flat_map(str::parse));
            let [site, low, high, value, source] = numbers.try_into().ok()?;
            choices.push(Choice { site, low, high, value });
            if let Ok(source) = usize::try_from(source) {
                *highs.get_mut(source + 1)? = Some(high);
            }
        }
        Some(Self { input, choices, highs })
    }

    /// A shorter input comes first; then fewer choices, and then simpler ones.
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        let key = |run: &Self| {
            let choices = run.choices.iter().map(|choice| (choice.excess(), choice.value < 0));
            (run.input.len(), run.choices.len(), Vec::from_iter(choices))
        };
        key(self) < key(other)
    }
}
