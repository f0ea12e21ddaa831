//! The bot and the pauses of Tom & Jerry.

use laberinto_bots::TomJerryBot;
use laberinto_rules::PauseKind::{Cleared, Dying, Hit, Ready};
use laberinto_rules::tomjerry::{Chase, Event};
use laberinto_rules::{Game, Outcome};

use super::Playable;
use crate::pauses::{Pauses, Wait};

/// The player sees which Tom it was, and then Jerry dies.
const DEATH: &[Wait] = &[Wait::fixed(Hit, 30), Wait::skippable(Dying, 170)];

impl Playable for Chase {
    type Bot = TomJerryBot;

    const OPENING: &[Wait] = &[Wait::skippable(Ready, 100)];

    fn add_pauses(&self, pauses: &mut Pauses) {
        for event in self.events() {
            match event {
                Event::Caught(_) => self.end_round_with(DEATH, pauses),
                Event::Won => pauses.add(&[Wait::skippable(Cleared, 150)]),
                _ => {}
            }
        }
    }

    /// The score raises the stage long before the last cheese is eaten, so only
    /// the end of the game counts.
    fn trial_outcome(&self, _first_stage: u32) -> Outcome {
        self.status().outcome
    }
}
