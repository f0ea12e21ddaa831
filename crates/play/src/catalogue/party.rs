//! Checks the number of players and the options that somebody asks for.

use laberinto_rules::{BadOption, MAX_PLAYERS, OptionValues, Setup};

use super::Mode;

/// What a mode would have accepted, in place of what it refused.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A number of players that the board has starts for.
    Players {
        /// The fewest players.
        least: usize,
        /// The most players.
        most: usize,
        /// The other stages that have room for as many as were asked for.
        larger_stages: Vec<u32>,
    },
    /// An option with one of these keys. The list is empty if the mode has no
    /// options.
    Key(Vec<&'static str>),
    /// One of these values.
    Value(OptionValues),
    /// A team for each of this many players.
    Teams(usize),
}

#[doc(hidden)]
impl Mode {
    /// `setup` for this many `players`. Its stage must exist. If that has too
    /// few starts, the first stage with enough is used, unless
    /// `is_stage_fixed`.
    ///
    /// # Errors
    /// If the board has no room for so many, or needs more.
    pub fn with_players(
        &self,
        setup: Setup,
        players: usize,
        is_stage_fixed: bool,
    ) -> Result<Setup, Wanted> {
        let room = |stage, asked| {
            self.players_of(&setup.clone().at_stage(stage).with_players(asked))
        };
        let least = room(setup.stage, 0).unwrap_or(1);
        let most_here = room(setup.stage, MAX_PLAYERS).unwrap_or(1);
        if (least..=most_here).contains(&players) {
            return Ok(setup.with_players(players));
        }
        let stages =
            (1..).map_while(|stage| Some((stage, room(stage, MAX_PLAYERS)?)));
        // A mode for one player may have stages without end.
        let stages = Vec::from_iter(stages.take_while(|_| most_here > 1));
        let larger_stages: Vec<u32> = stages
            .iter()
            .filter(|&&(_, most)| (least..=most).contains(&players))
            .map(|&(stage, _)| stage)
            .collect();
        if is_stage_fixed {
            return Err(Wanted::Players {
                least,
                most: most_here,
                larger_stages,
            });
        }
        let most =
            stages.iter().map(|stage| stage.1).max().unwrap_or(most_here);
        match larger_stages.first() {
            Some(&stage) => Ok(setup.at_stage(stage).with_players(players)),
            None => Err(Wanted::Players { least, most, larger_stages }),
        }
    }

    /// Gives a `value` to the option of `setup` that is called `key`.
    ///
    /// # Errors
    /// If the mode has no such option, or the option cannot have that value.
    pub fn set_option(
        &self,
        setup: &mut Setup,
        key: &str,
        value: &str,
    ) -> Result<(), Wanted> {
        let keys = self.options();
        setup.options.set(keys, key, value).map_err(|error| match error {
            BadOption::BadValue { key, .. } => Wanted::Value(key.values),
            _ => Wanted::Key(keys.iter().map(|key| key.name).collect()),
        })?;
        match (setup.options.teams(), self.players_of(setup)) {
            (Some(teams), Some(players)) if teams.len() != players => {
                Err(Wanted::Teams(players))
            }
            _ => Ok(()),
        }
    }

    /// How many play if `setup` is started, or `None` if it has no such stage.
    pub fn players_of(&self, setup: &Setup) -> Option<usize> {
        Some(self.start(setup).ok()?.seats().len())
    }
}
