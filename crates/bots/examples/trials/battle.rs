//! What is asked of Bomberman's battles: that skill wins them, that no corner
//! does, and that they end.

use std::ops::RangeInclusive;

use laberinto_bots::{BattleBot, Bot, Strength};
use laberinto_rules::bomberman::battle::{
    Battle, Event, MOST_BOMBERS, MOST_ROUNDS, ROUND_TIME, Round,
};
use laberinto_rules::{Game, Input, Outcome, Setup};

use crate::row::{Row, play_all};

/// How many matches each line-up plays. They take the arenas in turn.
const ALL_SEEDS: u64 = 200;
/// The starts, in the order of the bombers' numbers.
const CORNERS: [&str; MOST_BOMBERS] =
    ["top left", "top right", "bottom left", "bottom right"];

/// What one match came to.
struct Match {
    /// The game as it stood at the end.
    battle: Battle,
    /// The seat of the bot that is watched.
    seat: usize,
    /// The rounds in which it died with a flame of its own on it, whether or
    /// not another's was there too.
    blunders: usize,
}

/// Plays every line-up on that many `seeds`, or else on all.
pub(crate) fn rows(seeds: Option<u64>) -> Vec<Row> {
    let seeds = seeds.unwrap_or(ALL_SEEDS);
    let mut rows = strong_against_weak(seeds);
    for &strength in Strength::ALL {
        rows.extend(among_equals(strength, seeds));
    }
    rows
}

/// The matches of one line-up.
struct Series {
    /// Who played, as the table words it.
    line_up: String,
    /// In no order.
    matches: Vec<Match>,
    /// As in a [`Row`].
    speed: f64,
}

impl Series {
    /// Of one bot of strength `watched` against three `others`.
    fn play(
        line_up: String,
        watched: Strength,
        others: Strength,
        seeds: u64,
    ) -> Self {
        let play = |seed| play(watched, others, seed);
        let (matches, speed) =
            play_all(seeds, play, |game| game.battle.status().tick);
        Self { line_up, matches, speed }
    }

    /// The row of the matches that `reach` a goal.
    fn row(
        &self,
        goal: &str,
        wanted: RangeInclusive<u32>,
        reach: impl Fn(&Match) -> bool,
    ) -> Row {
        Row {
            goal: format!("{}: {goal}", self.line_up),
            reached: self.matches.iter().filter(|game| reach(game)).count(),
            tries: self.matches.len(),
            wanted,
            speed: self.speed,
        }
    }

    /// The row of the matches that came to an end.
    fn endings(&self) -> Row {
        let has_ended =
            |game: &Match| game.battle.status().outcome != Outcome::Playing;
        self.row("the match ends", 100..=100, has_ended)
    }
}

/// How a strong bot does against three weak ones.
fn strong_against_weak(seeds: u64) -> Vec<Row> {
    let line_up = "Strong against three weak".into();
    let series = Series::play(line_up, Strength::Strong, Strength::Weak, seeds);
    let wins = |game: &Match| game.battle.winner() == Some(game.seat);
    let rounds = |game: &Match| game.battle.round().number() as usize;
    let blunders = Row {
        reached: series.matches.iter().map(|game| game.blunders).sum(),
        tries: series.matches.iter().map(rounds).sum(),
        ..series.row("rounds lost to its own bomb", 0..=9, |_| false)
    };
    vec![series.row("it wins", 80..=100, wins), blunders, series.endings()]
}

/// How each corner does between four bots of one `strength`.
fn among_equals(strength: Strength, seeds: u64) -> Vec<Row> {
    let line_up = format!("Four {}", format!("{strength:?}").to_lowercase());
    let series = Series::play(line_up, strength, strength, seeds);
    let corner = |(seat, corner)| {
        let wins = |game: &Match| game.battle.winner() == Some(seat);
        series.row(&format!("{corner} wins"), 15..=35, wins)
    };
    CORNERS.iter().enumerate().map(corner).chain([series.endings()]).collect()
}

/// Plays the match of `seed`, for as long as the rules let one last. The
/// `watched` bot moves on a seat each time the arenas come round.
fn play(watched: Strength, others: Strength, seed: u64) -> Match {
    let arenas = u64::from(Battle::ARENAS);
    let seat = (seed / arenas) as usize % MOST_BOMBERS;
    let setup =
        Setup::default().seeded(seed).at_stage(1 + (seed % arenas) as u32);
    let mut battle = Battle::new(&setup).expect("there is such an arena");
    let mut bots = [others; MOST_BOMBERS].map(BattleBot::new);
    bots[seat] = BattleBot::new(watched);
    let mut blunders = 0;
    while battle.status().outcome == Outcome::Playing
        && battle.status().tick < MOST_ROUNDS * ROUND_TIME.left()
    {
        let inputs: [Input; MOST_BOMBERS] = std::array::from_fn(|seat| {
            bots[seat].choose(&battle.sight_of(seat))
        });
        battle.step(&inputs);
        blunders += usize::from(has_blundered(&battle, seat));
    }
    Match { battle, seat, blunders }
}

/// Whether the bomber in `seat` has just died in a flame of his own.
fn has_blundered(battle: &Battle, seat: usize) -> bool {
    let is_death = |event: &Event| match *event {
        Event::Died { bomber, .. } => bomber == seat,
        _ => false,
    };
    let is_burnt = |round: &Round| {
        let cell = round.bombers()[seat].body.cell;
        let mut flames = round.field().flames().iter();
        flames.any(|flame| flame.cell == cell && flame.is_from(seat))
    };
    let has_ended = matches!(battle.events(), [.., Event::RoundEnded { .. }]);
    let round = battle.ended_round().filter(|_| has_ended);
    battle.events().iter().any(is_death)
        && is_burnt(round.unwrap_or(battle.round()))
}
