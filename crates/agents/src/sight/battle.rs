//! What a player sees of a battle.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::battle::{Sight, Standing};
use serde::Serialize;

use super::bomberman::Bomber;
use super::field::{Countdown, Field};

/// How long before it lands a closing wall is listed.
const FALLING_NOTICE: Timer = Timer::seconds(5);

/// The fields of a battle.
#[derive(Serialize)]
pub(super) struct Battle {
    #[serde(flatten)]
    field: Field,
    players: Vec<Player>,
    /// A battle has no enemies, but every mode has this field.
    enemies: [(); 0],
    time_left: Timer,
    /// The number of the round, counted from 1.
    round: u32,
    /// The time until the walls begin to close in.
    until_closing: Timer,
    /// The closing walls that are about to land, soonest first.
    falling: Vec<Countdown>,
}

/// One bomber of a battle.
#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    bomber: Bomber,
    wins: u32,
    kills: u32,
    team: Option<u8>,
    /// His cell on the edge, if he is dead and rides there.
    riding: Option<Cell>,
}

/// Describes a `sight` of a battle, with the `standings` that its panel shows.
pub(super) fn describe(sight: &Sight, standings: &[Standing]) -> Battle {
    let (round, bombers) = (&sight.round, sight.round.bombers());
    let player = |seat: usize| Player {
        bomber: Bomber::of(&bombers[seat], round.spare_bombs(seat)),
        wins: standings[seat].wins,
        kills: standings[seat].kills,
        team: bombers[seat].team,
        riding: round.rider(seat).map(|rider| rider.body.cell),
    };
    let falling = round
        .still_to_fall()
        .take_while(|&(_, delay)| delay <= FALLING_NOTICE.left())
        .map(|(cell, delay)| Countdown { cell, delay });
    Battle {
        field: Field::of(round.field(), bombers.len()),
        players: (0..bombers.len()).map(player).collect(),
        enemies: [],
        time_left: round.clock(),
        round: round.number(),
        until_closing: round.until_closing(),
        falling: falling.collect(),
    }
}
