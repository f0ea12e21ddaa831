//! The bots, the pauses and the trials of Bomberman's battles.

use laberinto_bots::{BattleBot, Strength};
use laberinto_rules::PauseKind::{
    Award, Cleared, Countdown, Finale, Hit, Scoreboard, SlowMotion,
};
use laberinto_rules::bomberman::battle::{Battle, Event};
use laberinto_rules::{
    Game, Input, MAX_PLAYERS, Outcome, Setup, TICKS_PER_SECOND,
};

use super::{Playable, RoundResult, TrialRules};
use crate::pauses::{Pauses, Wait};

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

impl Playable for Battle {
    type Bot = BattleBot;

    const OPENING: &[Wait] = &[
        Wait::fixed(Countdown(3), 36),
        Wait::fixed(Countdown(2), 36),
        Wait::fixed(Countdown(1), 36),
        Wait::fixed(Countdown(0), 18),
    ];
    const IS_MULTIPLAYER: bool = true;
    const TRIAL: &TrialRules = &TrialRules {
        // Strong bots draw about half of their battles on any arena, which
        // would hide what the arena itself does.
        strength: Strength::Fair,
        // Nothing is random in an arena that is played as drawn, so without a
        // delay every seed would give the same round.
        delay_limit: TICKS_PER_SECOND / 2,
        prepare: prepare_trial,
    };

    fn predict(&mut self, inputs: &[Input]) {
        Battle::predict(self, inputs);
    }

    fn add_pauses(&self, pauses: &mut Pauses) {
        let is_end = |event| matches!(event, &Event::RoundEnded { .. });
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

    /// A trial is one round, and it is won if anybody wins that round.
    fn trial_outcome(&self, _first_stage: u32) -> Outcome {
        let Some(round) = self.ended_round() else { return Outcome::Playing };
        let has_winner = (0..self.players()).any(|it| round.is_winner(it));
        if has_winner { Outcome::Won } else { Outcome::Lost }
    }

    fn round_result(&self) -> RoundResult {
        let round = self.ended_round();
        let has_won = |player| round.is_some_and(|it| it.is_winner(player));
        RoundResult {
            winners: (0..self.players()).map(has_won).collect(),
            needed_closing_walls: round.is_some_and(|it| it.is_closing()),
        }
    }
}

/// Puts a bomber on every start, unless `setup` says how many play. One win
/// ends the match, so that the replay of a trial is a whole match.
fn prepare_trial(setup: &mut Setup) {
    let teams = setup.options.teams().map(|teams| teams.len());
    setup.players.get_or_insert(teams.unwrap_or(MAX_PLAYERS));
    // The value is valid, so this cannot be refused.
    let _ = setup.options.set(Battle::OPTIONS, "wins", "1");
}
