//! The bots and the pauses of both modes of Pac-Man.

use laberinto_bots::{ArcadePacmanBot, PacmanBot};
use laberinto_rules::Game;
use laberinto_rules::PauseKind::{
    Cleared, Dying, EnemyEaten, Flash, Hit, Ready,
};
use laberinto_rules::pacman::arcade::{self, Arcade};
use laberinto_rules::pacman::{Event, Standard};

use super::Playable;
use crate::pauses::{Pauses, Wait};

/// Everybody waits at their starts.
const READY: &[Wait] = &[Wait::skippable(Ready, 100)];
/// The player sees which ghost it was, and then Pac-Man dies.
const DEATH: &[Wait] = &[Wait::fixed(Hit, 36), Wait::skippable(Dying, 100)];
/// Pac-Man cheers at the last dot.
const CHEER: Wait = Wait::fixed(Cleared, 70);

impl Playable for Standard {
    type Bot = PacmanBot;

    const OPENING: &[Wait] = READY;

    fn add_pauses(&self, pauses: &mut Pauses) {
        for event in self.events() {
            match event {
                Event::GhostEaten { .. } => {
                    pauses.add(&[Wait::fixed(EnemyEaten, 8)])
                }
                Event::Caught => self.end_round_with(DEATH, pauses),
                Event::Won => pauses.add(&[CHEER]),
                _ => {}
            }
        }
    }
}

impl Playable for Arcade {
    type Bot = ArcadePacmanBot;

    const OPENING: &[Wait] = READY;

    fn add_pauses(&self, pauses: &mut Pauses) {
        use arcade::Event;

        // Ghosts that are eaten in one tick share a pause, which is long enough
        // to read their points.
        let is_meal = |event: &Event| matches!(event, Event::GhostEaten { .. });
        if self.events().iter().any(is_meal) {
            pauses.add(&[Wait::fixed(EnemyEaten, 30)]);
        }
        for event in self.events() {
            match event {
                Event::Caught => self.end_round_with(DEATH, pauses),
                Event::Cleared { .. } => {
                    let end = [CHEER, Wait::skippable(Flash, 140)];
                    self.end_round_with(&end, pauses);
                }
                _ => {}
            }
        }
    }
}
