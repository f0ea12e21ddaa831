//! Plays many games between entrants.
//!
//! A [`Plan`] says who plays and on which seeds. [`Tournament::new`] checks it
//! and lists its games. [`Tournament::play`] plays any of those, and gives a
//! [`Record`] of each. All these are plain data, so several machines can each
//! play a part. [`Results`](crate::results::Results) ranks the records.

mod error;
mod game;
mod jobs;
mod names;
mod places;
mod plan;
mod queue;
mod record;
mod replays;
mod schedule;

use std::ops::ControlFlow;

use laberinto_learn::game::AnyGame;
use laberinto_learn::scenario::Scenario;
use laberinto_rules::Setup;

pub use error::TournamentError;
pub use jobs::Progress;
pub use laberinto_bots::Strength;
pub use names::name_hand_ins;
pub use plan::{Entrant, MAX_GAMES, MAX_JOBS, Plan, Player, secret_seeds};
pub use record::{Record, SeatRecord};
pub use schedule::Game;

/// A plan that has been checked, with its games.
#[derive(Clone, Debug)]
pub struct Tournament {
    scenario: Scenario,
    plan: Plan,
    games: Vec<Game>,
    first_setup: Setup,
    is_battle: bool,
}

impl Tournament {
    /// The tournament of `plan`, in which every game is one of `scenario`. The
    /// entrants' names are made printable, and different from each other.
    ///
    /// # Errors
    /// If the plan is empty or too large, or has a value that cannot be used.
    pub fn new(
        scenario: Scenario,
        mut plan: Plan,
    ) -> Result<Self, TournamentError> {
        plan.check()?;
        plan.tidy_names();
        let seed = plan.seeds[0];
        let first = scenario.start(seed);
        let first = first.map_err(|_| TournamentError::Level { seed })?;
        let is_battle = matches!(AnyGame::of(&first), AnyGame::Battle(_));
        let (entrants, seats) = (plan.entrants.len(), scenario.players());
        let games = if is_battle {
            schedule::battles(entrants, seats, &plan.seeds)
        } else {
            schedule::solo_games(entrants, seats, &plan.seeds)
        };
        let first_setup = first.setup().clone();
        Ok(Self { scenario, plan, games, first_setup, is_battle })
    }

    /// What each game plays.
    pub const fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Its plan, with the names as the results give them.
    pub const fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Its games, in the order of their numbers. Neighbours share entrants, so
    /// a run of them starts few processes.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The setup of the game of its first seed.
    pub(crate) const fn first_setup(&self) -> &Setup {
        &self.first_setup
    }

    /// Whether the entrants play against each other.
    pub const fn is_battle(&self) -> bool {
        self.is_battle
    }

    /// Plays `games`, which are all or some of [`Tournament::games`]. It adds
    /// each one's record to `records` as it ends, so the caller keeps them even
    /// after an error. No process outlives the call.
    ///
    /// `on_progress` is called on this thread about twenty times a second, and
    /// once at the end. It cancels the tournament by returning `Break`.
    ///
    /// # Errors
    /// If it is cancelled, a replay cannot be written, or a level cannot be
    /// generated. Nothing that an agent does is an error.
    pub fn play(
        &self,
        games: &[Game],
        records: &mut Vec<Record>,
        on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), TournamentError> {
        if let Some(game) =
            games.iter().find(|&game| self.game(game.number) != Some(game))
        {
            return Err(TournamentError::NoSuchGame { number: game.number });
        }
        if let Some(folder) = &self.plan.replays {
            replays::create_folder(folder)?;
        }
        jobs::play(self, games, records, on_progress)
    }

    /// The game that has this `number`, if there is one.
    pub fn game(&self, number: usize) -> Option<&Game> {
        self.games.get(number.checked_sub(1)?)
    }
}
