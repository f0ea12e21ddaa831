//! The bot and the pauses of Bomberman's story.

use laberinto_bots::BombermanBot;
use laberinto_rules::PauseKind::{Alarm, Cleared, Dying, Finale, Hit, Ready};
use laberinto_rules::bomberman::{Event, Story};
use laberinto_rules::{Game, Outcome, TICKS_PER_SECOND};

use super::Playable;
use crate::pauses::{Pauses, Wait};

/// The player sees what hit him, and then the bomber dies.
const DEATH: &[Wait] = &[Wait::fixed(Hit, 24), Wait::skippable(Dying, 100)];
/// The bomber cheers at the door, or at the end of a bonus stage.
const CHEER: &[Wait] = &[Wait::skippable(Cleared, 150)];
/// The end of the story.
const STORY_END: &[Wait] = &[Wait::skippable(Finale, 20 * TICKS_PER_SECOND)];

impl Playable for Story {
    type Bot = BombermanBot;

    const OPENING: &[Wait] = &[Wait::skippable(Ready, 161)];

    fn add_pauses(&self, pauses: &mut Pauses) {
        let status = self.status();
        let ends_story =
            status.outcome == Outcome::Won && status.stage == Self::STAGES;
        for event in self.events() {
            match event {
                Event::HuntersCame if !self.round().enemies().is_empty() => {
                    pauses.add(&[Wait::fixed(Alarm, 60)])
                }
                Event::Died => self.end_round_with(DEATH, pauses),
                Event::Cleared if ends_story => {
                    pauses.add(CHEER);
                    pauses.add(STORY_END);
                }
                Event::Cleared | Event::BonusEnded => {
                    self.end_round_with(CHEER, pauses)
                }
                _ => {}
            }
        }
    }
}
