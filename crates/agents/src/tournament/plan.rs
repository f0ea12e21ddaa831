//! Who plays in a tournament, and under which limits.

use std::collections::BTreeSet;
use std::path::PathBuf;

use laberinto_bots::Strength;
use serde::{Deserialize, Serialize};

use super::TournamentError;
use crate::process::{Limits, Program};
use crate::text;

/// The most entrants. The time to fit ratings grows with the cube of this.
pub(super) const MAX_ENTRANTS: usize = 1000;
/// The most games, which bounds the memory that their records take.
pub const MAX_GAMES: usize = 1_000_000;
/// The most games that may be played at the same time.
pub const MAX_JOBS: usize = 256;
/// The most characters that are kept of a name.
const MAX_NAME_CHARS: usize = 100;
/// Drawn seeds are below this, since a spreadsheet keeps only 15 digits.
const SEED_LIMIT: u64 = 10_u64.pow(15);

/// All that decides a tournament, except its scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// Who takes part.
    pub entrants: Vec<Entrant>,
    /// The seeds that each entrant plays. See [`secret_seeds`].
    pub seeds: Vec<u64>,
    /// The limits of each agent.
    pub limits: Limits,
    /// The strength of the bots in any seats that no entrant takes.
    pub bots: Strength,
    /// How many games are played at the same time. Without it, there is a core
    /// for each agent that may be thinking.
    pub jobs: Option<usize>,
    /// The folder in which to write a replay of each game.
    pub replays: Option<PathBuf>,
}

/// Somebody who takes part in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What the results call it. It may be any text.
    pub name: String,
    /// What plays for it.
    pub player: Player,
}

/// What plays for an entrant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A program that speaks the protocol.
    Program(Program),
    /// The game's own bot. Only the bots of a battle differ by their strength.
    Bot(Strength),
}

impl Entrant {
    /// The entrant that `program` plays for.
    pub fn program(name: impl Into<String>, program: Program) -> Self {
        Self { name: name.into(), player: Player::Program(program) }
    }

    /// The entrant that the game's own bot plays for.
    pub fn bot(name: impl Into<String>, strength: Strength) -> Self {
        Self { name: name.into(), player: Player::Bot(strength) }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            entrants: Vec::new(),
            seeds: Vec::new(),
            limits: Limits::default(),
            bots: Strength::Strong,
            jobs: None,
            replays: None,
        }
    }
}

impl Plan {
    /// Checks all that does not depend on the scenario.
    pub(super) fn check(&self) -> Result<(), TournamentError> {
        match (self.entrants.len(), self.seeds.len()) {
            (0, _) => return Err(TournamentError::NoEntrants),
            (_, 0) => return Err(TournamentError::NoSeeds),
            (entrants, _) if entrants > MAX_ENTRANTS => {
                return Err(TournamentError::TooManyEntrants);
            }
            (entrants, seeds) if entrants * seeds > MAX_GAMES => {
                return Err(TournamentError::TooManyGames);
            }
            _ => {}
        }
        if self.jobs.is_some_and(|jobs| !(1..=MAX_JOBS).contains(&jobs)) {
            return Err(TournamentError::Jobs);
        }
        let mut seen = BTreeSet::new();
        if let Some(&seed) = self.seeds.iter().find(|&&it| !seen.insert(it)) {
            return Err(TournamentError::RepeatedSeed { seed });
        }
        for Entrant { name, player } in &self.entrants {
            if matches!(player, Player::Program(it) if it.command.is_empty()) {
                return Err(TournamentError::NoCommand { name: tidy(name) });
            }
        }
        let limits = &self.limits;
        let zero = [
            ("start_time", limits.start_time.is_zero()),
            ("move_time", limits.move_time.is_zero()),
            ("max_steps", limits.max_steps == 0),
        ];
        match zero.into_iter().find(|&(_, is_zero)| is_zero) {
            Some((limit, _)) => Err(TournamentError::ZeroLimit { limit }),
            None => Ok(()),
        }
    }

    /// Makes the names printable. The second `ana` becomes `ana (2)`, unless
    /// somebody else is called that.
    pub(super) fn tidy_names(&mut self) {
        let mut taken: BTreeSet<String> =
            self.entrants.iter().map(|entrant| tidy(&entrant.name)).collect();
        let mut seen = BTreeSet::new();
        for entrant in &mut self.entrants {
            let name = tidy(&entrant.name);
            entrant.name = if seen.insert(name.clone()) {
                name
            } else {
                let mut numbered = (2..).map(|n| format!("{name} ({n})"));
                numbered.find(|it| taken.insert(it.clone())).unwrap_or(name)
            };
        }
    }
}

/// Draws `count` different seeds that nobody can guess.
///
/// # Errors
/// If no tournament could have so many, or the system has no random numbers.
pub fn secret_seeds(count: usize) -> Result<Vec<u64>, TournamentError> {
    if count > MAX_GAMES {
        return Err(TournamentError::TooManyGames);
    }
    let (mut seeds, mut seen) = (Vec::new(), BTreeSet::new());
    while seeds.len() < count {
        let seed = getrandom::u64().map_err(TournamentError::system)?;
        if seen.insert(seed % SEED_LIMIT) {
            seeds.push(seed % SEED_LIMIT);
        }
    }
    Ok(seeds)
}

/// `name` on one line that is printable, and neither empty nor very long.
fn tidy(name: &str) -> String {
    match text::one_line(name).trim() {
        "" => "?".to_owned(),
        name => text::shortened(name, MAX_NAME_CHARS),
    }
}
