//! What a step was worth to an agent.
//!
//! A [`Tally`] follows a game tick by tick, and counts the named [`Event`]s of
//! one player. A [`Reward`] is a weighted sum of those counts. The score is one
//! of the events, so the usual reward is only the simplest set of weights.
//!
//! The `-v0` environments promise these rewards for ever. An event may be
//! added, but none may change.

mod bomberman;
mod event;
mod tally;

use std::collections::BTreeMap;

pub use event::Event;
pub use tally::Tally;

use crate::scenario::Scenario;

/// The weight of each event that is rewarded.
#[derive(Clone, Debug)]
pub struct Reward {
    weights: Vec<(Event, f32)>,
}

/// Why a set of weights is not a reward.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RewardError {
    /// The mode has no event with this name.
    #[error("this mode has no event {name:?}: its events are {known}")]
    UnknownEvent {
        /// The name that was given.
        name: String,
        /// The names of the mode's events, with commas between them.
        known: String,
    },
    /// A weight is infinite, or is not a number.
    #[error(
        "the weight of {name:?} is {weight}: give a finite number for any of \
         {known}"
    )]
    NotFinite {
        /// The name of the event.
        name: String,
        /// The weight that was given.
        weight: f32,
        /// The names of the mode's events, with commas between them.
        known: String,
    },
}

impl Reward {
    /// The reward that gives these `weights` to the events that they name.
    /// Without weights, it is the change in the score.
    ///
    /// # Errors
    /// If the scenario's mode lacks an event, or a weight is not finite.
    pub fn new(
        scenario: &Scenario,
        weights: Option<&BTreeMap<String, f32>>,
    ) -> Result<Self, RewardError> {
        let Some(weights) = weights else {
            return Ok(Self { weights: vec![(Event::Score, 1.0)] });
        };
        let events = Event::all_of(scenario.kind());
        let check = |(name, &weight): (&String, &f32)| {
            let event = events.iter().find(|event| event.name() == name);
            let names = events.iter().map(|event| event.name());
            let (name, known) =
                (name.clone(), Vec::from_iter(names).join(", "));
            match event {
                Some(&event) if weight.is_finite() => Ok((event, weight)),
                Some(_) => Err(RewardError::NotFinite { name, weight, known }),
                None => Err(RewardError::UnknownEvent { name, known }),
            }
        };
        let weights = weights.iter().map(check).collect::<Result<_, _>>()?;
        Ok(Self { weights })
    }

    /// Ends a step of the agent whose `tally` it is. Returns what the step was
    /// worth, and clears the counts for the next one.
    pub fn end_step(&self, tally: &mut Tally) -> f32 {
        tally.add(Event::Step, 1);
        let sum = self.weights.iter().fold(0.0, |sum, &(event, weight)| {
            sum + tally.count(event) as f64 * f64::from(weight)
        });
        tally.clear();
        (sum as f32).clamp(f32::MIN, f32::MAX)
    }
}
