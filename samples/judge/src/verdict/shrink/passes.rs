//! Which simpler choices to try, and in which order.

use super::choices::{Choice, Plan};
use super::loops::Loops;
use super::Shrinker;
use crate::Result;
use std::collections::BTreeMap;

/// How many of the choices after one are tried as its partner.
const PARTNERS: usize = 3;
/// The longest span that is deleted blindly.
const SPAN: usize = 4;

impl Shrinker<'_> {
    /// Goes on until nothing helps. Broad strokes come first, for time may run out: `detail` is the
    /// most pieces that a list is cut into, and a longer list's choices are not taken singly.
    pub(super) fn simplify(&mut self) -> Result {
        let mut detail = 2;
        loop {
            let before = self.improvements;
            self.for_each_choice(detail, |this, at| this.remove_items(at, detail))?;
            self.shift_lists()?;
            self.flatten_lists(detail)?;
            self.lower_each(detail)?;
            if detail < 2 * self.best.choices.len() {
                detail *= 4;
                continue;
            }
            for last_resort in [Self::lower_together, Self::pour, Self::delete_spans] {
                if self.improvements == before {
                    last_resort(self)?;
                }
            }
            if self.improvements == before {
                return Ok(());
            }
        }
    }

    fn for_each_choice(
        &mut self,
        detail: usize,
        mut pass: impl FnMut(&mut Self, usize) -> Result,
    ) -> Result {
        let (lists, mut at) = (self.grouped_by(|choice| choice.site), 0);
        while let Some(choice) = self.best.choices.get(at) {
            self.check_time()?;
            if choice.excess() > 0 && lists.get(&choice.site).is_none_or(|it| it.len() <= detail) {
                pass(self, at)?;
            }
            at += 1;
        }
        Ok(())
    }

    /// If the choice at `count` is a count, lowers it and deletes items of its loops.
    fn remove_items(&mut self, count: usize, detail: usize) -> Result {
        let Some(mut loops) = self.loops(count)? else { return Ok(()) };
        let (mut piece, mut kept) = (loops.items.div_ceil(2), 0);
        while piece > 0 && piece * detail >= loops.items {
            if kept + piece > loops.items {
                (piece, kept) = (piece / 2, 0);
            } else if self.try_any(loops.without(kept..kept + piece))? {
                let Some(shorter) = self.loops(count)? else { break };
                loops = shorter;
            } else {
                kept += piece;
            }
        }
        Ok(())
    }

    fn loops(&mut self, count: usize) -> Result<Option<Loops>> {
        if self.best.choices.get(count).is_none_or(|it| it.value <= it.low.max(0)) {
            return Ok(None);
        }
        let probe = self.generate(&self.edited(|choices| choices[count].value -= 1))?;
        Ok(probe.and_then(|probe| Loops::find(self.best.choices.clone(), count, &probe)))
    }

    /// Moves all of a site's choices as far as the nearest is from the simplest, which keeps their gaps.
    fn shift_lists(&mut self) -> Result {
        for list in self.grouped_by(|choice| choice.site).into_values().filter(|it| it.len() > 1) {
            self.try_plan(self.edited(|choices| {
                let held = Vec::from_iter(list.into_iter().filter(|&at| at < choices.len()));
                let steps = held.iter().map(|&at| choices[at].excess()).min().unwrap_or(0);
                held.into_iter().for_each(|at| choices[at].ease(steps));
            }))?;
        }
        Ok(())
    }

    /// Makes whole stretches of a site's choices the simplest.
    fn flatten_lists(&mut self, detail: usize) -> Result {
        for list in self.grouped_by(|choice| choice.site).into_values() {
            let mut piece = list.len();
            while piece > 1 && piece * detail >= list.len() {
                for places in list.chunks(piece) {
                    self.try_plan(self.edited(|choices| {
                        for &at in places {
                            choices.get_mut(at).into_iter().for_each(|it| it.ease(it.excess()));
                        }
                    }))?;
                }
                piece /= 2;
            }
        }
        Ok(())
    }

    /// Values that must stay close take turns at small steps, so those that moved then go together.
    fn lower_each(&mut self, detail: usize) -> Result {
        let mut moved = Vec::new();
        self.for_each_choice(detail, |this, at| {
            let before = this.improvements;
            this.lower(&[at])?;
            moved.extend((this.improvements > before).then_some(at));
            Ok(())
        })?;
        moved.retain(|&at| self.best.choices.get(at).is_some_and(|it| it.excess() > 0));
        self.lower(&moved)
    }

    /// Moves the choices at `places` towards the simplest, all by as much, and as far as will do.
    fn lower(&mut self, places: &[usize]) -> Result {
        self.check_time()?;
        let base = self.best.choices.clone();
        let excesses = places.iter().map(|&at| base.get(at).map_or(0, |choice| choice.excess()));
        let Some(excess @ 1..) = excesses.min() else { return Ok(()) };
        let leaving = |left: i128| {
            let mut choices = base.clone();
            places.iter().for_each(|&at| choices[at].ease(excess - left));
            Plan::of(choices)
        };
        // Small values are the likeliest, even where the generator takes a remainder.
        let mut rungs = vec![0, 2, excess / 2, excess - 2, excess - 1];
        rungs.extend((0..16).map(|power| 16i128.pow(power)));
        rungs.retain(|rung| (0..excess).contains(rung));
        rungs.sort();
        let mut too_low = -1;
        for mut enough in rungs {
            if !self.try_plan(leaving(enough))? {
                too_low = enough;
                continue;
            }
            while enough - too_low > 1 {
                let middle = too_low.midpoint(enough);
                *if self.try_plan(leaving(middle))? { &mut enough } else { &mut too_low } = middle;
            }
            return Ok(());
        }
        if places.iter().all(|&at| base[at].value < 0 && base[at].high > 0) {
            self.try_plan(self.edited(|it| places.iter().for_each(|&at| it[at].value *= -1)))?;
        }
        Ok(())
    }

    /// For a failure that needs values to be equal, or a certain way apart.
    fn lower_together(&mut self) -> Result {
        let mut groups = Vec::from_iter(self.grouped_by(|choice| choice.value).into_values());
        groups.extend(self.grouped_by(|choice| choice.site).into_values());
        groups.push(Vec::from_iter(1..self.best.choices.len()));
        groups.iter_mut().for_each(|it| it.retain(|&at| self.best.choices[at].excess() > 0));
        let pairs = Vec::from_iter(groups.iter().flat_map(|group| pairs(group)).map(Vec::from));
        groups.iter().chain(&pairs).filter(|it| it.len() > 1).try_for_each(|it| self.lower(it))
    }

    /// For a failure that needs a sum: one value takes over another's share, which can then go.
    fn pour(&mut self) -> Result {
        for list in self.grouped_by(|choice| choice.site).into_values() {
            for [from, to] in pairs(&list) {
                self.try_plan(self.edited(|choices| {
                    let Ok([from, to]) = choices.get_disjoint_mut([from, to]) else { return };
                    let old = from.value;
                    from.ease(from.excess());
                    let poured = to.value.saturating_add(old - from.value).clamp(to.low, to.high);
                    (from.value, to.value) = (old - (poured - to.value), poured);
                }))?;
            }
        }
        Ok(())
    }

    /// For loops that no probe shows: deletes a span, alone or with one off an earlier count.
    fn delete_spans(&mut self) -> Result {
        let mut start = 1;
        while start < self.best.choices.len() {
            let choices = self.best.choices.clone();
            let repeat =
                (start + 1..choices.len()).find(|&at| choices[at].site == choices[start].site);
            let may_count = |it: Choice| it.excess() > 0 && it.excess() < choices.len() as i128;
            let counts = (0..start).rev().filter(|&at| may_count(choices[at])).take(PARTNERS);
            let ends = repeat.into_iter().chain(start + 1..=choices.len().min(start + SPAN));
            let plans = ends.flat_map(|end| {
                let shorter = [&choices[..start], &choices[end..]].concat();
                [None].into_iter().chain(counts.clone().map(Some)).map(move |count| {
                    let mut choices = shorter.clone();
                    count.into_iter().for_each(|count| choices[count].ease(1));
                    // The span may be the first item of a list, which later indices count.
                    Plan { choices, pivot: count.map(|_| 0) }
                })
            });
            start += usize::from(!self.try_any(plans)?);
        }
        Ok(())
    }

    fn try_any(&mut self, plans: impl IntoIterator<Item = Plan>) -> Result<bool> {
        let mut outcomes = plans.into_iter().map(|plan| self.try_plan(plan));
        outcomes.find(|outcome| !matches!(outcome, Ok(false))).unwrap_or(Ok(false))
    }

    fn edited(&self, edit: impl FnOnce(&mut [Choice])) -> Plan {
        let mut choices = self.best.choices.clone();
        edit(&mut choices);
        Plan::of(choices)
    }

    /// The places of the choices that share each key.
    fn grouped_by(&self, key: impl Fn(&Choice) -> i128) -> BTreeMap<i128, Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (at, choice) in self.best.choices.iter().enumerate() {
            groups.entry(key(choice)).or_default().push(at);
        }
        groups
    }
}

/// Each of `places` with each of the next few.
fn pairs(places: &[usize]) -> impl Iterator<Item = [usize; 2]> + '_ {
    let with_partners = |(at, &first)| {
        places.iter().skip(at + 1).take(PARTNERS).map(move |&second| [first, second])
    };
    places.iter().enumerate().flat_map(with_partners)
}
