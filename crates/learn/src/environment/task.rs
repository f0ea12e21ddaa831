//! What all the environments of one kind share.

use laberinto_play::Seat;

use super::sensor::Sensor;
use super::{EnvironmentError, ObservationKind, Settings};
use crate::episode::Episode;
use crate::observation::Observer;
use crate::reward::Reward;
use crate::scenario::Scenario;

/// A scenario and the settings of its environments, once they are checked.
pub struct Task {
    pub(super) scenario: Scenario,
    pub(super) settings: Settings,
    pub(super) reward: Reward,
    /// Each agent observes with a clone of it.
    observer: Observer,
    /// Who plays in each seat.
    pub(super) seats: Vec<Seat>,
    /// The seats that agents play.
    agents: Vec<usize>,
    /// The shape of one observation.
    shape: Vec<usize>,
}

impl Task {
    /// Checks that `settings` suit `scenario`.
    ///
    /// # Errors
    /// If a bot has no seat, no seat is left, or a weight is not valid.
    pub fn new(
        scenario: Scenario,
        settings: Settings,
    ) -> Result<Self, EnvironmentError> {
        let players = scenario.players();
        let mut seats = vec![Seat::Local; players];
        for (&seat, &strength) in &settings.bots {
            let missing = EnvironmentError::NoSuchSeat { seat, players };
            *seats.get_mut(seat).ok_or(missing)? = Seat::Bot(strength);
        }
        let agents: Vec<usize> =
            (0..players).filter(|&seat| seats[seat].is_person()).collect();
        if agents.is_empty() {
            return Err(EnvironmentError::NoAgent);
        }
        let observer = Observer::new(&scenario);
        let sensor = Sensor::new(settings.observation, &observer);
        Ok(Self {
            reward: Reward::new(&scenario, settings.weights.as_ref())?,
            shape: sensor.shape(),
            scenario,
            settings,
            observer,
            seats,
            agents,
        })
    }

    /// What is played.
    pub const fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The settings that it was made from.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What knows the names of the planes and of the features.
    pub const fn observer(&self) -> &Observer {
        &self.observer
    }

    /// The seats that agents play, in order. There is at least one.
    pub fn agents(&self) -> &[usize] {
        &self.agents
    }

    /// The shape of one observation.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The size of one observation, in bytes.
    pub fn observation_bytes(&self) -> usize {
        let values: usize = self.shape.iter().product();
        if self.has_floats() { values * size_of::<f32>() } else { values }
    }

    /// Whether the values of an observation are `f32`, and not `u8`.
    pub fn has_floats(&self) -> bool {
        self.settings.observation == ObservationKind::Features
    }

    /// Whether its observations are pictures.
    pub fn has_pixels(&self) -> bool {
        !matches!(
            self.settings.observation,
            ObservationKind::Grid | ObservationKind::Features
        )
    }

    /// Starts the episode of `seed`.
    pub(super) fn episode(
        &self,
        seed: u64,
    ) -> Result<Episode, EnvironmentError> {
        Ok(Episode::new(&self.scenario, seed, &self.seats, self.settings.pace)?)
    }
}
