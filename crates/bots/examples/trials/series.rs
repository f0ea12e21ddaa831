//! A series of battles between bots, and the rows that count its results.

use std::ops::RangeInclusive;

use laberinto_bots::{BattleBot, Bot, Strength};
use laberinto_rules::bomberman::battle::{
    Battle, Event, MOST_ROUNDS, ROUND_TIME, Round,
};
use laberinto_rules::{Game, Input, Outcome, Setup};

use crate::row::{Row, play_all};

/// Who plays, where, and by which rules.
#[derive(Clone)]
pub(crate) struct LineUp {
    /// The number of bombers and the options of every match.
    pub(crate) setup: Setup,
    /// The arenas, which the matches take in turn.
    pub(crate) arenas: RangeInclusive<u32>,
    /// The strength of the bot that is watched.
    pub(crate) watched: Strength,
    /// The strength of all the other bots.
    pub(crate) others: Strength,
}

/// The result of one match.
pub(crate) struct Match {
    /// The game as it stood at the end.
    pub(crate) battle: Battle,
    /// The seat of the bot that is watched.
    pub(crate) seat: usize,
    /// The rounds in which it died with a flame of its own on it, whether or
    /// not another's was there too.
    pub(crate) own_bomb_deaths: usize,
    /// The rounds that nobody won.
    pub(crate) draws: usize,
    /// The rounds that ended before the walls began to close.
    pub(crate) early_ends: usize,
}

/// The matches of one line-up.
pub(crate) struct Series {
    /// Who played, in the words of the table.
    name: String,
    /// The matches, in no order.
    matches: Vec<Match>,
    /// The ticks played in a second.
    speed: f64,
}

impl Series {
    /// Plays the first `seeds` seeds with `line_up`.
    pub(crate) fn play(name: String, line_up: &LineUp, seeds: u64) -> Self {
        let play = |seed| play(line_up, seed);
        let (matches, speed) =
            play_all(seeds, play, |game| game.battle.status().tick);
        Self { name, matches, speed }
    }

    /// The row of the matches that `reach` a goal.
    pub(crate) fn matches(
        &self,
        goal: &str,
        wanted: RangeInclusive<u32>,
        reach: impl Fn(&Match) -> bool,
    ) -> Row {
        Row {
            goal: format!("{}: {goal}", self.name),
            reached: self.matches.iter().filter(|game| reach(game)).count(),
            tries: self.matches.len(),
            wanted,
            speed: self.speed,
        }
    }

    /// The row of the rounds that reach a goal. `count` tells how many of a
    /// match's rounds do.
    pub(crate) fn rounds(
        &self,
        goal: &str,
        wanted: RangeInclusive<u32>,
        count: impl Fn(&Match) -> usize,
    ) -> Row {
        let rounds = |game: &Match| game.battle.round().number() as usize;
        Row {
            reached: self.matches.iter().map(count).sum(),
            tries: self.matches.iter().map(rounds).sum(),
            ..self.matches(goal, wanted, |_| false)
        }
    }

    /// The row of the matches that the watched bot won.
    pub(crate) fn wins(&self, wanted: RangeInclusive<u32>) -> Row {
        let wins = |game: &Match| game.battle.winner() == Some(game.seat);
        self.matches("it wins", wanted, wins)
    }

    /// A row for the matches won from each of four corners.
    pub(crate) fn corners(&self) -> impl Iterator<Item = Row> {
        let corners = ["top left", "top right", "bottom left", "bottom right"];
        corners.into_iter().enumerate().map(|(seat, corner)| {
            let wins = |game: &Match| game.battle.winner() == Some(seat);
            self.matches(&format!("{corner} wins"), 15..=35, wins)
        })
    }

    /// The row of the matches that came to an end.
    pub(crate) fn endings(&self) -> Row {
        let has_ended =
            |game: &Match| game.battle.status().outcome != Outcome::Playing;
        self.matches("the match ends", 100..=100, has_ended)
    }
}

/// Plays the match of `seed`, for as long as the rules let one last. The
/// watched bot moves on a seat each time the arenas come round.
fn play(line_up: &LineUp, seed: u64) -> Match {
    let arenas = line_up.arenas.clone().count() as u64;
    let stage = line_up.arenas.start() + (seed % arenas) as u32;
    let setup = line_up.setup.clone().seeded(seed).at_stage(stage);
    let battle = Battle::new(&setup).expect("there is such an arena");
    let seat = (seed / arenas) as usize % battle.players();
    let mut bots = vec![BattleBot::new(line_up.others); battle.players()];
    bots[seat] = BattleBot::new(line_up.watched);
    let mut inputs = vec![Input::NONE; bots.len()];
    let mut game =
        Match { battle, seat, own_bomb_deaths: 0, draws: 0, early_ends: 0 };
    while game.battle.status().outcome == Outcome::Playing
        && game.battle.status().tick < MOST_ROUNDS * ROUND_TIME.left()
    {
        for (seat, bot) in bots.iter_mut().enumerate() {
            inputs[seat] = bot.choose(&game.battle.sight_of(seat));
        }
        game.battle.step(&inputs);
        game.count_events();
    }
    game
}

impl Match {
    /// Counts what happened in the last tick.
    fn count_events(&mut self) {
        let mut round = self.battle.round();
        if let [.., Event::RoundEnded { winner }] = self.battle.events() {
            round = self.battle.ended_round().unwrap_or(round);
            self.draws += usize::from(winner.is_none());
            self.early_ends += usize::from(!round.is_closing());
        }
        let is_death = |event: &Event| match *event {
            Event::Died { bomber, .. } => bomber == self.seat,
            _ => false,
        };
        let has_died = self.battle.events().iter().any(is_death);
        self.own_bomb_deaths +=
            usize::from(has_died && is_burnt(round, self.seat));
    }
}

/// Whether a flame of his own is on the bomber in `seat`.
fn is_burnt(round: &Round, seat: usize) -> bool {
    let cell = round.bombers()[seat].body.cell;
    let mut flames = round.field().flames().iter();
    flames.any(|flame| flame.cell == cell && flame.is_from(seat))
}
