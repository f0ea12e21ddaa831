//! The bot and the pauses of Bomberman's adventure.

use laberinto_bots::AdventureBot;
use laberinto_rules::PauseKind::{
    Alarm, Cleared, Countdown, Dying, Finale, Hit, Ready, Scoreboard,
};
use laberinto_rules::bomberman::adventure::{Adventure, Event};
use laberinto_rules::{Game, Input, MOST_PLAYERS, Outcome, TICKS_PER_SECOND};

use super::Playable;
use crate::pauses::{Pauses, Wait};

/// The players see what hit the last of them, and then he dies.
const DEATH: &[Wait] = &[Wait::fixed(Hit, 24), Wait::skippable(Dying, 80)];
/// The players find themselves at their starts, before the stage goes on.
const RETURN: &[Wait] = &[Wait::fixed(Countdown(0), 40)];
/// The clock has run out.
const TIME_UP: &[Wait] = &[Wait::fixed(Alarm, 100)];
/// The bombers cheer, and then the medals and the bonuses are shown.
const RESULTS: &[Wait] =
    &[Wait::fixed(Cleared, 90), Wait::skippable(Scoreboard, 270)];
/// The same, after a boss, which takes longer to fall.
const BOSS_RESULTS: &[Wait] =
    &[Wait::fixed(Cleared, 270), Wait::skippable(Scoreboard, 300)];
/// The end of the adventure.
const ENDING: &[Wait] = &[Wait::skippable(Finale, 20 * TICKS_PER_SECOND)];

impl Playable for Adventure {
    type Bot = AdventureBot;

    const OPENING: &[Wait] = &[Wait::skippable(Ready, 270)];
    const JOIN_LIMIT: usize = MOST_PLAYERS;
    const IS_MULTIPLAYER: bool = true;

    fn predict(&mut self, inputs: &[Input]) {
        Adventure::predict(self, inputs);
    }

    fn add_pauses(&self, pauses: &mut Pauses) {
        let outcome = self.status().outcome;
        let had_boss = self.ended_round().is_some_and(|it| it.boss().is_some());
        let results = if had_boss { BOSS_RESULTS } else { RESULTS };
        for event in self.events() {
            match event {
                Event::AllFell => {
                    pauses.add(DEATH);
                    if outcome == Outcome::Playing {
                        pauses.add(RETURN);
                    }
                }
                Event::TimeUp => self.end_round_with(TIME_UP, pauses),
                Event::Cleared => {
                    self.end_round_with(results, pauses);
                    if outcome == Outcome::Won && !self.is_level_file() {
                        pauses.add(ENDING);
                    }
                }
                _ => {}
            }
        }
    }
}
