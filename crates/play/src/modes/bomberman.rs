//! The bots and the pauses of Bomberman's story and of its battles.

use laberinto_bots::{BattleBot, BombermanBot, Strength};
use laberinto_rules::PauseKind::{
    Alarm, Award, Cleared, Countdown, Dying, Finale, Hit, Ready, Scoreboard,
    SlowMotion,
};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{Event, Story};
use laberinto_rules::{Game, Input, Outcome, TICKS_PER_SECOND};

use super::Playable;
use crate::pauses::{Pauses, Wait};

/// The player sees what hit him, and then the bomber dies.
const DEATH: &[Wait] = &[Wait::fixed(Hit, 24), Wait::skippable(Dying, 100)];
/// The bomber cheers at the door, or at the end of a bonus stage.
const CHEER: &[Wait] = &[Wait::skippable(Cleared, 150)];
/// The end of the story.
const STORY_END: &[Wait] = &[Wait::skippable(Finale, 20 * TICKS_PER_SECOND)];

/// The last losers of a round fall, that is shown again slowly, and then its
/// winner is named.
const VERDICT: &[Wait] = &[
    Wait::fixed(Hit, 44),
    Wait::skippable(SlowMotion, 104),
    Wait::fixed(Cleared, 90),
];
/// The standings between two rounds.
const STANDINGS: &[Wait] =
    &[Wait::fixed(Award, 24), Wait::skippable(Scoreboard, 130)];
/// The end of a match. It lasts while a press may still be meant for a bomb.
const MATCH_END: &[Wait] = &[Wait::fixed(Finale, 90)];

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

impl Playable for Battle {
    type Bot = BattleBot;

    const OPENING: &[Wait] = &[
        Wait::fixed(Countdown(3), 36),
        Wait::fixed(Countdown(2), 36),
        Wait::fixed(Countdown(1), 36),
        Wait::fixed(Countdown(0), 18),
    ];
    const IS_MULTIPLAYER: bool = true;

    fn predict(&mut self, inputs: &[Input]) {
        Battle::predict(self, inputs);
    }

    fn add_pauses(&self, pauses: &mut Pauses) {
        let is_end = |event| matches!(event, &battle::Event::RoundEnded { .. });
        if self.events().iter().any(is_end) {
            let goes_on = self.status().outcome == Outcome::Playing;
            pauses.add(VERDICT);
            let end = if goes_on { STANDINGS } else { MATCH_END };
            self.end_round_with(end, pauses);
        }
    }

    fn bot(strength: Strength) -> BattleBot {
        BattleBot::new(strength)
    }

    fn is_out(&self, player: usize) -> bool {
        let round = self.round();
        !round.bombers()[player].is_alive && round.rider(player).is_none()
    }
}
