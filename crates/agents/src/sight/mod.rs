//! What one player sees, as the JSON that an agent is sent in each turn.
//!
//! Each game's part is made from its `Sight`, which has nothing of the seed,
//! the enemies' plans or what the walls hide. A field has the name that
//! `laberinto sim` gives to the same thing.
//!
//! `docs/agents.md` describes the fields. They are promised for ever: one may
//! be added, but none may change or go.

mod adventure;
mod battle;
mod bomberman;
mod common;
mod field;
mod pacman;
mod tomjerry;

use laberinto_learn::game::AnyGame;
use laberinto_play::Session;
use laberinto_rules::{Game, Status};
use serde::Serialize;

use common::Position;

/// The fields that every mode has, and then the mode's own, which are an `M`.
#[derive(Serialize)]
struct Fields<M> {
    game: &'static str,
    mode: &'static str,
    tick: u32,
    score: u32,
    lives: u32,
    stage: u32,
    /// The player's number, counted from 0.
    seat: usize,
    /// The body that he steers.
    you: Position,
    #[serde(flatten)]
    own: M,
}

/// Where the sight of one seat is written.
struct Writer<'a> {
    session: &'a Session,
    seat: usize,
    output: &'a mut Vec<u8>,
}

/// Adds to `output` what the player in `seat` sees, as one JSON object with no
/// line break.
///
/// # Panics
/// If a multiplayer game has no such seat.
pub fn write(session: &Session, seat: usize, output: &mut Vec<u8>) {
    let writer = Writer { session, seat, output };
    match AnyGame::of(session) {
        AnyGame::PacMan(game) => writer.write(game, pacman::standard),
        AnyGame::Arcade(game) => writer.write(game, pacman::arcade),
        AnyGame::Story(game) => writer.write(game, bomberman::story),
        AnyGame::Adventure(game) => writer.write(game, adventure::describe),
        AnyGame::Battle(game) => writer
            .write(game, |sight| battle::describe(sight, game.standings())),
        AnyGame::Chase(game) => writer.write(game, tomjerry::describe),
    }
}

/// The score of the player in `seat`. In a battle it is the number of rivals
/// that he has killed.
pub(crate) fn score(session: &Session, seat: usize) -> u32 {
    match AnyGame::of(session) {
        AnyGame::Battle(battle) => battle.standings()[seat].kills,
        _ => session.status().score,
    }
}

impl Writer<'_> {
    /// Writes the JSON. `describe` makes the mode's own fields, and is shown
    /// only the player's sight of `game`.
    fn write<G: Game, M: Serialize>(
        self,
        game: &G,
        describe: impl FnOnce(&G::Sight) -> M,
    ) {
        let (any_game, seat) = (AnyGame::of(self.session), self.seat);
        let Status { tick, stage, .. } = game.status();
        let fields = Fields {
            game: G::NAME,
            mode: G::MODE,
            tick,
            score: score(self.session, seat),
            lives: any_game.lives(seat),
            stage,
            seat,
            you: Position::of(&any_game.body(seat)),
            own: describe(&game.sight_of(seat)),
        };
        serde_json::to_writer(self.output, &fields)
            .expect("a sight has only plain data, and memory takes any write");
    }
}
