//! Counts what happens to one player.

use laberinto_play::Session;
use laberinto_rules::pacman::{self, Food, arcade};
use laberinto_rules::{Game, Outcome, tomjerry};

use super::{Event, bomberman};
use crate::game::AnyGame;

/// How often each [`Event`] has happened to the player in one seat.
///
/// Show it the game after every tick, as `Episode::advance` does for its
/// `on_tick`.
#[derive(Clone, Debug)]
pub struct Tally {
    seat: usize,
    counts: [i64; Event::COUNT],
    /// How the game stood when it was last shown.
    last: Progress,
}

/// How a game stands for one player.
#[derive(Clone, Copy, Debug)]
struct Progress {
    tick: u32,
    score: i64,
    outcome: Outcome,
}

impl Tally {
    /// Begins to count for the player in `seat`, from this tick of `session`.
    pub fn new(session: &Session, seat: usize) -> Self {
        let last = Progress::of(AnyGame::of(session), seat);
        Self { seat, counts: [0; Event::COUNT], last }
    }

    /// Counts the events of the tick that `session` has just played. A tick
    /// that is shown twice counts once.
    pub fn follow(&mut self, session: &Session) {
        let (game, seat) = (AnyGame::of(session), self.seat);
        let (before, now) = (self.last, Progress::of(game, seat));
        if now.tick == before.tick {
            return;
        }
        self.last = now;
        self.add(Event::Tick, 1);
        self.add(Event::Score, now.score - before.score);
        let mut count = |event| self.add(event, 1);
        match (before.outcome, now.outcome) {
            (Outcome::Playing, Outcome::Won) => count(Event::Win),
            (Outcome::Playing, Outcome::Lost) => count(Event::Loss),
            _ => {}
        }
        match game {
            AnyGame::PacMan(game) => {
                game.events().iter().filter_map(of_pacman).for_each(count);
            }
            AnyGame::Arcade(game) => {
                game.events().iter().filter_map(of_arcade).for_each(count);
            }
            AnyGame::Chase(game) => {
                game.events().iter().filter_map(of_chase).for_each(count);
            }
            AnyGame::Story(game) => bomberman::count_story(game, count),
            AnyGame::Adventure(game) => {
                bomberman::count_adventure(game, seat, count);
            }
            AnyGame::Battle(game) => bomberman::count_battle(game, seat, count),
        }
    }

    /// How often `event` has happened since the counts were last cleared.
    pub const fn count(&self, event: Event) -> i64 {
        self.counts[event as usize]
    }

    /// Sets every count back to zero.
    pub const fn clear(&mut self) {
        self.counts = [0; Event::COUNT];
    }

    /// Counts `event` this many more `times`.
    pub(super) const fn add(&mut self, event: Event, times: i64) {
        self.counts[event as usize] += times;
    }
}

impl Progress {
    /// How `game` stands for the player in `seat`. A battle has no points, so
    /// its score is 1 once he has won the round, and -1 once he cannot.
    fn of(game: AnyGame, seat: usize) -> Self {
        let (status, outcome) = (game.status(), game.outcome(seat));
        let score = match (game, outcome) {
            (AnyGame::Battle(_), Outcome::Playing) => 0,
            (AnyGame::Battle(_), Outcome::Won) => 1,
            (AnyGame::Battle(_), Outcome::Lost) => -1,
            _ => status.score.into(),
        };
        Self { tick: status.tick, score, outcome }
    }
}

/// What an event of Pac-Man's standard mode counts as.
const fn of_pacman(event: &pacman::Event) -> Option<Event> {
    Some(match event {
        pacman::Event::Ate { food: Food::BigDot, .. } => Event::BigDot,
        pacman::Event::Ate { .. } => Event::Dot,
        pacman::Event::GhostEaten { .. } => Event::Ghost,
        pacman::Event::Caught => Event::Death,
        _ => return None,
    })
}

/// What an event of Pac-Man's arcade mode counts as.
const fn of_arcade(event: &arcade::Event) -> Option<Event> {
    Some(match event {
        arcade::Event::Ate { food: Food::BigDot, .. } => Event::BigDot,
        arcade::Event::Ate { .. } => Event::Dot,
        arcade::Event::GhostEaten { .. } => Event::Ghost,
        arcade::Event::FruitEaten { .. } => Event::Fruit,
        arcade::Event::Caught => Event::Death,
        arcade::Event::Cleared { .. } => Event::Stage,
        _ => return None,
    })
}

/// What an event of Tom & Jerry counts as.
const fn of_chase(event: &tomjerry::Event) -> Option<Event> {
    Some(match event {
        tomjerry::Event::Ate(_) => Event::Cheese,
        tomjerry::Event::LevelReached(_) => Event::Stage,
        tomjerry::Event::Caught(_) => Event::Death,
        _ => return None,
    })
}
